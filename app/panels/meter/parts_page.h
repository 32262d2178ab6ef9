#pragma once

#include "panels/meter/meter_page.h"

class QTreeWidget;

namespace meter {

/// Every tab, include, function and table with its three sizes, in a list that sorts.
class PartsPage : public MeterPage {
    Q_OBJECT

public:
    PartsPage();

protected:
    void rebuild() override;

private:
    QTreeWidget* m_list;
};

/// A list in the meter's style, whose first column takes the spare room. Those from `firstFigure` on hold numbers.
QTreeWidget* makeList(const QString& name, const QStringList& headings, int firstFigure);

} // namespace meter

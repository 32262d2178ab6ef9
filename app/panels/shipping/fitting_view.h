#pragma once

#include "ship/ship.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace shipping {

/// Says what it took to make an export's carts fit, and lists what was packed.
class FittingView : public QWidget {
    Q_OBJECT

public:
    FittingView();

    /// False if no cart needed anything.
    bool showReport(const ship::ExportReport& report);

private:
    QLabel* m_text;
    QTreeWidget* m_parts;
};

} // namespace shipping

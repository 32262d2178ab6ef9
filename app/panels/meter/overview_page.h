#pragma once

#include "panels/meter/meter_page.h"
#include "panels/meter/meter_texts.h"

class QLabel;
class QToolButton;

namespace meter {

class LimitButton;
class ShippedSize;
class Treemap;

/// The three limits, with what minifying would leave of each, and a map of where the chosen one goes.
class OverviewPage : public MeterPage {
    Q_OBJECT

public:
    OverviewPage();

    QWidget* tools() override { return m_tools; }
    /// Comes sooner than a report does.
    void showSize(const lang::CodeSize& size);

protected:
    void rebuild() override;

private:
    void showPath();

    Treemap* m_map;
    QWidget* m_tools;
    QLabel* m_path;
    QToolButton* m_up;
    ShippedSize* m_shipped;
    QList<LimitButton*> m_limits;
};

} // namespace meter

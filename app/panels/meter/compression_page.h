#pragma once

#include "panels/meter/meter_page.h"

namespace meter {

class CostView;

/// Which text costs the compressed bytes.
class CompressionPage : public MeterPage {
    Q_OBJECT

public:
    CompressionPage();

    QWidget* tools() override { return m_tools; }
    /// Keeps the code editor's cursor in view.
    void follow(const lang::Position& cursor);

protected:
    void rebuild() override;

private:
    CostView* m_view;
    QWidget* m_tools;
    lang::Position m_cursor;
};

} // namespace meter

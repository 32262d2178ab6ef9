#include "panels/meter/compression_page.h"

#include "common/theme.h"
#include "panels/meter/cost_view.h"

namespace meter {
namespace {

using common::grid;

/// The scale of tints.
class Ramp : public QWidget {
public:
    Ramp() { setFixedSize(12 * grid, 3 * grid); }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.fillRect(rect(), common::Theme::current().base);
        for (int x = 0; x < width(); x += 2 * grid)
            painter.fillRect(x, 0, 2 * grid, height(), CostView::tintOf(CostView::mostBits * x / (width() - 2 * grid)));
    }
};

QLabel* caption(const QString& text) {
    auto* label = new QLabel(text);
    common::setLook(label, "tone", "muted");
    return label;
}

} // namespace

CompressionPage::CompressionPage() : m_view(new CostView), m_tools(new QWidget) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view);
    setFocusProxy(m_view);
    connect(m_view, &CostView::chosen, this, &CompressionPage::choose);

    auto* next = new QToolButton;
    next->setObjectName("costliestLine");
    next->setText(tr("Costliest Line"));
    next->setToolTip(tr("Go to the line that takes the most bytes, and then to the next (N)"));
    connect(next, &QToolButton::clicked, m_view, &CostView::revealNextCostliest);
    m_tools->setToolTip(
        tr("Text that repeats something earlier is nearly free. New text costs 6 to 14 bits a character."));
    auto* row = new QHBoxLayout(m_tools);
    row->setContentsMargins({});
    row->setSpacing(grid);
    row->addStretch();
    row->addWidget(caption(tr("0")));
    row->addWidget(new Ramp);
    row->addWidget(caption(tr("%1 bits").arg(CostView::mostBits)));
    row->addSpacing(2 * grid);
    row->addWidget(next);
}

void CompressionPage::follow(const lang::Position& cursor) {
    m_cursor = cursor;
    if (const auto offset = isVisible() && report() ? report()->analysis.source().offset(cursor) : std::nullopt)
        m_view->reveal(*offset);
}

void CompressionPage::rebuild() {
    m_view->setReport(report());
    follow(m_cursor);
}

} // namespace meter

#include "panels/meter/cost_view.h"

#include "common/glyph_font.h"
#include "common/plain_tip.h"
#include "common/theme.h"
#include "panels/meter/meter_texts.h"

#include <QScrollBar>
#include <QToolTip>

namespace meter {

using common::grid;
using common::Theme;

QColor CostView::tintOf(double bits) {
    const double share = std::min(bits / mostBits, 1.0);
    QColor tint(0xffa300);
    tint.setAlphaF(static_cast<float>(0.55 * share * share));
    return tint;
}

CostView::CostView() {
    setFrameShape(QFrame::NoFrame);
    setFont(common::codeFont());
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setAccessibleName(tr("Compressed cost of the code"));
    const QFontMetrics metrics(common::codeFont());
    for (int code = 0; code < 256; ++code) {
        const auto character = static_cast<char>(code);
        m_shown[code] = character == '\n' || character == '\t' ? " " : shownCode({&character, 1});
        m_widths[code] = metrics.horizontalAdvance(m_shown[code]);
    }
}

int CostView::rowHeight() const {
    return fontMetrics().height() + 2;
}

int CostView::textLeft() const {
    return 10 * widthOf('0') + 4 * grid;
}

void CostView::setReport(SharedCostReport report) {
    m_report = std::move(report);
    m_marked = {};
    m_rank = 0;
    wrap();
}

void CostView::wrap() {
    m_rows.clear();
    const std::string_view code = m_report ? m_report->analysis.tree().code : std::string_view();
    const int room = std::max(viewport()->width() - textLeft() - grid, 20 * widthOf('0'));
    for (lang::Range line; line.end < code.size();) {
        line = {line.end, static_cast<uint32_t>(std::min(code.find('\n', line.end), code.size() - 1) + 1)};
        for (uint32_t at = line.begin; at < line.end;) {
            const uint32_t begin = at;
            for (int used = 0; at < line.end && used + widthOf(code[at]) <= room; ++at)
                used += widthOf(code[at]);
            m_rows.push_back({{begin, at}, line});
        }
    }
    const int page = std::max(1, viewport()->height() / rowHeight());
    verticalScrollBar()->setPageStep(page);
    verticalScrollBar()->setRange(0, std::max(0, static_cast<int>(m_rows.size()) - page));
    viewport()->update();
}

void CostView::reveal(uint32_t offset) {
    if (m_rows.empty())
        return;
    const auto row = std::ranges::upper_bound(m_rows, offset, {}, [](const Row& each) { return each.range.begin; }) - 1;
    m_marked = row->line;
    const auto index = static_cast<int>(row - m_rows.begin());
    QScrollBar& bar = *verticalScrollBar();
    if (index < bar.value() || index >= bar.value() + bar.pageStep())
        bar.setValue(index - bar.pageStep() / 3);
    setAccessibleDescription(tr("%1: %2 bytes")
                                 .arg(placeText(m_report->analysis.source(), offset),
                                      QString::number(m_report->budget.bitsIn(m_marked) / 8, 'f', 1)));
    viewport()->update();
}

void CostView::revealNextCostliest() {
    std::vector<lang::Range> lines;
    for (const Row& row : m_rows) {
        if (row.range.begin == row.line.begin)
            lines.push_back(row.line);
    }
    std::ranges::stable_sort(lines, std::greater(), [this](lang::Range line) { return m_report->budget.bitsIn(line); });
    if (!lines.empty())
        reveal(lines[m_rank++ % lines.size()].begin);
}

std::optional<uint32_t> CostView::offsetAt(QPoint point) const {
    const size_t index = verticalScrollBar()->value() + point.y() / rowHeight();
    if (index >= m_rows.size())
        return std::nullopt;
    const lang::Range range = m_rows[index].range;
    uint32_t at = range.begin;
    for (int x = textLeft(); at + 1 < range.end; ++at) {
        x += widthOf(m_report->analysis.tree().code[at]);
        if (x > point.x())
            break;
    }
    return at;
}

void CostView::paintRow(QPainter& painter, const Row& row, int top) const {
    const Theme theme = Theme::current();
    const int digit = widthOf('0');
    if (row.line == m_marked)
        painter.fillRect(0, top, textLeft() - grid, rowHeight(), theme.selection);
    if (row.range.begin == row.line.begin) {
        const int line = m_report->analysis.source().position(row.line.begin).line;
        if (line == 1 && row.line.begin > 0)
            painter.fillRect(0, top, viewport()->width(), 1, theme.border);
        const double bytes = m_report->budget.bitsIn(row.line) / 8;
        painter.setPen(row.line == m_marked ? theme.muted : theme.faint);
        painter.drawText(QRect(0, top, 4 * digit + grid, rowHeight()), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(line));
        painter.setPen(bytes >= 20 ? theme.warning : theme.muted);
        painter.drawText(QRect(0, top, textLeft() - 2 * grid, rowHeight()), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(bytes, 'f', bytes < 100 ? 1 : 0));
    }
    painter.setPen(theme.text);
    int x = textLeft();
    for (uint32_t at = row.range.begin; at < row.range.end; ++at) {
        const char character = m_report->analysis.tree().code[at];
        painter.fillRect(x, top + 1, widthOf(character), rowHeight() - 1,
                         tintOf(m_report->budget.bitsIn({at, at + 1})));
        painter.drawText(x, top + 1 + fontMetrics().ascent(), m_shown[static_cast<uint8_t>(character)]);
        x += widthOf(character);
    }
}

void CostView::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    if (m_rows.empty()) {
        painter.setFont(QApplication::font());
        painter.setPen(Theme::current().muted);
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("The code will appear here, tinted by what each character takes in a .p8.png."));
    }
    size_t index = verticalScrollBar()->value();
    for (int top = 0; top < viewport()->height() && index < m_rows.size(); top += rowHeight())
        paintRow(painter, m_rows[index++], top);
}

bool CostView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const auto offset = offsetAt(help->pos())) {
        const QString cost =
            help->x() < textLeft()
                ? tr("The line's number, and its bytes once compressed")
                : tr("This character takes %1 bits").arg(m_report->budget.bitsIn({*offset, *offset + 1}), 0, 'f', 1);
        const QString place = placeText(m_report->analysis.source(), *offset);
        QToolTip::showText(help->globalPos(),
                           common::plainTip(cost + '\n' + tr("Click to go to %1 (Enter)").arg(place)), this);
    }
    return true;
}

void CostView::resizeEvent(QResizeEvent*) {
    wrap();
}

void CostView::mousePressEvent(QMouseEvent* event) {
    if (const auto offset = offsetAt(event->position().toPoint())) {
        reveal(*offset);
        emit chosen(*offset);
    }
}

void CostView::keyPressEvent(QKeyEvent* event) {
    switch (m_rows.empty() ? 0 : event->key()) {
    case Qt::Key_Up: return reveal(std::max(m_marked.begin, 1U) - 1);
    case Qt::Key_Down: return reveal(m_marked.end);
    case Qt::Key_N: return revealNextCostliest();
    case Qt::Key_Return:
    case Qt::Key_Enter: return emit chosen(m_marked.begin);
    default: QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace meter

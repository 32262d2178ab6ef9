#include "code/view/gutter.h"

#include "code/model/code_model.h"
#include "common/plain_tip.h"
#include "common/theme.h"

#include <QPainter>
#include <QToolTip>

namespace code {
namespace {

using common::grid;
using common::Theme;
using Kind = LineMark::Kind;

constexpr int markWidth = 4 * grid, handleWidth = 4 * grid;

const LineMark* markOf(const CodeView::Row& row, Kind kind) {
    const auto found = std::ranges::find(row.marks, kind, &LineMark::kind);
    return found == row.marks.end() ? nullptr : *found;
}

} // namespace

Gutter::Gutter(CodeView& view) : QWidget(&view), m_view(view) {
    setObjectName("gutter");
    setAccessibleName(tr("Line numbers"));
    setAttribute(Qt::WA_Hover);
    setContextMenuPolicy(Qt::PreventContextMenu);
}

QSize Gutter::sizeHint() const {
    const int digits = std::max<int>(3, QString::number(m_view.blockCount()).size());
    return {markWidth + digits * m_view.fontMetrics().horizontalAdvance('0') + grid + handleWidth, 0};
}

std::optional<CodeView::Row> Gutter::rowAt(int y) const {
    for (CodeView::Row& row : m_view.rows()) {
        if (y >= row.rect.top() && y < row.rect.bottom())
            return std::move(row);
    }
    return std::nullopt;
}

bool Gutter::startsFold(const CodeView::Row& row) const {
    const TextSpan line{m_view.page().file, row.begin, row.end};
    return CodeView::isFolded(row.block) ||
           std::ranges::any_of(m_view.model().annotations().folds,
                               [&](const TextSpan& fold) { return line.touches(fold.file, fold.begin); });
}

bool Gutter::isOnHandle(QPoint point, const CodeView::Row& row) const {
    return point.x() >= width() - handleWidth && startsFold(row);
}

QString Gutter::toolTipAt(QPoint point) const {
    const auto row = rowAt(point.y());
    if (!row)
        return {};
    if (isOnHandle(point, *row))
        return CodeView::isFolded(row->block) ? tr("Unfold") : tr("Fold");
    QStringList notes;
    for (const LineMark* mark : row->marks) {
        if (!mark->note.isEmpty())
            notes << mark->note;
    }
    if (notes.isEmpty())
        notes << tr("Click to set or remove a breakpoint");
    const std::array changes{tr("Added since the file was saved"), tr("Changed since the file was saved"),
                             tr("Lines above were removed since the file was saved")};
    if (const std::optional<LineChange::Kind> change = changeOf(*row))
        notes.prepend(changes.at(static_cast<size_t>(*change)));
    return notes.join('\n');
}

bool Gutter::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString tip = toolTipAt(help->pos());
    QToolTip::showText(help->globalPos(), tip.isEmpty() ? tip : common::plainTip(tip), this,
                       QRect(0, help->y() - 2, width(), 5));
    return true;
}

void Gutter::mousePressEvent(QMouseEvent* event) {
    const auto row = rowAt(event->pos().y());
    if (!row)
        return;
    if (event->button() == Qt::LeftButton && isOnHandle(event->pos(), *row))
        m_view.toggleFold(row->block);
    else if (event->button() == Qt::LeftButton || event->button() == Qt::RightButton)
        emit m_view.gutterClicked(m_view.placeOf(row->block.position()), event->button(),
                                  event->globalPosition().toPoint());
}

void Gutter::paintEvent(QPaintEvent*) {
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.setFont(m_view.font());
    painter.fillRect(rect(), theme.base);
    painter.setClipRect(0, 0, width(), m_view.viewport()->height());
    for (CodeView::Row& row : m_view.rows()) {
        row.rect.setWidth(width());
        const bool isCurrent = row.block == m_view.textCursor().block();
        const bool hasError = markOf(row, Kind::Error);
        if (isCurrent)
            painter.fillRect(row.rect, theme.currentLine);
        if (hasError || markOf(row, Kind::Execution))
            painter.fillRect(row.rect, faded(hasError ? theme.error : theme.warning, 44));

        row.rect.setHeight(row.block.layout()->lineAt(0).height());
        const QRectF number = row.rect.adjusted(markWidth, 0, -handleWidth, 0);
        const LineMark* heat = markOf(row, Kind::Heat);
        if (heat) {
            const double share = std::clamp(heat->heat, 0.0, 1.0);
            const QColor colour = share > 0.5 ? theme.error : theme.warning;
            QRectF bar = number.adjusted(0, 1, grid, -1);
            bar.setLeft(bar.right() - share * bar.width());
            painter.fillRect(bar, faded(colour, 90));
            bar.setLeft(bar.right() - 2);
            painter.fillRect(bar, faded(colour, 120 + static_cast<int>(135 * share)));
        }
        painter.setPen(hasError ? theme.error : isCurrent || heat ? theme.text : theme.faint);
        painter.drawText(number, Qt::AlignRight | Qt::AlignVCenter, QString::number(row.block.blockNumber() + 1));

        painter.setRenderHint(QPainter::Antialiasing);
        paintChange(painter, row, theme);
        paintMarks(painter, row, theme);
        paintHandle(painter, row, theme);
        painter.setRenderHint(QPainter::Antialiasing, false);
    }
}

std::optional<LineChange::Kind> Gutter::changeOf(const CodeView::Row& row) const {
    return m_view.model().changedLines().at(m_view.page().file, row.begin);
}

void Gutter::paintChange(QPainter& painter, const CodeView::Row& row, const Theme& theme) const {
    const std::optional<LineChange::Kind> change = changeOf(row);
    const QPointF corner(width() - handleWidth + grid + 1, row.rect.top());
    if (change == LineChange::Kind::Removed) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.error);
        painter.drawPolygon(QPolygonF({{0, -3.5}, {4.5, 0}, {0, 3.5}}).translated(corner));
    } else if (change) {
        painter.fillRect(QRectF(corner, QSizeF(2, row.block.layout()->boundingRect().height())),
                         change == LineChange::Kind::Added ? theme.success : theme.accent);
    }
}

void Gutter::paintMarks(QPainter& painter, const CodeView::Row& row, const Theme& theme) const {
    const QPointF centre(markWidth / 2.0 + 1, row.rect.center().y());
    if (const LineMark* breakpoint = markOf(row, Kind::Breakpoint)) {
        const bool isDisabled = breakpoint->look == BreakpointMark::Look::Disabled;
        painter.setPen(QPen(isDisabled ? theme.muted : theme.error, 1.2));
        painter.setBrush(isDisabled ? QBrush() : QBrush(theme.error));
        painter.drawEllipse(centre, 4.4, 4.4);
        if (breakpoint->look == BreakpointMark::Look::Conditional) {
            for (const qreal y : {-2.2, 0.8})
                painter.fillRect(QRectF(centre + QPointF(-2.5, y), QSizeF(5, 1.4)), theme.base);
        }
    }
    if (markOf(row, Kind::Execution)) {
        painter.setPen(QPen(theme.base, 1));
        painter.setBrush(theme.warning);
        painter.drawPolygon(QPolygonF({{-2, -5.5}, {7, 0}, {-2, 5.5}}).translated(centre));
    }
}

void Gutter::paintHandle(QPainter& painter, const CodeView::Row& row, const Theme& theme) const {
    const bool isFolded = CodeView::isFolded(row.block);
    if (!isFolded && !(underMouse() && startsFold(row)))
        return;
    painter.setPen(QPen(isFolded ? theme.text : theme.muted, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const QPolygonF chevron =
        isFolded ? QPolygonF({{-1.5, -3.5}, {2, 0}, {-1.5, 3.5}}) : QPolygonF({{-3.5, -1.5}, {0, 2}, {3.5, -1.5}});
    painter.drawPolyline(chevron.translated(width() - handleWidth / 2.0 + 2, row.rect.center().y()));
}

} // namespace code

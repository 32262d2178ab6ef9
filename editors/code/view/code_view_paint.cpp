#include "code/view/code_view.h"

#include "code/model/code_model.h"
#include "code/view/highlighter.h"
#include "common/glyph_text.h"
#include "common/theme.h"
#include "document/document.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>

namespace code {
namespace {

using common::grid;
using common::Theme;
using Severity = lang::Finding::Severity;

constexpr int foldMarkWidth = 6 * grid, longLine = 200;

void paintSquiggle(QPainter& painter, const QRectF& under, const QColor& colour) {
    QPolygonF wave;
    const int steps = static_cast<int>(std::max(under.width(), 8.0) / 2);
    for (int step = 0; step <= steps; ++step)
        wave << QPointF(under.left() + 2 * step, under.bottom() - (step % 2 ? 2.5 : 0.5));
    painter.setPen(QPen(colour, 1.1));
    painter.drawPolyline(wave);
}

const LineMark* runOf(const CodeView::Row& row) {
    const auto found = std::ranges::find(row.marks, LineMark::Kind::Run, &LineMark::kind);
    return found == row.marks.end() ? nullptr : *found;
}

/// The nearest to a point in the layout.
int columnAt(const QTextLayout& layout, QPointF point) {
    int line = 0;
    while (line + 1 < layout.lineCount() && layout.lineAt(line + 1).y() <= point.y())
        ++line;
    return layout.lineAt(line).xToCursor(point.x());
}

} // namespace

QColor faded(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

std::vector<CodeView::Row> CodeView::rows() const {
    std::vector<Row> rows;
    QTextBlock block = firstVisibleBlock();
    for (qreal top = blockBoundingGeometry(block).top() + contentOffset().y();
         block.isValid() && top <= viewport()->height(); block = block.next()) {
        if (!block.isVisible())
            continue;
        top += rows.empty() ? 0 : rows.back().rect.height();
        // Qt would shape a line anew for each look at it, which a line of data is too long for.
        const bool isLong = block.length() > longLine;
        block.layout()->setCacheEnabled(isLong);
        blockBoundingRect(block); // lays it out
        const auto offsetAt = [&](QPoint corner, int slack, int otherwise) {
            const int column =
                isLong ? columnAt(*block.layout(), corner - QPointF(contentOffset().x(), top)) + slack : otherwise;
            return offsetOf(block.position() + std::clamp(column, 0, block.length() - 1));
        };
        rows.push_back({block, QRectF(0, top, viewport()->width(), block.layout()->boundingRect().height()),
                        offsetOf(block.position()), offsetOf(block.position() + block.length() - 1),
                        offsetAt({}, -2, 0), offsetAt(viewport()->rect().bottomRight(), 2, block.length())});
    }
    for (const LineMark& mark : m_model.marks().all()) {
        const auto row = std::ranges::lower_bound(rows, mark.span.begin, {}, &Row::end);
        if (row != rows.end() && row->begin <= mark.span.begin && mark.span.file == m_page.file)
            row->marks.push_back(&mark);
    }
    return rows;
}

QRectF CodeView::rectOf(const QTextBlock& block, int from, int to) const {
    const QPointF origin(contentOffset().x(), blockBoundingGeometry(block).top() + contentOffset().y());
    const QTextLine line = block.layout()->lineForTextPosition(from - block.position());
    if (!line.isValid())
        return {};
    const qreal left = line.cursorToX(from - block.position());
    return QRectF(left, line.y(), line.cursorToX(to - block.position()) - left, line.height()).translated(origin);
}

void CodeView::forRects(const std::vector<Row>& rows, const TextSpan& span,
                        const std::function<void(QRectF)>& paint) const {
    for (auto row = std::ranges::lower_bound(rows, span.begin, {}, &Row::end);
         row != rows.end() && row->begin <= span.end && span.file == m_page.file; ++row) {
        const size_t begin = std::max(span.begin, row->seenBegin);
        const size_t end = std::min(span.end, row->seenEnd);
        if (begin > end)
            continue;
        const QTextLayout& layout = *row->block.layout();
        const int start = row->block.position();
        int from = positionOf(begin);
        // A piece for each line that it is wrapped onto.
        for (int line = layout.lineForTextPosition(from - start).lineNumber() + 1;
             line < layout.lineCount() && start + layout.lineAt(line).textStart() < positionOf(end); ++line) {
            const int next = start + layout.lineAt(line).textStart();
            paint(rectOf(row->block, std::exchange(from, next), next));
        }
        paint(rectOf(row->block, from, positionOf(end)));
    }
}

void CodeView::paintEvent(QPaintEvent* event) {
    const Theme theme = Theme::current();
    const std::vector<Row> inView = rows();
    QPainter painter(viewport());
    painter.fillRect(event->rect(), theme.base);
    paintBehind(painter, inView, theme);
    const auto isLeftToUs = [](const Row& row) { return Highlighter::isTooLong(row.block); };
    if (std::ranges::any_of(inView, isLeftToUs) && textCursor().block().layout()->preeditAreaText().isEmpty()) {
        paintText(painter, inView);
    } else {
        painter.end();
        QPlainTextEdit::paintEvent(event);
        painter.begin(viewport());
    }
    for (const QTextCursor& cursor : m_others) {
        const size_t offset = offsetOf(cursor.position());
        forRects(inView, {m_page.file, offset, offset},
                 [&](QRectF rect) { painter.fillRect(rect.adjusted(0, 0, cursorWidth(), 0), theme.accent); });
    }
    for (const Chip& chip : m_model.annotations().chips) {
        forRects(inView, {chip.span.file, chip.span.begin, chip.span.begin}, [&](QRectF) {
            if (const QRectF rect = chipRect(chip); !rect.isEmpty())
                chip.paint(painter, rect, m_model.document().cart().data, m_model.screenPalette());
        });
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintProblems(painter, inView, theme);
    paintTokenCounts(painter, inView, theme);
    for (const Row& row : inView) {
        paintRun(painter, row, theme);
        paintLineEnd(painter, row, theme);
    }
}

void CodeView::paintText(QPainter& painter, const std::vector<Row>& rows) const {
    const QAbstractTextDocumentLayout::PaintContext context = getPaintContext();
    painter.setPen(context.palette.text().color());
    for (const Row& row : rows) {
        const int start = row.block.position();
        Highlighter::Formats selections;
        for (const auto& [cursor, format] : context.selections) {
            if (cursor.selectionStart() < start + row.block.length() && cursor.selectionEnd() > start)
                selections.append(
                    {cursor.selectionStart() - start, cursor.selectionEnd() - cursor.selectionStart(), format});
        }
        const QPointF origin(contentOffset().x(), row.rect.top());
        if (Highlighter::isTooLong(row.block))
            paintSeenPart(painter, row, selections);
        else
            row.block.layout()->draw(&painter, origin, selections);
        if (row.block.contains(context.cursorPosition))
            row.block.layout()->drawCursor(&painter, origin, context.cursorPosition - start, cursorWidth());
    }
}

void CodeView::paintSeenPart(QPainter& painter, const Row& row, const Highlighter::Formats& selections) const {
    const QTextLayout& whole = *row.block.layout();
    const int first = positionOf(row.seenBegin) - row.block.position();
    const int last = positionOf(row.seenEnd) - row.block.position();
    const QString text = row.block.text();
    const Highlighter::Formats formats = m_highlighter->formatsOf(row.block, first, last);
    const auto within = [](const Highlighter::Formats& ranges, int from, int to) {
        Highlighter::Formats inside;
        for (const auto& [start, length, format] : ranges) {
            if (const int begin = std::max(start, from); begin < std::min(start + length, to))
                inside.append({begin - from, std::min(start + length, to) - begin, format});
        }
        return inside;
    };
    // A piece ends with the line that it is wrapped onto, and with a tab, whose width depends on its place.
    for (int from = first; from < last;) {
        const QTextLine line = whole.lineForTextPosition(from);
        const int end = std::clamp(line.textStart() + line.textLength(), from + 1, last);
        const int tab = static_cast<int>(QStringView(text).first(end).indexOf(u'\t', from));
        const int to = tab < 0 ? end : tab + 1;
        QTextLayout piece(text.mid(from, to - from).replace(u'\t', u' '), font(), viewport());
        piece.setCacheEnabled(true);
        piece.setFormats(within(formats, from - first, to - first));
        piece.beginLayout();
        piece.createLine();
        piece.endLayout();
        const qreal ascent = piece.lineAt(0).ascent();
        piece.draw(
            &painter,
            QPointF(contentOffset().x() + line.cursorToX(from), row.rect.top() + line.y() + line.ascent() - ascent),
            within(selections, from, to));
        from = to;
    }
}

void CodeView::paintBehind(QPainter& painter, const std::vector<Row>& rows, const Theme& theme) const {
    for (const Row& row : rows) {
        if (row.block == textCursor().block())
            painter.fillRect(row.rect, theme.currentLine);
        for (const LineMark* mark : row.marks) {
            if (mark->kind == LineMark::Kind::Error || mark->kind == LineMark::Kind::Execution)
                painter.fillRect(row.rect,
                                 faded(mark->kind == LineMark::Kind::Error ? theme.error : theme.warning, 44));
        }
        if (m_match.pattern().isEmpty() || !m_match.isValid())
            continue;
        for (const QRegularExpressionMatch& match : m_match.globalMatch(row.block.text())) {
            const int start = row.block.position();
            forRects(rows,
                     {m_page.file, offsetOf(start + match.capturedStart()), offsetOf(start + match.capturedEnd())},
                     [&](QRectF rect) { painter.fillRect(rect, faded(theme.warning, 64)); });
        }
    }
    if (m_uses.size() > 1) {
        for (const TextSpan& use : m_uses)
            forRects(rows, use, [&](QRectF rect) { painter.fillRect(rect, faded(theme.muted, 44)); });
    }
    const QColor partner = m_partners.size() == 1 ? theme.error : theme.accent;
    for (const TextSpan& span : m_partners) {
        forRects(rows, span, [&](QRectF rect) {
            // A chip may follow a bracket, in room that counts as the bracket's.
            if (span.end - span.begin == 1)
                rect.setWidth(std::min<qreal>(rect.width(), fontMetrics().horizontalAdvance('(') + 1));
            painter.fillRect(rect, faded(partner, 40));
            painter.fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), partner);
        });
    }
    for (const QTextCursor& cursor : m_others) {
        forRects(rows, {m_page.file, offsetOf(cursor.selectionStart()), offsetOf(cursor.selectionEnd())},
                 [&](QRectF rect) { painter.fillRect(rect, theme.selection); });
    }
}

void CodeView::paintProblems(QPainter& painter, const std::vector<Row>& rows, const Theme& theme) const {
    for (const ProblemMark& problem : m_model.annotations().problems) {
        const Severity severity = problem.finding.severity;
        forRects(rows, problem.span, [&](QRectF rect) {
            if (severity != Severity::Hint)
                return paintSquiggle(painter, rect, severity == Severity::Error ? theme.error : theme.warning);
            painter.fillRect(rect, faded(theme.base, 70));
            painter.setPen(QPen(theme.muted, 1, Qt::DotLine));
            painter.drawLine(rect.bottomLeft() - QPointF(0, 0.5), rect.bottomRight() - QPointF(0, 0.5));
        });
    }
}

QRectF CodeView::spaceAfter(const Row& row) const {
    const int end = row.block.position() + row.block.length() - 1;
    return {rectOf(row.block, end, end).topLeft() + QPointF(2 * grid, 0),
            row.rect.bottomRight() - QPointF(2 * grid, 0)};
}

bool CodeView::unfoldByMark(QPoint point) {
    for (const Row& row : rows()) {
        const QRectF space = spaceAfter(row);
        if (isFolded(row.block) && QRectF(space.topLeft(), QSizeF(foldMarkWidth, space.height())).contains(point)) {
            unfoldAt(row.block);
            return true;
        }
    }
    return false;
}

/// At the right edge of a function's first line, if nothing else needs the room.
void CodeView::paintTokenCounts(QPainter& painter, const std::vector<Row>& rows, const Theme& theme) const {
    QFont small = QApplication::font();
    small.setPixelSize(std::max(font().pixelSize() - 3, 8));
    painter.setFont(small);
    painter.setPen(theme.faint);
    auto last = rows.end();
    for (const Definition& definition : m_model.annotations().definitions) {
        const auto row = std::ranges::lower_bound(rows, definition.name.begin, {}, &Row::end);
        if (row == rows.end() || row->begin > definition.name.begin || !definition.isFunction() ||
            definition.name.file != m_page.file || std::exchange(last, row) == row)
            continue;
        const QString text = tr("%1 tokens").arg(definition.item.tokens);
        const QRectF space = spaceAfter(*row).adjusted(foldMarkWidth + grid, 0, 0, 0);
        if (space.width() >= painter.fontMetrics().horizontalAdvance(text) && messageOn(*row).isEmpty() &&
            (!runOf(*row) || runOf(*row)->runs == 0))
            painter.drawText(space, Qt::AlignVCenter | Qt::AlignRight, text);
    }
}

QString CodeView::messageOn(const Row& row) const {
    QString message;
    // The line that is being typed is wrong most of the time.
    if (row.block != textCursor().block()) {
        for (const ProblemMark& problem : m_model.annotations().problems) {
            if (problem.finding.severity != Severity::Error || !message.isEmpty())
                break;
            if (TextSpan{m_page.file, row.begin, row.end}.touches(problem.span.file, problem.span.begin))
                message = common::shownMessage(problem.finding.message);
        }
    }
    for (const LineMark* mark : row.marks) {
        if (mark->kind == LineMark::Kind::Error)
            message = mark->note;
    }
    return message;
}

void CodeView::paintRun(QPainter& painter, const Row& row, const Theme& theme) const {
    const LineMark* const run = runOf(row);
    const auto isWhereItStopped = [](const LineMark* mark) { return mark->kind == LineMark::Kind::Execution; };
    if (run && run->runs == 0 && row.block != textCursor().block() && std::ranges::none_of(row.marks, isWhereItStopped))
        painter.fillRect(row.rect, faded(theme.base, 90));
    if (!run || run->runs == 0 || isFolded(row.block) || !messageOn(row).isEmpty())
        return;
    QFont small = font();
    small.setPixelSize(std::max(font().pixelSize() - 2, 8));
    painter.setFont(small);
    QRectF space = spaceAfter(row).adjusted(2 * grid, 0, 0, 0);
    if (run->runs > 1) {
        const QString count = QStringLiteral("×%1").arg(run->runs);
        painter.setPen(theme.warning);
        painter.drawText(space, Qt::AlignVCenter, count);
        space.setLeft(space.left() + painter.fontMetrics().horizontalAdvance(count) + 3 * grid);
    }
    painter.setPen(faded(theme.success, 200));
    painter.drawText(space, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(run->note, Qt::ElideRight, static_cast<int>(space.width())));
}

/// After its text, a line shows that it is folded, and then what is wrong with it.
void CodeView::paintLineEnd(QPainter& painter, const Row& row, const Theme& theme) const {
    const QString message = messageOn(row);
    if (message.isEmpty() && !isFolded(row.block))
        return;

    QRectF space = spaceAfter(row);
    if (isFolded(row.block)) {
        const QRectF pill(space.left(), space.top() + 2, foldMarkWidth, space.height() - 4);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.hover);
        painter.drawRoundedRect(pill, grid, grid);
        painter.setBrush(theme.muted);
        for (const int step : {-5, 0, 5})
            painter.drawEllipse(pill.center() + QPointF(step, 0), 1.2, 1.2);
        space.setLeft(pill.right());
    }
    space.adjust(4 * grid, 0, 0, 0);
    QFont slanted = font();
    slanted.setItalic(true);
    painter.setFont(slanted);
    painter.setPen(theme.error);
    painter.drawText(space, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(message, Qt::ElideRight, static_cast<int>(space.width())));
}

} // namespace code

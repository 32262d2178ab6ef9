#include "code/code_view.h"

#include "code/syntax.h"
#include "common/glyph_font.h"
#include "common/glyph_text.h"
#include "common/theme.h"

#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

namespace code {
namespace {

using common::grid;

constexpr int spacesPerTab = 2;

QColor faded(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

} // namespace

CodeView::CodeView(const Syntax& syntax) : m_syntax(syntax), m_gutter(new QWidget(this)) {
    setLineWrapMode(NoWrap);
    setUndoRedoEnabled(false);
    setAcceptDrops(false);
    setCursorWidth(2);
    setPixelSize(common::codePixelSize);
    m_syntax.colour(document());
    m_gutter->installEventFilter(this);
    connect(this, &CodeView::blockCountChanged, this, &CodeView::layOutGutter);
    connect(this, &CodeView::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &CodeView::cursorPositionChanged, viewport(), qOverload<>(&QWidget::update));
}

void CodeView::setPixelSize(int size) {
    setFont(common::codeFont(size));
    setTabStopDistance(spacesPerTab * QFontMetricsF(font()).horizontalAdvance(' '));
    layOutGutter();
}

void CodeView::goTo(int line, int column) {
    const QTextBlock block = document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1);
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + std::clamp(column, 1, block.length()) - 1);
    setTextCursor(cursor);
    centerCursor();
}

void CodeView::markError(int line, const QString& message) {
    m_error = QTextCursor(document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1));
    m_errorMessage = message;
    viewport()->update();
    m_gutter->update();
}

void CodeView::clearError() {
    m_error = {};
    viewport()->update();
    m_gutter->update();
}

int CodeView::errorLine() const {
    return m_error.isNull() ? 0 : m_error.blockNumber() + 1;
}

void CodeView::markMatches(const QString& text) {
    m_match = text;
    viewport()->update();
}

bool CodeView::event(QEvent* event) {
    if (event->type() == QEvent::StyleChange)
        m_syntax.colour(document());
    // QPlainTextEdit would keep these for itself, but undo is the document's, and Ctrl+letter keys are the studio's.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->modifiers() & Qt::ControlModifier && key->key() >= Qt::Key_A && key->key() <= Qt::Key_Z)
            return false;
    }
    return QPlainTextEdit::event(event);
}

bool CodeView::eventFilter(QObject* watched, QEvent* event) {
    if (watched != m_gutter || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintGutter();
    return true;
}

void CodeView::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    layOutGutter();
}

void CodeView::wheelEvent(QWheelEvent* event) {
    if (!(event->modifiers() & Qt::ControlModifier)) {
        QPlainTextEdit::wheelEvent(event);
        return;
    }
    m_wheel += event->angleDelta().y();
    emit zoomRequested(m_wheel / QWheelEvent::DefaultDeltasPerStep);
    m_wheel %= QWheelEvent::DefaultDeltasPerStep;
}

QMimeData* CodeView::createMimeDataFromSelection() const {
    auto* copied = new QMimeData;
    const QString shown = textCursor().selectedText().replace(QChar::ParagraphSeparator, '\n');
    copied->setText(QString::fromStdString(common::fromShown(shown)));
    return copied;
}

QRectF CodeView::rectOf(const QTextBlock& block) const {
    const qreal top = blockBoundingGeometry(block).translated(contentOffset()).top();
    return {0, top, static_cast<qreal>(viewport()->width()), block.layout()->boundingRect().height()};
}

void CodeView::layOutGutter() {
    const int digits = std::max<int>(3, QString::number(blockCount()).size());
    const int width = digits * fontMetrics().horizontalAdvance('0') + 5 * grid;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(0, 0, width, height());
}

void CodeView::paintGutter() {
    const auto theme = common::Theme::current();
    QPainter painter(m_gutter);
    painter.setFont(font());
    painter.fillRect(m_gutter->rect(), theme.base);
    painter.setClipRect(0, 0, m_gutter->width(), viewport()->height());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        QRectF row = rectOf(block);
        if (row.top() > height())
            break;
        row.setWidth(m_gutter->width());
        const int line = block.blockNumber() + 1;
        const bool current = block == textCursor().block();
        if (line == errorLine())
            painter.fillRect(row, faded(theme.error, 40));
        else if (current)
            painter.fillRect(row, theme.currentLine);
        painter.setPen(line == errorLine() ? theme.error : current ? theme.text : theme.faint);
        painter.drawText(row.adjusted(0, 0, -3 * grid, 0), Qt::AlignRight | Qt::AlignVCenter, QString::number(line));
    }
}

void CodeView::paintEvent(QPaintEvent* event) {
    const auto theme = common::Theme::current();
    QPainter painter(viewport());
    painter.fillRect(event->rect(), theme.base);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF row = rectOf(block);
        if (row.top() > event->rect().bottom())
            break;
        if (block.blockNumber() + 1 == errorLine())
            painter.fillRect(row, faded(theme.error, 40));
        else if (block == textCursor().block())
            painter.fillRect(row, theme.currentLine);
        paintMatches(painter, block);
    }
    paintErrorMessage(painter);
    painter.end();
    QPlainTextEdit::paintEvent(event);
}

void CodeView::paintMatches(QPainter& painter, const QTextBlock& block) const {
    if (m_match.isEmpty())
        return;
    const QString text = block.text();
    const QTextLine line = block.layout()->lineAt(0);
    const QRectF row = rectOf(block);
    const QColor colour = faded(common::Theme::current().warning, 64);
    for (int at = 0; (at = text.indexOf(m_match, at, Qt::CaseInsensitive)) >= 0; at += m_match.size()) {
        const qreal left = line.cursorToX(at) + contentOffset().x();
        if (left > row.right())
            break;
        const qreal right = line.cursorToX(at + m_match.size()) + contentOffset().x();
        painter.fillRect(QRectF(left, row.top(), right - left, row.height()), colour);
    }
}

void CodeView::paintErrorMessage(QPainter& painter) const {
    if (m_error.isNull())
        return;
    QRectF space = rectOf(m_error.block()).adjusted(0, 0, -2 * grid, 0);
    if (m_error.block().layout()->lineCount() == 0)
        return;
    space.setLeft(contentOffset().x() + m_error.block().layout()->lineAt(0).naturalTextWidth() + 6 * grid);
    QFont slanted = font();
    slanted.setItalic(true);
    painter.setFont(slanted);
    painter.setPen(common::Theme::current().error);
    painter.drawText(space, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(m_errorMessage, Qt::ElideRight, static_cast<int>(space.width())));
}

} // namespace code

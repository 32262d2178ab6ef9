#include "panels/console/console_panel.h"

#include "common/enter_key.h"
#include "common/glyph_font.h"
#include "common/glyph_text.h"
#include "common/theme.h"
#include "panels/console/place_text.h"

#include <QMimeData>
#include <QScrollBar>
#include <QTextBlock>

namespace panels {
namespace {

using Tone = ConsolePanel::Tone;

constexpr int mostRowsInBatch = 500, mostRowsInFlood = 50;
constexpr int longestRow = 1000;
constexpr size_t mostPending = 64 << 10;
constexpr size_t mostStackRows = 20;

struct Row : QTextBlockUserData {
    Row(Tone rowTone, lang::Position rowLink) : tone(rowTone), link(std::move(rowLink)) {}

    Tone tone;
    lang::Position link;
    std::function<void()> act;
};

const Row* rowOf(const QTextBlock& block) {
    return static_cast<const Row*>(block.userData());
}

bool isLink(const QTextCursor& cursor) {
    const Row* row = rowOf(cursor.block());
    return row && (row->link.line > 0 || row->act);
}

QTextCharFormat formatOf(Tone tone) {
    const auto theme = common::Theme::current();
    const std::array colours{theme.text, theme.muted, theme.warning, theme.error, theme.accent};
    QTextCharFormat format;
    format.setForeground(colours[static_cast<size_t>(tone)]);
    return format;
}

} // namespace

ConsolePanel::ConsolePanel() {
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setAccessibleName(tr("Console"));
    setMaximumBlockCount(mostRows);
    setFont(common::codeFont(common::codePixelSize - 1));
    setPlaceholderText(tr("Errors, and whatever the cart prints with printh(), appear here."));
    setAcceptDrops(false);
    document()->setDocumentMargin(2 * common::grid);
    viewport()->setMouseTracking(true);
    m_flush.setSingleShot(true);
    m_flush.setInterval(100);
    connect(&m_flush, &QTimer::timeout, this, &ConsolePanel::flush);
}

QSize ConsolePanel::sizeHint() const {
    return {128 * common::grid, 28 * common::grid};
}

void ConsolePanel::print(std::string_view text, bool cut) {
    if (!m_pendingLog.empty() && !m_isLogCut)
        flush();
    m_pending += text;
    m_cut = m_cut || cut || m_pending.size() > mostPending;
    m_pending.erase(0, m_pending.size() - std::min(m_pending.size(), mostPending));
    if (!m_flush.isActive())
        m_flush.start();
}

void ConsolePanel::log(std::vector<LogLink> rows, bool cut) {
    std::ranges::move(rows, std::back_inserter(m_pendingLog));
    m_isLogCut = m_isLogCut || cut || m_pendingLog.size() > mostRowsInBatch;
    if (m_isLogCut && m_pendingLog.size() > mostRowsInFlood)
        m_pendingLog.erase(m_pendingLog.begin(), m_pendingLog.end() - mostRowsInFlood);
    if (!m_flush.isActive())
        m_flush.start();
}

void ConsolePanel::logAll(const std::vector<LogLink>& rows) {
    flush();
    const bool following = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (const auto& [text, act] : rows) {
        addRow(text, Tone::Output);
        static_cast<Row*>(document()->lastBlock().userData())->act = act;
    }
    cursor.endEditBlock();
    if (following)
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

void ConsolePanel::flush() {
    flushOutput();
    if (m_pendingLog.empty())
        return;
    std::vector<LogLink> rows = std::exchange(m_pendingLog, {});
    if (std::exchange(m_isLogCut, false))
        say(floodText(), Tone::Note);
    logAll(rows);
}

QString ConsolePanel::floodText() {
    return tr("… output left out: the cart prints faster than the console can show");
}

void ConsolePanel::flushOutput() {
    if (m_pending.empty())
        return;
    QStringList lines = common::toShown(std::exchange(m_pending, {})).split('\n');
    const bool endsLine = lines.back().isEmpty();
    if (endsLine)
        lines.removeLast();
    const bool following = verticalScrollBar()->value() == verticalScrollBar()->maximum();

    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    cursor.beginEditBlock();
    if (std::exchange(m_cut, false) || lines.size() > mostRowsInBatch) {
        addRow(floodText(), Tone::Note);
        lines = lines.last(std::min<qsizetype>(lines.size(), mostRowsInFlood));
    }
    if (m_lineOpen)
        cursor.insertText(lines.takeFirst().left(std::max(0, longestRow - cursor.positionInBlock())));
    for (const QString& line : lines)
        addRow(line, Tone::Output);
    cursor.endEditBlock();
    m_lineOpen = !endsLine;
    if (following)
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

void ConsolePanel::addRow(const QString& text, Tone tone, const lang::Position& link) {
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    cursor.beginEditBlock();
    if (rowOf(cursor.block()))
        cursor.insertBlock();
    const QString shortened = text.size() > longestRow ? text.left(longestRow) + u'…' : text;
    cursor.insertText(QString(shortened).replace('\n', QChar::LineSeparator), formatOf(tone));
    cursor.block().setUserData(new Row(tone, link));
    cursor.endEditBlock();
    m_lineOpen = false;
}

void ConsolePanel::say(const QString& text, Tone tone, const lang::Position& link) {
    flush();
    addRow(text, tone, link);
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

void ConsolePanel::offer(const QString& text, std::function<void()> act) {
    say(text, Tone::Link);
    static_cast<Row*>(document()->lastBlock().userData())->act = std::move(act);
}

void ConsolePanel::showFault(const vm::Fault& fault, const lang::Source* source, bool isLoaded) {
    flush();
    const bool isKnown = source != nullptr;
    const auto placeOf = [source, isLoaded](const lang::Position& position) {
        return tr("%1, column %2").arg(placeText(position, source, !isLoaded), QString::number(position.column));
    };
    const auto addPlace = [&](const QString& text, const lang::Position& position) {
        addRow("  " + text, isKnown ? Tone::Link : Tone::Note, isKnown ? position : lang::Position());
    };
    const QString message = common::shownMessage(fault.message);
    QString headline =
        (fault.kind == vm::Fault::Kind::Syntax ? tr("Syntax error: %1") : tr("Runtime error: %1")).arg(message);
    if (isLoaded)
        headline = tr("%1 (in %2)").arg(headline, common::toShown(fault.cart));
    addRow(headline, Tone::Error, isKnown ? fault.position : lang::Position());
    const QTextCursor top(document()->lastBlock());

    if (fault.position.line > 0 && (fault.stack.empty() || fault.stack.front().position != fault.position))
        addPlace(tr("at %1").arg(placeOf(fault.position)), fault.position);
    const auto shown = std::span(fault.stack).first(std::min(fault.stack.size(), mostStackRows));
    for (const vm::StackEntry& entry : shown) {
        if (entry.position.line == 0)
            continue;
        const QString place = placeOf(entry.position);
        addPlace(entry.function.empty() ? tr("at %1").arg(place)
                                        : tr("in %1, at %2").arg(common::toShown(entry.function), place),
                 entry.position);
    }
    if (const size_t more = fault.stack.size() - shown.size(); more > 0)
        addRow("  " + (more == 1 ? tr("and 1 more call") : tr("and %1 more calls").arg(more)), Tone::Note);
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
    setTextCursor(top);
}

void ConsolePanel::clearAll() {
    m_pending.clear();
    m_pendingLog.clear();
    m_cut = m_isLogCut = m_lineOpen = false;
    clear();
    document()->firstBlock().setUserData(nullptr);
    emit cleared();
}

void ConsolePanel::setPrompt(QWidget* prompt) {
    m_prompt = prompt;
    prompt->setParent(this);
    prompt->ensurePolished();
    setViewportMargins(0, 0, 0, prompt->sizeHint().height() + 2 * common::grid);
}

void ConsolePanel::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    if (m_prompt) {
        const QRect below(0, viewport()->height(), viewport()->width(), viewportMargins().bottom());
        m_prompt->setGeometry(below.adjusted(common::grid, common::grid, -common::grid, -common::grid));
    }
}

void ConsolePanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        QTextCursor cursor(document());
        cursor.beginEditBlock();
        for (QTextBlock block = document()->begin(); block.isValid() && rowOf(block); block = block.next()) {
            cursor.setPosition(block.position());
            cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            cursor.setCharFormat(formatOf(rowOf(block)->tone));
        }
        cursor.endEditBlock();
    }
    QPlainTextEdit::changeEvent(event);
}

void ConsolePanel::activate(const QTextCursor& cursor) {
    if (!isLink(cursor))
        return;
    // What it does may clear the console.
    if (const std::function<void()> act = rowOf(cursor.block())->act)
        QMetaObject::invokeMethod(this, act, Qt::QueuedConnection);
    else
        emit placeActivated(lang::Position(rowOf(cursor.block())->link));
}

void ConsolePanel::keyPressEvent(QKeyEvent* event) {
    if (common::isEnter(*event))
        activate(textCursor());
    else
        QPlainTextEdit::keyPressEvent(event);
}

void ConsolePanel::mouseMoveEvent(QMouseEvent* event) {
    QPlainTextEdit::mouseMoveEvent(event);
    viewport()->setCursor(isLink(cursorForPosition(event->pos())) ? Qt::PointingHandCursor : Qt::IBeamCursor);
}

void ConsolePanel::mouseReleaseEvent(QMouseEvent* event) {
    QPlainTextEdit::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && !textCursor().hasSelection())
        activate(cursorForPosition(event->pos()));
}

QMimeData* ConsolePanel::createMimeDataFromSelection() const {
    auto* copied = new QMimeData;
    const QString shown = textCursor().selectedText().replace(QChar::ParagraphSeparator, '\n');
    copied->setText(QString::fromStdString(common::fromShown(shown)));
    return copied;
}

} // namespace panels

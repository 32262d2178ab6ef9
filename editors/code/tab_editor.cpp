#include "code/tab_editor.h"

#include "code/line_edits.h"
#include "common/glyph_text.h"

#include <QMimeData>
#include <QScopedValueRollback>
#include <QTextBlock>

#include <algorithm>

namespace code {
namespace {

struct Difference {
    int start, removed, added;
};

/// It starts no later than `latestStart`, which settles which of two like characters was the one edited.
Difference differenceOf(QStringView before, QStringView after, qsizetype latestStart) {
    qsizetype start = std::min<qsizetype>(std::ranges::mismatch(before, after).in1 - before.begin(), latestStart);
    if (start > 0 && before[start - 1].isHighSurrogate())
        --start;
    before = before.sliced(start);
    after = after.sliced(start);
    qsizetype same =
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin();
    if (same > 0 && before[before.size() - same].isLowSurrogate())
        --same;
    return {static_cast<int>(start), static_cast<int>(before.size() - same), static_cast<int>(after.size() - same)};
}

QString shownOf(const QString& unicode) {
    return common::toShown(unicode.toStdString());
}

} // namespace

TabEditor::TabEditor(const Syntax& syntax) : CodeView(syntax) {
    connect(document(), &QTextDocument::contentsChange, this,
            [this](int position) { m_firstChange = std::min(m_firstChange, position); });
    connect(document(), &QTextDocument::contentsChanged, this, &TabEditor::reportChange);
}

void TabEditor::follow(std::string_view bytes) {
    if (bytes == m_bytes)
        return;
    const QScopedValueRollback following(m_following, true);
    m_bytes = bytes;
    m_offsets.clear();
    const QString before = std::exchange(m_shown, common::toShown(bytes, &m_offsets));
    if (before.isEmpty()) {
        setPlainText(m_shown);
    } else {
        const auto [start, removed, added] = differenceOf(before, m_shown, before.size());
        QTextCursor cursor(document());
        cursor.setPosition(start);
        cursor.setPosition(start + removed, QTextCursor::KeepAnchor);
        cursor.insertText(m_shown.sliced(start, added));
    }
    m_firstChange = m_shown.size();
}

void TabEditor::reportChange() {
    if (m_following)
        return;
    QString shown = document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
    const int firstChange = std::exchange(m_firstChange, shown.size());
    if (shown == m_shown)
        return;
    const auto [start, removed, added] = differenceOf(m_shown, shown, firstChange);
    std::vector<size_t> offsets;
    const document::CodeEdit edit{m_offsets[start], m_offsets[start + removed] - m_offsets[start],
                                  common::fromShown(QStringView(shown).sliced(start, added), &offsets)};

    const auto rest = m_offsets.erase(m_offsets.begin() + start, m_offsets.begin() + start + removed);
    std::for_each(rest, m_offsets.end(), [&](size_t& offset) { offset += edit.inserted.size() - edit.removed; });
    std::ranges::for_each(offsets, [&](size_t& offset) { offset += edit.offset; });
    m_offsets.insert(rest, offsets.begin(), offsets.end() - 1);
    m_bytes.replace(edit.offset, edit.removed, edit.inserted);
    m_shown = std::move(shown);
    emit edited(edit, m_stepName);
}

int TabEditor::positionOf(size_t offset) const {
    return std::ranges::lower_bound(m_offsets, std::min(offset, m_bytes.size())) - m_offsets.begin();
}

void TabEditor::moveToOffset(size_t offset) {
    QTextCursor cursor(document());
    cursor.setPosition(positionOf(offset));
    setTextCursor(cursor);
}

void TabEditor::type(const QString& shown) {
    if (isReadOnly())
        return;
    insertPlainText(shown);
    ensureCursorVisible();
}

void TabEditor::cutSelection() {
    const QScopedValueRollback name(m_stepName, tr("Cut"));
    cut();
}

void TabEditor::insertFromMimeData(const QMimeData* source) {
    const QScopedValueRollback name(m_stepName, tr("Paste"));
    type(shownOf(source->text().replace("\r\n", "\n")));
}

void TabEditor::inputMethodEvent(QInputMethodEvent* event) {
    event->setCommitString(shownOf(event->commitString()), event->replacementStart(), event->replacementLength());
    CodeView::inputMethodEvent(event);
}

void TabEditor::keyPressEvent(QKeyEvent* event) {
    const QString text = event->text();
    const bool typed = !isReadOnly() && !(event->modifiers() & Qt::ControlModifier);
    if (typed && event->key() == Qt::Key_Backtab) {
        unindent();
    } else if (typed && event->key() == Qt::Key_Tab) {
        if (textCursor().selectedText().contains(QChar::ParagraphSeparator))
            indent();
        else
            type(QString::fromStdString(indentUnit(m_bytes)));
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        breakLine();
    } else if (typed && !text.isEmpty() && text.front().unicode() > 0x7f) {
        // Some layouts give a no-break space where a space was meant.
        type(text.front().isSpace() ? QStringLiteral(" ") : shownOf(text));
    } else {
        CodeView::keyPressEvent(event);
        if (typed && !text.isEmpty() && text.front().isPrint())
            alignBlockEnd();
    }
}

std::string_view TabEditor::lineBeforeCursor() const {
    const int position = textCursor().selectionStart();
    const size_t start = m_offsets[document()->findBlock(position).position()];
    return std::string_view(m_bytes).substr(start, m_offsets[position] - start);
}

void TabEditor::breakLine() {
    const std::string_view line = lineBeforeCursor();
    std::string text = '\n' + std::string(indentOf(line));
    if (opensBlock(line))
        text += indentUnit(m_bytes);
    type(QString::fromStdString(text));
}

/// Brings a word such as `end` one level out, if it still stands as deep as the block that it closes.
void TabEditor::alignBlockEnd() {
    const std::string_view line = lineBeforeCursor();
    const QTextBlock above = textCursor().block().previous();
    if (!textCursor().atBlockEnd() || !above.isValid() || !closesBlock(line))
        return;
    const std::string lineAbove = common::fromShown(above.text());
    const std::string unit = indentUnit(m_bytes);
    if (indentOf(line).size() >= indentOf(lineAbove).size() + (opensBlock(lineAbove) ? unit.size() : 0))
        unindent();
}

void TabEditor::indent() {
    changeLines(tr("Indent"), [unit = indentUnit(m_bytes)](std::string_view lines) { return indented(lines, unit); });
}

void TabEditor::unindent() {
    changeLines(tr("Unindent"),
                [unit = indentUnit(m_bytes)](std::string_view lines) { return unindented(lines, unit); });
}

void TabEditor::toggleComment() {
    changeLines(tr("Toggle Comment"), commentToggled);
}

void TabEditor::changeLines(const QString& name, const std::function<std::string(std::string_view)>& change) {
    if (isReadOnly())
        return;
    QTextCursor cursor = textCursor();
    const bool selected = cursor.hasSelection();
    const QTextBlock last = document()->findBlock(cursor.selectionEnd() - (selected ? 1 : 0));
    const size_t start = m_offsets[document()->findBlock(cursor.selectionStart()).position()];
    const size_t end = m_offsets[last.position() + last.length() - 1];
    const size_t fromEnd = selected ? 0 : end - cursorOffset();
    const document::CodeEdit edit{start, end - start, change(std::string_view(m_bytes).substr(start, end - start))};

    follow(std::string(m_bytes).replace(start, edit.removed, edit.inserted));
    cursor.setPosition(positionOf(start));
    cursor.setPosition(positionOf(start + edit.inserted.size() - std::min(fromEnd, edit.inserted.size())),
                       selected ? QTextCursor::KeepAnchor : QTextCursor::MoveAnchor);
    setTextCursor(cursor);
    emit edited(edit, name);
}

} // namespace code

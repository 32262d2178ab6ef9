#include "code/view/tab_editor.h"

#include "cart/model/p8scii.h"
#include "cart/model/tabs.h"
#include "code/model/code_model.h"
#include "code/model/glyph_names.h"
#include "code/model/line_edits.h"
#include "common/enter_key.h"
#include "common/glyph_text.h"
#include "document/document.h"

#include <QClipboard>
#include <QMimeData>
#include <QScrollBar>

namespace code {
namespace {

using Cursor = QTextCursor;
using Keys = QKeySequence;

constexpr auto wholeLines = "application/x-cartwright-lines";
/// Each cursor is moved by every edit, so their cost grows as the square.
constexpr int mostCursors = 1000;

struct Movement {
    Keys::StandardKey move, select;
    Cursor::MoveOperation operation;
};

constexpr std::array movements{
    Movement{Keys::MoveToPreviousChar, Keys::SelectPreviousChar, Cursor::Left},
    Movement{Keys::MoveToNextChar, Keys::SelectNextChar, Cursor::Right},
    Movement{Keys::MoveToPreviousWord, Keys::SelectPreviousWord, Cursor::WordLeft},
    Movement{Keys::MoveToNextWord, Keys::SelectNextWord, Cursor::WordRight},
    Movement{Keys::MoveToPreviousLine, Keys::SelectPreviousLine, Cursor::Up},
    Movement{Keys::MoveToNextLine, Keys::SelectNextLine, Cursor::Down},
    Movement{Keys::MoveToStartOfLine, Keys::SelectStartOfLine, Cursor::StartOfBlock},
    Movement{Keys::MoveToEndOfLine, Keys::SelectEndOfLine, Cursor::EndOfBlock},
};

} // namespace

TabEditor::TabEditor(CodeModel& model, const Syntax& syntax) : CodeView(model, syntax) {
    setAccessibleName(tr("Code"));
}

TabEditor::Changes TabEditor::selections() const {
    Changes all;
    for (const Cursor& cursor : cursors())
        all.push_back({text().offset(cursor.selectionStart()), text().offset(cursor.selectionEnd())});
    std::ranges::sort(all, {}, &Change::begin);
    return all;
}

std::string_view TabEditor::bytesOf(const Change& change) const {
    return std::string_view(text().bytes()).substr(change.begin, change.end - change.begin);
}

std::string TabEditor::usualSpelling(std::string_view utf8) const {
    return isPico8() ? common::fromShown(common::toShown(utf8)) : std::string(utf8);
}

void TabEditor::commit(const Changes& changes, const QString& stepName) {
    const size_t start = offsetOf(0);
    std::vector<lang::FileEdit> edits;
    size_t done = 0;
    for (const Change& change : changes) {
        const size_t begin = std::max(change.begin, done);
        done = std::max(change.end, done);
        edits.push_back({page().file, start + begin, done - begin, change.inserted});
    }
    const std::string* code = model().document().code(page().file);
    if (edits.empty() || !code)
        return;
    // A tab with no line at all needs one, or its text would run into a separator.
    if (std::string& inserted = edits[0].inserted; text().bytes().empty() && !inserted.empty()) {
        if (start > 0 && (*code)[start - 1] != '\n')
            inserted.insert(0, "\n");
        else if (std::string_view(*code).substr(start).starts_with(cart::tabSeparator))
            inserted += '\n';
    }
    model().document().editCode(std::move(edits), {stepName});
    setCursors(cursors());
}

void TabEditor::type(const QString& shown) {
    Changes changes = selections();
    for (Change& change : changes)
        change.inserted = common::fromShown(shown);
    const bool changesNothing =
        std::ranges::all_of(changes, [this](const Change& change) { return bytesOf(change) == change.inserted; });
    if (changesNothing)
        moveCursors(Cursor::Right);
    else
        commit(changes, {});
    emit typed(shown);
}

void TabEditor::replaceBeforeCursors(int characters, const std::string& utf8, const QString& stepName) {
    Changes changes = selections();
    for (Change& change : changes)
        change = {text().offset(text().position(change.begin) - characters), change.end, utf8};
    commit(changes, stepName);
}

void TabEditor::erase(Cursor::MoveOperation operation) {
    Changes changes;
    for (Cursor cursor : cursors()) {
        if (!cursor.hasSelection())
            cursor.movePosition(operation, Cursor::KeepAnchor);
        // A step over a fold would take all that it hides.
        if (!textCursor().hasSelection() && cursor.selectedText().count(QChar::ParagraphSeparator) > 1) {
            const int from = cursor.anchor();
            cursor.setPosition(from + (cursor.position() > from ? 1 : -1), Cursor::KeepAnchor);
        }
        changes.push_back({text().offset(cursor.selectionStart()), text().offset(cursor.selectionEnd())});
    }
    std::ranges::sort(changes, {}, &Change::begin);
    commit(changes, {});
    emit typed({});
}

QMimeData* TabEditor::createMimeDataFromSelection() const {
    auto* copied = new QMimeData;
    const bool isSelected = textCursor().hasSelection();
    QStringList parts;
    for (const Change& part : isSelected ? selections() : selectedLines())
        parts << QString::fromStdString(usualSpelling(bytesOf(part)));
    copied->setText(parts.join('\n') + (isSelected ? "" : "\n"));
    if (!isSelected)
        copied->setData(wholeLines, "1");
    return copied;
}

void TabEditor::copySelection() {
    QGuiApplication::clipboard()->setMimeData(createMimeDataFromSelection());
}

void TabEditor::copyForPico8() {
    QMimeData* copied = createMimeDataFromSelection();
    copied->setText(QString::fromStdString(cart::toClipboardText(copied->text().toStdString())));
    QGuiApplication::clipboard()->setMimeData(copied);
}

void TabEditor::cutSelection() {
    copySelection();
    if (textCursor().hasSelection())
        commit(selections(), tr("Cut"));
    else
        deleteLines();
}

void TabEditor::insertFromMimeData(const QMimeData* source) {
    const QString pasted = source->text().replace("\r\n", "\n");
    const QStringList lines = pasted.split('\n');
    Changes changes = selections();
    for (int index = 0; Change& change : changes) {
        change.inserted = usualSpelling((std::ssize(changes) == lines.size() ? lines[index++] : pasted).toStdString());
        if (source->hasFormat(wholeLines) && change.begin == change.end)
            change.begin = change.end = lineStart(text().bytes(), change.begin);
    }
    commit(changes, tr("Paste"));
}

void TabEditor::selectEverything() {
    setCursors({textCursor()});
    selectAll();
}

void TabEditor::moveCursors(Cursor::MoveOperation operation, Cursor::MoveMode mode) {
    QList<Cursor> moved = cursors();
    for (Cursor& cursor : moved) {
        const bool collapses = mode == Cursor::MoveAnchor && cursor.hasSelection();
        if (collapses && (operation == Cursor::Left || operation == Cursor::Right)) {
            cursor.setPosition(operation == Cursor::Left ? cursor.selectionStart() : cursor.selectionEnd());
        } else if (operation == Cursor::StartOfBlock) {
            const int indent = indentOf(common::fromShown(cursor.block().text())).size();
            cursor.setPosition(cursor.block().position() + (cursor.positionInBlock() == indent ? 0 : indent), mode);
        } else {
            cursor.movePosition(operation, mode);
        }
    }
    setCursors(moved);
}

bool TabEditor::moveFor(const QKeyEvent& event) {
    for (const Movement& movement : movements) {
        const bool selects = event.matches(movement.select);
        if (selects || event.matches(movement.move)) {
            moveCursors(movement.operation, selects ? Cursor::KeepAnchor : Cursor::MoveAnchor);
            return true;
        }
    }
    return false;
}

bool TabEditor::eraseFor(const QKeyEvent& event) {
    const bool byWord = event.modifiers() & Qt::ControlModifier;
    if (event.key() == Qt::Key_Backspace)
        erase(byWord ? Cursor::PreviousWord : Cursor::PreviousCharacter);
    else if (event.key() == Qt::Key_Delete && event.modifiers() & Qt::ShiftModifier)
        cutSelection();
    else if (event.key() == Qt::Key_Delete)
        erase(byWord ? Cursor::NextWord : Cursor::NextCharacter);
    else
        return false;
    return true;
}

QString TabEditor::typedBy(const QKeyEvent& event) const {
    const QString text = event.text();
    const Qt::KeyboardModifiers modifiers = event.modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier);
    // Control with Alt is how some systems report AltGr.
    const bool isCommand = (modifiers & ~Qt::ShiftModifier) == Qt::ControlModifier;
    if (text.isEmpty() || isCommand || text.front().category() == QChar::Other_Control)
        return {};
    if (isPico8() && m_shiftTypesGlyphs && modifiers == Qt::ShiftModifier && event.key() >= Qt::Key_A &&
        event.key() <= Qt::Key_Z)
        return common::glyph(firstLetteredGlyph + event.key() - Qt::Key_A);
    if (isPico8() && m_typesPuny && text.front() >= u'a' && text.front() <= u'z')
        return text.toUpper();
    // Some layouts give a no-break space where a space was meant.
    return text.front().isSpace() ? QStringLiteral(" ") : common::toShown(text.toStdString());
}

void TabEditor::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isPlain = !(event->modifiers() & Qt::ControlModifier);
    if (moveFor(*event) || eraseFor(*event))
        return;
    if (isPlain && key == Qt::Key_Backtab) {
        unindent();
    } else if (isPlain && key == Qt::Key_Tab) {
        if (textCursor().selectedText().contains(QChar::ParagraphSeparator))
            indent();
        else
            type(QString::fromStdString(indentUnit(text().bytes())));
    } else if (common::isEnter(*event)) {
        breakLine(event->modifiers() & Qt::ShiftModifier);
    } else if (key == Qt::Key_Escape && !otherCursors().isEmpty()) {
        setCursors({textCursor()});
    } else if (const QString shown = typedBy(*event); !shown.isEmpty()) {
        type(shown);
        alignBlockEnd();
    } else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown || key == Qt::Key_Home || key == Qt::Key_End ||
               key == Qt::Key_Insert) {
        // Only these may reach QPlainTextEdit, which would otherwise edit its text behind the document's back.
        setCursors({textCursor()});
        CodeView::keyPressEvent(event);
    } else {
        event->ignore();
    }
}

void TabEditor::inputMethodEvent(QInputMethodEvent* event) {
    const bool replacesSelection = textCursor().hasSelection() && !event->preeditString().isEmpty();
    if (event->replacementLength() > 0)
        replaceBeforeCursors(-event->replacementStart(), usualSpelling(event->commitString().toStdString()), {});
    else if (!event->commitString().isEmpty() || replacesSelection)
        type(common::toShown(event->commitString().toStdString()));
    if (textCursor().hasSelection())
        return;
    QInputMethodEvent preedit(event->preeditString(), event->attributes());
    CodeView::inputMethodEvent(&preedit);
}

void TabEditor::mousePressEvent(QMouseEvent* event) {
    m_columnStart.reset();
    if (event->button() == Qt::LeftButton && event->modifiers() & Qt::AltModifier) {
        m_columnStart = event->pos();
        setCursors(cursors() + QList{cursorForPosition(event->pos())});
        return;
    }
    if (event->button() == Qt::LeftButton && unfoldByMark(event->pos()))
        return;
    // With the selection gone, Qt cannot drag it away, which would take it out behind the document's back.
    const bool isPlainClick = event->button() == Qt::LeftButton && !(event->modifiers() & Qt::ShiftModifier);
    if (isPlainClick || (event->button() == Qt::RightButton && !textCursor().hasSelection()))
        setCursors({cursorForPosition(event->pos())});
    else if (event->button() != Qt::RightButton)
        setCursors({textCursor()});
    CodeView::mousePressEvent(event);
}

/// Qt goes by the nearest gap, and so takes the next word from a click on the right half of a character.
void TabEditor::mouseDoubleClickEvent(QMouseEvent* event) {
    QPoint point = event->pos();
    if (const std::optional<int> character = characterAt(point)) {
        Cursor before = textCursor();
        before.setPosition(*character);
        point.setX(cursorRect(before).right() + 1);
    }
    QMouseEvent moved(event->type(), point, event->globalPosition(), event->button(), event->buttons(),
                      event->modifiers());
    CodeView::mouseDoubleClickEvent(&moved);
}

void TabEditor::mouseMoveEvent(QMouseEvent* event) {
    if (!m_columnStart || !(event->buttons() & Qt::LeftButton))
        return CodeView::mouseMoveEvent(event);
    if ((event->pos() - *m_columnStart).manhattanLength() < QApplication::startDragDistance())
        return;
    const int top = std::min(m_columnStart->y(), event->pos().y());
    const int bottom = std::max(m_columnStart->y(), event->pos().y());
    QList<Cursor> column;
    for (const Row& row : rows()) {
        if (row.rect.bottom() <= top || row.rect.top() > bottom)
            continue;
        const int y = qRound(row.rect.center().y());
        column << cursorForPosition({m_columnStart->x(), y});
        column.back().setPosition(cursorForPosition({event->pos().x(), y}).position(), Cursor::KeepAnchor);
    }
    if (!column.isEmpty())
        setCursors(column);
}

void TabEditor::addCursor(bool above) {
    const QList<Cursor> all = cursors();
    Cursor added = above ? std::ranges::min(all, {}, &Cursor::position) : std::ranges::max(all, {}, &Cursor::position);
    if (all.size() < mostCursors && added.movePosition(above ? Cursor::Up : Cursor::Down))
        setCursors(all + QList{added});
}

/// A selection that is a whole word is found only as a whole word.
QList<QTextCursor> TabEditor::occurrences() const {
    const QString& shown = text().shown();
    const auto isWord = [&](qsizetype at) {
        return at >= 0 && at < shown.size() && (shown[at].isLetterOrNumber() || shown[at] == '_');
    };
    const int start = textCursor().selectionStart();
    const QString wanted = shown.mid(start, textCursor().selectionEnd() - start);
    const auto standsAlone = [&](qsizetype at) { return !isWord(at - 1) && !isWord(at + wanted.size()); };
    QList<Cursor> found;
    for (qsizetype at = 0; !wanted.isEmpty() && found.size() < mostCursors && (at = shown.indexOf(wanted, at)) >= 0;
         at += wanted.size()) {
        if (standsAlone(start) && !standsAlone(at))
            continue;
        found << Cursor(document());
        found.back().setPosition(at);
        found.back().setPosition(at + wanted.size(), Cursor::KeepAnchor);
    }
    return found;
}

void TabEditor::selectNextOccurrence() {
    if (Cursor word = textCursor(); !word.hasSelection()) {
        word.select(Cursor::WordUnderCursor);
        setCursors({word});
        return;
    }
    const QList<Cursor> all = cursors();
    QList<Cursor> free = occurrences();
    free.removeIf([&](const Cursor& cursor) {
        return std::ranges::find(all, cursor.selectionStart(), &Cursor::selectionStart) != all.end();
    });
    const auto next = std::ranges::lower_bound(free, textCursor().selectionEnd(), {}, &Cursor::selectionStart);
    if (!free.isEmpty())
        setCursors(all + QList{next == free.end() ? free.front() : *next});
}

void TabEditor::selectAllOccurrences() {
    if (!textCursor().hasSelection())
        selectNextOccurrence();
    setCursors(occurrences() + QList{textCursor()});
}

} // namespace code

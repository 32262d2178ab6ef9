#include "code/view/tab_editor.h"

#include "code/model/line_edits.h"

namespace code {

TabEditor::Changes TabEditor::selectedLines() const {
    const std::string_view bytes = text().bytes();
    Changes runs;
    for (const Change& selection : selections()) {
        const size_t begin = lineStart(bytes, selection.begin);
        // A folded line stands for all that it hides.
        QTextBlock last =
            document()->findBlock(text().position(selection.end) - (selection.end > selection.begin ? 1 : 0));
        while (isFolded(last))
            last = last.next();
        const size_t end = text().offset(last.position() + last.length() - 1);
        if (!runs.empty() && begin <= runs.back().end + 1)
            runs.back().end = std::max(runs.back().end, end);
        else
            runs.push_back({begin, end});
    }
    return runs;
}

/// `change` alters only how lines begin. Just that is replaced, so cursors and marks stay with their text.
void TabEditor::changeLines(const QString& name, const std::function<std::string(std::string_view)>& change) {
    Changes changes;
    for (const Change& run : selectedLines()) {
        const std::string changed = change(bytesOf(run));
        for (size_t from = run.begin, to = 0; to <= changed.size();) {
            const std::string_view before = bytesOf({from, lineEnd(text().bytes(), from)});
            const std::string_view after = std::string_view(changed).substr(to, lineEnd(changed, to) - to);
            const size_t kept =
                std::ranges::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).in1 -
                before.rbegin();
            if (before != after)
                changes.push_back({from, from + before.size() - kept, std::string(after, 0, after.size() - kept)});
            from += before.size() + 1;
            to += after.size() + 1;
        }
    }
    const QTextCursor before = textCursor();
    const bool fromLineStart =
        before.hasSelection() && document()->findBlock(before.selectionStart()).position() == before.selectionStart();
    commit(changes, name);
    if (fromLineStart) {
        QTextCursor cursor = textCursor();
        const int end = cursor.selectionEnd();
        cursor.setPosition(document()->findBlock(cursor.selectionStart()).position());
        cursor.setPosition(end, QTextCursor::KeepAnchor);
        setCursors(otherCursors() + QList{cursor});
    }
}

void TabEditor::indent() {
    changeLines(tr("Indent"),
                [unit = indentUnit(text().bytes())](std::string_view lines) { return indented(lines, unit); });
}

void TabEditor::unindent() {
    changeLines(tr("Unindent"),
                [unit = indentUnit(text().bytes())](std::string_view lines) { return unindented(lines, unit); });
}

void TabEditor::toggleComment() {
    if (const std::string marker = commentMarker(); !marker.empty())
        changeLines(tr("Toggle Comment"), [&marker](std::string_view lines) { return commentToggled(lines, marker); });
}

void TabEditor::duplicateLines() {
    Changes copies;
    for (const Change& run : selectedLines())
        copies.push_back({run.begin, run.begin, std::string(bytesOf(run)) + '\n'});
    commit(copies, tr("Duplicate Lines"));
}

void TabEditor::deleteLines() {
    Changes runs = selectedLines();
    for (Change& run : runs) {
        if (run.end < text().bytes().size())
            ++run.end;
        else if (run.begin > 0)
            --run.begin;
    }
    commit(runs, tr("Delete Lines"));
}

/// It is the neighbouring line that is taken out and put back on the other side.
void TabEditor::moveLines(bool up) {
    const std::string_view bytes = text().bytes();
    const Changes runs = selectedLines();
    if (up ? runs.front().begin == 0 : runs.back().end == bytes.size())
        return;
    Changes changes;
    std::vector<int> shifts;
    for (const Change& run : runs) {
        const Change neighbour = up ? Change{lineStart(bytes, run.begin - 1), run.begin - 1}
                                    : Change{run.end + 1, lineEnd(bytes, run.end + 1)};
        const std::string line(bytesOf(neighbour));
        changes.push_back(up ? Change{neighbour.begin, run.begin} : Change{run.begin, run.begin, line + '\n'});
        changes.push_back(up ? Change{run.end, run.end, '\n' + line} : Change{run.end, neighbour.end});
        shifts.push_back((text().position(neighbour.end) - text().position(neighbour.begin) + 1) * (up ? -1 : 1));
    }
    std::vector<std::pair<int, int>> places;
    for (const QTextCursor& cursor : cursors()) {
        const auto run = std::ranges::lower_bound(runs, text().offset(cursor.selectionStart()), {}, &Change::end);
        const int shift = shifts[run - runs.begin()];
        places.emplace_back(cursor.anchor() + shift, cursor.position() + shift);
    }
    commit(changes, tr("Move Lines"));

    QList<QTextCursor> moved;
    for (const auto& [anchor, position] : places) {
        const int last = document()->characterCount() - 1;
        moved << QTextCursor(document());
        moved.back().setPosition(std::min(anchor, last));
        moved.back().setPosition(std::min(position, last), QTextCursor::KeepAnchor);
    }
    setCursors(moved);
}

void TabEditor::breakLine(bool addEnd) {
    addEnd = addEnd && isPico8();
    const std::string unit = indentUnit(text().bytes());
    Changes changes = selections();
    for (Change& change : changes) {
        const std::string_view line = bytesOf({lineStart(text().bytes(), change.begin), change.begin});
        const std::string margin = '\n' + std::string(indentOf(line));
        change.inserted =
            margin + (addEnd || (isPico8() && opensBlock(line)) ? unit : "") + (addEnd ? margin + "end" : "");
    }
    commit(changes, {});
    if (addEnd) {
        moveCursors(QTextCursor::PreviousBlock);
        moveCursors(QTextCursor::EndOfBlock);
    }
    emit typed("\n");
}

/// Brings a word such as `end` one level out, if it still stands as deep as the block that it closes.
void TabEditor::alignBlockEnd() {
    const std::string_view bytes = text().bytes();
    const size_t end = text().offset(textCursor().position());
    const size_t start = lineStart(bytes, end);
    const std::string_view line = bytesOf({start, end});
    if (!isPico8() || !textCursor().atBlockEnd() || !otherCursors().isEmpty() || start == 0)
        return;
    const size_t lastInk = std::min(bytes.find_last_not_of(" \t\n", start - 1), start - 1);
    const std::string_view above = bytesOf({lineStart(bytes, lastInk), lineEnd(bytes, lastInk)});
    // A name may begin as such a word does, as `ending` does; the line then goes back in.
    const bool wasClosing = end > start && closesBlock(line.substr(0, line.size() - 1));
    const bool isName = wasClosing && !line.ends_with("elsei") && line[line.size() - 2] != '}' &&
                        (std::isalnum(static_cast<unsigned char>(line.back())) || line.back() == '_');
    if (!closesBlock(line) && !isName)
        return;
    const size_t unit = indentUnit(bytes).size();
    const size_t depth = indentOf(above).size() + (opensBlock(above) ? unit : 0);
    if (isName && indentOf(line).size() + unit == depth)
        indent();
    else if (!isName && indentOf(line).size() >= depth)
        unindent();
}

} // namespace code

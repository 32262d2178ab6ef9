#pragma once

#include "code/view/code_view.h"

namespace code {

/// Edits one page, at every cursor. Each change goes to the document as the bytes that it replaces and no others, so
/// that the rest keeps its spelling, and comes back through follow().
class TabEditor : public CodeView {
    Q_OBJECT

public:
    TabEditor(CodeModel& model, const Syntax& syntax);

    /// As in PICO-8. Otherwise Shift and a letter type a puny letter.
    void setShiftTypesGlyphs(bool typesGlyphs) { m_shiftTypesGlyphs = typesGlyphs; }

    void setTypesPuny(bool typesPuny) { m_typesPuny = typesPuny; }

    void type(const QString& shown);
    /// Puts `utf8` in place of as many characters before each cursor.
    void replaceBeforeCursors(int characters, const std::string& utf8, const QString& stepName);
    /// With nothing selected these take whole lines, which are then pasted as lines.
    void cutSelection();
    void copySelection();
    /// With capitals as the puny letters that PICO-8 pastes as such.
    void copyForPico8();
    void selectEverything();
    void moveCursors(QTextCursor::MoveOperation operation, QTextCursor::MoveMode mode = QTextCursor::MoveAnchor);

    void addCursor(bool above);
    /// Selects the word at the cursor; or else, with one more cursor, the next text like the selection.
    void selectNextOccurrence();
    void selectAllOccurrences();

    // In tab_editor_lines.cpp.
    void indent();
    void unindent();
    void toggleComment();
    void duplicateLines();
    void deleteLines();
    void moveLines(bool up);

signals:
    /// After a keystroke has changed the text; empty for a deletion.
    void typed(const QString& shown);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;
    QMimeData* createMimeDataFromSelection() const override;

private:
    /// Offsets here count from the start of the page.
    struct Change {
        size_t begin, end;
        std::string inserted{};
    };
    using Changes = std::vector<Change>;

    /// The main one last.
    QList<QTextCursor> cursors() const { return otherCursors() + QList{textCursor()}; }
    /// From first to last.
    Changes selections() const;
    std::string_view bytesOf(const Change& change) const;
    std::string usualSpelling(std::string_view utf8) const;
    /// An empty name makes it a keystroke.
    void commit(const Changes& changes, const QString& stepName);
    bool moveFor(const QKeyEvent& event);
    bool eraseFor(const QKeyEvent& event);
    void erase(QTextCursor::MoveOperation operation);
    QString typedBy(const QKeyEvent& event) const;
    QList<QTextCursor> occurrences() const;

    // In tab_editor_lines.cpp.
    /// The runs of whole lines that have a cursor, without their last line ends.
    Changes selectedLines() const;
    void changeLines(const QString& name, const std::function<std::string(std::string_view)>& change);
    void breakLine(bool addEnd);
    void alignBlockEnd();

    bool m_shiftTypesGlyphs = false;
    bool m_typesPuny = false;
    /// Where a drag with Alt began.
    std::optional<QPoint> m_columnStart;
};

} // namespace code

#pragma once

#include "code/model/chips.h"
#include "code/model/line_mark.h"
#include "code/pane/results.h"
#include "common/glyph_font.h"
#include "document/document.h"
#include "lang/syntax/diagnostic.h"

#include <QJsonObject>
#include <QWidget>

class QSplitter;

namespace code {

class ApiReference;
class Card;
class CodeModel;
class Completer;
class EditorGroup;
class FindBar;
class Pointer;
class Syntax;
class TabEditor;
class JumpHistory;

/// The project's code: a cart's tabs and then the files that were opened, in one group of editors or in two side by
/// side. The cart of the group that has the keyboard is the one in front.
class CodePane : public QWidget {
    Q_OBJECT

public:
    /// What the pane shows of the registered actions.
    struct Actions {
        QAction* addTab = nullptr;
        QAction* nameTab = nullptr;
        QAction* deleteTab = nullptr;
        QAction* fix = nullptr;
        QAction* help = nullptr;
        QList<QAction*> tools{}, tabMenu{}, fileMenu{}, contextMenu{};
    };

    explicit CodePane(document::Document& document);
    ~CodePane() override;

    CodeModel& model() const { return *m_model; }
    const ApiReference& api() const { return *m_api; }
    Completer& completer() const { return *m_completer; }
    FindBar& findBar() const { return *m_findBar; }

    /// The one that has the keyboard, or had it last.
    TabEditor* editor() const;
    /// Counts the cart's tabs, and then the open files.
    int currentTab() const;
    /// Moves by `steps` tabs, going round at either end.
    void stepTab(int steps);
    /// Shows a cart or a file where the user last was in it, and keeps its tab.
    void openFile(const std::string& file);
    void openPage(const EditorPage& page);
    /// Whether it has a tab, on either side.
    bool isOpen(const std::string& file) const;
    /// The one in view, unless that is the cart.
    void closeFile();
    /// What is open and where the cursors are, for the next time. With `keepsCart` the cart in front stays there.
    QJsonObject places() const;
    void setPlaces(const QJsonObject& places, bool keepsCart);
    void setSplit(bool isSplit);
    /// Gives the keyboard to the other side of the split.
    void switchSide();

    /// Puts the cursor there, in whichever cart or file. False if there is no such place.
    bool reveal(const lang::Position& position);
    /// Selects it, in whichever tab or file.
    bool select(const TextSpan& span);
    /// The same, with the keyboard, and so that retrace() comes back.
    void jumpTo(const TextSpan& span);
    void retrace(bool forward);
    /// Shows plain text at the cursor, until that moves.
    void say(const QString& text);

    /// The cursor stays where it is.
    void markError(const lang::Position& position, const QString& message);
    void clearError();

    lang::Position cursorPosition() const;
    /// The selection, or else the variable or field at the cursor, such as "items[i].x". It is spelled in Unicode.
    QString expressionAtCursor() const;
    /// Its start and its end, which are equal if nothing is selected.
    std::pair<lang::Position, lang::Position> selection() const;
    TextSpan selectedSpan() const;

    /// These marks stay with their lines as the code is edited, and go when another project is opened.
    void setHeat(const std::vector<LineHeat>& heat);
    void setRuns(const std::vector<LineRun>& runs);
    void setBreakpoints(const std::vector<BreakpointMark>& breakpoints);
    /// Where they are now.
    std::vector<BreakpointMark> breakpoints() const;
    /// Line 0 removes the mark. It does not scroll: reveal() does.
    void setExecutionLine(const lang::Position& position);
    /// Answers expressionHovered(), at once or later, with plain text. It is dropped if the pointer has moved on.
    void addToHover(const QString& expression, const QString& text);

    int pixelSize() const { return m_pixelSize; }
    void setPixelSize(int size);
    /// As in PICO-8. Otherwise Shift and a letter type a puny letter.
    void setShiftTypesGlyphs(bool typesGlyphs);
    void setTypesPuny(bool typesPuny);
    void setWrapsLines(bool wraps);

    const Actions& shownActions() const { return m_actions; }
    void setShownActions(const Actions& actions);
    /// They lead the context menu while they are enabled.
    void setLeadingActions(const QList<QAction*>& actions) { m_leadingActions = actions; }

signals:
    void cursorMoved(int line, int column);
    void selectionChanged();
    /// Each step of a drag on a number, after the document has it.
    void scrubbed();
    /// A click with the left or the right button, on or before a line's number.
    void gutterClicked(const lang::Position& line, Qt::MouseButton button, QPoint globalPosition);
    /// An edit put a breakpoint on another line.
    void breakpointsMoved();
    /// The pointer rests on a name, or on a chain of them such as "player.pos.x". It is spelled in Unicode.
    void expressionHovered(const QString& expression, const lang::Position& position);
    /// The same for any name, such as that of a method.
    void nameHovered(const QString& name, const lang::Position& position);
    void hoverEnded();
    void chipChosen(const code::Chip& chip, code::Chip::Use use);
    /// For a list of results.
    void found(const code::Results& results);
    /// The name of an entry of the reference, or empty for help in general.
    void helpRequested(const QString& name);
    void manualRequested();
    /// Something happened here that the user should see.
    void attentionRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    EditorGroup* addGroup();
    QList<EditorGroup*> groups() const;
    QList<TabEditor*> editors() const;
    void activate(EditorGroup* group);
    void prepare(TabEditor* added);
    void configure(TabEditor* editor) const;
    void configureAll();
    void reportCursor();
    void start();
    void follow(const std::vector<lang::FileEdit>& edits, bool isReplayed);
    void showEdit(const std::vector<lang::FileEdit>& edits);
    std::vector<lang::Position> breakpointLines() const;

    std::unique_ptr<CodeModel> m_model;
    std::unique_ptr<Syntax> m_syntax;
    std::unique_ptr<ApiReference> m_api;
    std::unique_ptr<JumpHistory> m_jumps;
    QSplitter* m_splitter;
    EditorGroup* m_active = nullptr;
    FindBar* m_findBar;
    Completer* m_completer;
    Pointer* m_pointer;
    Card* m_notice;
    Actions m_actions;
    QList<QAction*> m_leadingActions;
    std::vector<lang::Position> m_breakpointLines;
    /// Of the cart in front, before the last edit.
    int m_cartTabs = 1;
    int m_pixelSize = common::codePixelSize;
    bool m_shiftTypesGlyphs = false;
    bool m_typesPuny = false;
    bool m_wrapsLines = false;
};

} // namespace code

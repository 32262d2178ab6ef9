#pragma once

#include "code/line_mark.h"
#include "code/syntax.h"
#include "document/document.h"
#include "lang/diagnostic.h"

#include <QWidget>

class QLabel;
class QStackedWidget;
class QTabBar;
class QToolButton;

namespace code {

class FindBar;
class TabEditor;

/// The document's code, one editor for each tab. After those come included files, which are only for reading.
class CodePane : public QWidget {
    Q_OBJECT

public:
    explicit CodePane(document::Document& document);
    ~CodePane() override;

    TabEditor* editor() const;
    int currentTab() const;
    /// Moves by `steps` tabs, going round at either end.
    void stepTab(int steps);
    void addTab();
    /// Deleting a tab of the cart is an undo step, and asks first if there is code in it.
    void closeTab(int index);

    /// Puts the cursor there, opening the included file if need be. False if there is no such place.
    bool reveal(const lang::Position& position);
    void markError(const lang::Position& position, const QString& message);
    void clearError();

    lang::Position cursorPosition() const;
    /// Its start and its end, which are equal if nothing is selected.
    std::pair<lang::Position, lang::Position> selection() const;

    /// These marks stay with their lines as the code is edited, and go when another cart is opened.
    void setHeat(const std::vector<LineHeat>& heat);
    void setBreakpoints(const std::vector<Breakpoint>& breakpoints);
    /// Where they are now.
    std::vector<Breakpoint> breakpoints() const;
    /// Line 0 removes the mark. It does not scroll: reveal() does.
    void setExecutionLine(const lang::Position& position);
    /// Answers expressionHovered(), at once or later, with plain text. It is dropped if the pointer has moved on.
    void addToHover(const QString& expression, const QString& text);

    void openFind();
    /// Goes on through the other tabs.
    void findNext(bool backward);

    int pixelSize() const { return m_pixelSize; }
    void setPixelSize(int size);

    /// Shown at the end of the tabs, and in each editor's context menu.
    void setActions(QAction* addTab, const QList<QAction*>& contextMenu);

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

private:
    TabEditor* editorAt(int index) const;
    TabEditor* insertEditor(int index);
    void removeEditor(int index);
    int openInclude(const lang::Position& position);
    void showTab(int index);
    void reportCursor();

    void start();
    /// Tabs come or go just after the one that holds `changedOffset`.
    void followDocument(size_t changedOffset);
    void followEdit(const std::vector<lang::FileEdit>& edits);
    void commit(TabEditor* source, document::CodeEdit edit, const QString& name);
    void search(bool backward, bool skipSelection);

    document::Document& m_document;
    Syntax m_syntax;
    QTabBar* m_tabs;
    QToolButton* m_addTab;
    QLabel* m_readOnlyNote;
    QStackedWidget* m_editors;
    FindBar* m_findBar;
    QList<QAction*> m_contextMenu;
    std::vector<Breakpoint> m_breakpoints;
    int m_cartTabs = 0;
    int m_pixelSize;
    bool m_committing = false;
};

} // namespace code

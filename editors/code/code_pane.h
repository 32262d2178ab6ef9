#pragma once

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

    void openFind();
    /// Goes on through the other tabs.
    void findNext(bool backward);

    int pixelSize() const { return m_pixelSize; }
    void setPixelSize(int size);

    /// Shown at the end of the tabs, and in each editor's context menu.
    void setActions(QAction* addTab, const QList<QAction*>& contextMenu);

signals:
    void cursorMoved(int line, int column);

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
    void followEdit(const document::CodeEdit& edit);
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
    int m_cartTabs = 0;
    int m_pixelSize;
    bool m_committing = false;
};

} // namespace code

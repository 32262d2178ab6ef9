#pragma once

#include "code/model/code_model.h"
#include "code/model/text_index.h"
#include "code/pane/code_pane.h"

class QHBoxLayout;
class QStackedWidget;
class QTabBar;
class QToolButton;

namespace code {

/// A row of tabs over their editors. An editor is made when its page is first shown.
class EditorGroup : public QWidget {
    Q_OBJECT

public:
    /// `prepare` gets each new editor.
    EditorGroup(CodeModel& model, const Syntax& syntax, std::function<void(TabEditor*)> prepare);

    TabEditor* editor() const { return m_current; }
    /// Those that have been made so far.
    const QList<TabEditor*>& editors() const { return m_editors; }
    int currentIndex() const;
    /// False if the cart has no such tab or include.
    bool showPage(const EditorPage& page);
    void step(int steps);

    void restart();
    void follow(const std::vector<lang::FileEdit>& edits);
    void follow(const document::Renames& renames);
    void setActions(const CodePane::Actions& actions, bool showsTools);

signals:
    void editorShown();
    /// The user clicked its tabs.
    void touched();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    EditorPage firstPage() const { return {m_model.document().file(), 0}; }
    bool isOwn(const EditorPage& page) const { return page.file == m_model.document().file(); }
    Tabs tabsOf(const EditorPage& page) const;
    bool has(const EditorPage& page) const { return std::ranges::find(m_pages, page) != m_pages.end(); }
    void followIncludes();
    void rearrange(const std::vector<lang::FileEdit>& edits);
    void discard(TabEditor* editor);
    QToolButton* makeCloseButton();
    void showTab(int tab, const Tabs& tabs);
    void showTabs();
    void finishDrag();

    CodeModel& m_model;
    const Syntax& m_syntax;
    std::function<void(TabEditor*)> m_prepare;
    QTabBar* m_tabs;
    QHBoxLayout* m_tools;
    QStackedWidget* m_stack;
    QIcon m_includeIcon;
    std::vector<EditorPage> m_pages;
    /// What the bar was last filled from.
    std::vector<EditorPage> m_pagesInTabs;
    QList<TabEditor*> m_editors;
    TabEditor* m_current = nullptr;
    CodePane::Actions m_actions;
};

} // namespace code

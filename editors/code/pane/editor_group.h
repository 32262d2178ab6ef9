#pragma once

#include "code/model/code_model.h"
#include "code/model/text_index.h"
#include "code/pane/code_pane.h"

#include <QJsonObject>

class QHBoxLayout;
class QStackedWidget;

namespace code {

class PageTabs;

/// A row of tabs over their editors: those of one cart, and the files that were opened. An editor is made when its page
/// is first shown, and stays while other carts are.
class EditorGroup : public QWidget {
    Q_OBJECT

public:
    /// `prepare` gets each new editor.
    EditorGroup(CodeModel& model, const Syntax& syntax, std::function<void(TabEditor*)> prepare);

    TabEditor* editor() const { return m_current; }
    /// Those that have been made so far.
    const QList<TabEditor*>& editors() const { return m_editors; }
    int currentIndex() const;
    /// The one whose tabs it shows.
    document::OpenCart& cart() const { return *m_cart; }
    /// Goes to another cart if this one does not have the page. A file that is not open yet gives way to the next such,
    /// unless it is kept. False if the project has no such page.
    bool showPage(const EditorPage& page);
    /// A file that the cart includes too stays in view.
    void showCart(document::OpenCart& cart);
    /// At the tab where the user last was.
    bool showFile(const std::string& file);
    void keepOpen(const std::string& file);
    bool isOpen(const std::string& file) const { return std::ranges::count(m_files, file) > 0; }
    void closeFile(std::string_view file);
    void step(int steps);

    /// What is open, and where the cursors are.
    QJsonObject places() const;
    /// With `keepsCart` the cart stays as it is.
    void setPlaces(const QJsonObject& places, bool keepsCart);
    void restart();
    void follow(const std::vector<lang::FileEdit>& edits);
    void follow(const document::Renames& renames);
    void setActions(const CodePane::Actions& actions, bool showsTools);

signals:
    void editorShown();
    /// The user clicked its tabs.
    void touched();

private:
    EditorPage firstPage() const { return {m_cart->buffer().name(), 0}; }
    bool isOwn(const EditorPage& page) const { return page.file == m_cart->buffer().name(); }
    /// Null if it cannot be read.
    const document::Buffer* bufferOf(const std::string& file) const;
    std::vector<EditorPage> pagesOf(const std::vector<std::string>& files) const;
    /// Those in the row of tabs; and those that have an editor, or may get one in place of another.
    std::vector<EditorPage> shownPages() const;
    std::vector<EditorPage> livePages() const;
    TabEditor* editorFor(const EditorPage& page);
    Tabs tabsOf(const EditorPage& page) const;
    void rearrange(const std::vector<lang::FileEdit>& edits);
    void discard(TabEditor* editor);
    void showTabs();
    void finishDrag();

    CodeModel& m_model;
    const Syntax& m_syntax;
    std::function<void(TabEditor*)> m_prepare;
    PageTabs* m_tabs;
    QHBoxLayout* m_tools;
    QStackedWidget* m_stack;
    document::OpenCart* m_cart = nullptr;
    /// In the order of their tabs, and the one among them that has not been kept.
    std::vector<std::string> m_files;
    std::string m_passing;
    std::map<std::string, int> m_lastTabs;
    /// From setPlaces(), for the editors that are yet to be made.
    QJsonObject m_cursors;
    /// As livePages() was after the last change.
    std::vector<EditorPage> m_pages;
    QList<TabEditor*> m_editors;
    TabEditor* m_current = nullptr;
    CodePane::Actions m_actions;
};

} // namespace code

#pragma once

#include "code/model/text_index.h"

#include <QTabBar>

namespace code {

/// The row of tabs over an editor: those of one cart, and then the files that are open.
class PageTabs : public QTabBar {
    Q_OBJECT

public:
    struct Tab {
        EditorPage page;
        QString title, toolTip;
        /// It is a file other than the cart.
        bool isFile = false;
        bool isClosable = false;

        bool operator==(const Tab&) const = default;
    };

    PageTabs();

    void setTabs(const std::vector<Tab>& tabs, int current);
    /// Also while it is being dragged.
    EditorPage pageAt(int tab) const { return m_tabs[tabData(tab).toInt()].page; }

signals:
    /// For a tab of the cart, that is to delete it.
    void closeClicked(const code::EditorPage& page);
    /// After a click or a drag.
    void released();

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void showTab(int index, const Tab& tab);

    std::vector<Tab> m_tabs;
    bool m_wasDragged = false;
    QIcon m_fileIcon;
};

} // namespace code

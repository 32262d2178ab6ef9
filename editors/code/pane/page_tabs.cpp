#include "code/pane/page_tabs.h"

#include "common/icons.h"
#include "common/plain_tip.h"
#include "common/theme.h"

#include <QMouseEvent>
#include <QToolButton>

namespace code {

PageTabs::PageTabs() : m_fileIcon(common::icon("include")) {
    setAccessibleName(tr("Tabs and open files"));
    setExpanding(false);
    setMovable(true);
    setFocusPolicy(Qt::NoFocus);
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(this, &QTabBar::tabMoved, this, [this] { m_wasDragged = true; });
}

void PageTabs::setTabs(const std::vector<Tab>& tabs, int current) {
    const QSignalBlocker quiet(this);
    const bool areNew = std::exchange(m_wasDragged, false) || tabs.size() != m_tabs.size();
    // While it is visible, the bar lays out all of its tabs for each that changes.
    if (areNew)
        hide();
    while (count() < std::ssize(tabs))
        addTab({});
    while (count() > std::ssize(tabs))
        removeTab(count() - 1);
    for (int index = 0; index < count(); ++index) {
        if (areNew || tabs[index] != m_tabs[index])
            showTab(index, tabs[index]);
    }
    m_tabs = tabs;
    if (areNew)
        show();
    setCurrentIndex(current);
}

void PageTabs::showTab(int index, const Tab& tab) {
    setTabText(index, fontMetrics()
                          .elidedText(tab.title, tab.isFile ? Qt::ElideMiddle : Qt::ElideRight, 40 * common::grid)
                          .replace('&', "&&"));
    setTabIcon(index, tab.isFile ? m_fileIcon : QIcon());
    setTabData(index, index);
    setTabToolTip(index, common::plainTip(tab.toolTip));
    QWidget* close = tabButton(index, RightSide);
    if (!close) {
        auto* button = new QToolButton;
        button->setObjectName("closeTab");
        button->setIcon(common::icon("close"));
        button->setFocusPolicy(Qt::NoFocus);
        button->setFixedSize(5 * common::grid, 4 * common::grid);
        connect(button, &QToolButton::clicked, this,
                [this, button] { emit closeClicked(pageAt(tabAt(button->geometry().center()))); });
        setTabButton(index, RightSide, close = button);
    }
    close->setToolTip(tab.isFile ? tr("Close this file. Its edits stay.") : tr("Delete this tab"));
    close->setAccessibleName(close->toolTip());
    close->setVisible(tab.isClosable);
}

void PageTabs::mouseReleaseEvent(QMouseEvent* event) {
    QTabBar::mouseReleaseEvent(event);
    if (const int tab = tabAt(event->pos());
        event->button() == Qt::MiddleButton && tab >= 0 && m_tabs[tabData(tab).toInt()].isFile)
        emit closeClicked(pageAt(tab));
    else
        QMetaObject::invokeMethod(this, &PageTabs::released, Qt::QueuedConnection);
}

} // namespace code

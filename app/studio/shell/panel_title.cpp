#include "studio/shell/panel_title.h"

#include "common/action_registry.h"
#include "common/icons.h"
#include "common/theme.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QLabel>
#include <QTabBar>

namespace studio {

using common::grid;

PanelTitle::PanelTitle(QDockWidget& dock, QList<QAction*> tools)
    : m_dock(dock), m_title(new QLabel), m_tabs(new QTabBar) {
    m_title->setTextFormat(Qt::PlainText);
    m_title->setIndent(3 * grid);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    common::setLook(m_title, "tone", "muted");
    m_tabs->setObjectName("panelTabs");
    m_tabs->setAccessibleName(tr("Panels"));
    m_tabs->setExpanding(false);
    m_tabs->setElideMode(Qt::ElideRight);
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        m_group.at(index)->raise();
        showOwnTab();
    });

    tools << new QAction(common::icon("float"), tr("Float or dock this panel"), this);
    connect(tools.back(), &QAction::triggered, this, [this] { m_dock.setFloating(!m_dock.isFloating()); });
    tools << new QAction(common::icon("close"), tr("Close this panel. The View menu brings it back."), this);
    connect(tools.back(), &QAction::triggered, &dock, &QDockWidget::close);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, grid, 0);
    layout->setSpacing(0);
    layout->addStrut(8 * grid);
    layout->addWidget(m_tabs);
    layout->addWidget(m_title, 1);
    for (QAction* tool : tools) {
        QWidget* button = common::toolButton(tool);
        button->setFixedSize(6 * grid, 6 * grid);
        layout->addWidget(button);
    }
    setGroup({&dock});
}

void PanelTitle::setGroup(const QList<QDockWidget*>& group) {
    const QSignalBlocker blocker(m_tabs);
    m_group = group;
    while (m_tabs->count() > group.size())
        m_tabs->removeTab(0);
    while (m_tabs->count() < group.size())
        m_tabs->addTab({});
    for (int index = 0; index < group.size(); ++index)
        m_tabs->setTabText(index, group[index]->windowTitle().replace('&', "&&"));
    m_tabs->setVisible(group.size() > 1);
    m_title->setText(group.size() > 1 ? QString() : m_dock.windowTitle());
    showOwnTab();
}

void PanelTitle::showOwnTab() {
    const QSignalBlocker blocker(m_tabs);
    m_tabs->setCurrentIndex(static_cast<int>(m_group.indexOf(&m_dock)));
}

} // namespace studio

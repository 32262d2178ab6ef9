#include "studio/workspace.h"

#include "common/action_registry.h"
#include "common/icons.h"
#include "common/theme.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QLabel>

namespace studio {
namespace {

using common::grid;

/// Raise it only if old arrangements can no longer be used: they are then dropped.
constexpr int arrangementVersion = 1;

QWidget* titleBarOf(QDockWidget* dock, QList<QAction*> tools) {
    auto* bar = new QWidget;
    auto* title = new QLabel(dock->windowTitle());
    title->setTextFormat(Qt::PlainText);
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    common::setLook(title, "tone", "muted");
    QObject::connect(dock, &QDockWidget::windowTitleChanged, title, &QLabel::setText);

    tools << new QAction(common::icon("float"), Workspace::tr("Float or dock this panel"), bar);
    QObject::connect(tools.back(), &QAction::triggered, dock, [dock] { dock->setFloating(!dock->isFloating()); });
    tools << new QAction(common::icon("close"), Workspace::tr("Close this panel. The View menu brings it back."), bar);
    QObject::connect(tools.back(), &QAction::triggered, dock, &QDockWidget::close);

    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(3 * grid, grid, grid, grid);
    layout->setSpacing(0);
    layout->addWidget(title, 1);
    for (QAction* tool : tools) {
        QWidget* button = common::toolButton(tool);
        button->setFixedSize(6 * grid, 6 * grid);
        layout->addWidget(button);
    }
    return bar;
}

} // namespace

Workspace::Workspace(QWidget* editor, common::ActionRegistry& actions) : m_actions(actions) {
    setWindowFlags(Qt::Widget);
    setCentralWidget(editor);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setContextMenuPolicy(Qt::NoContextMenu);
}

QDockWidget* Workspace::addPanel(QWidget* content, const common::ActionSpec& spec, Qt::DockWidgetArea area,
                                 const QList<QAction*>& tools) {
    auto* dock = new QDockWidget(spec.text, this);
    dock->setObjectName(spec.id + ".dock");
    dock->setWidget(content);
    dock->setTitleBarWidget(titleBarOf(dock, tools));
    addDockWidget(area, dock);
    m_actions.adopt(dock->toggleViewAction(), spec);
    m_homes.append({dock, area});
    return dock;
}

QByteArray Workspace::arrangement() const {
    return saveState(arrangementVersion);
}

QByteArray Workspace::putAway() {
    QByteArray before = arrangement();
    for (const auto& [dock, area] : m_homes) {
        if (dock->isFloating())
            dock->hide();
    }
    return before;
}

void Workspace::arrange(const QByteArray& arrangement) {
    restoreState(arrangement, arrangementVersion);
}

void Workspace::resetArrangement() {
    for (const auto& [dock, area] : m_homes) {
        dock->setFloating(false);
        addDockWidget(area, dock);
        dock->show();
    }
    for (const auto& [dock, area] : m_homes) {
        const bool beside = area == Qt::LeftDockWidgetArea || area == Qt::RightDockWidgetArea;
        resizeDocks({dock}, {beside ? dock->sizeHint().width() : dock->sizeHint().height()},
                    beside ? Qt::Horizontal : Qt::Vertical);
    }
}

void Workspace::reveal(QWidget* content) {
    content->parentWidget()->show();
    content->parentWidget()->raise();
}

} // namespace studio

#include "studio/shell/menus.h"

#include "common/action_registry.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QMenuBar>

namespace studio {

Menus::Menus(QMainWindow& window, const common::ActionRegistry& actions, Workspace& workspace)
    : m_actions(actions), m_workspace(workspace) {
    const QList<std::pair<Id, QString>> titles{{File, tr("&File")},       {Edit, tr("&Edit")}, {Code, tr("&Code")},
                                               {Sprites, tr("&Sprites")}, {Map, tr("&Map")},   {World, tr("&World")},
                                               {Sound, tr("&Sound")},     {Game, tr("&Game")}, {Debug, tr("&Debug")},
                                               {View, tr("&View")},       {Help, tr("&Help")}};
    for (const auto& [id, title] : titles)
        m_menus[id] = window.menuBar()->addMenu(title);
    m_menus[Project] = new QMenu(tr("&Project"), &window);
    m_menus[Import] = new QMenu(tr("&Import"), &window);
    m_menus[Export] = new QMenu(tr("E&xport"), &window);
}

void Menus::add(Id id, std::initializer_list<const char*> actions) const {
    m_actions.fill(menu(id), actions);
}

void Menus::refresh() const {
    const Mode mode = m_workspace.mode();
    const bool coding = mode == Mode::Code || mode == Mode::Profile;
    const bool hasWorld = !menu(World)->isEmpty() && menu(World)->actions().first()->isEnabled();
    const QMap<Id, bool> fitsMode{{Code, coding},
                                  {Debug, coding},
                                  {Sprites, mode == Mode::Art},
                                  {Map, mode == Mode::Art},
                                  {World, mode == Mode::Art && hasWorld},
                                  {Sound, mode == Mode::Sound}};
    for (const auto& [id, menu] : m_menus.asKeyValueRange()) {
        const bool hasActions = std::ranges::any_of(menu->actions(), [](const QAction* action) {
            return action->isVisible() && !action->isSeparator() && !action->menu();
        });
        menu->menuAction()->setVisible(hasActions && fitsMode.value(id, true));
    }
}

} // namespace studio

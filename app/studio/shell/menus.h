#pragma once

#include "studio/shell/workspace.h"

#include <QCoreApplication>

class QMenu;

namespace common {
class ActionRegistry;
}

namespace studio {

/// The menu bar. Each feature adds its own actions, by id; an empty id makes a separator.
class Menus {
    Q_DECLARE_TR_FUNCTIONS(studio::Menus)

public:
    enum Id { File, Project, Import, Export, Edit, Code, Sprites, Map, World, Sound, Game, Debug, View, Help };

    /// `window` owns the menus. Those of an editor are shown only in its modes.
    Menus(QMainWindow& window, const common::ActionRegistry& actions, Workspace& workspace);

    QMenu* menu(Id id) const { return m_menus.value(id); }
    void add(Id id, std::initializer_list<const char*> actions) const;
    /// Call when the mode changes, and after actions are shown or hidden.
    void refresh() const;

private:
    const common::ActionRegistry& m_actions;
    const Workspace& m_workspace;
    QMap<Id, QMenu*> m_menus;
};

} // namespace studio

#pragma once

#include "canvas/art_page.h"
#include "world/entity_tool.h"

namespace canvas {
class List;
}

namespace world {

/// The world's kinds of entity, from which to take one.
class KindStrip : public QWidget {
    Q_OBJECT

public:
    /// Adds its commands to `page`. All outlive it.
    KindStrip(const canvas::ArtContext& context, canvas::ArtPage& page, OpenWorld& world, EntityTool& tool,
              LevelPictures& pictures);

    /// Opens the dialog for that one; or with no name, for a new one.
    void editKind(const std::string& name);

protected:
    void showEvent(QShowEvent*) override { refresh(); }

private:
    /// The one in hand, or else that of the selection. Empty for none.
    std::string current() const;
    void removeKind();
    void refresh();

    const canvas::ArtContext& m_context;
    canvas::ArtPage& m_page;
    OpenWorld& m_world;
    EntityTool& m_tool;
    LevelPictures& m_pictures;
    canvas::List* m_list;
    /// Those in the list.
    std::vector<EntityKind> m_kinds;
};

} // namespace world

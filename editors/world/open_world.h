#pragma once

#include "assets/worlds/live_world.h"
#include "assets/worlds/world_editor.h"
#include "document/document.h"

/// The editor of worlds: their levels, layers and entities.
namespace world {

using assets::Entity;
using assets::EntityKind;
using assets::Level;
using assets::World;
using assets::WorldEditor;

/// The world of the cart in front that is being edited, with the level, the layer and the entities that are in hand.
/// Those are kept by name, and so come back with an undo.
class OpenWorld : public QObject {
    Q_OBJECT

public:
    /// As in document::Step::editor.
    static constexpr QLatin1StringView editorName{"level"};
    using Change = std::function<void(WorldEditor&)>;

    explicit OpenWorld(document::Document& document);

    document::Document& document() const { return m_document; }
    /// Null if the cart has no world.
    const project::Asset* asset() const { return m_asset ? &*m_asset : nullptr; }
    /// Null also if it cannot be read.
    const std::shared_ptr<const World>& world() const { return m_world; }
    const assets::GameLayers& gameLayers() const { return m_gameLayers; }
    /// Of the level; -1 if there is none.
    int index() const { return m_index; }
    const assets::WorldLevel* entry() const { return m_index < 0 ? nullptr : &m_world->levels[m_index]; }
    /// Null also if it cannot be read.
    const Level* level() const { return entry() ? entry()->level.get() : nullptr; }
    /// The key of the layer of tiles that was last in hand. The level may lack it.
    std::string layer() const;
    bool isOnEntities() const { return m_isOnEntities; }
    std::vector<const Entity*> selected() const;

    void openAsset(const std::string& name);
    void openLevel(int index);
    /// An empty key stands for the entities.
    void chooseLayer(const std::string& key);
    void select(std::vector<int> ids);

    /// Each change of one gesture starts from the world as that found it, and so takes the place of the one before.
    /// False, after refused(), if it cannot be done.
    bool edit(const document::Step& step, const Change& change);
    bool edit(const QString& name, const Change& change) { return edit(document::Step{name}, change); }
    /// The same for the open level.
    bool editLevel(const document::Step& step, const std::function<void(assets::LevelEditor&)>& change);
    bool isWriting() const { return m_isWriting; }
    /// Keeps what the cart does with each layer. Call it inside a macro with any change of those.
    void setUses(const std::map<std::string, project::LayerUse>& uses, const QString& step);
    /// As they are, with the main layer named, so that it stays that.
    std::map<std::string, project::LayerUse> uses() const;

signals:
    /// Anything: the world, or what is in hand.
    void changed();
    /// Another level, or one of another size. It comes before changed().
    void levelOpened();
    void refused(const QString& cause);

private:
    void refresh();

    document::Document& m_document;
    std::string m_name, m_path, m_layer;
    bool m_isOnEntities = false;
    std::vector<int> m_selection;
    std::optional<project::Asset> m_asset;
    std::shared_ptr<const World> m_world;
    assets::GameLayers m_gameLayers;
    int m_index = -1;
    /// Of the level that levelOpened() was last about.
    std::pair<std::string, tiled::MapSize> m_opened;

    bool m_isWriting = false;
    int m_gesture = 0;
    /// As that gesture found it, and the files that it has changed.
    std::shared_ptr<const World> m_start;
    assets::FileChanges m_startTexts;
};

} // namespace world

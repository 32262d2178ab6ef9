#pragma once

#include "asset_rig.h"
#include "assets/worlds/world_editor.h"

namespace support {

/// A world whose files are in memory.
class TestWorld {
public:
    TestWorld() : m_world(std::make_shared<const assets::World>(assets::newWorld(asset.path))) {}

    void edit(const std::function<void(assets::WorldEditor&)>& change) {
        assets::WorldEditor editor(*m_world);
        change(editor);
        put(editor.changes());
    }
    void put(const assets::FileChanges& changes) {
        for (const auto& [path, text] : changes)
            m_files[path] = std::make_shared<const std::string>(text);
        const auto reader = [this](const std::string& path) {
            if (!m_files.contains(path))
                throw cart::Error(cart::Message::verbatim(path + " is missing"));
            return m_files.at(path);
        };
        m_world = std::make_shared<const assets::World>(assets::World::read(asset.path, reader, m_world.get()));
    }

    /// Each layer is filled with the next tile, from `tile` on.
    void addLevel(const std::string& name, tiled::MapSize size, int x, int y, uint8_t tile,
                  const std::vector<std::string>& layers = {"ground"}) {
        edit([&](assets::WorldEditor& editor) {
            assets::LevelEditor& level = editor.addLevel(name, size, x, y);
            for (const std::string& layer : layers)
                level.setTiles(layer, {size.width, size.height, tile++});
        });
    }
    void paint(int level, int x, int y, uint8_t tile, const std::string& layer = "ground") {
        cart::Bitmap tiles = this->level(level).layer(layer)->tiles;
        tiles.at(x, y) = tile;
        edit([&](assets::WorldEditor& editor) { editor.level(level).setTiles(layer, tiles); });
    }
    void addKind(const assets::EntityKind& kind) {
        edit([&](assets::WorldEditor& editor) { editor.setKind({}, kind); });
    }
    int place(int level, const std::string& kind, double x, double y) {
        int id = 0;
        edit([&](assets::WorldEditor& editor) {
            id = editor.level(level).addEntities({{0, kind, {x, y, 8, 8}}}, editor.kinds())[0];
        });
        return id;
    }
    void move(int level, int id, double x, double y) {
        edit([&](assets::WorldEditor& editor) {
            editor.level(level).place(*this->level(level).entity(id), {x, y, 8, 8});
        });
    }
    /// With 0, of the level.
    void set(int level, int id, const std::string& field, const std::optional<std::string>& value) {
        const assets::EntityKind& kind =
            id == 0 ? m_world->levelKind : *m_world->kind(this->level(level).entity(id)->kind);
        edit([&](assets::WorldEditor& editor) { editor.level(level).setValue(id, *kind.find(field), value); });
    }

    const assets::World& operator*() const { return *m_world; }
    const assets::World* operator->() const { return m_world.get(); }
    const assets::Level& level(int index) const { return *m_world->levels.at(index).level; }
    const std::string& text(const std::string& path) const { return *m_files.at(path); }

    /// Throws cart::Error.
    assets::AssetBuild build(const std::string& code = {}) {
        assets::BuildInput input{
            {{asset, nullptr, {}, m_world}}, cart::blankData(), [] { return assets::DataAddresses(); }};
        assets::addHelpersNamedIn(input.helpers, code, {asset});
        m_build = assets::AssetBuild::of(input, m_build);
        if (!m_build.problems.empty())
            throw cart::Error(m_build.problems.begin()->second);
        return m_build;
    }
    vm::Game game(const std::string& code) { return gameWith(build(code), code); }
    /// What the code prints, and its error.
    QString run(const std::string& code) {
        TestConsole console(game(code));
        const QString output = console.run(600);
        return output + console.error();
    }

    project::Asset asset{"world", project::AssetKind::World, "w/a.world"};

private:
    std::map<std::string, assets::SharedText> m_files;
    std::shared_ptr<const assets::World> m_world;
    assets::AssetBuild m_build;
};

/// What `work` throws; or nothing.
inline QString refusalIn(const std::function<void()>& work) try {
    work();
    return {};
} catch (const cart::Error& error) {
    return error.what();
}

} // namespace support

#include "world/open_world.h"

#include "common/glyph_text.h"
#include "document/project.h"

#include <QScopedValueRollback>
#include <span>

namespace world {

OpenWorld::OpenWorld(document::Document& document) : m_document(document) {
    document.project().forEachCart(this, [this](document::OpenCart& cart) {
        connect(&cart.assets(), &document::CartAssets::worldsChanged, this, &OpenWorld::refresh);
    });
    connect(&document, &document::Document::leaving, this,
            [this] { m_document.openCart().places()["level"] = QString::fromStdString(m_path); });
    connect(&document, &document::Document::opened, this, [this] {
        m_path = m_document.openCart().places().value("level").toString().toStdString();
        m_layer.clear();
        m_isOnEntities = false;
        m_index = -1;
        m_opened = {};
        refresh();
    });
    refresh();
}

void OpenWorld::refresh() {
    document::CartAssets& assets = m_document.openCart().assets();
    m_asset.reset();
    for (const project::Asset& asset : assets.list().assets) {
        if (asset.kind == project::AssetKind::World && (!m_asset || asset.name == m_name))
            m_asset = asset;
    }
    const std::shared_ptr<const World> before = std::exchange(m_world, nullptr);
    try {
        m_world = m_asset ? assets.world(*m_asset) : nullptr;
    } catch (const cart::Error&) {
        m_world = nullptr; // it is one of the cart's problems
    }
    if (m_world != before && !m_isWriting)
        m_gesture = 0;
    m_gameLayers = m_world ? assets::GameLayers::of(*m_world, *m_asset) : assets::GameLayers();
    // One that has been renamed or removed gives way to that in its place.
    const int count = m_world ? static_cast<int>(m_world->levels.size()) : 0;
    const int known = m_world ? m_world->indexOf(m_path) : -1;
    m_index = known >= 0 ? known : std::min(std::max(m_index, 0), count - 1);
    if (entry())
        m_path = entry()->path;
    const std::pair opened(level() ? m_path : "", level() ? entry()->size() : tiled::MapSize());
    if (opened.first != m_opened.first)
        m_selection.clear();
    if (std::exchange(m_opened, opened) != opened)
        emit levelOpened();
    emit changed();
}

std::string OpenWorld::layer() const {
    if (m_world && std::ranges::count(m_world->layers, m_layer) > 0)
        return m_layer;
    return !m_gameLayers.main.empty()            ? m_gameLayers.main
           : m_world && !m_world->layers.empty() ? m_world->layers.front()
                                                 : "ground";
}

std::vector<const Entity*> OpenWorld::selected() const {
    std::vector<const Entity*> entities;
    for (const Entity& entity : level() && m_isOnEntities ? std::span(level()->entities) : std::span<const Entity>()) {
        if (std::ranges::binary_search(m_selection, entity.id))
            entities.push_back(&entity);
    }
    return entities;
}

void OpenWorld::openAsset(const std::string& name) {
    m_name = name;
    refresh();
}

void OpenWorld::openLevel(int index) {
    m_path = m_world->levels.at(index).path;
    refresh();
}

void OpenWorld::chooseLayer(const std::string& key) {
    m_isOnEntities = key.empty();
    if (!key.empty())
        m_layer = key;
    emit changed();
}

void OpenWorld::select(std::vector<int> ids) {
    std::ranges::sort(ids);
    if (std::exchange(m_selection, ids) != ids)
        emit changed();
}

bool OpenWorld::edit(const document::Step& step, const Change& change) try {
    if (!m_world)
        return false;
    if (step.gesture == 0 || step.gesture != m_gesture) {
        m_start = m_world;
        m_startTexts.clear();
    }
    m_gesture = step.gesture;
    const std::shared_ptr<const World> start = m_start;
    WorldEditor editor(*start);
    change(editor);
    assets::FileChanges changes = editor.changes();
    for (const assets::WorldLevel& one : start->levels) {
        if (one.level && changes.contains(one.path))
            m_startTexts.try_emplace(one.path, *one.level->text);
    }
    if (changes.contains(start->path))
        m_startTexts.try_emplace(start->path, *start->text);
    changes.insert(m_startTexts.begin(), m_startTexts.end());
    const QScopedValueRollback writing(m_isWriting, true);
    m_document.openCart().assets().write(changes, {step.name, editorName, step.gesture});
    return true;
} catch (const cart::Error& error) {
    emit refused(common::translated(error.message()));
    return false;
}

bool OpenWorld::editLevel(const document::Step& step, const std::function<void(assets::LevelEditor&)>& change) {
    return level() && edit(step, [&](WorldEditor& editor) { change(editor.level(m_index)); });
}

std::map<std::string, project::LayerUse> OpenWorld::uses() const {
    std::map<std::string, project::LayerUse> all = m_asset->layers;
    std::erase_if(all, [this](const auto& use) {
        return use.second == project::LayerUse::Main || std::ranges::count(m_world->layers, use.first) == 0;
    });
    if (!m_gameLayers.main.empty())
        all[m_gameLayers.main] = project::LayerUse::Main;
    return all;
}

void OpenWorld::setUses(const std::map<std::string, project::LayerUse>& uses, const QString& step) {
    project::Asset asset = *m_asset;
    asset.layers = uses;
    m_document.openCart().assets().set(asset, step);
}

} // namespace world

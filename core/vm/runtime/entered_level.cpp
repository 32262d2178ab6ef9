#include "vm/runtime/entered_level.h"

#include "console/registers.h"
#include "vm/runtime/tick_events.h"

#include <algorithm>

namespace vm {

using Layer = cart::LiveLevel::Layer;

int EnteredLevel::firstAddress() const {
    return things && !things->layers.empty() ? 256 * std::ranges::min(things->layers, {}, &Layer::page).page
                                             : console::Memory::size;
}

uint32_t EnteredLevel::keyOnMap(const console::Memory& memory) const {
    return things && (things->layers.empty() || memory.bytes[console::reg::mapPage] >= 0x80)
               ? LevelStep::keyOf(world, things->name)
               : 0;
}

std::shared_ptr<const cart::LiveLevel> EnteredLevel::versionIn(const cart::LiveAssets& assets) const {
    const auto found = assets.worlds.find(world);
    if (!things || found == assets.worlds.end())
        return nullptr;
    if (auto named = found->second->find(things->name))
        return named;
    const auto& levels = found->second->levels;
    const auto renamed = std::ranges::find_if(levels, [this](const auto& level) {
        return level->fields.at("number") == things->fields.at("number") && level->layers == things->layers;
    });
    return renamed == levels.end() ? nullptr : *renamed;
}

bool EnteredLevel::followTiles(const cart::LiveAssets& assets, console::Memory& memory) {
    const std::shared_ptr<const cart::LiveLevel> now = tiles ? versionIn(assets) : nullptr;
    if (!now || now == tiles || !lieAlike(*now, *tiles))
        return false;
    bool hasChanged = false;
    for (size_t index = 0; index < now->layers.size(); ++index) {
        const Layer& layer = now->layers[index];
        const std::string& before = tiles->layers[index].cells;
        for (size_t cell = 0; cell < layer.cells.size(); ++cell) {
            if (layer.cells[cell] != before[cell]) {
                memory.bytes[256 * layer.page + cell] = layer.cells[cell];
                hasChanged = true;
            }
        }
    }
    tiles = now;
    return hasChanged;
}

bool lieAlike(const cart::LiveLevel& one, const cart::LiveLevel& other) {
    return one.width == other.width && one.fields.at("height") == other.fields.at("height") &&
           std::ranges::equal(one.layers, other.layers,
                              [](const Layer& a, const Layer& b) { return a.page == b.page && a.name == b.name; });
}

} // namespace vm

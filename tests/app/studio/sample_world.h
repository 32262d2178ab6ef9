#pragma once

#include "assets/worlds/world_editor.h"
#include "canvas/surface.h"
#include "cart/files/files.h"

/// Gives the cart a world in that folder: two screens of its map, each with an entity that has a field of every type.
inline void addSampleWorld(cart::Cart& game, const std::filesystem::path& folder) {
    const assets::World blank = assets::newWorld("moon.world");
    assets::WorldEditor editor(blank);
    assets::EntityKind kind{"crawler", 7};
    for (const char* name : {"hp", "angry", "says", "way", "home", "route", "mate", "leads"}) {
        kind.fields.push_back({name, static_cast<assets::FieldType>(kind.fields.size())});
        if (kind.fields.back().type == assets::FieldType::Choice)
            kind.fields.back().choices = {"left", "right"};
    }
    editor.setKind({}, kind);
    for (const int screen : {0, 1}) {
        assets::LevelEditor& level = editor.addLevel(screen == 0 ? "crater" : "caves", {16, 16}, 128 * screen, 0);
        level.setTiles("ground", canvas::DraftData{game.data, canvas::Surface::Map}.read({16 * screen, 0, 16, 16}));
        level.addEntities({{0, kind.name, {32, 64, 8, 8}}}, editor.kinds());
    }
    for (const auto& [name, text] : editor.changes())
        cart::writeAtomically(folder / name, text);
    game.notes["asset.world"] = "world;small;string;;moon.world";
}

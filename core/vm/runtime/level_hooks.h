#pragma once

#include "vm/runtime/runtime.h"

#include <functional>

/// What the console notes as a world's generated functions run. The cart cannot tell, but for Runtime::levelStart.
namespace vm {

/// The world's own function starts. `which` is its argument, or null.
void beginLevel(lua_State* L, const Game& game, const std::string& world, TValue* which);
/// Its filler starts, with that table. The level's own comes last, when all else is in place.
void fillLevel(lua_State* L, const Game& game, const TValue* table);
/// After each frame in which a level is entered: sets the tick's LevelStep.
void watchLevel(Runtime& runtime);

// These serve edits too. They take no notice of metatables.

/// A field of a table. Never null.
const TValue* fieldOf(const Table* table, std::string_view name);
/// Pushes a value as the generated code would make it. `tableOf` gives an entity's by its id, or null.
void pushLevelValue(lua_State* L, const cart::LevelValue& value, const std::function<Table*(int)>& tableOf);

} // namespace vm

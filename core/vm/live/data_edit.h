#pragma once

#include "vm/live/start_up.h"

/// Edits of a running cart's memory, and of the rest of the console. Each returns the EditReport::DataParts that it
/// has changed.
namespace vm {

/// Changes `rom`, and `ram` unless that is null, in the bytes that the author has changed from `before` to `after`.
/// What the cart has itself put there with cstore() is no change.
int patchData(const cart::Data& before, const cart::Data& after, cart::Data& rom, console::Memory* ram);
/// For what reload() has copied from that cart, but not in `startUp`, which may be null. Bytes that the game has put
/// to another use since then stay.
int patchBorrowed(Runtime& runtime, const std::string& cart, const std::shared_ptr<const cart::Data>& edited,
                  const StartUp* startUp);
/// For what the game has unpacked of that cart's assets.
int patchUnpacked(Runtime& runtime, const Game& game);

/// Gives the running game the differences between two start-ups in RAM, pause menu, frame rate and music.
int mergeConsole(Runtime& runtime, const StartUp& before, const StartUp& after);

} // namespace vm

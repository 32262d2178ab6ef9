#pragma once

#include "audio/synth/engine.h"
#include "console/canvas.h"
#include "console/console.h"
#include "console/pause_menu.h"
#include "vm/runtime/devices.h"
#include "vm/runtime/entered_level.h"
#include "vm/runtime/host.h"
#include "vm/runtime/interpreter.h"
#include "vm/runtime/pacer.h"
#include "vm/runtime/recorder.h"
#include "vm/runtime/save_slot.h"
#include "vm/runtime/tick_events.h"
#include "vm/runtime/unpacked_blocks.h"

#include <memory>
#include <set>
#include <string>
#include <vector>

namespace vm {

/// Where in Lua's registry the callback of a menu item lies.
constexpr int menuCallbackKey(int item) {
    return -100 - item;
}

/// A cart to go back to, from load().
struct Breadcrumb {
    std::string label;
    std::shared_ptr<const Game> game;
    cart::Data rom;
    /// As in CopiedState.
    std::shared_ptr<const cart::Data> editedData;
};

/// Bytes that reload() has copied from another cart, and that follow its edits.
struct BorrowedData {
    std::string cart;
    int to, from, length;
    /// As in CopiedState.
    std::shared_ptr<const cart::Data> editedData;
};

/// The arguments of music().
struct MusicCall {
    int pattern = -1, fade = 0, channels = 0;

    bool operator==(const MusicCall&) const = default;
};

struct PastEdits;

/// What the cart has asked the machine to do once it has paused.
enum class Request { None, Halt, Start, GoBack, OpenMenu };

/// The largest map() call of a frame.
struct MapCall {
    /// The map pixel at the screen's top left.
    std::optional<console::Point> origin;
    /// How much of the screen it covered.
    int pixels = 0;
};

/// The part of a machine's state that a snapshot keeps as bytes.
struct ByteState {
    console::Console console;
    audio::Engine audio;
    MusicCall lastMusic;
    Pacer pacer;
    /// The data of the cart in the slot, as cstore() has left it.
    cart::Data rom{};
    Request request = Request::None;
    bool hasShutDown = false;

    /// In the frame that is being drawn, and in the one on display.
    MapCall drawnMap, shownMap;

    int pauseHeldTicks = 0;
    console::PauseMenu menu;
    /// The choice whose callback is running.
    console::PauseMenu::Choice menuChoice;
    /// What printh() and serial() have put out in this minute.
    size_t outputBytes = 0;
    /// How often the cart has asked the host for another cart in this slice.
    int diskUses = 0;
    int64_t ticks = 0;
    /// As in Seed.
    uint32_t pairsOrder = 0;
};

static_assert(std::is_trivially_copyable_v<ByteState>);

/// The part that a snapshot keeps as a copy.
struct CopiedState {
    Devices devices;
    SaveSlot saveSlot;
    /// The cart in the slot, which Request::Start starts.
    std::shared_ptr<const Program> program;
    /// Its data as the user last had it, which the next edit is compared with.
    std::shared_ptr<const cart::Data> editedData;
    /// Null until it has been edited.
    std::shared_ptr<const PastEdits> pastEdits;
    /// Game::assets of the last edit.
    cart::LiveAssets editedAssets;
    /// stat(6).
    std::string parameter;
    std::vector<Breadcrumb> breadcrumbs;
    std::vector<BorrowedData> borrowed;
    /// They outlast load(), as upper memory does.
    UnpackedBlocks unpacked;
    EnteredLevel level;
    /// As for Machine, until the game has gone on to another level.
    std::optional<cart::LevelPlace> levelStart;
    /// The names that the user has been told lead to no cart.
    std::set<std::string> missingCarts;
};

/// All that built-ins can reach.
class Runtime : public ByteState, public CopiedState {
public:
    Runtime(Host& world, ApiInstaller installApi)
        : host(world), lua(*this, console.memory, installApi), recorder(world) {}

    /// Puts a cart in the slot.
    void insert(Game game) {
        rom = game.data;
        editedAssets = game.assets;
        editedData = std::make_shared<const cart::Data>(game.authoredData());
        program = std::make_shared<const Program>(std::move(game));
    }
    CycleCount cycles() const { return {lua.cycles(), lua.systemCycles()}; }

    Host& host;
    Interpreter lua;
    Recorder recorder;
    /// Of the tick that is running, or has just run.
    TickEvents events;
};

} // namespace vm

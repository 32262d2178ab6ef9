#pragma once

#include "audio/synth/engine.h"
#include "console/canvas.h"
#include "console/input.h"
#include "vm/live/edit_report.h"
#include "vm/runtime/fault.h"
#include "vm/runtime/host.h"
#include "vm/runtime/tick_events.h"

#include <chrono>
#include <memory>
#include <optional>
#include <span>

namespace pico8 {
class Observer;
}

namespace vm {

class Driver;
class LiveEditor;
class Runtime;

/// What one drawn frame cost.
struct FrameCost {
    /// stat(1) as the frame ended: 1.0 is a whole frame.
    double cpu = 0;
    /// stat(7) and stat(8).
    int rate = 30;
    int targetRate = 30;
    /// The part of `cpu` that went to _draw.
    double drawCpu = 0;
    /// How many ticks it took, the one in which it ended included.
    int ticks = 1;
    /// False for a period that is shown although the code has not flipped. A later whole frame includes it.
    bool isWhole = true;
    /// It began with the cart, and so includes the top level and _init.
    bool isFirst = false;
};

/// What real PICO-8 leaves to chance.
struct Seed {
    Seed(int forRandom = 0, uint32_t forPairs = 0) : random(forRandom), order(forPairs) {}

    /// As for srand().
    int random;
    /// Each number gives pairs() another order for keys that are not numbers.
    uint32_t order;
};

/// A whole machine between two ticks; or within one that an observer holds up, for coming back to that very place.
struct Snapshot {
    struct Objects;

    /// RAM, sound, picture and Lua's heap: nearly all of it.
    std::vector<std::byte> bytes;
    std::shared_ptr<const Objects> objects;
};

/// A PICO-8 console with a cart in it: a function of game, seed and input. One thread at a time may use it.
class Machine {
public:
    enum class State { Running, Ended, Failed };
    using Deadline = std::chrono::steady_clock::time_point;

    /// Compiles the game; if that fails the state is Failed. `host` outlives the machine.
    /// With a `start`, the first level that the game enters of that world is that one, and the player is there.
    Machine(Host& host, Game game, Seed seed, const std::optional<cart::LevelPlace>& start = {});
    /// Saves cartdata that is still unsaved.
    ~Machine();
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;

    /// Advances by a sixtieth of a second. Always returns, whatever the cart does. Once the cart has ended its sound
    /// plays on.
    void tick(const console::Input& input);

    /// Starts afresh, as a new machine would, but older snapshots stay good.
    void restart(Game game, Seed seed, const std::optional<cart::LevelPlace>& start = {});
    /// Takes `game` as an edit of the cart of that name; docs/live-editing.md has the rules.
    EditReport edit(const Game& game);
    /// Takes note that the game itself has written to that cart, or to its includes, and so has no need of the change.
    void takeOwnWrite(const Game& game);
    /// Does the slow part of edit() ahead of it, which changes nothing. Returns false if it has stopped at the
    /// deadline, and is to be called again; the machine may tick in between.
    bool prepareEdit(const Game& game, Deadline deadline);
    /// Writes cartdata that would otherwise wait for up to half a second.
    void saveNow();

    Snapshot snapshot() const;
    /// Only the machine that took a snapshot can restore it, since Lua's heap holds addresses.
    void restore(const Snapshot& snapshot);

    State state() const;
    /// False while the cart is in the middle of a frame that takes more than one period.
    bool isBetweenFrames() const;
    /// Whether _init has returned, and the console calls _update and _draw.
    bool isInMainLoop() const;
    bool isMenuOpen() const;
    /// Whether the cart has put any of its own in the pause menu.
    bool hasMenuItems() const;
    /// Used since the running cart started.
    int64_t cycles() const;
    /// The sprites, map and sounds as they are in RAM now.
    cart::Data dataInMemory() const;
    /// What each colour of a sprite appears as on the display, 0 to 31.
    std::array<uint8_t, 16> spritePalette() const;
    /// The map pixel at the screen's top left, going by the largest map() call of the last frame, if it had one.
    std::optional<console::Point> mapView() const;
    /// As in LevelStep: the level that is on the map. 0 while that is the cart's own.
    uint32_t level() const;
    /// Set when the state is Failed.
    const std::optional<Fault>& fault() const;
    /// What is on display.
    const cart::Picture& picture() const;
    /// The last tick's sound, mono, at full volume: 367.5 samples on average, so 367 or 368.
    std::span<const int16_t> sound() const;
    /// Set if a frame was finished in the last tick.
    std::optional<FrameCost> finishedFrame() const;
    /// Of the last tick.
    const TickEvents& events() const;
    /// Whether the cart reads mouse and keyboard, and whether it wants the pointer locked.
    bool usesDevkit() const;
    bool wantsPointerLock() const;
    /// Whether it has also asked about keys, and is not paused. It then gets Esc, and Ctrl with a letter.
    bool readsKeyboard() const;
    /// The name of the cart that is in the slot now, which load() changes.
    const std::string& cartName() const;
    /// The bytes of Lua's memory as stat(99) has them, garbage included. It walks the heap.
    int luaMemory() const;

    /// Lets a profiler or debugger, or nobody, watch the ticks to come. Returns who did before.
    pico8::Observer* setObserver(pico8::Observer* observer);
    /// A silent machine makes no samples, which saves time. The cart cannot tell, but what is heard afterwards may
    /// differ. Returns whether it was silent.
    bool setSilent(bool isSilent);
    /// The insides, for a debugger. After changing them, call showScreen().
    Runtime& runtime();
    const Runtime& runtime() const;
    /// Puts the screen's memory on display now.
    void showScreen();

private:
    LiveEditor& editor();

    Host& m_host;
    std::unique_ptr<Driver> m_driver;
    /// Made for the first edit.
    std::unique_ptr<LiveEditor> m_editor;
};

} // namespace vm

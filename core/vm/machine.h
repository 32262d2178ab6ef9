#pragma once

#include "console/input.h"
#include "vm/fault.h"
#include "vm/host.h"

#include <memory>
#include <optional>
#include <span>

namespace vm {

class Driver;

constexpr int ticksPerSecond = 60;
constexpr int sampleRate = 22050;

/// What one drawn frame cost.
struct FrameCost {
    /// stat(1) as the frame ended: 1.0 is a whole frame.
    double cpu = 0;
    /// stat(7) and stat(8).
    int rate = 30;
    int targetRate = 30;
};

/// A PICO-8 console with a cart in it: a function of game, seed and input. One thread at a time may use it.
class Machine {
public:
    enum class State { Running, Ended, Failed };

    /// Compiles the game; if that fails the state is Failed. `seed` is as for srand(). `host` outlives the machine.
    Machine(Host& host, Game game, int seed);
    /// Saves cartdata that is still unsaved.
    ~Machine();
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;

    /// Advances by a sixtieth of a second. Always returns, whatever the cart does. Once the cart has ended its sound
    /// plays on.
    void tick(const console::Input& input);

    State state() const;
    /// Set when the state is Failed.
    const std::optional<Fault>& fault() const;
    /// What is on display.
    const cart::Picture& picture() const;
    /// The last tick's sound, mono, at full volume: 367.5 samples on average, so 367 or 368.
    std::span<const int16_t> sound() const;
    /// Set if a frame was finished in the last tick.
    std::optional<FrameCost> finishedFrame() const;
    /// Whether the cart reads mouse and keyboard, and whether it wants the pointer locked.
    bool usesDevkit() const;
    bool wantsPointerLock() const;

private:
    std::unique_ptr<Driver> m_driver;
};

} // namespace vm

#pragma once

#include "vm/api/api.h"
#include "vm/machine/machine.h"
#include "vm/runtime/runtime.h"

#include <utility>

namespace vm {

/// What a tick leaves for the host to see and hear.
struct Output {
    Machine::State state = Machine::State::Running;
    std::optional<Fault> fault;
    /// The cart's last frame, and that with the pause menu over it.
    cart::Picture picture{};
    std::optional<cart::Picture> menuPicture;
    std::optional<FrameCost> finishedFrame;
    std::array<int16_t, audio::sampleRate / ticksPerSecond + 1> samples{};
    size_t sampleCount = 0;
};

/// Decides what a Runtime does in each tick: a slice of the cart, the pause menu, a change of cart, and sound.
class Driver {
public:
    explicit Driver(Host& host) : m_runtime(host, installApi) {}
    ~Driver() { saveNow(); }
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;

    void boot(Game game, int seed);
    void tick(const console::Input& input);
    EditReport edit(Game game);
    void saveNow();
    Snapshot snapshot() const;
    void restore(const Snapshot& snapshot);

    const Output& output() const { return m_output; }
    const Runtime& runtime() const { return m_runtime; }
    Runtime& runtime() { return m_runtime; }
    pico8::Observer* setObserver(pico8::Observer* observer) { return std::exchange(m_observer, observer); }
    void showScreen();

private:
    void start();
    void runSlice();
    /// Whether the pause button has now been held for so long that the menu opens, whatever the cart does.
    bool isMenuForced();
    /// If the cart has been given a press of that button, asks for the menu, unless the cart swallows the press.
    void answerPausePress();
    void runMenu();
    void runMenuCallback();
    /// Resumes the cart's code, and ends the cart if that fails.
    Interpreter::Outcome resume();
    void obeyRequest();
    void end(Machine::State state);
    void makeSound();
    void drawMenu();

    Runtime m_runtime;
    Output m_output;
    pico8::Observer* m_observer = nullptr;
};

} // namespace vm

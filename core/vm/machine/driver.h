#pragma once

#include "vm/api/api.h"
#include "vm/machine/machine.h"
#include "vm/machine/start_host.h"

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
    explicit Driver(Host& host) : m_host(host), m_runtime(m_host, installApi) {}
    ~Driver() { saveNow(); }
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;

    void boot(Game game, Seed seed);
    void tick(const console::Input& input);
    /// Goes back to the start of that record, with other code and data. Until endRepeat() the cart hears what it heard
    /// then, and nothing that it puts out reaches the host.
    void beginRepeat(const std::shared_ptr<const StartRecord>& record, const StartConditions& conditions);
    void endRepeat() { m_host.endRepeat(); }
    void saveNow();
    Snapshot snapshot() const;
    void restore(const Snapshot& snapshot);

    const StartHost& host() const { return m_host; }
    const Output& output() const { return m_output; }
    const Runtime& runtime() const { return m_runtime; }
    Runtime& runtime() { return m_runtime; }
    pico8::Observer* setObserver(pico8::Observer* observer) { return std::exchange(m_observer, observer); }
    bool setSilent(bool isSilent) { return std::exchange(m_isSilent, isSilent); }
    void showScreen();

private:
    void start();
    void load();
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

    StartHost m_host;
    Runtime m_runtime;
    Output m_output;
    pico8::Observer* m_observer = nullptr;
    bool m_isSilent = false;
};

} // namespace vm

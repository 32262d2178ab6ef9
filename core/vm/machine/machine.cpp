#include "vm/machine/machine.h"

#include "console/display.h"
#include "vm/machine/live_editor.h"

#include <algorithm>

namespace vm {

Machine::Machine(Host& host, Game game, Seed seed, const std::optional<cart::LevelPlace>& start)
    : m_host(host), m_driver(std::make_unique<Driver>(host)) {
    restart(std::move(game), seed, start);
}

Machine::~Machine() = default;

void Machine::restart(Game game, Seed seed, const std::optional<cart::LevelPlace>& start) {
    m_driver->boot(std::move(game), seed);
    m_driver->runtime().levelStart = start;
}

void Machine::tick(const console::Input& input) {
    m_driver->tick(input);
}

LiveEditor& Machine::editor() {
    if (!m_editor)
        m_editor = std::make_unique<LiveEditor>(*m_driver, m_host);
    return *m_editor;
}

EditReport Machine::edit(const Game& game) {
    return editor().apply(game);
}

void Machine::takeOwnWrite(const Game& game) {
    editor().takeOwnWrite(game);
}

bool Machine::prepareEdit(const Game& game, Deadline deadline) {
    return editor().prepare(game, deadline);
}

void Machine::saveNow() {
    m_driver->saveNow();
}

Snapshot Machine::snapshot() const {
    return m_driver->snapshot();
}

void Machine::restore(const Snapshot& snapshot) {
    m_driver->restore(snapshot);
}

bool Machine::isBetweenFrames() const {
    const Pacer& pacer = m_driver->runtime().pacer;
    return pacer.atFrameEdge() || !pacer.isHeld();
}

bool Machine::isInMainLoop() const {
    return m_driver->runtime().pacer.inLoop();
}

bool Machine::isMenuOpen() const {
    return m_driver->runtime().menu.isOpen();
}

bool Machine::hasMenuItems() const {
    return m_driver->runtime().menu.hasItems();
}

int64_t Machine::cycles() const {
    return state() == State::Running ? m_driver->runtime().lua.cycles() : 0;
}

cart::Data Machine::dataInMemory() const {
    cart::Data data;
    std::copy_n(m_driver->runtime().console.memory.bytes.begin(), data.size(), data.begin());
    return data;
}

std::array<uint8_t, 16> Machine::spritePalette() const {
    return console::spritePalette(m_driver->runtime().console.memory);
}

std::optional<console::Point> Machine::mapView() const {
    return m_driver->runtime().shownMap.origin;
}

uint32_t Machine::level() const {
    return m_driver->runtime().level.keyOnMap(m_driver->runtime().console.memory);
}

Machine::State Machine::state() const {
    return m_driver->output().state;
}

const std::optional<Fault>& Machine::fault() const {
    return m_driver->output().fault;
}

const cart::Picture& Machine::picture() const {
    const Output& output = m_driver->output();
    return output.menuPicture ? *output.menuPicture : output.picture;
}

std::span<const int16_t> Machine::sound() const {
    return std::span(m_driver->output().samples).first(m_driver->output().sampleCount);
}

std::optional<FrameCost> Machine::finishedFrame() const {
    return m_driver->output().finishedFrame;
}

int Machine::luaMemory() const {
    return m_driver->runtime().program->fault() ? 0 : m_driver->runtime().lua.memoryInUse();
}

pico8::Observer* Machine::setObserver(pico8::Observer* observer) {
    return m_driver->setObserver(observer);
}

bool Machine::setSilent(bool isSilent) {
    return m_driver->setSilent(isSilent);
}

const TickEvents& Machine::events() const {
    return m_driver->runtime().events;
}

Runtime& Machine::runtime() {
    return m_driver->runtime();
}

const Runtime& Machine::runtime() const {
    return m_driver->runtime();
}

void Machine::showScreen() {
    m_driver->showScreen();
}

bool Machine::usesDevkit() const {
    return m_driver->runtime().console.memory.bytes[console::reg::devkit] & console::reg::mouse::enabled;
}

bool Machine::readsKeyboard() const {
    const Runtime& run = m_driver->runtime();
    return usesDevkit() && run.devices.isKeyboardRead && !run.menu.isOpen() && state() == State::Running;
}

const std::string& Machine::cartName() const {
    return m_driver->runtime().program->game().name;
}

bool Machine::wantsPointerLock() const {
    return usesDevkit() && m_driver->runtime().console.memory.bytes[console::reg::devkit] & console::reg::mouse::locked;
}

} // namespace vm

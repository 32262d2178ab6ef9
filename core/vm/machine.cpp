#include "vm/machine.h"

#include "vm/driver.h"

namespace vm {

Machine::Machine(Host& host, Game game, int seed) : m_driver(std::make_unique<Driver>(host, std::move(game), seed)) {}

Machine::~Machine() = default;

void Machine::tick(const console::Input& input) {
    m_driver->tick(input);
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

bool Machine::usesDevkit() const {
    return m_driver->runtime().console.memory.bytes[console::reg::devkit] & console::reg::mouse::enabled;
}

bool Machine::wantsPointerLock() const {
    return usesDevkit() && m_driver->runtime().console.memory.bytes[console::reg::devkit] & console::reg::mouse::locked;
}

} // namespace vm

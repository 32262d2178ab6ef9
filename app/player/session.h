#pragma once

#include "player/input_latch.h"
#include "player/report.h"
#include "vm/folder_host.h"

namespace player {

/// One run of a cart: the machine, and the host that it talks to. It lives on the console's thread.
class Session : private vm::FolderHost {
public:
    explicit Session(const Launch& launch);

    InputLatch& input() { return m_input; }
    void setPaused(bool paused);
    bool isTicking() const { return !m_paused && m_state != vm::Machine::State::Failed; }

    Report tick();
    std::span<const int16_t> sound() const { return m_machine.sound(); }

private:
    void print(std::string_view text) override { m_report.print(text); }
    void warn(const cart::Message& message) override { m_report.warn(message); }
    void setClipboard(std::string_view text) override { m_report.clipboard = text; }
    void setLabel(const cart::Picture& picture) override { m_report.label = picture; }
    void setTitle(std::string_view title) override { m_report.title = title; }

    Report m_report;
    InputLatch m_input;
    std::shared_ptr<const Frame> m_frame;
    /// As last reported.
    vm::Machine::State m_state = vm::Machine::State::Running;
    int m_ticksPerFrame = 2;
    bool m_paused = false;
    /// Last, since it calls the host as it is made and as it is destroyed.
    vm::Machine m_machine;
};

} // namespace player

#pragma once

#include "commands.h"
#include "recording.h"
#include "vm/machine.h"

#include <chrono>
#include <optional>
#include <vector>

namespace cli {

/// The files that `run` was asked for. All are opened at once, so that a wrong path is known before a long run.
class RunOutputs {
public:
    explicit RunOutputs(const RunOptions& options);

    void addTick(const vm::Machine& machine, std::chrono::nanoseconds hostTime);
    void finish(const vm::Machine& machine);

private:
    std::optional<Recording> m_screenshot;
    std::optional<Recording> m_video;
    std::optional<WavRecording> m_wav;
    std::optional<Recording> m_stats;
    int64_t m_ticks = 0;
    std::chrono::nanoseconds m_hostTime{};
    std::vector<double> m_cpu;
};

} // namespace cli

#pragma once

#include "commands.h"
#include "debug/tracer.h"
#include "streamed_file.h"
#include "vm/machine/machine.h"

#include <chrono>
#include <optional>
#include <vector>

namespace cli {

/// The files that `run` was asked for. All are opened at once, so that a wrong path is known before a long run.
class RunOutputs {
public:
    explicit RunOutputs(const RunOptions& options);

    void addTick(const vm::Machine& machine, std::chrono::nanoseconds hostTime);
    /// `tracer` has watched the run, if a profile was asked for.
    void finish(const vm::Machine& machine, debug::Tracer& tracer);
    /// Set if a frame went over --max-cpu.
    std::optional<cart::Message> overload() const;

private:
    struct Frame {
        /// From 1.
        int64_t number = 0;
        int64_t tick = 0;
        vm::FrameCost cost;
    };

    std::optional<StreamedFile> m_screenshot;
    std::optional<StreamedFile> m_video;
    std::optional<StreamedWav> m_wav;
    std::optional<StreamedFile> m_stats;
    std::optional<StreamedFile> m_profile;
    std::filesystem::path m_cart;
    std::optional<double> m_maxCpu;
    Frame m_firstOver, m_worstOver;
    int64_t m_framesOver = 0;
    int64_t m_frames = 0;
    int64_t m_ticks = 0;
    std::chrono::nanoseconds m_hostTime{};
    std::vector<double> m_cpu;
};

} // namespace cli

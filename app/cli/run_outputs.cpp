#include "run_outputs.h"

#include "cart/error.h"
#include "cart/png.h"

#include <nlohmann/json.hpp>

namespace cli {
namespace {

template <class File>
void open(std::optional<File>& file, const std::filesystem::path& path, const RunOptions& options) {
    if (path.empty())
        return;
    std::error_code missing;
    if (equivalent(path, options.cart, missing) || equivalent(path, options.input, missing))
        throw cart::Error(
            cart::Message::tr("%1: this run reads the file, so it will not write over it").arg(path.string()));
    file.emplace(path);
}

} // namespace

RunOutputs::RunOutputs(const RunOptions& options) {
    open(m_screenshot, options.screenshot, options);
    open(m_video, options.video, options);
    open(m_wav, options.wav, options);
    open(m_stats, options.stats, options);
}

void RunOutputs::addTick(const vm::Machine& machine, std::chrono::nanoseconds hostTime) {
    ++m_ticks;
    m_hostTime += hostTime;
    if (m_video)
        m_video->append({reinterpret_cast<const char*>(machine.picture().data()), machine.picture().size()});
    if (m_wav) {
        m_wav->append(machine.sound());
        // So that a run that is interrupted leaves a sound file that plays.
        if (m_ticks % vm::ticksPerSecond == 0)
            m_wav->flush();
    }
    if (const auto frame = machine.finishedFrame(); frame && m_stats)
        m_cpu.push_back(frame->cpu);
}

void RunOutputs::finish(const vm::Machine& machine) {
    if (m_screenshot) {
        m_screenshot->append(cart::encodePng(machine.picture()));
        m_screenshot->flush();
    }
    if (m_video)
        m_video->flush();
    if (m_wav)
        m_wav->flush();
    if (m_stats) {
        const std::chrono::duration<double, std::milli> total = m_hostTime;
        const nlohmann::json stats{
            {"ticks", m_ticks}, {"host_ms_per_tick", total.count() / std::max<int64_t>(m_ticks, 1)}, {"cpu", m_cpu}};
        m_stats->append(stats.dump() + '\n');
        m_stats->flush();
    }
}

} // namespace cli

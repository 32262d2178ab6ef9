#include "run_outputs.h"

#include "cart/pictures/png.h"

#include <nlohmann/json.hpp>

#include <sstream>

namespace cli {
namespace {

template <class File>
void open(std::optional<File>& file, const std::filesystem::path& path) {
    if (!path.empty())
        file.emplace(path);
}

/// Each call stack is one "sample", whose weight is its cycles.
nlohmann::json speedscopeOf(const debug::Profile& profile, const std::filesystem::path& cart) {
    using nlohmann::json;
    json frames = json::array();
    json stacks = json::array();
    json weights = json::array();

    for (const debug::Profile::Function& function : profile.functions) {
        json& frame = frames.emplace_back(json{{"name", function.name}});
        if (const lang::Position& position = function.place.position; !function.isBuiltIn && position.line > 0) {
            const std::string& file = position.file;
            frame["file"] = position.tab > 0 ? file + " (tab " + std::to_string(position.tab) + ")" : file;
            frame["line"] = position.line;
        }
    }
    std::vector<std::pair<std::vector<int>, int64_t>> samples;
    for (const debug::Profile::Node& node : profile.nodes) {
        std::vector<int> stack = node.parent < 0 ? std::vector<int>() : samples[node.parent].first;
        stack.push_back(node.function);
        samples.emplace_back(std::move(stack), node.self);
    }
    std::ranges::sort(samples); // which keeps each function's callees side by side
    for (const auto& [stack, cycles] : samples) {
        if (cycles > 0) {
            stacks.push_back(stack);
            weights.push_back(cycles);
        }
    }
    const std::string name = cart.filename().string();
    const json sampled{{"type", "sampled"},          {"name", name},      {"unit", "none"},    {"startValue", 0},
                       {"endValue", profile.cycles}, {"samples", stacks}, {"weights", weights}};
    return {{"$schema", "https://www.speedscope.app/file-format-schema.json"},
            {"exporter", "cartwright " CARTWRIGHT_VERSION},
            {"name", name},
            {"shared", {{"frames", frames}}},
            {"profiles", json::array({sampled})}};
}

std::string percentText(double percent) {
    std::ostringstream text;
    text << std::round(percent * 100) / 100 << '%';
    return text.str();
}

} // namespace

RunOutputs::RunOutputs(const RunOptions& options) : m_cart(options.cart), m_maxCpu(options.maxCpu) {
    open(m_profile, options.profile);
    open(m_screenshot, options.screenshot);
    open(m_video, options.video);
    open(m_wav, options.wav);
    open(m_stats, options.stats);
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
    const auto cost = machine.finishedFrame();
    if (!cost)
        return;
    if (m_stats)
        m_cpu.push_back(cost->cpu);
    const Frame frame{++m_frames, m_ticks - 1, *cost};
    if (m_maxCpu && 100 * cost->cpu > *m_maxCpu) {
        if (m_framesOver++ == 0)
            m_firstOver = frame;
        if (cost->cpu > m_worstOver.cost.cpu)
            m_worstOver = frame;
    }
}

std::optional<cart::Message> RunOutputs::overload() const {
    using cart::Message;
    if (m_framesOver == 0)
        return std::nullopt;
    const Message message =
        m_framesOver == 1
            ? Message::tr("frame %1 (tick %2) takes %3 of the CPU, which is over the limit of %4")
            : Message::tr("frame %1 (tick %2) takes %3 of the CPU, which is over the limit of %4; %5 frames are over, "
                          "and the worst is frame %6 (tick %7) with %8");
    return message.arg(m_firstOver.number)
        .arg(m_firstOver.tick)
        .arg(percentText(100 * m_firstOver.cost.cpu))
        .arg(percentText(*m_maxCpu))
        .arg(m_framesOver)
        .arg(m_worstOver.number)
        .arg(m_worstOver.tick)
        .arg(percentText(100 * m_worstOver.cost.cpu));
}

void RunOutputs::finish(const vm::Machine& machine, debug::Tracer& tracer) {
    if (m_screenshot) {
        m_screenshot->append(cart::encodePng(machine.picture()));
        m_screenshot->flush();
    }
    if (m_video)
        m_video->flush();
    if (m_wav)
        m_wav->flush();
    if (m_profile) {
        const nlohmann::json profile = speedscopeOf(tracer.take(), m_cart);
        m_profile->append(profile.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
        m_profile->flush();
    }
    if (m_stats) {
        const std::chrono::duration<double, std::milli> total = m_hostTime;
        const nlohmann::json stats{
            {"ticks", m_ticks}, {"host_ms_per_tick", total.count() / std::max<int64_t>(m_ticks, 1)}, {"cpu", m_cpu}};
        m_stats->append(stats.dump() + '\n');
        m_stats->flush();
    }
}

} // namespace cli

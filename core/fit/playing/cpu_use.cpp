#include "fit/playing/cpu_use.h"

#include "lang/analysis/tree_queries.h"
#include "playtest/coverage.h"
#include "vm/runtime/runtime.h"

#include <cmath>
#include <ranges>

namespace fit {
namespace {

constexpr double startUpPeriod = vm::Pacer::cyclesPerSecond / 30.0;
/// A frame that is late already is not held to the last cycle of its further periods.
constexpr double leastSpareWhenLate = 0.1;
constexpr double turnsOfUnseenLoop = 12;

double spareOf(const vm::FrameCost& cost) {
    const double budget = static_cast<double>(vm::Pacer::cyclesPerSecond) / cost.targetRate;
    const double period = cost.isFirst ? startUpPeriod : budget;
    const double spare = period - std::fmod(cost.cpu * budget, period);
    return cost.cpu > 1 && !cost.isFirst ? std::max(spare, leastSpareWhenLate * budget) : spare;
}

} // namespace

CpuUse::CpuUse(const Draft& code, std::string cart)
    : m_code(code), m_cart(std::move(cart)), m_zones(code.tree().tokens.size()), m_statements(m_zones.size()),
      m_loopDepths(m_zones.size()), m_heats(m_zones.size()), m_work(1), m_usualSpare(startUpPeriod / 2) {
    const lang::Analysis& analysis = code.analysis();
    const auto fill = [](auto& byToken, const lang::Node& node, auto value) {
        std::fill(byToken.begin() + node.firstToken, byToken.begin() + node.endToken, value);
    };
    lang::walk(code.tree(), code.tree().root, [&](const lang::Node& node) {
        const lang::Node* parent = analysis.parent(node);
        if (lang::isFunction(node) || parent == &code.tree().root) {
            fill(m_zones, node, static_cast<int>(m_work.size()));
            m_work.emplace_back();
        }
        if (parent && parent->kind == lang::NodeKind::Block)
            fill(m_statements, node, node.firstToken);
        if (lang::isLoop(node))
            fill(m_loopDepths, node, m_loopDepths[node.firstToken] + 1);
        return true;
    });
}

uint32_t CpuUse::tokenAt(uint32_t offset) const {
    const auto tokens = std::views::iota(0U, static_cast<uint32_t>(m_zones.size()));
    const auto next =
        std::ranges::upper_bound(tokens, offset, {}, [this](uint32_t token) { return m_code.originOf(token); });
    return static_cast<uint32_t>(std::max<ptrdiff_t>(next - tokens.begin() - 1, 0));
}

double CpuUse::heatAt(uint32_t offset) const {
    const uint32_t token = tokenAt(offset);
    const double seen = m_heats[m_statements[token]];
    return seen > 0 ? seen : std::pow(turnsOfUnseenLoop, m_loopDepths[token]) / m_usualSpare;
}

void CpuUse::addFrame(const vm::Program& program, std::vector<std::vector<int64_t>>& counters,
                      const vm::FrameCost& cost) {
    const auto frame = static_cast<int>(m_frames.size());
    const double spare = spareOf(cost);
    m_frames.push_back({spare, cost.isFirst});
    if (cost.isFirst)
        m_hasRun.assign(m_work.size(), false);
    for (size_t routine = 0; routine < counters.size(); ++routine) {
        const std::vector<vm::Assembly::Note>& notes = program.routines()[routine].assembly.notes;
        const uint32_t start = m_code.analysis().tokenFrom(program.routines()[routine].function->range.begin);
        for (size_t at = 0; at < notes.size(); ++at) {
            const int64_t runs = std::exchange(counters[routine][at], 0);
            if (runs == 0 || notes[at].offset == lang::systemOffset)
                continue;
            const uint32_t token = m_code.analysis().tokenFrom(notes[at].offset);
            double& heat = m_heats[m_statements[token]];
            heat = std::max(heat, static_cast<double>(runs) / spare);
            const int zone = m_zones[routine == 0 ? m_statements[token] : start];
            std::vector<Work>& work = m_work[zone];
            if (work.empty() || work.back().frame != frame)
                work.push_back({frame, static_cast<int>(runs), 0, !m_hasRun[zone]});
            m_hasRun[zone] = true;
            work.back().cycles +=
                static_cast<int>(std::min<int64_t>(runs * notes[at].cycles, INT32_MAX - work.back().cycles));
        }
    }
}

PlayTrace CpuUse::measure(const bundle::Bundle& game, const replay::Recording& play, const PlayProgress& goesOn) {
    BundlePlayer player(game, play);
    playtest::CoverageObserver counter(true);
    player.machine().setObserver(&counter);
    m_hasRun.assign(m_work.size(), false);
    std::shared_ptr<const vm::Program> program;
    PlayTrace trace = tracePlay(player, play, [&](replay::Tick tick) {
        const vm::Machine& machine = player.machine();
        const std::optional<vm::FrameCost> frame = machine.finishedFrame();
        const bool isOwn = machine.cartName() == m_cart;
        program = isOwn ? machine.runtime().program : program;
        if (isOwn && frame && frame->isWhole)
            addFrame(*program, counter.countersOfCart(m_cart), *frame);
        return goesOn(tick);
    });
    // What has not come to the end of a frame.
    if (program)
        addFrame(*program, counter.countersOfCart(m_cart), {.isFirst = player.isStarting()});
    player.machine().setObserver(nullptr);

    std::vector<double> spares;
    std::ranges::transform(m_frames, std::back_inserter(spares), &Frame::spare);
    std::ranges::sort(spares);
    m_usualSpare = spares.empty() ? m_usualSpare : spares[spares.size() / 4];
    return trace;
}

} // namespace fit

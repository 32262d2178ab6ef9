#include "fit/planning/packing_order.h"

#include "fit/tokens/variable_facts.h"

#include <deque>
#include <utility>

namespace fit {
namespace {

/// Measured on the interpreter: a call of a packed function, and making the closure of a term.
constexpr double cyclesPerCall = 50, cyclesPerTerm = 110;
constexpr int leastGain = 4, longestStretch = 200;
/// Code that has not run is taken to do so in this share of the frames.
constexpr double unseenShare = 0.1;

/// The stretches of the top level that only compute.
std::vector<PackingCandidate> stretchesOf(const Draft& draft) {
    const lang::SyntaxTree& tree = draft.tree();
    std::vector<PackingCandidate> stretches;
    bool isOpen = false;
    for (const Node& statement : tree.children(tree.root)) {
        const auto tokens =
            std::span(tree.tokens).subspan(statement.firstToken, statement.endToken - statement.firstToken);
        const auto isInTheWay = [](const lang::Token& token) {
            return token.kind == T::Function || token.kind == T::Ellipsis;
        };
        if (statement.kind == N::Local || statement.kind == N::Label || tokens.size() < 2 ||
            std::ranges::any_of(tokens, isInTheWay) || !lang::exitsOf(draft.analysis(), {&statement, 1}).empty()) {
            isOpen = false;
            continue;
        }
        // Its key is the second token, where no function of the source can start.
        if (!std::exchange(isOpen, true) || stretches.back().tokens > longestStretch)
            stretches.push_back({draft.originOf(statement.firstToken + 1), tree.range(statement)});
        stretches.back().statements->end = tree.range(statement).end;
        stretches.back().tokens += draft.analysis().tokensIn(statement);
    }
    return stretches;
}

} // namespace

/// Works on the draft with all its stretches made functions.
class CandidateRanker {
public:
    CandidateRanker(PackingOrder& order, const minify::Hints& hints, PackingRules rules, const CpuUse* use,
                    PackingLimits limits)
        : m_order(order), m_use(use), m_limits(limits),
          m_stretches(use ? stretchesOf(order.m_draft) : std::vector<PackingCandidate>()),
          m_draft(order.wrapped(m_stretches)), m_taken(use ? use->frames().size() : 0) {
        std::vector<const Node*> nodes;
        lang::walk(m_draft.tree(), m_draft.tree().root, [&](const Node& node) {
            if (lang::isFunction(node))
                nodes.push_back(&node);
            return true;
        });
        const std::vector<std::optional<PackedSize>> sizes = packedSizes(m_draft, nodes, rules);
        for (size_t at = 0; at < nodes.size(); ++at)
            add(*nodes[at], sizes[at], hints);
    }

    void run() {
        std::vector<Entry*> ranked;
        ranked.reserve(m_entries.size());
        for (Entry& entry : m_entries)
            ranked.push_back(&entry);
        std::ranges::stable_sort(ranked, {},
                                 [](const Entry* entry) { return std::pair(!entry->isForced, entry->price); });
        for (Entry* entry : ranked) {
            if (entry->mayBePacked && !isCovered(*entry))
                consider(*entry);
        }
        for (const Entry& entry : m_entries) {
            if (!entry.step && !isCovered(entry) && !entry.candidate.statements)
                m_order.m_leftOut.push_back(entry.candidate);
        }
        std::ranges::stable_sort(m_order.m_leftOut, std::greater(), &PackingCandidate::tokens);
    }

private:
    struct Entry {
        const Node* node = nullptr;
        PackingCandidate candidate;
        Entry* outer = nullptr;
        std::vector<Entry*> inner{};
        bool mayBePacked = false, isForced = false;
        /// With the terms of each.
        std::map<int, double> zones{};
        /// The share of the spare cycles that it takes for each token.
        double price = 0;
        std::optional<size_t> step{};
    };

    void add(const Node& node, const std::optional<PackedSize>& size, const minify::Hints& hints) {
        const FunctionKey key = keyOf(m_draft, node);
        const auto stretch = std::ranges::find(m_stretches, key, &PackingCandidate::key);
        const int tokens = m_draft.analysis().tokensIn(node);
        Entry* outer = m_entries.empty() ? nullptr : &m_entries.back();
        while (outer && !isWithin(*outer->node, node.firstToken))
            outer = outer->outer;
        Entry& entry = m_entries.emplace_back(
            &node, stretch != m_stretches.end() ? *stretch : PackingCandidate{key, {}, tokens}, outer);
        if (outer)
            outer->inner.push_back(&entry);
        const auto hint = hints.packing().find(key);
        entry.mayBePacked = size.has_value();
        entry.isForced = hint != hints.packing().end() && hint->second;
        for (Entry* each = hint != hints.packing().end() && !hint->second ? &entry : nullptr; each; each = each->outer)
            each->mayBePacked = false;
        if (!size)
            return;
        entry.candidate.gain = entry.candidate.tokens - size->tokens - (entry.candidate.statements ? 2 : 0);
        if (m_use)
            weigh(entry, size->terms);
    }

    void weigh(Entry& entry, int terms) const {
        const Node& body = m_draft.tree().child(*entry.node, 1);
        double unseenCycles = 0;
        for (uint32_t token = body.firstToken; token < body.endToken; ++token) {
            const uint32_t origin = m_draft.originOf(token);
            const int zone = m_use->zoneAt(origin);
            entry.zones[zone] += static_cast<double>(terms) / (body.endToken - body.firstToken);
            entry.candidate.hasRun |= !m_use->workOf(zone).empty();
            if (m_use->workOf(zone).empty())
                unseenCycles += m_use->heatAt(origin) * m_limits.slowdown;
        }
        double worst = 0;
        double sum = 0;
        for (const auto& [frame, cycles] : cyclesAddedBy(entry)) {
            worst = std::max(worst, cycles / spareIn(frame));
            sum += cycles / spareIn(frame);
        }
        const auto frames = static_cast<double>(std::max<size_t>(m_use->frames().size(), 1));
        // What every frame pays counts for more than what one does, since the plays are only a sample.
        entry.price = (worst / 20 + sum / frames + unseenShare * unseenCycles) / std::max(entry.candidate.gain, 1);
    }

    double spareIn(int frame) const {
        const CpuUse::Frame& own = m_use->frames()[frame];
        return own.spare * m_limits.share + (own.isFirst ? m_limits.startUp : 0);
    }

    /// By frame, for the zones that are not packed yet.
    std::unordered_map<int, double> cyclesAddedBy(const Entry& entry) const {
        std::unordered_map<int, double> added;
        for (const auto& [zone, terms] : entry.zones) {
            for (const CpuUse::Work& work :
                 m_packedZones.contains(zone) ? std::span<const CpuUse::Work>() : m_use->workOf(zone))
                added[work.frame] += work.cycles * (m_limits.slowdown - 1) + work.calls * cyclesPerCall +
                                     (work.isFirstRun ? terms * cyclesPerTerm : 0);
        }
        return added;
    }

    static bool isCovered(const Entry& entry) { return entry.outer && (entry.outer->step || isCovered(*entry.outer)); }

    /// The steps within it that no other of those covers.
    static void findSteps(const Entry& entry, std::vector<const Entry*>& found) {
        for (const Entry* inner : entry.inner)
            inner->step ? found.push_back(inner) : findSteps(*inner, found);
    }

    void consider(Entry& entry) {
        std::vector<const Entry*> within;
        findSteps(entry, within);
        PackingCandidate step = entry.candidate;
        for (const Entry* inner : within)
            step.gain -= inner->candidate.gain;
        const std::unordered_map<int, double> added = cyclesAddedBy(entry);
        const auto isOver = [this](const auto& frame) {
            return m_taken[frame.first] + frame.second > spareIn(frame.first);
        };
        if (m_use && !entry.isForced && (step.gain < leastGain || std::ranges::any_of(added, isOver)))
            return;
        for (const auto& [frame, cycles] : added)
            m_taken[frame] += cycles;
        for (const auto& [zone, terms] : entry.zones)
            m_packedZones.insert(zone);
        entry.step = m_order.m_steps.size();
        for (const Entry* inner : within)
            m_order.m_coveredBy[*inner->step] = *entry.step;
        m_order.m_steps.push_back(step);
        m_order.m_coveredBy.push_back(SIZE_MAX);
        m_order.m_forced += entry.isForced ? 1 : 0;
    }

    PackingOrder& m_order;
    const CpuUse* m_use;
    PackingLimits m_limits;
    std::vector<PackingCandidate> m_stretches;
    Draft m_draft;
    /// In the order of the code.
    std::deque<Entry> m_entries;
    /// By frame.
    std::vector<double> m_taken;
    std::unordered_set<int> m_packedZones;
};

PackingOrder::PackingOrder(Draft simplified, const minify::Hints& hints, PackingRules rules, const CpuUse* use,
                           PackingLimits limits)
    : m_draft(std::move(simplified)) {
    CandidateRanker(*this, hints, rules, use, limits).run();
}

std::vector<PackingCandidate> PackingOrder::outermost(size_t count) const {
    std::vector<PackingCandidate> found;
    for (size_t step = 0; step < count; ++step) {
        if (m_coveredBy[step] >= count)
            found.push_back(m_steps[step]);
    }
    return found;
}

Draft PackingOrder::wrapped(std::span<const PackingCandidate> candidates) const {
    std::vector<Replacement> edits;
    for (const PackingCandidate& candidate : candidates) {
        if (!candidate.statements)
            continue;
        const Range second = m_draft.tree().tokens[m_draft.analysis().tokenFrom(candidate.statements->begin) + 1].range;
        edits.push_back({*candidate.statements, Snippet(";(function(", second.begin) + ")" +
                                                    Snippet(m_draft.tree(), *candidate.statements) + "end)();"});
    }
    return m_draft.edited(std::move(edits));
}

} // namespace fit

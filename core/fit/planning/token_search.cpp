#include "fit/planning/token_search.h"

#include "lang/syntax/measure.h"

namespace fit {
namespace {

/// For the first guess.
constexpr int usualInterpreterTokens = 600;
constexpr int mostTries = 8;
constexpr double slowdownOfTraces = 1.6;

SavingRules rulesFor(const Draft& pruned, const minify::Hints& hints, const CpuUse* use, Caution caution,
                     const std::stop_token& stop) {
    SavingRules rules{hints, !pruned.analysis().symbols().usesEnvironment()};
    if (use)
        rules.mayCost = [use, perPlace = caution.perPlace](uint32_t offset, int cycles) {
            return cycles * use->heatAt(offset) <= perPlace;
        };
    rules.sparesBytes = caution.sparesBytes;
    rules.stop = stop;
    return rules;
}

} // namespace

TokenSearch::TokenSearch(const Draft& pruned, const minify::Hints& hints, const minify::Options& options,
                         const CpuUse* use, Caution caution, const std::stop_token& stop)
    : m_rules(rulesFor(pruned, hints, use, caution, stop)), m_packing{m_rules.hasPlainGlobals, options.breaksLines},
      m_style(minify::styleOf(options)), m_use(use), m_limits(caution.packing),
      m_simplified(simplified(pruned, m_rules)) {
    m_style.fixedHabits.set(minify::QuestionMark);
    m_limits.slowdown *= m_packing.isTraced ? slowdownOfTraces : 1;
}

const PackingOrder& TokenSearch::order() {
    if (!m_order)
        m_order.emplace(m_simplified, m_rules.hints, m_packing, m_use, m_limits);
    return *m_order;
}

const TokenSearch::Attempt& TokenSearch::attempt(size_t steps) {
    if (const auto known = m_attempts.find(steps); known != m_attempts.end())
        return known->second;
    const std::vector<PackingCandidate> chosen =
        steps == 0 ? std::vector<PackingCandidate>() : order().outermost(steps);
    SavingRules rules = m_rules;
    for (const PackingCandidate& candidate : chosen)
        rules.packed.insert(candidate.key);
    const Draft draft = condensed(steps == 0 ? m_simplified : order().wrapped(chosen), rules);
    const Draft whole = packed(draft, rules.packed, m_packing).draft;
    // The top level may have no local left for the interpreter.
    if (steps > 0 && minify::refusalOf(whole.analysis(), {}))
        return m_attempts.emplace(steps, attempt(0)).first->second;
    const int tokens = lang::countTokens(minify::layOut(whole.analysis(), m_style.fixedHabits).code);
    return m_attempts.emplace(steps, Attempt{draft, rules.packed, tokens}).first->second;
}

int TokenSearch::tokensWith(size_t steps) {
    return attempt(steps).tokens;
}

size_t TokenSearch::stepsFor(int limit, const std::function<void()>& onTry) {
    const size_t least = m_rules.hints.packing().empty() ? 0 : order().forced();
    if (tokensWith(least) <= limit || order().steps().size() == least)
        return least;
    std::vector<double> gains{0};
    for (const PackingCandidate& step : order().steps())
        gains.push_back(gains.back() + std::max(step.gain, 1));

    // Between one that is too few and one that is enough, the tokens fall about as the gains grow.
    size_t tooFew = least;
    std::optional<size_t> enough;
    const size_t all = gains.size() - 1;
    for (int tries = 0; tries < mostTries && tooFew + 1 < enough.value_or(all + 1) && !m_rules.stop.stop_requested();
         ++tries) {
        const double excess = tokensWith(tooFew) + (tooFew == 0 ? usualInterpreterTokens : 0) - limit;
        const double rate = enough && tooFew > 0
                                ? (tokensWith(tooFew) - tokensWith(*enough)) / (gains[*enough] - gains[tooFew])
                                : static_cast<double>(tokensWith(0)) / m_simplified.tokens();
        const auto guess =
            static_cast<size_t>(std::ranges::lower_bound(gains, gains[tooFew] + excess / rate) - gains.begin());
        const size_t steps = std::clamp(guess, tooFew + 1, enough.value_or(all + 1) - 1);
        onTry();
        (tokensWith(steps) <= limit ? enough.emplace() : tooFew) = steps;
    }
    return enough.value_or(all);
}

TokenSearch::Written TokenSearch::write(size_t steps) {
    const Attempt& chosen = attempt(steps);
    minify::Speller speller(m_rules.hints, m_style, m_rules.stop);
    if (chosen.packed.empty())
        return {speller.write(chosen.draft)};
    std::map<std::string, std::string> names;
    const PackedDraft whole = packed(speller.renamed(chosen.draft, names), chosen.packed, m_packing);
    minify::Result code =
        minify::Speller(m_rules.hints, {minify::RenamedNames::Nothing, m_style.fixedHabits}, m_rules.stop)
            .write(whole.draft);
    code.names = std::move(names);
    return {std::move(code), whole.interpreterTokens};
}

} // namespace fit

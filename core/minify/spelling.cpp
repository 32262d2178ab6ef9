#include "minify/spelling.h"

#include "cart/compression/compress.h"
#include "lang/syntax/measure.h"
#include "minify/literals.h"
#include "minify/unique_names.h"

#include <utility>

namespace minify {
namespace {

std::map<std::string, std::string> oldNames(const lang::Analysis& analysis, const Names& names) {
    std::map<std::string, std::string> found;
    for (size_t index = 0; const lang::Symbol& symbol : analysis.symbols().all()) {
        const std::string& name = names[index++];
        const std::string dot = symbol.kind == lang::SymbolKind::Field ? "." : "";
        if (!name.empty() && !symbol.isVariable() && symbol.kind != lang::SymbolKind::Label)
            found.emplace(dot + name, dot + std::string(stemOf(symbol.name)));
    }
    return found;
}

} // namespace

SpellingStyle styleOf(const Options& options) {
    return {options.renamesFields ? RenamedNames::Fields : RenamedNames::Globals,
            Habits().set(LineBreaks, options.breaksLines)};
}

Speller::Speller(const Hints& hints, SpellingStyle style, std::stop_token stop)
    : m_hints(hints), m_style(style), m_stop(std::move(stop)), m_habits(style.fixedHabits.set(DoForThen)) {}

int Speller::sizeOf(const Draft& draft) const {
    const Namer namer(draft.analysis(), m_hints, m_style.renaming);
    return cart::compressedSize(layOut(draft.analysis(), m_habits, namer.choose(m_scheme)).code);
}

Names Speller::search(const lang::Analysis& analysis) {
    const Namer namer(analysis, m_hints, m_style.renaming);
    Names names = namer.choose(m_scheme);
    int least = cart::compressedSize(layOut(analysis, m_habits, names).code);
    // A second round gains a few bytes, which are nothing to code that is far from fitting in a cart.
    const int rounds = least > 2 * lang::pico8Limits.compressed ? 1 : 2;
    const auto isSmaller = [&](Habits habits, const Names& tried) {
        const int size = m_stop.stop_requested() ? least : cart::compressedSize(layOut(analysis, habits, tried).code);
        return std::exchange(least, std::min(least, size)) > size;
    };
    const auto tryScheme = [&](const Scheme& scheme) {
        if (Names tried = namer.choose(scheme); tried != names && isSmaller(m_habits, tried)) {
            m_scheme = scheme;
            names = std::move(tried);
        }
    };
    for (int round = 0; round < rounds; ++round) {
        for (const auto order : {Scheme::Order::ByOldName, Scheme::Order::ByUse, Scheme::Order::ByPlace})
            tryScheme({order, m_scheme.letters, m_scheme.longNamesInOrder});
        for (const size_t letters : {20, 27, 40, 53})
            tryScheme({m_scheme.order, letters, m_scheme.longNamesInOrder});
        tryScheme({m_scheme.order, m_scheme.letters, !m_scheme.longNamesInOrder});
        for (size_t habit = 0; habit < HabitCount; ++habit) {
            if (const Habits tried = Habits(m_habits).flip(habit);
                !m_style.fixedHabits[habit] && isSmaller(tried, names))
                m_habits = tried;
        }
    }
    return names;
}

Draft Speller::renamed(const Draft& draft, std::map<std::string, std::string>& names) {
    const Names chosen = search(draft.analysis());
    names.merge(oldNames(draft.analysis(), chosen));
    return draft.replaced(layOut(draft.analysis(), {}, chosen));
}

Result Speller::write(const Draft& draft) {
    const Draft shortened = draft.edited(shortenLiterals(draft.tree()));
    const lang::Analysis& analysis = shortened.analysis();
    const Names names = search(analysis);
    Result result{shortened.traced(layOut(analysis, m_habits, names)), oldNames(analysis, names), {}};
    result.text.code.insert(0, m_hints.heading());
    result.text.origins.insert(result.text.origins.begin(), m_hints.heading().size(), 0);
    return result;
}

} // namespace minify

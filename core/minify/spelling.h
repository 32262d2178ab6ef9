#pragma once

#include "minify/draft.h"
#include "minify/naming.h"

namespace minify {

struct SpellingStyle {
    RenamedNames renaming = RenamedNames::Globals;
    /// Those that it has whatever they cost.
    Habits fixedHabits{};
};

SpellingStyle styleOf(const Options& options);

/// Chooses the names, blanks and short forms that PICO-8's compressor makes least of.
class Speller {
public:
    /// The hints outlive it.
    Speller(const Hints& hints, SpellingStyle style, std::stop_token stop);

    /// Compressed, with choices that are good for most carts.
    int sizeOf(const Draft& draft) const;
    /// The draft with the best names, which are added to `names` as Result has them.
    Draft renamed(const Draft& draft, std::map<std::string, std::string>& names);
    Result write(const Draft& draft);

private:
    /// Leaves the best scheme and habits.
    Names search(const lang::Analysis& analysis);

    const Hints& m_hints;
    SpellingStyle m_style;
    std::stop_token m_stop;
    Habits m_habits;
    Scheme m_scheme;
};

} // namespace minify

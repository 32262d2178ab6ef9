#pragma once

#include "fit/planning/fit.h"
#include "fit/playing/cpu_use.h"

namespace fit {

/// The plays by which a cart is measured, and by which other versions of it are then checked.
class TestPlays {
public:
    /// All outlive it. `code` is the version to hold the others to.
    TestPlays(const FitSubject& subject, const Draft& code, std::stop_token stop);

    /// The author's, and ten seconds of random buttons.
    void addQuickOnes();
    void addTour();
    const CpuUse& use() const { return m_use; }
    PlayCheck check(std::string_view code, const cart::Data& data) const;

private:
    struct Play {
        replay::Recording recording;
        /// Rather than with the game's first.
        bool startsWithOwnCart = false;
        PlayTrace trace{};
    };

    void add(Play play);
    bundle::Bundle gameWith(std::string_view code, const cart::Data& data, bool isFirst) const;

    const FitSubject& m_subject;
    const Draft& m_code;
    std::stop_token m_stop;
    CpuUse m_use;
    std::vector<Play> m_plays;
};

} // namespace fit

#pragma once

#include "past/explanation.h"
#include "past/write_search.h"

namespace past {

/// The way by which a value came to where it is, from the last write back to where it was made.
struct Trail {
    struct Link {
        /// Of the variable or field that was written, or of the call that returned it. UTF-8.
        std::string name;
        debug::Write write;
    };
    enum class End {
        /// `origin` tells.
        Explained,
        /// The last link is the making of the table, or the start of the cart.
        NeverWritten,
        /// It is an edit, or a change by the debugger.
        Outside,
        /// The timeline does not reach back far enough.
        Forgotten,
        /// It was copied too often. `origin` has the way on.
        TooLong,
    };

    Subject subject;
    std::vector<Link> links{};
    End end = End::Explained;
    /// Its inputs all have names.
    Explanation origin{};
};

/// Answers "Where did this come from?".
class OriginSearch : public Search {
public:
    static constexpr size_t mostLinks = 12;

    explicit OriginSearch(Question question) : m_question(std::move(question)) {}

    /// Empty if the question has no subject.
    const std::optional<Trail>& trail() const { return m_trail; }

private:
    void begin(replay::Timeline& timeline, Moment present) override;
    std::optional<double> step(replay::Timeline& timeline) override;
    void follow(Subject subject);
    /// Takes the write that the finder has found. False if the trail ends with it.
    bool extend(replay::Timeline& timeline, const debug::Write& write);
    void addLink(const std::string& name, const debug::Write& write);
    /// Replaces the inputs that are parts of an expression with what they were made from.
    void nameInputs(replay::Timeline& timeline);

    Question m_question;
    std::optional<Trail> m_trail;
    Subject m_subject;
    LastWriteFinder m_finder;
    int m_hops = 0;
};

} // namespace past

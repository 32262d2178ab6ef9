#pragma once

#include "minify/minify.h"

#include <memory>

namespace minify {

/// New code for a draft: words of its own, and parts of the draft, which keep their origins.
class Snippet {
public:
    Snippet() = default;
    Snippet(std::string code);
    Snippet(const char* code) : Snippet(std::string(code)) {}
    Snippet(const lang::SyntaxTree& tree, lang::Range range);
    /// Words that count as coming from that offset of the draft.
    Snippet(std::string code, uint32_t origin);

    /// Puts a blank between the two.
    Snippet& operator+=(const Snippet& more);
    friend Snippet operator+(Snippet start, const Snippet& more) { return std::move(start += more); }
    const std::string& code() const { return m_text.code; }

private:
    friend class Draft;
    static constexpr uint32_t noOrigin = UINT32_MAX;

    Text m_text;
};

/// Its own words get the origin of the range's start.
struct Replacement {
    lang::Range range;
    Snippet code;
};

std::vector<Replacement> replacementsOf(std::span<const lang::TextEdit> edits);

/// The code at one stage of minifying, with the way back to the source. Copies are cheap.
class Draft {
public:
    /// `source` outlives the draft.
    explicit Draft(const lang::Analysis& source);

    const lang::Analysis& analysis() const { return *m_analysis; }
    const lang::SyntaxTree& tree() const { return m_analysis->tree(); }
    /// The offset in the source that a token came from.
    uint32_t originOf(uint32_t token) const { return (*m_origins)[tree().tokens[token].range.begin]; }

    /// `text` was made from this draft. Makes its origins those in the source.
    Text traced(Text text) const;
    Draft replaced(Text text) const;
    /// The edits may come in any order. Each gets the blanks that keep it apart from its neighbours.
    Draft edited(std::vector<Replacement> edits) const;
    Draft edited(std::span<const lang::TextEdit> edits) const;
    bool isSameAs(const Draft& other) const { return m_analysis == other.m_analysis; }
    int tokens() const { return m_analysis->tokensIn(tree().root); }

private:
    std::shared_ptr<const lang::Analysis> m_analysis;
    /// With one more for the end of the code.
    std::shared_ptr<const std::vector<uint32_t>> m_origins;
};

} // namespace minify

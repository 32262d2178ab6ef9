#pragma once

#include "minify/minify.h"

#include <memory>

namespace minify {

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
    Draft edited(std::vector<lang::TextEdit> edits) const;

private:
    std::shared_ptr<const lang::Analysis> m_analysis;
    /// With one more for the end of the code.
    std::shared_ptr<const std::vector<uint32_t>> m_origins;
};

} // namespace minify

#pragma once

#include "lang/analysis/symbols.h"
#include "lang/syntax/edits.h"

#include <unordered_set>

namespace lang {

/// A cart's code, parsed and with its names resolved, errors or not. It never changes, so threads can share it.
///
/// Offsets and ranges, here and in all that takes an Analysis, are those of source().text(), and text is P8SCII.
/// Source::position() and Source::offset() lead to and from what the user sees, and toFileEdits() does so for edits.
class Analysis {
public:
    explicit Analysis(Source source);
    Analysis(const Analysis&) = delete;
    Analysis& operator=(const Analysis&) = delete;

    const Source& source() const { return m_source; }
    const SyntaxTree& tree() const { return m_tree; }
    const Symbols& symbols() const { return m_symbols; }

    /// Whether the code parses, with all its includes.
    bool isWhole() const { return m_tree.problems.empty() && m_source.problems().empty(); }
    /// Null for the root.
    const Node* parent(const Node& node) const;
    /// The innermost node that a token is part of.
    const Node& nodeOf(uint32_t token) const;
    /// The first token that ends after `offset`; at worst EndOfCode.
    uint32_t tokenFrom(uint32_t offset) const;
    /// The PICO-8 tokens of those that lie in a range, even in part.
    int tokensIn(Range range) const;
    int tokensIn(const Node& node) const { return m_costBefore[node.endToken] - m_costBefore[node.firstToken]; }
    /// Whether a string in the code holds this name as a word, as in `split"x,y"`, or is joined to something
    /// and could be its start or end, as in `"draw_"..state`. Strings that are only printed do not count.
    bool isInString(std::string_view name) const;

private:
    void adoptParts(const Node& node);
    void addWords(const Node& string);

    Source m_source;
    SyntaxTree m_tree;
    Symbols m_symbols;
    /// By node, and by token.
    std::vector<const Node*> m_parents;
    std::vector<const Node*> m_owners;
    std::vector<int> m_costBefore;
    std::unordered_set<std::string> m_words;
    std::unordered_set<std::string> m_affixes;
};

} // namespace lang

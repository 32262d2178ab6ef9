#pragma once

#include "lang/syntax/syntax_tree.h"

#include <string>
#include <vector>

namespace lang {

/// The functions of a tree, with what it takes to recognise each in another version of the code.
class FunctionIndex {
public:
    /// Hashes of tokens. Blanks and comments leave no trace, and a function within counts as one token.
    using Shape = std::vector<size_t>;

    struct Entry {
        const Node* node = nullptr;
        /// Where it is put, such as "player.update", "states[].draw" or "foreach()".
        std::string label;
        Shape body;
        /// The start of the table or statement that it stands in.
        Shape context;
        std::vector<int> inner;
    };

    /// The tree must outlive this.
    explicit FunctionIndex(const SyntaxTree& tree);

    const SyntaxTree& tree() const { return m_tree; }
    /// The top level comes first, and then the functions in the order of the code, as the lowering meets them.
    const std::vector<Entry>& entries() const { return m_entries; }

    Shape shape(const Node& node, size_t limit = SIZE_MAX) const {
        return shape(node.firstToken, node.endToken, limit);
    }
    /// Of the tokens that start in that part of the code.
    Shape shape(Range range) const;

private:
    Shape shape(uint32_t first, uint32_t end, size_t limit) const;
    /// The node's tokens without blanks, with "." for ":".
    std::string spell(const Node& node) const;
    std::string childLabel(const Node& parent, size_t index, const std::string& label) const;
    void collect();

    const SyntaxTree& m_tree;
    std::vector<Entry> m_entries;
    /// By token: the entry of the function that starts there, or 0.
    std::vector<int> m_startsEntry;
    /// By token. The same tokens mean something else if a short `if` or `while` ends elsewhere among them.
    std::vector<uint8_t> m_bodiesEnded;
};

/// From 0 to 1: the share of tokens that two shapes have in common.
double likeness(FunctionIndex::Shape a, FunctionIndex::Shape b);

/// How the functions of one version of the code live on in another. All numbers are entries of the outlines.
struct FunctionMatch {
    static constexpr int none = -1;

    /// By old function: the one whose code its closures should run. One that was defined twice may share it.
    std::vector<int> successor;
    /// By new function: the old one that it is a version of.
    std::vector<int> origin;
};

FunctionMatch matchFunctions(const FunctionIndex& before, const FunctionIndex& after);

} // namespace lang

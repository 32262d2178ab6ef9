#pragma once

#include "lang/analysis/analysis.h"

#include <optional>

namespace lang {

/// What the text of a function says about it.
struct FunctionFacts {
    /// The root, for the top level.
    const Node* node = nullptr;
    /// The function that it stands in; -1 for the top level.
    int outer = -1;
    /// Its parameters come first, and a method's `self` before those.
    std::vector<const Symbol*> variables{};
    size_t parameterCount = 0;
    bool takesAnyNumber = false;
    /// The most values that a `return` lists, and whether one may give more.
    size_t resultCount = 0;
    bool givesAnyNumber = false;
    /// A `return` of its may give a table or a function.
    bool returnsObject = false;
    /// The parameter that it always returns, if there is one.
    std::optional<size_t> returned{};
    /// By bit, the parameters that it hands on whole, rather than just using their fields. `...` has all later bits.
    /// It is 0 for a function whose calls need not be told apart.
    uint32_t passedOn = 0;

    size_t tokens() const { return node->endToken - node->firstToken; }
};

/// The functions of a cart in the order of the code, after the top level, as in FunctionIndex.
class FunctionList {
public:
    explicit FunctionList(const Analysis& analysis);

    const std::vector<FunctionFacts>& all() const { return m_functions; }
    const FunctionFacts& operator[](int index) const { return m_functions[index]; }
    /// The innermost that holds a token.
    int around(uint32_t token) const { return m_around[token]; }
    /// Of a function's node; 0 for null.
    int indexOf(const Node* function) const { return function ? m_indexes.at(function) : 0; }
    /// Among the variables of its function.
    size_t placeOf(const Symbol& variable) const { return m_places[&variable - m_symbols]; }
    /// The local or parameter `_ENV` that is in scope at a token, or null.
    const Symbol* environmentAt(uint32_t token) const {
        return m_environments.empty() ? nullptr : m_environments[token];
    }

private:
    void findFunctions(const SyntaxTree& tree);
    void findEnvironments(const Analysis& analysis);
    std::optional<size_t> returnedBy(const Analysis& analysis, const FunctionFacts& function,
                                     std::span<const Node> values) const;
    void findTraits(const Analysis& analysis);

    const Symbol* m_symbols;
    std::vector<FunctionFacts> m_functions;
    std::unordered_map<const Node*, int> m_indexes;
    /// By token, by symbol, and by token.
    std::vector<int> m_around;
    std::vector<uint32_t> m_places;
    std::vector<const Symbol*> m_environments;
};

/// What uses a value: its parent, but for brackets, `and` and `or`, which pass it on. Also the child that it comes by.
std::pair<const Node*, const Node*> userOf(const Analysis& analysis, const Node& value);

} // namespace lang

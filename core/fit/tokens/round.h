#pragma once

#include "fit/tokens/tokens.h"
#include "lang/analysis/expressions.h"
#include "lang/analysis/tree_queries.h"
#include "lang/analysis/value_facts.h"
#include "lang/shapes/holed_lists.h"
#include "lang/syntax/claims.h"

#include <algorithm>

namespace fit {

using lang::Node;
using lang::Range;
using lang::Symbol;
using minify::Replacement;
using minify::Snippet;
using N = lang::NodeKind;
using T = lang::TokenKind;

/// One pass over a draft: what is known of it, and the edits so far, none of which gets in another's way.
class Round {
public:
    /// Both outlive it.
    Round(const Draft& code, const SavingRules& given);

    /// Null if the code is too tangled for them.
    const lang::Shapes* shapes() { return m_shapes.get(); }
    lang::HoledLists holedLists() { return {analysis, facts, m_shapes}; }
    const lang::FunctionList& functions();

    const Node& child(const Node& node, size_t index) const { return tree.child(node, index); }
    /// Those of the List or Block that is the node's child.
    std::span<const Node> items(const Node& node, size_t index) const { return tree.children(child(node, index)); }
    const Node& parent(const Node& node) const { return *analysis.parent(node); }
    const Symbol* symbolOf(const Node& node) const { return lang::symbolOf(analysis, node); }
    T operatorOf(const Node& node) const { return tree.token(node).kind; }
    Range at(uint32_t token) const { return tree.tokens[token].range; }
    /// The tokens from `first` up to `end`.
    Range between(uint32_t first, uint32_t end) const;
    Range rangeOf(std::span<const Node> nodes) const {
        return between(nodes.front().firstToken, nodes.back().endToken);
    }

    Snippet copy(const Node& node) const { return {tree, tree.range(node)}; }
    Snippet copy(Range range) const { return {tree, range}; }
    /// With edits that lie within the range made.
    Snippet copy(Range range, std::vector<Replacement> edits) const;
    /// Puts code in a node's place, in brackets if its outermost operator has a precedence that needs them.
    Replacement put(const Node& place, const Snippet& code, int precedence) const;
    /// The same for one value of an expression, or of `code` that is made from it.
    Replacement put(const Node& place, const Node& value) const { return put(place, value, copy(value)); }
    Replacement put(const Node& place, const Node& value, const Snippet& code) const;
    /// As it is, but that a bracket at the start of a statement is kept from calling the end of the one before.
    Replacement guarded(const Node& place, const Snippet& code) const;
    /// In brackets unless it binds at least that tightly.
    Snippet operand(const Node& value, int precedence) const;
    std::string freshName(std::string_view stem);

    bool isPacked(const Node& node) const { return m_isPacked[node.firstToken]; }
    /// Whether it is, or has in it, a function that will be packed or that a hint is about.
    bool holdsMarkedFunction(const Node& node) const;
    /// Never in a function that will be packed.
    bool mayCost(const Node& place, int cycles) const;

    /// Takes all the edits, unless they, or the further ranges that they rely on, touch those of an earlier offer.
    bool offer(std::vector<Replacement> edits, std::vector<Range> claims = {});
    bool isFree(Range range) const { return m_claims.isFree(range); }
    /// Makes the edits, and forgets them. It gives the draft as it was if they pass one of Lua's limits.
    Draft finish();

    const Draft& draft;
    const SavingRules& rules;
    const lang::Analysis& analysis;
    const lang::SyntaxTree& tree;
    const lang::EffectFinder effects;
    const lang::ValueFacts facts;

private:
    lang::LazyShapes m_shapes;
    std::unique_ptr<const lang::FunctionList> m_functions;
    /// By token.
    std::vector<bool> m_isPacked;
    /// Their first tokens, sorted.
    std::vector<uint32_t> m_markedFunctions;
    int m_nextNumber = 0;
    lang::Claims m_claims;
    std::vector<Replacement> m_edits;
};

} // namespace fit

#pragma once

#include "lang/analysis/effects.h"

namespace lang {

/// What the text of an expression proves about its value. Where in doubt, each says no.
class ValueFacts {
public:
    /// The analysis outlives it.
    ValueFacts(const Analysis& analysis, const EffectFinder& effects)
        : m_analysis(analysis), m_tree(analysis.tree()), m_hasOperatorHooks(effects.hasOperatorHooks()) {}

    bool givesOneValue(const Node& node) const;
    /// It is a number, or raises an error.
    bool isNumeric(const Node& node) const;
    /// It is true or false.
    bool isBoolean(const Node& node) const;
    /// It is neither nil nor false.
    bool isTruthy(const Node& node) const;

private:
    /// One that gives a number whatever it is given.
    bool callsNumberBuiltin(const Node& node) const;

    const Analysis& m_analysis;
    const SyntaxTree& m_tree;
    bool m_hasOperatorHooks;
};

} // namespace lang

#pragma once

#include "cart/model/fixed.h"
#include "lang/analysis/analysis.h"

#include <optional>
#include <set>
#include <unordered_map>

namespace lang {

/// Which values reach the arguments of built-ins. All of it points into the analysis.

struct Argument {
    const Node* node = nullptr;
    Role role = Role::Other;
    /// Of a numeral with or without a sign, a string that holds one, or a name that is only ever set to one.
    std::optional<cart::fixed::Raw> constant;
    /// What a name is only ever set to; otherwise the node itself.
    const Node* value = nullptr;
};

struct BuiltinCall {
    enum class Certainty {
        Sure,
        /// It has the built-in's name, but the cart gives that name a value of its own, as when it wraps the built-in.
        ByName,
        /// It calls a function of the cart that passes its first argument on as the built-in's first.
        PassedOn,
    };

    const Node* node = nullptr;
    const Builtin* builtin = nullptr;
    Certainty certainty = Certainty::Sure;
    std::vector<Argument> arguments;

    /// The first with that role, or null.
    const Argument* find(Role role) const;
};

/// The calls of those built-ins whose arguments have roles, in the order of the code.
std::vector<BuiltinCall> builtinCalls(const Analysis& analysis);

/// The built-in whose name a call has, whatever the cart has made of that name; else null.
const Builtin* builtinNamedBy(const SyntaxTree& tree, const Node& call);

/// The small whole numbers that an expression may have. A table stands for its items.
struct PossibleValues {
    /// Numbers this far from 0 are left out: they name no sprite, sound or colour.
    static constexpr int limit = 256;

    std::set<int> values;
    /// False if it may have others too.
    bool isComplete = true;

    static PossibleValues unknown() { return {{}, false}; }
    /// From 0 up to, but without, `end`; unknown if those are many.
    static PossibleValues below(int end);
    void add(int value);
    void add(const PossibleValues& other);
};

/// Traces values back through assignments, table items and arguments, with no regard for the order of the code. Its
/// work is bounded, whatever the code: what is left over is unknown.
class ValueTracer {
public:
    explicit ValueTracer(const Analysis& analysis);

    /// The map's own tiles are not among them.
    PossibleValues of(const Node& node, int depth = 0);
    /// Of a numeral, rounded down.
    std::optional<int> literal(const Node& node) const;

private:
    void addSource(const Node& holder, const Node& value);
    void addSources(std::span<const Node> holders, std::span<const Node> values);
    void addSources(const Node& node);
    void addArguments(const Node& call);
    PossibleValues anyOf(std::span<const Node> nodes, int depth);
    PossibleValues ofSymbol(const Symbol* symbol, int depth);
    PossibleValues ofLoop(const Node& limits) const;
    PossibleValues ofCall(const Node& call, int depth);
    PossibleValues ofBinary(const Node& node, int depth);

    const Analysis& m_analysis;
    const SyntaxTree& m_tree;
    std::unordered_map<const Symbol*, std::vector<const Node*>> m_sources;
    std::unordered_map<const Symbol*, const Node*> m_functions;
    std::unordered_map<const Symbol*, PossibleValues> m_known;
    size_t m_steps = 0;
};

} // namespace lang

#pragma once

#include "fit/packing/packed_frame.h"

#include <functional>

namespace fit {

/// Turns one function into terms, in Lua's own order of evaluation. Throws CannotPack.
class FunctionPacker {
public:
    FunctionPacker(PackingContext& context, const lang::Node& function, const FunctionPacker* outer);

    /// Gives the label of its start.
    int run();
    const PackedFrame& frame() const { return m_frame; }

private:
    using Nodes = std::span<const lang::Node>;
    /// Statements that run one after another, and give nothing that is needed.
    using Steps = std::vector<TermId>;

    /// What an assignment sets. Its table and key are ready to be used more than once.
    struct Target {
        const lang::Node* node = nullptr;
        TermId table = noTerm, key = noTerm;
        /// Lua reads its table or key only when the value is there.
        bool isLate = false;
    };
    struct Label {
        size_t depth = 0;
        /// None while the code after it is still being packed.
        TermId term = noTerm;
        std::optional<int> address{};
    };

    // packed_statements.cpp. `next` is what follows; with noTerm, nothing does and any values may be given.
    TermId block(Nodes statements, TermId next);
    TermId statement(const lang::Node& node, TermId next);
    TermId then(TermId first, TermId next) const;
    TermId then(const Steps& steps, TermId next) const;
    TermId branches(const lang::Node& node, TermId next);
    TermId loop(const lang::Node& node, TermId next);
    TermId forLoop(const lang::Node& node);
    /// Leaves the loops that are deeper than `depth`.
    TermId leaveFor(TermId target, size_t depth) const;
    TermId jump(const lang::Node& node);

    // packed_assignments.cpp
    Steps declaration(const lang::Node& node);
    Steps assignment(Nodes targets, Nodes values);
    Steps update(const lang::Node& node);
    /// One for each of `count` names. Those that cannot wait until they are stored are worked out in `steps`.
    std::vector<TermId> spread(Nodes values, size_t count, const std::function<bool(size_t)>& mayWait, Steps& steps);
    Target targetOf(const lang::Node& node, Nodes later, const std::function<bool(const lang::Node&)>& mayWait,
                    Steps& steps);
    TermId store(const Target& target, TermId value);
    TermId keep(TermId value, Steps& steps);

    // packed_expressions.cpp
    /// Only the first of its values counts.
    TermId value(const lang::Node& node);
    /// Exactly the values of a list.
    TermId list(Nodes nodes, size_t leastCount = 0);
    /// The first value of each, and all of the last.
    TermId chain(std::span<const TermId> terms) const;
    TermId constant(TermId plain) const { return m_graph.operation(Operation::Constant, plain); }
    TermId keyOf(const lang::Node& node) const;
    TermId index(TermId table, TermId key) const;
    TermId name(const lang::Node& node);
    TermId binary(lang::TokenKind symbol, const lang::Node& left, const lang::Node& right);
    TermId table(const lang::Node& node);
    TermId closure(const lang::Node& function);
    /// The local that holds the table of a global, or null.
    const lang::Symbol* environmentOf(const lang::Node& name) const;
    /// Whether a name is PICO-8's own local, or `_ENV`, and the cart sets it.
    bool isSetAbove(const lang::Node& name) const;
    /// A literal, or a variable that no call can change.
    bool isInert(const lang::Node& node) const;
    /// Whether Lua reads it after the later nodes, which may change it.
    bool isReadLate(const lang::Node& node, Nodes later, bool isTable) const;

    const lang::Node& child(const lang::Node& node, size_t index) const { return m_tree.child(node, index); }
    Nodes items(const lang::Node& node, size_t index) const { return m_tree.children(child(node, index)); }
    const lang::Symbol& symbolOf(const lang::Node& node) const {
        return *m_context.analysis.symbols().ofToken(node.token);
    }

    PackingContext& m_context;
    const lang::SyntaxTree& m_tree;
    TermGraph& m_graph;
    const lang::Node& m_function;
    PackedFrame m_frame;
    /// Of the expression in hand, through all outer functions.
    int m_depth = 0;
    /// What follows each loop around the statement in hand, the innermost last.
    std::vector<TermId> m_loopEnds;
    std::map<const lang::Symbol*, Label> m_labels;
};

} // namespace fit

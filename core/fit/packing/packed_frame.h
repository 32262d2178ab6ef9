#pragma once

#include "fit/packing/term_graph.h"
#include "lang/analysis/effects.h"
#include "lang/shapes/function_facts.h"

#include <set>

namespace fit {

/// Thrown for a function that is past a limit of the packer.
struct CannotPack {};

/// What the functions that are packed together share.
struct PackingContext {
    PackingContext(const lang::Analysis& code, bool isPlain, bool traces)
        : analysis(code), tree(code.tree()), functions(code), effects(code), hasPlainGlobals(isPlain),
          isTraced(traces) {}

    const lang::Analysis& analysis;
    const lang::SyntaxTree& tree;
    const lang::FunctionList functions;
    const lang::EffectFinder effects;
    /// As in SavingRules and InterpreterSetup.
    const bool hasPlainGlobals, isTraced;
    TermGraph graph{isTraced};
};

/// Where a packed function keeps its variables. Its frame has the table of its upvalues at 1, and its arguments after
/// that. A closure gets a copy of each variable that it uses; so one that may change afterwards is in a box, which is a
/// table of one item. If that belongs to a function that is not packed, it is reached through closures instead.
class PackedFrame {
public:
    /// `outer` is null unless that is packed too.
    PackedFrame(PackingContext& context, const lang::Node& function, const PackedFrame* outer);

    /// Of one of its own. That of a loop's first variable has a free one after it.
    TermId slotOf(const lang::Symbol& variable) const { return m_graph.whole(m_places.at(&variable).index); }
    bool isBoxed(const lang::Symbol& variable) const { return m_places.at(&variable).holder == Holder::Box; }
    /// Whether nothing but an assignment in this very function can change it.
    bool isPlain(const lang::Symbol& variable) const { return m_places.at(&variable).holder == Holder::Value; }
    /// Of the first argument that has no parameter.
    TermId firstExtra() const { return m_graph.whole(m_firstExtra); }
    /// A slot that is free until the next call of endStatement().
    TermId temporary() { return m_graph.whole(m_nextTemporary++); }
    void endStatement() { m_nextTemporary = m_firstTemporary; }

    TermId read(const lang::Symbol& variable) const;
    TermId write(const lang::Symbol& variable, TermId value) const;
    TermId declare(const lang::Symbol& variable, TermId value) const;

    /// What a closure of it is given, trace aside: as terms of the outer frame, or as Lua code.
    std::vector<TermId> upvaluesIn(const PackedFrame& outer) const;
    std::vector<std::string> nativeUpvalues() const;

private:
    enum class Holder { Value, Box, Getter, GetterAndSetter };
    struct Place {
        Holder holder = Holder::Value;
        bool isUpvalue = false;
        int index = 0;
    };

    void placeOwn(const lang::FunctionFacts& facts, const std::set<const lang::Symbol*>& captured);
    bool mayChangeAfterCapture(const lang::Symbol& variable, const lang::Node* closure) const;
    /// Its value, box or getter; or with `next` 1, its setter.
    TermId holderOf(const Place& place, int next = 0) const;

    const PackingContext& m_context;
    TermGraph& m_graph;
    std::map<const lang::Symbol*, Place> m_places;
    /// In the order of their places.
    std::vector<const lang::Symbol*> m_upvalues;
    int m_firstExtra = 0, m_firstTemporary = 0, m_nextTemporary = 0;
};

/// Lua code for closures that read and set a variable.
std::string getterOf(std::string_view name);
std::string setterOf(std::string_view name);

} // namespace fit

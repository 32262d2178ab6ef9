#include "fit/packing/function_packer.h"
#include "fit/tokens/round.h"

#include <ranges>

namespace fit {
namespace {

/// Makes an iterator give a table of its values, for a loop with more variables than the interpreter has.
constexpr const char* gatheringCode =
    "function(f,s,c) return function() local r={f(s,c)} c=r[1] return c~=nil and r or nil end end";

} // namespace

FunctionPacker::FunctionPacker(PackingContext& context, const Node& function, const FunctionPacker* outer)
    : m_context(context), m_tree(context.tree), m_graph(context.graph), m_function(function),
      m_frame(context, function, outer ? &outer->m_frame : nullptr), m_depth(outer ? outer->m_depth : 0) {}

int FunctionPacker::run() {
    if (m_function.kind == N::Method)
        throw CannotPack();
    Steps boxing;
    for (const Node& parameter : items(m_function, 0)) {
        if (parameter.kind == N::Name && m_frame.isBoxed(symbolOf(parameter)))
            boxing.push_back(m_frame.declare(symbolOf(parameter),
                                             m_graph.operation(Operation::Local, m_frame.slotOf(symbolOf(parameter)))));
    }
    const int start = m_graph.addLabel();
    m_graph.place(start, then(boxing, block(items(m_function, 1), m_graph.nothing())));
    return start;
}

TermId FunctionPacker::block(Nodes statements, TermId next) {
    for (const Node& node : statements) {
        if (node.kind == N::Label)
            m_labels[&symbolOf(node)] = {m_loopEnds.size()};
    }
    for (const Node& node : statements | std::views::reverse) {
        m_frame.endStatement();
        next = statement(node, next);
    }
    return next == noTerm ? m_graph.nothing() : next;
}

TermId FunctionPacker::then(TermId first, TermId next) const {
    first = m_graph.traced(first);
    const Operation kind = m_graph.terms()[first].operation;
    const bool givesNothing = kind == Operation::SetLocal || kind == Operation::SetGlobal ||
                              kind == Operation::SetField || kind == Operation::SetIndex || kind == Operation::While ||
                              kind >= Operation::NumericFor;
    if (next == noTerm || (givesNothing && next == m_graph.nothing()))
        return first;
    return m_graph.operation(Operation::Then, first, next);
}

TermId FunctionPacker::then(const Steps& steps, TermId next) const {
    for (const TermId step : steps | std::views::reverse)
        next = then(step, next);
    return next;
}

TermId FunctionPacker::statement(const Node& node, TermId next) {
    switch (node.kind) {
    case N::Empty: return next;
    case N::Local:
    case N::LocalFunction: return then(declaration(node), next);
    case N::FunctionStatement:
        return then(assignment(m_tree.children(node).first(1), m_tree.children(node).last(1)), next);
    case N::Assign: return then(assignment(items(node, 0), items(node, 1)), next);
    case N::CompoundAssign: return then(update(node), next);
    case N::If: return branches(node, next);
    case N::Do: return block(items(node, 0), next);
    case N::Return: return leaveFor(m_graph.tracedList(list(m_tree.children(node))), 0);
    case N::Break: return leaveFor(m_loopEnds.back(), m_loopEnds.size() - 1);
    case N::Goto: return jump(node);
    case N::Label: {
        Label& label = m_labels.at(&symbolOf(node));
        label.term = next == noTerm ? m_graph.nothing() : next;
        if (label.address)
            m_graph.place(*label.address, label.term);
        return next;
    }
    default: return lang::isLoop(node) ? loop(node, next) : then(value(node), next);
    }
}

TermId FunctionPacker::branches(const Node& node, TermId next) {
    // Unless a branch leaves, what follows need not be part of each.
    const bool isApart = next != m_graph.nothing() && lang::exitsOf(m_context.analysis, {&node, 1}).empty();
    const TermId end = isApart ? noTerm : next;
    const Nodes parts = m_tree.children(node);
    TermId rest = parts.size() % 2 == 1 ? block(m_tree.children(parts.back()), end) : end;
    for (size_t at = parts.size() / 2 * 2; at > 0; at -= 2) {
        const TermId body = block(m_tree.children(parts[at - 1]), end);
        const TermId test = value(parts[at - 2]);
        rest = rest == noTerm ? m_graph.operation(Operation::And, test, body)
                              : m_graph.operation(Operation::If, test, body, rest);
    }
    return isApart ? then(rest, next) : rest;
}

TermId FunctionPacker::loop(const Node& node, TermId next) {
    const Nodes body = items(node, node.kind == N::Repeat ? 0 : node.childCount - 1);
    const TermId after = next == noTerm ? m_graph.nothing() : next;
    m_loopEnds.push_back(after);
    TermId whole = noTerm;
    if (node.kind == N::While) {
        const TermId test = value(child(node, 0));
        whole = m_graph.operation(Operation::While, test, block(body, m_graph.nothing()));
    } else if (node.kind == N::Repeat) {
        const TermId test = m_graph.operation(Operation::If, value(child(node, 1)), constant(after), m_graph.nothing());
        whole = m_graph.operation(Operation::While, constant(m_graph.whole(1)), block(body, test));
    } else {
        whole = forLoop(node);
    }
    m_loopEnds.pop_back();
    const bool isLeft = node.kind == N::Repeat || !lang::exitsOf(m_context.analysis, body).empty();
    return isLeft ? m_graph.operation(Operation::Leave, whole, after) : then(whole, next);
}

TermId FunctionPacker::forLoop(const Node& node) {
    const bool isNumeric = node.kind == N::NumericFor;
    const Nodes names = isNumeric ? m_tree.children(node).first(1) : items(node, 0);
    const Nodes given = items(node, 1);
    const TermId slot = m_frame.slotOf(symbolOf(names[0]));
    TermId source = noTerm;
    if (isNumeric) {
        source = chain(std::array{value(given[0]), value(given[1]),
                                  given.size() > 2 ? value(given[2]) : constant(m_graph.whole(1))});
    } else {
        source = list(given);
    }
    const bool isGathered = names.size() > 2;
    if (isGathered)
        source = m_graph.operation(Operation::Call, constant(m_graph.native(gatheringCode)), source);
    Steps start;
    for (size_t at = names.size(); at > 0; --at) {
        const Symbol& variable = symbolOf(names[at - 1]);
        if (isGathered)
            start.push_back(m_frame.declare(
                variable, m_graph.operation(Operation::LocalField, slot, m_graph.whole(static_cast<int>(at)))));
        else if (m_frame.isBoxed(variable))
            start.push_back(m_frame.declare(variable, m_graph.operation(Operation::Local, m_frame.slotOf(variable))));
    }
    return m_graph.operation(isNumeric ? Operation::NumericFor : Operation::GenericFor, slot, source,
                             then(start, block(items(node, 2), m_graph.nothing())));
}

TermId FunctionPacker::leaveFor(TermId target, size_t depth) const {
    for (; depth < m_loopEnds.size(); ++depth)
        target = constant(target);
    return target;
}

TermId FunctionPacker::jump(const Node& node) {
    Label& label = m_labels.at(&symbolOf(node));
    if (label.term != noTerm)
        return leaveFor(label.term, label.depth);
    if (!label.address)
        label.address = m_graph.addLabel();
    return leaveFor(m_graph.operation(Operation::Jump, m_graph.address(*label.address)), label.depth);
}

} // namespace fit

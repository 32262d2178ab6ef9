#include "fit/packing/function_packer.h"
#include "fit/tokens/round.h"

#include <ranges>

namespace fit {

TermId FunctionPacker::keep(TermId value, Steps& steps) {
    const TermId slot = m_frame.temporary();
    steps.push_back(m_graph.operation(Operation::SetLocal, slot, value));
    return m_graph.operation(Operation::Local, slot);
}

std::vector<TermId> FunctionPacker::spread(Nodes values, size_t count, const std::function<bool(size_t)>& mayWait,
                                           Steps& steps) {
    const bool isOpen = !values.empty() && values.size() < count && lang::isMultiple(values.back());
    std::vector<TermId> terms;
    for (size_t at = 0; at + (isOpen ? 1 : 0) < values.size(); ++at)
        terms.push_back(at < count && mayWait(at) ? value(values[at]) : keep(value(values[at]), steps));
    const TermId rest = isOpen ? keep(m_graph.operation(Operation::Table, value(values.back())), steps) : noTerm;
    for (int place = 1; terms.size() < count; ++place)
        terms.push_back(isOpen ? index(rest, constant(m_graph.whole(place))) : m_graph.nothing());
    terms.resize(count);
    return terms;
}

FunctionPacker::Steps FunctionPacker::declaration(const Node& node) {
    if (node.kind == N::LocalFunction) {
        const Symbol& variable = symbolOf(child(node, 0));
        if (!m_frame.isBoxed(variable))
            return {m_frame.declare(variable, closure(child(node, 1)))};
        return {m_frame.declare(variable, m_graph.nothing()), m_frame.write(variable, closure(child(node, 1)))};
    }
    const Nodes names = items(node, 0);
    const Nodes values = items(node, 1);
    // Their slots are new, so each value can go straight to its own.
    const bool isInStep = values.size() == names.size() ||
                          (values.size() < names.size() && (values.empty() || !lang::isMultiple(values.back())));
    Steps steps;
    const std::vector<TermId> terms = spread(values, names.size(), [isInStep](size_t) { return isInStep; }, steps);
    for (size_t at = 0; at < names.size(); ++at)
        steps.push_back(m_frame.declare(symbolOf(names[at]), terms[at]));
    return steps;
}

FunctionPacker::Target FunctionPacker::targetOf(const Node& node, Nodes later,
                                                const std::function<bool(const Node&)>& mayWait, Steps& steps) {
    Target target{&node};
    if (node.kind == N::Name) {
        if (const Symbol* environment = environmentOf(node)) {
            target.table = m_frame.read(*environment);
            target.key = constant(keyOf(node));
            target.isLate = !m_frame.isPlain(*environment);
        }
        return target;
    }
    const Nodes parts = m_tree.children(node);
    const bool isTableLate = isReadLate(parts[0], later, true) || isReadLate(parts[0], parts.subspan(1), true);
    const bool isKeyLate = parts.size() > 1 && isReadLate(parts[1], later, false);
    target.isLate = isTableLate || isKeyLate;
    const auto termOf = [&](const Node& part, bool isLate) {
        const bool waits = isLate || (target.isLate ? isInert(part) && mayWait(part) : mayWait(part));
        return waits ? value(part) : keep(value(part), steps);
    };
    target.table = termOf(parts[0], isTableLate);
    target.key = parts.size() > 1 ? termOf(parts[1], isKeyLate) : constant(keyOf(node));
    return target;
}

TermId FunctionPacker::store(const Target& target, TermId value) {
    if (target.table != noTerm) {
        const Term key = m_graph.terms()[target.key];
        return key.operation == Operation::Constant
                   ? m_graph.operation(Operation::SetField, target.table, key.operands[0], value)
                   : m_graph.operation(Operation::SetIndex, target.table, target.key, value);
    }
    const Symbol& symbol = symbolOf(*target.node);
    if (symbol.isVariable())
        return m_frame.write(symbol, value);
    if (isSetAbove(*target.node))
        return m_graph.operation(Operation::Call, constant(m_graph.native(setterOf(symbol.name))), value);
    return m_graph.operation(Operation::SetGlobal, keyOf(*target.node), value);
}

FunctionPacker::Steps FunctionPacker::assignment(Nodes targets, Nodes values) {
    const bool isSingle = targets.size() == 1 && values.size() == 1;
    const auto isAssigned = [&](const Node& node) {
        return node.kind == N::Name && std::ranges::any_of(targets, [&](const Node& target) {
                   return target.kind == N::Name && &symbolOf(target) == &symbolOf(node);
               });
    };
    const auto staysTheSame = [&](const Node& node) { return isInert(node) && !isAssigned(node); };
    Steps steps;
    std::vector<Target> places;
    for (const Node& target : targets) {
        const bool setsItsPart = std::ranges::any_of(m_tree.children(target), isAssigned);
        places.push_back(targetOf(
            target, setsItsPart ? Nodes() : values, [&](const Node& part) { return isSingle || staysTheSame(part); },
            steps));
    }
    // The globals among the targets are those of the `_ENV` before.
    const auto isEnvironment = [&](const Node& target) {
        return target.kind == N::Name && symbolOf(target).name == lang::environmentName;
    };
    for (Target& place : std::ranges::any_of(targets, isEnvironment) ? std::span(places) : std::span<Target>()) {
        const Node& node = *place.node;
        if (node.kind != N::Name || symbolOf(node).isVariable() || isSetAbove(node))
            continue;
        const TermId chunk =
            place.table != noTerm
                ? noTerm
                : m_graph.operation(Operation::Call, constant(m_graph.native(getterOf(lang::environmentName))),
                                    m_graph.nothing());
        place.table = keep(place.table != noTerm ? place.table : chunk, steps);
        place.key = constant(keyOf(node));
    }
    // Lua stores from last to first, so the last value need not be kept.
    const auto mayWait = [&](size_t at) {
        return staysTheSame(values[at]) ||
               (at + 1 == targets.size() && at + 1 == values.size() && !places.back().isLate);
    };
    const std::vector<TermId> terms = spread(values, targets.size(), mayWait, steps);
    for (size_t at = targets.size(); at > 0; --at)
        steps.push_back(store(places[at - 1], terms[at - 1]));
    return steps;
}

FunctionPacker::Steps FunctionPacker::update(const Node& node) {
    const Node& place = child(node, 0);
    const T symbol = m_tree.token(node).operation;
    Steps steps;
    const Target target =
        targetOf(place, m_tree.children(node).last(1), [this](const Node& part) { return isInert(part); }, steps);
    const TermId result =
        place.kind == N::Name
            ? binary(symbol, place, child(node, 1))
            : m_graph.operation(binaryOperation(symbol), index(target.table, target.key), value(child(node, 1)));
    const TermId stored = target.isLate ? keep(result, steps) : result;
    steps.push_back(store(target, stored));
    return steps;
}

} // namespace fit

#include "fit/packing/packed_frame.h"

#include "fit/tokens/variable_facts.h"

namespace fit {
namespace {

constexpr int upvaluesSlot = 1;
/// In a function with `...`, the slots after the parameters are taken.
constexpr int firstSlotApart = -900;

/// The variable that a token uses: its own, or the `_ENV` in which it is looked up.
const Symbol* variableAt(const PackingContext& context, uint32_t token) {
    const Symbol* symbol = context.analysis.symbols().ofToken(token);
    if (!symbol || symbol->kind != lang::SymbolKind::Global)
        return symbol && symbol->isVariable() ? symbol : nullptr;
    return symbol->isLocalBuiltin() ? nullptr : context.functions.environmentAt(token);
}

} // namespace

PackedFrame::PackedFrame(PackingContext& context, const Node& function, const PackedFrame* outer)
    : m_context(context), m_graph(context.graph) {
    const int own = context.functions.indexOf(&function);
    std::set<const Symbol*> captured;
    int nextUpvalue = context.isTraced ? 2 : 1;
    for (uint32_t token = function.firstToken; token < function.endToken; ++token) {
        const Symbol* variable = variableAt(context, token);
        if (!variable)
            continue;
        if (variable->function == &function && context.functions.around(token) != own)
            captured.insert(variable);
        const bool isOuter = !variable->function || !isWithin(function, variable->function->endToken - 1) ||
                             variable->function->firstToken < function.firstToken;
        if (!isOuter || m_places.contains(variable))
            continue;
        const auto isSetHere = [&](const lang::Reference& use) {
            return use.access != lang::Access::Read && isWithin(function, use.token);
        };
        const Holder native = !mayChangeAfterCapture(*variable, &function)           ? Holder::Value
                              : std::ranges::any_of(variable->references, isSetHere) ? Holder::GetterAndSetter
                                                                                     : Holder::Getter;
        const Holder holder = outer ? outer->m_places.at(variable).holder : native;
        m_places[variable] = {holder, true, nextUpvalue};
        m_upvalues.push_back(variable);
        nextUpvalue += holder == Holder::GetterAndSetter ? 2 : 1;
    }
    placeOwn(context.functions[own], captured);
}

bool PackedFrame::mayChangeAfterCapture(const Symbol& variable, const Node* closure) const {
    if (assignmentsOf(variable) > 0)
        return true;
    // A `local function` is in its own scope before it has its value.
    const Node* value = variable.references.empty() ? nullptr : variable.references[0].value;
    return value && variable.references[0].access == lang::Access::Declare &&
           std::ranges::any_of(variable.references, [&](const lang::Reference& use) {
               return isWithin(*value, use.token) && (!closure || isWithin(*closure, use.token));
           });
}

void PackedFrame::placeOwn(const lang::FunctionFacts& facts, const std::set<const Symbol*>& captured) {
    m_firstExtra = upvaluesSlot + 1 + static_cast<int>(facts.parameterCount);
    int next = upvaluesSlot + 1;
    m_firstTemporary = facts.takesAnyNumber ? firstSlotApart : m_firstExtra;
    // A slot is free again when the scope of its variable has ended.
    std::vector<std::pair<uint32_t, int>> open;
    for (size_t at = 0; const Symbol* variable : facts.variables) {
        if (at++ == facts.parameterCount && facts.takesAnyNumber)
            next = firstSlotApart;
        for (; !open.empty() && open.back().first < variable->scope.begin; open.pop_back())
            next = open.back().second;
        const bool isBoxed = captured.contains(variable) && mayChangeAfterCapture(*variable, nullptr);
        m_places[variable] = {isBoxed ? Holder::Box : Holder::Value, false, next};
        if (at <= facts.parameterCount) {
            ++next;
            continue;
        }
        open.emplace_back(variable->scope.end, next);
        const Node& names = *m_context.analysis.parent(m_context.analysis.nodeOf(variable->references[0].token));
        next +=
            variable->kind == lang::SymbolKind::LoopVariable && names.kind == N::List && names.childCount == 1 ? 2 : 1;
        m_firstTemporary = std::max(m_firstTemporary, next);
    }
    m_nextTemporary = m_firstTemporary;
}

TermId PackedFrame::holderOf(const Place& place, int next) const {
    const TermId index = m_graph.whole(place.index + next);
    return place.isUpvalue ? m_graph.operation(Operation::LocalField, m_graph.whole(upvaluesSlot), index)
                           : m_graph.operation(Operation::Local, index);
}

TermId PackedFrame::read(const Symbol& variable) const {
    const Place& place = m_places.at(&variable);
    if (place.holder == Holder::Value)
        return holderOf(place);
    if (place.holder != Holder::Box)
        return m_graph.operation(Operation::Call, holderOf(place), m_graph.nothing());
    return place.isUpvalue ? m_graph.operation(Operation::Field, holderOf(place), m_graph.whole(1))
                           : m_graph.operation(Operation::LocalField, slotOf(variable), m_graph.whole(1));
}

TermId PackedFrame::write(const Symbol& variable, TermId value) const {
    const Place& place = m_places.at(&variable);
    if (place.holder == Holder::Value)
        return m_graph.operation(Operation::SetLocal, slotOf(variable), value);
    return place.holder == Holder::Box
               ? m_graph.operation(Operation::SetField, holderOf(place), m_graph.whole(1), value)
               : m_graph.operation(Operation::Call, holderOf(place, 1), value);
}

TermId PackedFrame::declare(const Symbol& variable, TermId value) const {
    return m_graph.operation(Operation::SetLocal, slotOf(variable),
                             isBoxed(variable) ? m_graph.operation(Operation::Table, value) : value);
}

std::vector<TermId> PackedFrame::upvaluesIn(const PackedFrame& outer) const {
    std::vector<TermId> terms;
    for (const Symbol* variable : m_upvalues) {
        const Place& place = outer.m_places.at(variable);
        terms.push_back(holderOf(place));
        if (place.holder == Holder::GetterAndSetter)
            terms.push_back(holderOf(place, 1));
    }
    return terms;
}

std::vector<std::string> PackedFrame::nativeUpvalues() const {
    std::vector<std::string> codes;
    for (const Symbol* variable : m_upvalues) {
        const Holder holder = m_places.at(variable).holder;
        codes.push_back(holder == Holder::Value ? std::string(variable->name) : getterOf(variable->name));
        if (holder == Holder::GetterAndSetter)
            codes.push_back(setterOf(variable->name));
    }
    return codes;
}

std::string getterOf(std::string_view name) {
    return std::string("function() return ").append(name).append(" end");
}

std::string setterOf(std::string_view name) {
    return std::string("function(...) ").append(name).append("=... end");
}

} // namespace fit

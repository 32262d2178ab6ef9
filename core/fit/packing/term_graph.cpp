#include "fit/packing/term_graph.h"

#include "lang/analysis/expressions.h"
#include "lang/syntax/numerals.h"
#include "minify/literals.h"

#include <algorithm>
#include <span>
#include <utility>

namespace fit {
namespace {

/// PICO-8's report of an error has nine lines of calls, and the trace itself and tail calls take some.
constexpr int deepestUntraced = 4;

bool mayFail(Operation operation) {
    using enum Operation;
    constexpr std::array harmless{Nothing, Constant, Local, Global,   Table,     Extra,   Jump,  Trace,
                                  Not,     List,     Then,  SetLocal, SetGlobal, Closure, While, Leave,
                                  And,     Or,       Equal, NotEqual, If,        Entry};
    return std::ranges::count(harmless, operation) == 0;
}

/// Whether all the values of that operand are used, or given on.
bool takesAllValues(Operation operation, size_t place) {
    using enum Operation;
    if (operation == List || operation == Call || operation == Closure || operation == NumericFor ||
        operation == GenericFor)
        return place == 1;
    return operation == Table || (operation == Method && place == 2);
}

bool isTailCall(Operation operation, size_t place) {
    using enum Operation;
    return operation == Constant || operation == Trace ||
           ((operation == Then || operation == If || operation == Leave) && place > 0);
}

} // namespace

TermId TermGraph::operation(Operation operation, TermId a, TermId b, TermId c) {
    Term term{Term::Kind::Operation, operation, {a, b, c}};
    const bool isTest = operation == Operation::If || operation == Operation::While || operation == Operation::Leave;
    for (size_t place = 0; m_isTraced && std::cmp_less(place, operandsOf(operation)); ++place) {
        TermId& operand = term.operands[place];
        if (!isTailCall(operation, place) && m_depths[operand] >= (isTest ? 1 : deepestUntraced))
            operand = takesAllValues(operation, place) ? tracedList(operand) : traced(operand);
    }
    return add(std::move(term));
}

TermId TermGraph::traced(TermId term) {
    return m_isTraced && m_depths[term] > 0 ? add({Term::Kind::Operation, Operation::Trace, {term, noTerm, noTerm}})
                                            : term;
}

TermId TermGraph::tracedList(TermId term) {
    // A long list that ends in a call is past help.
    if (!m_isTraced || m_depths[term] == 0 || m_depths[term] > 2 * deepestUntraced)
        return term;
    Term whole = m_terms[term];
    if (whole.operation != Operation::List && whole.operation != Operation::Call &&
        whole.operation != Operation::Method)
        return traced(term);
    for (size_t place = 0; std::cmp_less(place, operandsOf(whole.operation)); ++place) {
        TermId& operand = whole.operands[place];
        operand = takesAllValues(whole.operation, place) ? tracedList(operand) : traced(operand);
    }
    return add(std::move(whole));
}

TermId TermGraph::number(int32_t raw) {
    return add({.kind = Term::Kind::Listed, .text = lang::decimalNumeral(raw)});
}

TermId TermGraph::string(const std::string& value) {
    if (lang::mayBeNumeral(value) || value.find(packedSeparator) != std::string::npos ||
        value.find('\0') != std::string::npos)
        return native(minify::shortestString(value));
    return add({.kind = Term::Kind::Listed, .text = value});
}

int TermGraph::addLabel() {
    m_labels.push_back(noTerm);
    return static_cast<int>(m_labels.size()) - 1;
}

TermId TermGraph::add(Term term) {
    const auto [entry, isNew] = m_known.try_emplace(term, static_cast<TermId>(m_terms.size()));
    if (!isNew)
        return entry->second;
    const bool runsOperands = term.kind == Term::Kind::Operation && term.operation != Operation::Trace &&
                              term.operation != Operation::Constant;
    int deepest = 0;
    for (const TermId operand : std::span(term.operands).first(runsOperands ? operandsOf(term.operation) : 0))
        deepest = std::max(deepest, m_depths[operand]);
    m_depths.push_back(deepest > 0 || mayFail(term.operation) ? deepest + 1 : 0);
    m_terms.push_back(std::move(term));
    return entry->second;
}

} // namespace fit

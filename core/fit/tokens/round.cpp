#include "fit/tokens/round.h"

#include "fit/tokens/expression_queries.h"
#include "lang/analysis/compile.h"
#include "lang/compiler/lower.h"
#include "minify/unique_names.h"

#include <charconv>
#include <utility>

namespace fit {

FunctionKey keyOf(const Draft& draft, const Node& function) {
    return draft.originOf(draft.tree().child(function, 0).firstToken - 1);
}

Round::Round(const Draft& code, const SavingRules& given)
    : draft(code), rules(given), analysis(code.analysis()), tree(code.tree()), effects(analysis),
      facts(analysis, effects), m_shapes(analysis), m_isPacked(tree.tokens.size()) {
    for (const Node& node : tree.nodes) {
        if (!lang::isFunction(node))
            continue;
        const FunctionKey key = keyOf(draft, node);
        if (rules.packed.contains(key))
            std::fill(m_isPacked.begin() + node.firstToken + 1, m_isPacked.begin() + node.endToken, true);
        if (rules.packed.contains(key) || rules.hints.packing().contains(key))
            m_markedFunctions.push_back(node.firstToken);
    }
    std::ranges::sort(m_markedFunctions);
    for (const Symbol& symbol : analysis.symbols().all()) {
        const std::string_view digits = symbol.name.substr(symbol.name.find_last_not_of("0123456789") + 1);
        if (int number = 0; minify::isUnique(symbol.name) &&
                            std::from_chars(digits.data(), digits.data() + digits.size(), number).ec == std::errc())
            m_nextNumber = std::max(m_nextNumber, number + 1);
    }
}

const lang::FunctionList& Round::functions() {
    if (!m_functions)
        m_functions = std::make_unique<lang::FunctionList>(analysis);
    return *m_functions;
}

Range Round::between(uint32_t first, uint32_t end) const {
    return {at(first).begin, end > first ? at(end - 1).end : at(first).begin};
}

Snippet Round::copy(Range range, std::vector<Replacement> edits) const {
    std::ranges::sort(edits, {}, [](const Replacement& edit) { return edit.range.begin; });
    Snippet code;
    for (const Replacement& edit : edits) {
        code += copy(Range{range.begin, edit.range.begin});
        code += edit.code;
        range.begin = edit.range.end;
    }
    return code + copy(range);
}

Replacement Round::guarded(const Node& place, const Snippet& code) const {
    const Node* outermost = &place;
    while (parent(*outermost).kind != N::Block && parent(*outermost).firstToken == place.firstToken)
        outermost = &parent(*outermost);
    const bool isAtRisk = parent(*outermost).kind == N::Block && code.code().starts_with('(');
    return {tree.range(place), isAtRisk ? ";" + code : code};
}

Replacement Round::put(const Node& place, const Snippet& code, int precedence) const {
    return guarded(place, lang::fitsBare(analysis, place, precedence) ? code : "(" + code + ")");
}

Replacement Round::put(const Node& place, const Node& value, const Snippet& code) const {
    if (!facts.givesOneValue(value) && lang::takesAllValues(analysis, place) && parent(place).kind != N::Paren)
        return guarded(place, "(" + code + ")");
    return isPrefix(value) ? guarded(place, code) : put(place, code, lang::precedenceOf(tree, value));
}

Snippet Round::operand(const Node& value, int precedence) const {
    return lang::precedenceOf(tree, value) >= precedence ? copy(value) : "(" + copy(value) + ")";
}

std::string Round::freshName(std::string_view stem) {
    return minify::uniqueName(stem, m_nextNumber++);
}

bool Round::holdsMarkedFunction(const Node& node) const {
    const auto next = std::ranges::lower_bound(m_markedFunctions, node.firstToken);
    return next != m_markedFunctions.end() && *next < node.endToken;
}

bool Round::mayCost(const Node& place, int cycles) const {
    // Its parts may have come from elsewhere, where they ran less often.
    const auto allows = [&](uint32_t token) { return rules.mayCost(draft.originOf(token), cycles); };
    return !isPacked(place) && allows(place.firstToken) && allows(place.token);
}

bool Round::offer(std::vector<Replacement> edits, std::vector<Range> claims) {
    std::ranges::stable_sort(edits, {},
                             [](const Replacement& edit) { return std::pair(edit.range.begin, edit.range.end); });
    const auto overlap = [](const Replacement& a, const Replacement& b) { return a.range.end > b.range.begin; };
    for (const Replacement& edit : edits)
        claims.push_back(edit.range);
    if (edits.empty() || std::ranges::adjacent_find(edits, overlap) != edits.end() || !m_claims.take(std::move(claims)))
        return false;
    std::ranges::move(edits, std::back_inserter(m_edits));
    return true;
}

Draft Round::finish() try {
    m_claims = {};
    Draft next = draft.edited(std::exchange(m_edits, {}));
    if (next.isSameAs(draft) || !next.analysis().isWhole())
        return draft;
    lang::compile(next.tree());
    return next;
} catch (const lang::CompileError&) {
    return draft;
}

} // namespace fit

#include "lang/assist/assist.h"

#include "lang/analysis/tree_queries.h"
#include "lang/assist/navigation.h"
#include "lang/syntax/lexer.h"
#include "lang/syntax/numerals.h"

#include <algorithm>
#include <cmath>

namespace lang {
namespace {

using cart::fixed::Raw;
using N = NodeKind;
using T = TokenKind;

bool isInArguments(const Analysis& analysis, const Node& call, uint32_t offset) {
    const SyntaxTree& tree = analysis.tree();
    if (call.kind == N::Print)
        return offset <= lineAround(tree.code, tree.range(call).end).end;
    if (!isCall(call))
        return false;
    const uint32_t opening = call.token + (call.kind == N::MethodCall ? 1 : 0);
    if (opening >= call.endToken || tree.tokens[opening].kind != T::OpenParen ||
        offset < tree.tokens[opening].range.end)
        return false;
    const Token& last = tree.tokens[call.endToken - 1];
    const bool isClosed = last.kind == T::CloseParen && &analysis.nodeOf(call.endToken - 1) == &call;
    return !isClosed || offset <= last.range.begin;
}

/// The function that the likeliest definition puts into a name.
const Node* functionOf(const Analysis& analysis, const Node& name) {
    for (const Range range : definitions(analysis, analysis.tree().token(name).range.begin)) {
        const uint32_t token = analysis.tokenFrom(range.begin);
        const Symbol* symbol = analysis.symbols().ofToken(token);
        if (!symbol || symbol->isVariable())
            return symbol ? symbol->functionValue() : nullptr;
        const Node* value = std::ranges::lower_bound(symbol->references, token, {}, &Reference::token)->value;
        if (value && isFunction(*value))
            return value;
    }
    return nullptr;
}

CallSite siteOf(const Analysis& analysis, const Node& call, uint32_t offset) {
    const SyntaxTree& tree = analysis.tree();
    const Node& callee = call.kind == N::Call ? tree.child(call, 0) : call;
    CallSite site;
    site.name = call.kind == N::Print ? "print" : compactText(tree, tree.child(call, 0));
    if (call.kind == N::MethodCall)
        site.name.append(":").append(tree.spelling(call));
    site.nameRange = tree.token(callee).range;
    for (uint32_t token = call.token; token < call.endToken && tree.tokens[token].range.end <= offset; ++token)
        site.argument += tree.tokens[token].kind == T::Comma && &analysis.nodeOf(token) == &call ? 1 : 0;

    const Symbol* symbol = call.kind == N::Call && isCall(callee) ? nullptr : symbolOf(analysis, callee);
    const Node* function = symbol ? functionOf(analysis, callee) : nullptr;
    if (!function) {
        site.builtin = symbol ? symbol->builtin : nullptr;
        return site;
    }
    std::vector<std::string>& parameters = site.parameters.emplace(parameterNames(tree, *function));
    if (function->kind == N::Method)
        parameters.insert(parameters.begin(), "self");
    if (call.kind == N::MethodCall && !parameters.empty() && parameters[0] != "...")
        parameters.erase(parameters.begin());
    return site;
}

std::string digitsOf(int64_t value, int base, size_t atLeast) {
    std::string digits;
    for (; value > 0 || digits.size() < atLeast; value /= base)
        digits.insert(digits.begin(), "0123456789abcdef"[value % base]);
    return digits;
}

} // namespace

std::optional<CallSite> callAt(const Analysis& analysis, uint32_t offset) {
    const SyntaxTree& tree = analysis.tree();
    uint32_t last = analysis.tokenFrom(offset);
    if (tree.tokens[last].range.begin >= offset || tree.tokens[last].kind == T::EndOfCode) {
        if (last-- == 0)
            return std::nullopt;
    }
    for (const Node* node = &analysis.nodeOf(last); node && node->kind != N::Block; node = analysis.parent(*node)) {
        if (isFunction(*node) && tree.tokens[last].kind != T::End)
            break;
        if (isInArguments(analysis, *node, offset))
            return siteOf(analysis, *node, offset);
    }
    return std::nullopt;
}

std::optional<NumberLiteral> numberAt(const Analysis& analysis, uint32_t offset) {
    const SyntaxTree& tree = analysis.tree();
    const uint32_t next = analysis.tokenFrom(offset);
    const auto end = std::min<uint32_t>(next + 2, tree.tokens.size());
    for (uint32_t token = next - std::min(next, 1U); token < end; ++token) {
        const Node* node = &analysis.nodeOf(token);
        if (node->kind != N::Number)
            continue;
        const std::string_view numeral = tree.spelling(*node);
        if (const Node* sign = analysis.parent(*node); numberValue(tree, *sign) && !hasComment(tree, tree.range(*sign)))
            node = sign;
        const auto value = numberValue(tree, *node);
        if (value && holds(tree.range(*node), offset)) {
            const size_t point = std::min(numeral.find('.'), numeral.size() - 1);
            return NumberLiteral{tree.range(*node), *value, numeralBase(numeral),
                                 static_cast<int>(numeral.size() - 1 - point)};
        }
    }
    return std::nullopt;
}

std::string stepNumber(const Analysis& analysis, const NumberLiteral& literal, int steps) {
    const SyntaxTree& tree = analysis.tree();
    const uint32_t token = analysis.tokenFrom(literal.range.end - 1);
    const std::string_view numeral = tree.text(tree.tokens[token].range);
    const bool isDecimal = literal.base == 10;
    const int decimals = std::min(literal.decimals, literal.base == 2 ? 16 : 4);
    const auto unit = static_cast<int64_t>(std::pow(literal.base, decimals));
    // Hexadecimal and binary numerals count on past 0x7fff, as addresses and bit patterns do.
    const bool isUnsigned = !isDecimal && tree.code[literal.range.begin] != '-';
    const double value = isUnsigned ? static_cast<uint32_t>(literal.value) / 65536.0 : literal.value / 65536.0;
    const int64_t units = std::clamp<int64_t>(std::llround(value * unit) + steps, isUnsigned ? 0 : -32768 * unit,
                                              (isUnsigned ? 65536 : 32768) * unit - 1);

    const size_t prefix = isDecimal ? 0 : 2;
    const size_t width = std::min(numeral.find('.'), numeral.size()) - prefix;
    std::string text = (units < 0 ? "-" : "") + std::string(numeral.substr(0, prefix)) +
                       digitsOf(std::abs(units) / unit, literal.base, isDecimal ? std::min<size_t>(width, 1) : width);
    if (decimals > 0)
        text += '.' + digitsOf(std::abs(units) % unit, literal.base, decimals);
    if (units < 0 && tree.tokens[token + 1].kind == T::Caret)
        text = '(' + text + ')';
    return padded(analysis, {literal.range, text}).text;
}

} // namespace lang

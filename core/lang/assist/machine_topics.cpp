#include "lang/assist/machine_topics.h"

#include "lang/analysis/tree_queries.h"
#include "lang/analysis/value_flow.h"
#include "lang/assist/assist.h"
#include "lang/syntax/lexer.h"
#include "lang/syntax/numerals.h"

#include <utility>

namespace lang {
namespace {

using N = NodeKind;
using T = TokenKind;
using TopicKind = MachineTopic::Kind;

bool isPeek(T symbol) {
    return symbol == T::At || symbol == T::Percent || symbol == T::Dollar;
}

std::string escapeOf(int code) {
    return code == 0 ? "\\0" : code > 13 ? "\\0" + std::to_string(code) : std::string{'\\', escapeLetters[code - 1]};
}

/// The character at `at` of a string's spelling, and how many bytes spell it. An escape of no control code gives a
/// blank.
std::pair<int, size_t> characterAt(std::string_view spelling, size_t at) {
    if (spelling[at] != '\\' || spelling[0] == '[')
        return {static_cast<uint8_t>(spelling[at]), 1};
    const std::string_view rest = spelling.substr(at + 1, 3);
    const bool isHex = rest.starts_with('x');
    int code = 0;
    size_t length = isHex ? 1 : 0;
    for (; length < rest.size() && digitValue(rest[length]) < (isHex ? 16 : 10); ++length)
        code = code * (isHex ? 16 : 10) + digitValue(rest[length]);
    if (length > 0)
        return {code, 1 + length};
    const size_t letter = rest.empty() ? std::string_view::npos : escapeLetters.find(rest[0]);
    return {letter == std::string_view::npos ? ' ' : static_cast<int>(letter) + 1, rest.empty() ? 1 : 2};
}

std::optional<MachineTopic> controlCodeAt(const SyntaxTree& tree, Range string, uint32_t offset) {
    const std::string_view spelling = tree.text(string);
    std::optional<MachineTopic> last;
    for (size_t at = 0; at < spelling.size() && string.begin + at <= offset;) {
        const auto begin = static_cast<uint32_t>(string.begin + at);
        const auto [code, length] = characterAt(spelling, at);
        at += length;
        // A tab or a line break that is typed as itself needs no telling.
        if (code > 15 || (length == 1 && isBlank(static_cast<char>(code)) && code != 11 && code != 12))
            continue;
        std::string escape = escapeOf(code);
        if (code == 6 && at < spelling.size()) {
            const char command = spelling[at++];
            escape += command >= '1' && command <= '9' ? '1' : command;
        }
        last = {TopicKind::ControlCode, {begin, static_cast<uint32_t>(string.begin + at)}, 0, escape};
    }
    return last;
}

/// What a numeral is an argument for, by itself or as part of a sum.
Role roleOf(const Analysis& analysis, const Node& numeral) {
    const SyntaxTree& tree = analysis.tree();
    const Node* part = &numeral;
    const Node* user = analysis.parent(numeral);
    const auto adds = [&](const Node& node) {
        return node.kind == N::Binary && (tree.token(node).kind == T::Plus || tree.token(node).kind == T::Bar);
    };
    while (user->kind == N::Paren || adds(*user))
        part = std::exchange(user, analysis.parent(*user));
    if (user->kind == N::Unary && isPeek(tree.token(*user).kind))
        return Role::Address;
    const Builtin* builtin = user->kind == N::Call ? builtinNamedBy(tree, *user) : nullptr;
    const Role role = builtin ? builtin->roleOf(part - &tree.child(*user, 1), user->childCount - 1) : Role::Other;
    // In a sum, a small number is only an offset.
    const auto value = static_cast<uint32_t>(numberValue(tree, numeral).value_or(0)) >> 16;
    return part != &numeral && (role == Role::Stat || (role == Role::Address && value < 0x1000)) ? Role::Other : role;
}

} // namespace

std::optional<MachineTopic> topicAt(const Analysis& analysis, uint32_t offset) {
    const SyntaxTree& tree = analysis.tree();
    const uint32_t index = analysis.tokenFrom(offset);
    const Token& token = tree.tokens[index];
    if (token.range.begin > offset)
        return std::nullopt;
    if (token.kind == T::String)
        return controlCodeAt(tree, token.range, offset);
    const Node& node = analysis.nodeOf(index);
    const auto value = node.kind == N::Number ? numberValue(tree, node) : std::nullopt;
    if (!value || (*value & 0xffff) != 0)
        return std::nullopt;
    const auto number = static_cast<int>(static_cast<uint32_t>(*value) >> 16);
    const Role role = roleOf(analysis, node);
    // Elsewhere, only hexadecimal for a register or for the start of a page is plainly an address.
    const bool looksLikeOne = numeralBase(tree.text(token.range)) == 16 && token.range.end - token.range.begin == 6 &&
                              number >= 0x1000 &&
                              (number >> 8 == 0x5f || number == 0x8000 || ((number & 0xff) == 0 && number <= 0x6000));
    if (role == Role::Stat || role == Role::Address || (role == Role::Other && looksLikeOne))
        return MachineTopic{role == Role::Stat ? TopicKind::Stat : TopicKind::Address, token.range, number};
    return std::nullopt;
}

std::optional<MachineTopic> topicWantedAt(const Shapes& shapes, uint32_t offset) {
    const Analysis& analysis = shapes.analysis();
    const SyntaxTree& tree = analysis.tree();
    const uint32_t touched = analysis.tokenFrom(offset - std::min(offset, 1U));
    const Token& token = tree.tokens[touched];
    const bool isInToken = token.range.begin < offset && offset <= token.range.end;
    if (isInToken && token.kind == T::String) {
        const std::string_view typed = tree.text({token.range.begin, offset});
        const size_t end = typed.size() - (typed.ends_with('^') ? 1 : 0);
        const size_t slashes = end - 1 - typed.substr(0, end).find_last_not_of('\\');
        if (slashes % 2 == 0 || typed[0] == '[')
            return std::nullopt;
        return MachineTopic{TopicKind::ControlCode, {static_cast<uint32_t>(token.range.begin + end - 1), offset}};
    }
    const bool isInWord = isInToken && (token.kind == T::Number || token.kind == T::Name);
    const Range typed{isInWord ? token.range.begin : offset, offset};
    const uint32_t next = analysis.tokenFrom(typed.begin);
    if (next == 0 || hasComment(tree, {tree.tokens[next - 1].range.end, offset}))
        return std::nullopt;
    const T before = tree.tokens[next - 1].kind;
    const auto call = before == T::OpenParen || before == T::Comma ? callAt(shapes, offset) : std::nullopt;
    const Role role = call && call->builtin ? call->builtin->roleOf(call->argument, call->argument + 1) : Role::Other;
    if (role == Role::Stat || role == Role::Address || (isPeek(before) && analysis.nodeOf(next - 1).kind == N::Unary))
        return MachineTopic{role == Role::Stat ? TopicKind::Stat : TopicKind::Address, typed};
    return std::nullopt;
}

} // namespace lang

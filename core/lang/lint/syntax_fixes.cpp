#include "lang/lint/syntax_fixes.h"

#include "lang/analysis/enclosures.h"
#include "lang/analysis/tree_queries.h"

#include <algorithm>

namespace lang {
namespace {

using cart::Message;
using N = NodeKind;
using T = TokenKind;

std::string_view indentAt(const SyntaxTree& tree, uint32_t offset) {
    const std::string_view line = tree.text(lineAround(tree.code, offset));
    return line.substr(0, line.find_first_not_of(" \t"));
}

Fix insertion(const Analysis& analysis, uint32_t offset, const std::string& text, std::string_view shown) {
    return {Message::tr("Insert '%1'").arg(shown), {padded(analysis, {{offset, offset}, text})}};
}

Fix replacement(Range range, const std::string& text) {
    return {Message::tr("Change to '%1'").arg(text), {{range, text}}};
}

/// A missing `end` takes that of the block around it, and so on outwards. The block that truly lacks one is the first
/// that goes on past a line indented no deeper than its own start.
std::vector<Fix> missingEnd(const Analysis& analysis, uint32_t opening) {
    const SyntaxTree& tree = analysis.tree();
    std::vector<Enclosure> open;
    const std::vector<Enclosure> all = enclosures(analysis);
    auto next = std::ranges::upper_bound(all, opening, {}, &Enclosure::first);
    for (uint32_t token = opening + 1; token < tree.tokens.size(); ++token) {
        for (; next != all.end() && next->first == token; ++next)
            open.push_back(*next);
        if (open.empty())
            continue;
        const Enclosure inner = open.back();
        const Token& first = tree.tokens[token];
        if (inner.isBlock && (first.startsLine || first.kind == T::EndOfCode)) {
            const std::string_view indent = indentAt(tree, tree.tokens[inner.anchor].range.begin);
            const size_t depth = indentAt(tree, first.range.begin).size();
            const bool isOutside = inner.end == token ? depth < indent.size() : depth <= indent.size();
            if (first.kind == T::EndOfCode || (isOutside && analysis.nodeOf(token).kind != N::Label)) {
                const uint32_t offset = lineAround(tree.code, tree.tokens[token - 1].range.end).end;
                return {insertion(analysis, offset, '\n' + std::string(indent) + "end", "end")};
            }
        }
        while (!open.empty() && open.back().end == token)
            open.pop_back();
    }
    return {};
}

/// The end of the last token on the line of another.
uint32_t endOfLine(const SyntaxTree& tree, uint32_t token) {
    while (!tree.tokens[token + 1].startsLine && tree.tokens[token + 1].kind != T::EndOfCode)
        ++token;
    return tree.tokens[token].range.end;
}

} // namespace

std::vector<Fix> syntaxFixes(const Analysis& analysis, const Problem& problem) {
    const SyntaxTree& tree = analysis.tree();
    // Later errors may only follow from the first.
    if (tree.problems.empty() || problem.offset != tree.problems.front().offset)
        return {};
    const uint32_t token = analysis.tokenFrom(problem.offset);
    const Token& next = tree.tokens[token];
    const std::string message = problem.message.text();
    const bool wantsThen = message.starts_with("'then' expected");
    const bool wantsDo = message.starts_with("'do' expected");

    if (next.kind == T::Assign && (wantsThen || wantsDo || message.starts_with("')' expected")))
        return {replacement(next.range, "==")};
    if (next.kind == T::Equal && message.starts_with("'=' or a call expected"))
        return {replacement(next.range, "=")};
    if (std::string_view(tree.code).substr(next.range.begin).starts_with("++"))
        return {replacement({next.range.begin, next.range.begin + 2}, "+=1")};
    if (wantsDo && next.kind == T::Then)
        return {replacement(next.range, "do")};
    if (wantsThen || wantsDo) {
        const std::string word = wantsThen ? "then" : "do";
        return {insertion(analysis, tree.tokens[token - 1].range.end, ' ' + word, word)};
    }
    if (message.ends_with("has no block to close") && next.kind == T::End)
        return {{Message::tr("Remove '%1'").arg("end"), {{next.range, ""}}}};
    if (message.starts_with("unclosed") && message.ends_with("'end' expected"))
        return missingEnd(analysis, token);
    if (message.starts_with("unclosed") && (next.kind == T::OpenParen || next.kind == T::OpenBracket)) {
        const std::string closer = next.kind == T::OpenParen ? ")" : "]";
        return {insertion(analysis, endOfLine(tree, analysis.nodeOf(token).endToken - 1), closer, closer)};
    }
    return {};
}

} // namespace lang

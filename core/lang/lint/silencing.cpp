#include "lang/lint/silencing.h"

#include "lang/analysis/tree_queries.h"
#include "lang/syntax/token_rules.h"

#include <algorithm>
#include <set>

namespace lang {
namespace {

constexpr std::string_view silencer = "nolint";

/// Empty if the text starts with something else.
std::string_view firstWordOf(std::string_view text) {
    return text.substr(0, std::ranges::find_if_not(text, isNameByte) - text.begin());
}

} // namespace

void dropSilenced(const Analysis& analysis, std::vector<Finding>& findings) {
    const SyntaxTree& tree = analysis.tree();
    // By line. An empty word stands for all.
    std::set<std::pair<int, std::string_view>> silenced;
    for (const Range comment : tree.comments) {
        const std::string_view text = tree.text(comment);
        for (size_t at = text.find(silencer); at != std::string_view::npos; at = text.find(silencer, at + 1)) {
            const std::string_view rest = text.substr(at + silencer.size());
            silenced.emplace(analysis.source().expandedLine(comment.begin + at),
                             rest.starts_with(':') ? firstWordOf(rest.substr(1)) : "");
        }
    }
    if (silenced.empty())
        return;
    std::erase_if(findings, [&](const Finding& finding) {
        const int line = analysis.source().expandedLine(finding.offset);
        const std::string_view word = firstWordOf(std::string_view(tree.code).substr(finding.offset));
        return finding.severity != Finding::Severity::Error &&
               (silenced.contains({line, ""}) || silenced.contains({line, word}));
    });
}

Fix silencing(const Analysis& analysis, const Finding& finding) {
    const SyntaxTree& tree = analysis.tree();
    const std::string_view word = firstWordOf(std::string_view(tree.code).substr(finding.offset));
    const std::string note = std::string(silencer) + (word.empty() ? "" : ':' + std::string(word));
    const Range line = lineAround(tree.code, finding.offset);
    const uint32_t next = analysis.tokenFrom(line.end);
    const auto comment = std::ranges::lower_bound(tree.comments, line.end, {}, &Range::end);
    const bool endsInside =
        (tree.tokens[next].range.begin < line.end && tree.tokens[next].kind != TokenKind::EndOfCode) ||
        (comment != tree.comments.end() && comment->begin < line.end && comment->end > line.end);
    // After the arguments of a `?`, a comment would join the next line to a short `if`.
    bool hasPrint = false;
    for (uint32_t token = analysis.tokenFrom(line.begin); token < next && finding.kind != Finding::Kind::JoinedLine;
         ++token)
        hasPrint |= tree.tokens[token].kind == TokenKind::Question;
    const cart::Message title = cart::Message::tr("Ignore this problem");
    if (!endsInside && !hasPrint)
        return {title, {{{line.end, line.end}, " --" + note}}};
    uint32_t before = analysis.tokenFrom(finding.offset);
    while (before > 0 && !tree.tokens[before].startsLine && tree.tokens[before - 1].range.begin >= line.begin)
        --before;
    const uint32_t start = tree.tokens[before].range.begin;
    return {title, {{{start, start}, "--[[" + note + "]] "}}};
}

} // namespace lang

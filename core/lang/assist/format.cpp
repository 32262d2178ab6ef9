#include "lang/assist/format.h"

#include "cart/model/tabs.h"
#include "lang/analysis/enclosures.h"
#include "lang/analysis/tree_queries.h"
#include "lang/syntax/token_rules.h"

#include <algorithm>
#include <map>

namespace lang {
namespace {

using N = NodeKind;
using T = TokenKind;

constexpr std::string_view lineBreaks = "\r\n";

enum class Gap { None, Space, AsStyle, AsItIs };

/// Finds what each run of blanks should be. Only then is the style settled, since the code may be what decides it.
class Layout {
public:
    explicit Layout(const Analysis& analysis)
        : m_analysis(analysis), m_tree(analysis.tree()), m_levels(m_tree.tokens.size()) {
        m_startsStatement.resize(m_tree.tokens.size());
        for (const Node& node : m_tree.nodes) {
            if (m_analysis.parent(node)->kind == N::Block)
                m_startsStatement[node.firstToken] = true;
        }
        const std::vector<Enclosure> all = enclosures(analysis);
        auto next = all.begin();
        std::vector<Enclosure> open{{0, UINT32_MAX, UINT32_MAX, true}};
        for (uint32_t token = 0; token < m_tree.tokens.size(); ++token) {
            for (; next != all.end() && next->first == token; ++next)
                open.push_back(*next);
            layOut(token, open.back());
            if (open.back().end == token)
                open.pop_back();
        }
    }

    std::vector<TextEdit> edits(const FormatStyle& style, Range range) const {
        const std::string indent = style.indent.empty() ? usualIndent() : style.indent;
        const bool isSpaced = style.isSpaced ? *style.isSpaced : isMostlySpaced();
        std::vector<TextEdit> found;
        for (const Run& run : m_runs) {
            std::string text = run.gap == Gap::Space || (run.gap == Gap::AsStyle && isSpaced) ? " " : "";
            for (int level = 0; level < run.level; ++level)
                text += indent;
            if (text != m_tree.text(run.range) && run.range.begin >= range.begin && run.range.end <= range.end)
                found.push_back({run.range, std::move(text)});
        }
        return found;
    }

private:
    struct Run {
        Range range;
        Gap gap = Gap::None;
        /// Of indentation.
        int level = 0;
    };

    T kindOf(uint32_t token) const { return m_tree.tokens[token].kind; }
    std::string_view textAt(uint32_t token) const { return m_tree.text(m_tree.tokens[token].range); }

    void add(const Run& run) {
        if (run.gap != Gap::AsItIs && !m_analysis.source().isInInclude(run.range.begin))
            m_runs.push_back(run);
    }

    /// Lays out all that lies between a token and the one before.
    void layOut(uint32_t token, const Enclosure& enclosure) {
        const int inner = enclosure.anchor == UINT32_MAX ? 0 : m_levels[enclosure.anchor] + 1;
        const int own = enclosure.end == token ? inner - 1 : inner + (enclosure.isBlock && continuesStatement(token));
        const Range range = m_tree.tokens[token].range;
        uint32_t at = token > 0 ? m_tree.tokens[token - 1].range.end : 0;
        const bool isPlain = m_comment == m_tree.comments.size() || m_tree.comments[m_comment].begin >= range.begin;
        for (; m_comment < m_tree.comments.size() && m_tree.comments[m_comment].begin < range.begin; ++m_comment) {
            const Range comment = m_tree.comments[m_comment];
            layOutLines({at, comment.begin}, std::max(inner, own), m_tree.text(comment));
            at = comment.end;
        }
        // The blank at the end of the line before is what joins this one to it.
        if (isPlain && std::ranges::binary_search(m_tree.joinedLines, token))
            at = static_cast<uint32_t>(m_tree.code.find('\n', at));
        if (kindOf(token) == T::EndOfCode) {
            if (!layOutLines({at, range.begin}, 0, ""))
                add({{at, range.begin}});
        } else if (!layOutLines({at, range.begin}, own, textAt(token)) && isPlain) {
            add({{at, range.begin}, gapBefore(token)});
        }
        m_levels[token] = m_tree.tokens[token].startsLine ? own : m_levels[token - 1];
    }

    /// Trims the lines that end in a run of blanks, and indents the one that `next` starts. False if it starts none.
    bool layOutLines(Range run, int level, std::string_view next) {
        const std::string_view text = m_tree.text(run);
        uint32_t at = 0;
        for (size_t end = 0; (end = text.find_first_of(lineBreaks, at)) != std::string_view::npos; at = end + 1) {
            if (end > at)
                add({{run.begin + at, run.begin + static_cast<uint32_t>(end)}});
        }
        if (at == 0 && run.begin > 0)
            return false;
        // In a file, these mean something else at the very start of a line.
        const bool isMarker = next == cart::tabSeparator || (next.starts_with("__") && next.ends_with("__"));
        const bool isLongComment = next.starts_with("--") && next.find('\n') != std::string_view::npos;
        if (!isMarker && !isLongComment)
            add({{run.begin + at, run.end}, Gap::None, level});
        return true;
    }

    bool continuesStatement(uint32_t token) const {
        const T kind = kindOf(token);
        return !m_startsStatement[token] && kind != T::Then && kind != T::Do && kind != T::OpenBrace &&
               kind != T::EndOfCode;
    }

    bool isOperator(uint32_t token) const {
        const T kind = kindOf(token);
        return kind == T::Assign || kind == T::CompoundAssign ||
               (!isKeyword(kind) && m_analysis.nodeOf(token).kind == N::Binary);
    }

    /// Whether a token starts the arguments, key or parameters of what stands before it.
    bool isSuffix(uint32_t token) const {
        const Node& node = m_analysis.nodeOf(token);
        if (kindOf(token) == T::OpenParen || kindOf(token) == T::OpenBracket)
            return node.kind != N::Paren && node.kind != N::KeyedItem;
        if (kindOf(token) != T::String && kindOf(token) != T::OpenBrace)
            return false;
        const Node& user = *m_analysis.parent(node);
        return (user.kind == N::Call && user.token == token) || (user.kind == N::MethodCall && user.token + 1 == token);
    }

    Gap wantedGap(uint32_t token) const {
        const T left = kindOf(token - 1);
        const T right = kindOf(token);
        const Node& leftNode = m_analysis.nodeOf(token - 1);
        if (right == T::Semicolon && m_analysis.nodeOf(token).kind == N::Empty && isKeyword(left))
            return Gap::Space;
        if (right == T::Comma || right == T::Semicolon || right == T::CloseParen || right == T::CloseBracket ||
            right == T::CloseBrace || right == T::Dot || right == T::Colon)
            return Gap::None;
        if (m_startsStatement[token])
            return Gap::Space;
        if (leftNode.kind == N::Unary && left != T::Not)
            return right == T::Number && (left == T::Minus || left == T::Tilde) ? Gap::AsItIs : Gap::None;
        if (left == T::OpenParen || left == T::OpenBracket || left == T::OpenBrace || left == T::Dot ||
            left == T::Colon || left == T::Question || isSuffix(token))
            return Gap::None;
        if (leftNode.kind == N::Label && token < leftNode.endToken)
            return Gap::None;
        const bool isSeparator = left == T::Comma || (left == T::Semicolon && leftNode.kind == N::Table);
        return isSeparator || isOperator(token - 1) || isOperator(token) ? Gap::AsStyle : Gap::Space;
    }

    Gap gapBefore(uint32_t token) const {
        const Gap gap = wantedGap(token);
        return (gap == Gap::None || gap == Gap::AsStyle) && wouldJoin(textAt(token - 1), textAt(token)) ? Gap::Space
                                                                                                        : gap;
    }

    std::string usualIndent() const {
        std::map<std::string_view, int> votes{{" ", 0}};
        for (const Run& run : m_runs) {
            const std::string_view text = m_tree.text(run.range);
            const bool isSpaces =
                !text.empty() && text.size() <= 4 && text.find_first_not_of(' ') == std::string_view::npos;
            if (run.level == 1 && (isSpaces || text == "\t"))
                ++votes[text];
        }
        return std::string(std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first);
    }

    bool isMostlySpaced() const {
        int balance = 0;
        for (const Run& run : m_runs) {
            if (run.gap == Gap::AsStyle)
                balance += run.range.end > run.range.begin ? 1 : -1;
        }
        return balance > 0;
    }

    const Analysis& m_analysis;
    const SyntaxTree& m_tree;
    /// By token: the indentation of its line.
    std::vector<int> m_levels;
    std::vector<bool> m_startsStatement;
    size_t m_comment = 0;
    std::vector<Run> m_runs;
};

} // namespace

Formatting format(const Analysis& analysis, const FormatStyle& style, Range range) {
    const SyntaxTree& tree = analysis.tree();
    const Source& source = analysis.source();
    if (!source.problems().empty())
        return {{}, source.problems().front()};
    if (!tree.problems.empty())
        return {{}, Diagnostic{source.position(tree.problems[0].offset), tree.problems[0].message}};
    const auto lineAt = [&](uint32_t offset) {
        return lineAround(tree.code, std::min<size_t>(offset, tree.code.size()));
    };
    return {Layout(analysis).edits(style, {lineAt(range.begin).begin, lineAt(range.end).end}), {}};
}

FileFormatting formatFile(const std::string& file, std::string_view code, size_t begin, size_t end) {
    const Analysis analysis(Source(file, code));
    const Source& source = analysis.source();
    const auto [edits, refusal] = format(analysis, {},
                                         {source.offset(Source::Origin{file, begin}).value_or(0),
                                          source.offset(Source::Origin{file, end}).value_or(UINT32_MAX)});
    return {toFileEdits(source, edits), refusal};
}

} // namespace lang

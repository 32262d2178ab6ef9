#include "minify/layout.h"

#include "lang/analysis/tree_queries.h"
#include "lang/syntax/token_rules.h"

#include <algorithm>

namespace minify {
namespace {

using lang::Node;
using N = lang::NodeKind;
using T = lang::TokenKind;

constexpr std::string_view lineBreak = "\n";

class Writer {
public:
    Writer(const lang::Analysis& analysis, Habits habits, const Names& names)
        : m_analysis(analysis), m_tree(analysis.tree()), m_habits(habits), m_words(m_tree.tokens.size()),
          m_needsLines(m_tree.nodes.size()), m_isInLine(m_tree.tokens.size()) {
        for (uint32_t token = 0; token < m_words.size(); ++token)
            m_words[token] = wordFor(token, names);
        // Children come first, so of two forms that end together the inner one is closed first.
        for (const Node& node : m_tree.nodes)
            shape(node);
        std::ranges::stable_sort(m_added, {}, &Addition::first);
    }

    Text write() {
        auto added = m_added.begin();
        for (uint32_t token = 0; token < m_words.size(); ++token) {
            put(m_words[token], token);
            for (; added != m_added.end() && added->first == token; ++added)
                put(added->second, token);
        }
        if (m_last == lineBreak) {
            m_text.code.pop_back();
            m_text.origins.pop_back();
        }
        return std::move(m_text);
    }

private:
    /// A word to put after a token.
    using Addition = std::pair<uint32_t, std::string_view>;

    T kindOf(uint32_t token) const { return m_tree.tokens[token].kind; }
    std::string_view thenWord() const { return m_habits[DoForThen] ? "do" : "then"; }
    bool needsLines(const Node& node) const { return m_needsLines[&node - m_tree.nodes.data()]; }

    std::string_view wordFor(uint32_t token, const Names& names) const {
        const std::string_view spelling = m_tree.text(m_tree.tokens[token].range);
        switch (kindOf(token)) {
        case T::Name: {
            const lang::Symbol* symbol = names.empty() ? nullptr : m_analysis.symbols().ofToken(token);
            const std::string_view name =
                symbol ? names[symbol - m_analysis.symbols().all().data()] : std::string_view();
            return name.empty() ? spelling : name;
        }
        case T::Then:
        case T::Do: return m_analysis.nodeOf(token).kind == N::If ? thenWord() : spelling;
        case T::NotEqual: return m_habits[BangForTilde] ? "!=" : "~=";
        case T::Semicolon:
            if (m_analysis.nodeOf(token).kind != N::Table)
                return kindOf(token + 1) == T::OpenParen ? spelling : "";
            [[fallthrough]];
        case T::Comma: return kindOf(token + 1) == T::CloseBrace ? "" : ",";
        default: return spelling;
        }
    }

    void shape(const Node& node) {
        bool needs =
            std::ranges::any_of(m_tree.children(node), [this](const Node& child) { return needsLines(child); });
        if (node.kind == N::String) {
            needs = m_tree.spelling(node).find_first_of("\r\n") != std::string_view::npos;
        } else if (node.kind == N::Print || (m_habits[QuestionMark] && !needs && toQuestionMark(node))) {
            m_added.emplace_back(node.endToken - 1, lineBreak);
            keepOnOneLine(node);
            needs = true;
        } else if (lang::isShortForm(m_tree, node)) {
            m_added.emplace_back(m_tree.child(node, 0).endToken - 1, node.kind == N::If ? thenWord() : "do");
            m_added.emplace_back(node.endToken - 1, "end");
        } else if (mayBeShort(node, needs)) {
            toShortForm(node);
            needs = true;
        }
        m_needsLines[&node - m_tree.nodes.data()] = needs;
    }

    void keepOnOneLine(const Node& node) {
        std::fill(m_isInLine.begin() + node.firstToken + 1, m_isInLine.begin() + node.endToken, true);
    }

    /// Whether a line may end after the statement.
    bool mayEndLine(const Node& statement) const {
        for (const Node* outer = m_analysis.parent(statement); outer; outer = m_analysis.parent(*outer)) {
            if (outer->kind == N::Print)
                return false;
        }
        return kindOf(statement.endToken) != T::OpenParen;
    }

    bool toQuestionMark(const Node& call) {
        const bool isPrint =
            call.kind == N::Call && m_tree.child(call, 0).kind == N::Name && m_words[call.firstToken] == "print";
        if (!isPrint || m_analysis.parent(call)->kind != N::Block || call.childCount < 2 || !mayEndLine(call))
            return false;
        m_words[call.firstToken] = "?";
        if (kindOf(call.token) == T::OpenParen)
            m_words[call.token] = m_words[call.endToken - 1] = "";
        return true;
    }

    /// Whether a block starts in a way that cannot be taken for more of the condition.
    bool opensPlainly(const Node& block) const {
        uint32_t token = block.firstToken;
        while (token < block.endToken && kindOf(token) == T::Semicolon)
            ++token;
        return token < block.endToken && kindOf(token) != T::OpenParen && kindOf(token) != T::Do;
    }

    /// Whether all that needs a line break of its own is a `?` at the very end.
    bool onlyEndsInPrint(const Node& node) const {
        const auto parts = m_tree.children(node);
        const auto statements = m_tree.children(parts.back());
        const auto needs = [this](const Node& part) { return needsLines(part); };
        return !statements.empty() && m_words[statements.back().firstToken] == "?" &&
               std::ranges::none_of(m_tree.children(statements.back()), needs) &&
               std::none_of(parts.begin(), parts.end() - 1, needs) &&
               std::none_of(statements.begin(), statements.end() - 1, needs);
    }

    bool mayBeShort(const Node& node, bool holdsLines) const {
        const bool isWanted = node.kind == N::While  ? m_habits[ShortWhile]
                              : node.kind != N::If   ? false
                              : node.childCount == 2 ? m_habits[ShortIf]
                                                     : node.childCount == 3 && m_habits[ShortElse];
        return isWanted && (!holdsLines || onlyEndsInPrint(node)) && opensPlainly(m_tree.child(node, 1)) &&
               mayEndLine(node);
    }

    void toShortForm(const Node& node) {
        const Node& condition = m_tree.child(node, 0);
        const bool hasBrackets = condition.kind == N::Paren;
        if (!hasBrackets)
            m_added.emplace_back(node.firstToken, "(");
        m_words[condition.endToken] = hasBrackets ? "" : ")";
        m_words[node.endToken - 1] = lineBreak;
        keepOnOneLine(node);
    }

    bool wantsBlankBefore(std::string_view word) const {
        const auto isThen = [](std::string_view each) { return each == "then" || each == "do"; };
        const auto isLogic = [](std::string_view each) { return each == "and" || each == "or"; };
        return (m_habits[BlankAfterEnd] && m_last == "end" && lang::isNameByte(word[0])) ||
               (m_habits[BlankBeforeEnd] && word == "end") || (m_habits[BlankAfterThen] && isThen(m_last)) ||
               (m_habits[BlankBeforeThen] && isThen(word)) ||
               (m_habits[BlankAroundLogic] && (isLogic(word) || isLogic(m_last)));
    }

    bool needsBlankBefore(std::string_view word) const {
        const bool endsInName = lang::isNameByte(m_last.back());
        if (endsInName && lang::digitValue(m_last[0]) > 9 && m_last[0] != '.')
            return lang::isNameByte(word[0]);
        return std::string_view(",(){}\"'").find(m_last.back()) == std::string_view::npos &&
               lang::wouldJoin(m_last, word);
    }

    void put(std::string_view word, uint32_t token) {
        if (word.empty() || (word == lineBreak && m_last == lineBreak))
            return;
        // In a file, a line that starts with these may be taken for a section or an include.
        const bool isMarker = word.starts_with("__") || word[0] == '#';
        const bool mayBreak = m_habits[LineBreaks] && !m_isInLine[token] && !isMarker;
        const bool startsFunction = mayBreak && word == "function" && !m_text.code.empty();
        if (m_last == lineBreak
                ? isMarker
                : word != lineBreak && (startsFunction || needsBlankBefore(word) || wantsBlankBefore(word)))
            m_text.code += mayBreak ? '\n' : ' ';
        m_text.code += word;
        m_text.origins.resize(m_text.code.size(), m_tree.tokens[token].range.begin);
        m_last = word;
    }

    const lang::Analysis& m_analysis;
    const lang::SyntaxTree& m_tree;
    Habits m_habits;
    /// By token; empty for one that is left out.
    std::vector<std::string_view> m_words;
    std::vector<Addition> m_added;
    /// By node: whether it holds a line break that must stay.
    std::vector<bool> m_needsLines;
    /// By token: whether no line break may come before it.
    std::vector<bool> m_isInLine;
    Text m_text;
    std::string_view m_last = "(";
};

} // namespace

Text layOut(const lang::Analysis& analysis, Habits habits, const Names& names) {
    return Writer(analysis, habits, names).write();
}

} // namespace minify

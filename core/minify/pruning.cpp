#include "minify/pruning.h"

#include "lang/analysis/effects.h"
#include "lang/analysis/expressions.h"
#include "lang/analysis/tree_queries.h"
#include "lang/syntax/lexer.h"
#include "lang/syntax/token_rules.h"
#include "minify/layout.h"
#include "minify/literals.h"
#include "minify/start_order.h"

namespace minify {
namespace {

using lang::Access;
using lang::Analysis;
using lang::Node;
using lang::Reference;
using lang::Symbol;
using lang::SyntaxTree;
using lang::TextEdit;
using N = lang::NodeKind;
using T = lang::TokenKind;

bool isFlag(const Node& node) {
    return node.kind == N::Nil || node.kind == N::True || node.kind == N::False;
}

/// The type and value of a literal, as text that is equal when the values are. Empty for anything else.
std::string literalOf(const SyntaxTree& tree, const Node& bracketed) {
    const Node& node = lang::withoutBrackets(tree, bracketed);
    if (const auto number = lang::numberValue(tree, node))
        return lang::decimalNumeral(*number);
    if (node.kind == N::String)
        return '"' + lang::stringValue(tree.spelling(node));
    return isFlag(node) ? std::string(tree.spelling(node)) : "";
}

std::optional<bool> truthOf(const SyntaxTree& tree, const Node& node) {
    const std::string literal = literalOf(tree, node);
    return literal.empty() ? std::nullopt : std::optional(literal != "nil" && literal != "false");
}

void replaceReads(const Analysis& analysis, const Symbol& symbol, const std::string& literal,
                  std::vector<TextEdit>& edits) {
    const int level = literal[0] == '-' ? lang::unaryPrecedence : lang::atomPrecedence;
    for (const Reference& reference : symbol.references) {
        const Node& name = analysis.nodeOf(reference.token);
        const Node& user = *analysis.parent(name);
        // What is called or indexed stays, since a statement cannot start with a literal.
        const bool isOperand = user.kind == N::Binary || user.kind == N::Unary;
        const bool fits = lang::fitsBare(analysis, name, level);
        if (reference.access == Access::Read && name.kind == N::Name && (fits || isOperand))
            edits.push_back({analysis.tree().range(name), fits ? literal : '(' + literal + ')'});
    }
}

bool isWanted(const Analysis& analysis, const Symbol& symbol, const Node& value, Constants which) {
    // Past this, the copies of a string cost more characters than its tokens are worth.
    constexpr size_t mostCopied = 100;
    if (value.kind == N::String) {
        const size_t copied =
            (std::max<size_t>(symbol.references.size(), 2) - 2) * analysis.tree().spelling(value).size();
        return which == Constants::All && copied <= mostCopied;
    }
    return isFlag(value) || (which != Constants::Flags && lang::numberValue(analysis.tree(), value));
}

class Pruner {
public:
    explicit Pruner(const Analysis& analysis) : m_tree(analysis.tree()) {}

    /// False if it was edited, after which its parts wait for the next round.
    bool visit(const Node& node) {
        const size_t before = m_edits.size();
        if (node.kind == N::If)
            pruneIf(node);
        else if (node.kind == N::While && truthOf(m_tree, m_tree.child(node, 0)) == false)
            replace(node.firstToken, node.endToken, ";");
        else if (node.kind == N::Do)
            unwrap(node);
        else if (node.kind == N::Binary)
            foldBinary(node);
        else if (const auto truth = isNot(node) ? truthOf(m_tree, m_tree.child(node, 0)) : std::nullopt)
            replace(node.firstToken, node.endToken, *truth ? "false" : "true");
        return m_edits.size() == before;
    }

    std::vector<TextEdit> take() { return std::move(m_edits); }

private:
    bool isNot(const Node& node) const { return node.kind == N::Unary && m_tree.token(node).kind == T::Not; }

    /// Those from `first` up to `end`.
    void replace(uint32_t first, uint32_t end, std::string text) {
        if (first == end)
            return;
        m_edits.push_back({{m_tree.tokens[first].range.begin, m_tree.tokens[end - 1].range.end}, std::move(text)});
    }

    void pruneIf(const Node& node) {
        const auto parts = m_tree.children(node);
        for (size_t at = 0; at + 1 < parts.size(); at += 2) {
            const auto truth = truthOf(m_tree, parts[at]);
            if (!truth)
                continue;
            const uint32_t keyword = parts[at].firstToken - 1;
            const Node& body = parts[at + 1];
            const T next = m_tree.tokens[body.endToken].kind;
            if (*truth) {
                replace(keyword, body.firstToken, at == 0 ? "do" : "else");
                replace(body.endToken, node.endToken - 1, "");
            } else if (at > 0) {
                replace(keyword, body.endToken, "");
            } else {
                replace(keyword, body.endToken + 1, next == T::End ? ";" : next == T::Else ? "do" : "if");
            }
            return;
        }
    }

    void unwrap(const Node& node) {
        const auto needsBlock = [](const Node& statement) {
            return statement.kind == N::Local || statement.kind == N::LocalFunction || statement.kind == N::Label ||
                   statement.kind == N::Return;
        };
        if (std::ranges::none_of(m_tree.children(m_tree.child(node, 0)), needsBlock)) {
            replace(node.firstToken, node.firstToken + 1, ";");
            replace(node.endToken - 1, node.endToken, ";");
        }
    }

    void foldBinary(const Node& node) {
        const T symbol = m_tree.token(node).kind;
        const Node& left = m_tree.child(node, 0);
        const Node& right = m_tree.child(node, 1);
        const auto truth = truthOf(m_tree, left);
        // A bracket that starts the next statement could come to call what is left.
        if (!truth || m_tree.tokens[node.endToken].kind == T::OpenParen)
            return;
        if (symbol == T::And || symbol == T::Or) {
            if (*truth == (symbol == T::Or))
                return replace(node.token, node.endToken, "");
            replace(node.firstToken, right.firstToken, lang::isMultiple(right) ? "(" : "");
            if (const uint32_t end = m_tree.range(right).end; lang::isMultiple(right))
                m_edits.push_back({{end, end}, right.kind == N::Print ? "\n)" : ")"});
        } else if (const auto outcome = compare(symbol, left, right)) {
            replace(node.firstToken, node.endToken, *outcome ? "true" : "false");
        }
    }

    std::optional<bool> compare(T symbol, const Node& left, const Node& right) const {
        if ((symbol == T::Equal || symbol == T::NotEqual) && truthOf(m_tree, right).has_value())
            return (literalOf(m_tree, left) == literalOf(m_tree, right)) == (symbol == T::Equal);
        const auto a = lang::numberValue(m_tree, lang::withoutBrackets(m_tree, left));
        const auto b = lang::numberValue(m_tree, lang::withoutBrackets(m_tree, right));
        if (!a || !b || symbol < T::Less || symbol > T::GreaterEqual)
            return std::nullopt;
        if (*a == *b)
            return symbol == T::LessEqual || symbol == T::GreaterEqual;
        return (*a < *b) == (symbol == T::Less || symbol == T::LessEqual);
    }

    const SyntaxTree& m_tree;
    std::vector<TextEdit> m_edits;
};

std::vector<TextEdit> setConstants(const Analysis& analysis, const std::map<std::string, std::string>& values) {
    std::vector<TextEdit> edits;
    for (const Symbol& symbol : analysis.symbols().all()) {
        const auto value = values.find(std::string(symbol.name));
        if (value != values.end() && isTopLevel(symbol))
            replaceReads(analysis, symbol, value->second, edits);
    }
    return edits;
}

} // namespace

Draft pruned(const Analysis& source, const Hints& hints, const std::map<std::string, std::string>& constants,
             const std::stop_token& stop) {
    std::vector<TextEdit> debugOnly;
    for (const lang::Range statement : hints.debugOnly())
        debugOnly.push_back({statement, ";"});
    Draft draft = Draft(source).edited(debugOnly);
    draft = draft.replaced(layOut(draft.analysis()));
    draft = draft.edited(setConstants(draft.analysis(), constants));
    draft = draft.edited(shortenLiterals(draft.tree()));
    const bool mayPrune = !lang::isPacedByCpu(source) || !constants.empty();
    for (int round = 0; mayPrune && round < mostRounds && !stop.stop_requested(); ++round) {
        auto edits = inlineConstants(draft, hints, Constants::Flags);
        if (edits.empty())
            edits = dropDeadBranches(draft.analysis());
        if (edits.empty())
            break;
        draft = draft.edited(edits);
    }
    return draft;
}

bool isTopLevel(const Symbol& symbol) {
    return symbol.kind == lang::SymbolKind::Global || (symbol.kind == lang::SymbolKind::Local && !symbol.function);
}

std::vector<TextEdit> inlineConstants(const Draft& draft, const Hints& hints, Constants which) {
    const Analysis& analysis = draft.analysis();
    const std::unordered_set<const Symbol*> setFirst = globalsSetFirst(analysis);
    const auto sets = [](const Reference& reference) { return reference.access != Access::Read; };
    std::vector<TextEdit> edits;
    for (const Symbol& symbol : analysis.symbols().all()) {
        const bool isGlobal = symbol.kind == lang::SymbolKind::Global;
        if ((!isGlobal && symbol.kind != lang::SymbolKind::Local) || symbol.builtin ||
            symbol.name == lang::environmentName || std::ranges::count_if(symbol.references, sets) != 1)
            continue;
        const Reference& write = *std::ranges::find_if(symbol.references, sets);
        const std::optional<bool> hint = hints.isConstant(draft.originOf(write.token));
        if (write.value &&
            isWanted(analysis, symbol, *write.value, hint == true ? std::max(which, Constants::Numbers) : which) &&
            hint.value_or(!isGlobal || setFirst.contains(&symbol)))
            replaceReads(analysis, symbol, lang::compactText(analysis.tree(), *write.value), edits);
    }
    return edits;
}

std::vector<TextEdit> dropDeadBranches(const Analysis& analysis) {
    Pruner pruner(analysis);
    lang::walk(analysis.tree(), analysis.tree().root, [&](const Node& node) { return pruner.visit(node); });
    return pruner.take();
}

} // namespace minify

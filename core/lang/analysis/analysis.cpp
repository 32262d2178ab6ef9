#include "lang/analysis/analysis.h"

#include "lang/analysis/tree_queries.h"
#include "lang/syntax/lexer.h"
#include "lang/syntax/parser.h"
#include "lang/syntax/token_rules.h"

#include <algorithm>
#include <utility>

namespace lang {
namespace {

/// Whether a string is only shown: it is an argument of `print`, or joined into one.
bool isOnlyPrinted(const Analysis& analysis, const Node& string) {
    const Node* user = analysis.parent(string);
    for (int depth = 0; user->kind == NodeKind::Binary && depth < maxNesting; ++depth)
        user = analysis.parent(*user);
    const Builtin* builtin = calledBuiltin(analysis, *user);
    return builtin && builtin->has(Builtin::ShowsText);
}

} // namespace

Analysis::Analysis(Source source)
    : m_source(std::move(source)), m_tree(parse(m_source.text())), m_symbols(m_tree), m_parents(m_tree.nodes.size()),
      m_owners(m_tree.tokens.size(), &m_tree.root) {
    for (const Node& node : m_tree.nodes)
        adoptParts(node);
    adoptParts(m_tree.root);

    m_costBefore.reserve(m_tree.tokens.size() + 1);
    m_costBefore.push_back(0);
    Token beforeLast;
    Token last;
    for (const Token& token : m_tree.tokens) {
        m_costBefore.push_back(m_costBefore.back() + tokenCost(beforeLast, last, token));
        beforeLast = std::exchange(last, token);
    }

    for (const Node& node : m_tree.nodes) {
        if (node.kind == NodeKind::String && !isOnlyPrinted(*this, node))
            addWords(node);
    }
}

void Analysis::adoptParts(const Node& node) {
    uint32_t token = node.firstToken;
    for (const Node& child : m_tree.children(node)) {
        m_parents[&child - m_tree.nodes.data()] = &node;
        for (; token < child.firstToken; ++token)
            m_owners[token] = &node;
        token = child.endToken;
    }
    for (; token < node.endToken; ++token)
        m_owners[token] = &node;
}

void Analysis::addWords(const Node& string) {
    const std::string text = stringValue(m_tree.spelling(string));
    const bool isJoined =
        parent(string)->kind == NodeKind::Binary && m_tree.token(*parent(string)).kind == TokenKind::DotDot;
    for (auto at = text.begin(); at != text.end();) {
        const auto begin = std::find_if(at, text.end(), isNameByte);
        at = std::find_if_not(begin, text.end(), isNameByte);
        if (begin == at)
            break;
        m_words.emplace(begin, at);
        if (isJoined && begin == text.begin() && at == text.end())
            m_affixes.insert(text);
        // Data strings part their names with glyphs too.
        for (auto part = begin; part != at;) {
            const auto partEnd = std::find_if(part, at, [](signed char byte) { return byte < ' '; });
            if (part != begin || partEnd != at)
                m_words.emplace(part, partEnd);
            part = partEnd == at ? at : partEnd + 1;
        }
    }
}

bool Analysis::isInString(std::string_view name) const {
    if (m_words.contains(std::string(name)))
        return true;
    for (size_t cut = 1; cut < name.size() && !m_affixes.empty(); ++cut) {
        if (m_affixes.contains(std::string(name.substr(0, cut))) || m_affixes.contains(std::string(name.substr(cut))))
            return true;
    }
    return false;
}

const Node* Analysis::parent(const Node& node) const {
    return &node == &m_tree.root ? nullptr : m_parents[&node - m_tree.nodes.data()];
}

const Node& Analysis::nodeOf(uint32_t token) const {
    return *m_owners[token];
}

uint32_t Analysis::tokenFrom(uint32_t offset) const {
    const auto real = std::span(m_tree.tokens).first(m_tree.tokens.size() - 1);
    return std::ranges::upper_bound(real, offset, {}, [](const Token& token) { return token.range.end; }) -
           real.begin();
}

int Analysis::tokensIn(Range range) const {
    if (range.end <= range.begin)
        return 0;
    const auto end =
        std::ranges::lower_bound(m_tree.tokens, range.end, {}, [](const Token& token) { return token.range.begin; });
    return m_costBefore[end - m_tree.tokens.begin()] - m_costBefore[tokenFrom(range.begin)];
}

} // namespace lang

#include "lang/syntax/tree_builder.h"

#include "cart/model/p8scii.h"
#include "lang/syntax/lexer.h"
#include "lang/syntax/parser.h"

#include <algorithm>

namespace lang {
namespace {

using cart::Message;

constexpr size_t maxProblems = 200;
constexpr size_t maxQuoted = 24;
constexpr size_t usualTokenLength = 3;

} // namespace

TreeBuilder::Nesting::Nesting(TreeBuilder& builder) : m_builder(builder) {
    if (++builder.m_depth <= maxNesting || builder.m_gaveUp)
        return;
    builder.report(builder.token(builder.m_at).range.begin,
                   Message::tr("code is nested more than %1 levels deep").arg(maxNesting));
    builder.m_gaveUp = true;
    builder.m_at = builder.m_tree.tokens.size() - 1;
}

TreeBuilder::RestOfLine::RestOfLine(TreeBuilder& builder) : m_builder(builder), m_outerLimit(builder.m_limit) {
    builder.m_limit = builder.lineStartFrom(builder.m_at);
}

uint32_t TreeBuilder::lineStartFrom(uint32_t token) {
    m_nextLine = std::max(m_nextLine, token);
    while (m_nextLine + 1 < m_tree.tokens.size() && !m_tree.tokens[m_nextLine].startsLine)
        ++m_nextLine;
    return m_nextLine;
}

void TreeBuilder::joinNextLine() {
    const TokenKind next = token(m_at).kind;
    if (!at(TokenKind::EndOfLine) || next == TokenKind::EndOfCode || next == TokenKind::End || next == TokenKind::Until)
        return;
    const std::string_view gap = m_tree.text({token(m_at - 1).range.end, token(m_at).range.begin});
    if (gap.starts_with('\n') || gap.starts_with('\r') || std::ranges::count(gap, '\n') != 1)
        return;
    m_tree.joinedLines.push_back(m_at);
    m_limit = lineStartFrom(m_at + 1);
}

TreeBuilder::TreeBuilder(std::string code) {
    m_tree.code = std::move(code);
    Lexer lexer(m_tree.code);
    m_tree.tokens.reserve(m_tree.code.size() / usualTokenLength);
    m_tree.tokens.push_back(lexer.next());
    while (m_tree.tokens.back().kind != TokenKind::EndOfCode)
        m_tree.tokens.push_back(lexer.next());
    m_tree.comments = lexer.comments();
    m_tree.problems = lexer.problems();
    m_limit = m_tree.tokens.size();
    m_tree.nodes.reserve(m_tree.tokens.size());
}

TokenKind TreeBuilder::peek(uint32_t ahead) const {
    return m_at + ahead < m_limit ? token(m_at + ahead).kind : TokenKind::EndOfLine;
}

uint32_t TreeBuilder::advance() {
    return at(TokenKind::EndOfCode) || at(TokenKind::EndOfLine) ? m_at : m_at++;
}

bool TreeBuilder::accept(TokenKind kind) {
    if (!at(kind))
        return false;
    advance();
    return true;
}

uint32_t TreeBuilder::expect(TokenKind kind, std::string_view spelling) {
    const uint32_t looked = m_at;
    if (!accept(kind))
        fail(Message::tr("%1 expected near %2").arg(spelling));
    return looked;
}

void TreeBuilder::expectClosing(TokenKind kind, std::string_view spelling, uint32_t opening) {
    const Range range = token(opening).range;
    if (!at(TokenKind::EndOfCode) && !at(TokenKind::EndOfLine) && !token(m_at).startsLine)
        expect(kind, spelling);
    else if (!accept(kind) && (m_tree.problems.empty() || m_tree.problems.back().offset < range.begin))
        report(range.begin, Message::tr("unclosed %1: %2 expected").arg(m_tree.text(range)).arg(spelling));
}

void TreeBuilder::finish(NodeKind kind, Mark start, uint32_t token) {
    const auto first = m_pending.begin() + static_cast<std::ptrdiff_t>(start.pending);
    const Node node{kind,
                    token,
                    start.token,
                    m_at,
                    static_cast<uint32_t>(m_tree.nodes.size()),
                    static_cast<uint32_t>(m_pending.end() - first)};
    m_tree.nodes.insert(m_tree.nodes.end(), first, m_pending.end());
    m_pending.erase(first, m_pending.end());
    m_pending.push_back(node);
}

void TreeBuilder::leaf(NodeKind kind) {
    const Mark start = mark();
    advance();
    finish(kind, start);
}

void TreeBuilder::fail(const Message& message) {
    // What is missing is missing from the line that was being read, not from a later one.
    const Token& next = token(m_at);
    const bool lineEnded = m_at > 0 && (next.startsLine || next.kind == TokenKind::EndOfCode);
    report(lineEnded ? token(m_at - 1).range.end : next.range.begin, message.arg(describeNext()));
}

void TreeBuilder::failAtNext(const Message& message) {
    report(token(m_at).range.begin, message.arg(describeNext()));
}

void TreeBuilder::report(uint32_t offset, Message message) {
    if (!m_failed && m_tree.problems.size() < maxProblems)
        m_tree.problems.push_back({offset, std::move(message)});
    m_failed = true;
}

std::string TreeBuilder::describeNext() const {
    if (at(TokenKind::EndOfLine))
        return "<eol>";
    if (at(TokenKind::EndOfCode))
        return "<eof>";
    const std::string_view text = m_tree.text(token(m_at).range);
    return "'" + cart::toUtf8(text.substr(0, std::min(maxQuoted, text.find('\n')))) + "'";
}

SyntaxTree TreeBuilder::take() {
    m_tree.root = m_pending.back();
    std::ranges::stable_sort(m_tree.problems, {}, &Problem::offset);
    return std::move(m_tree);
}

} // namespace lang

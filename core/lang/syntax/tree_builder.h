#pragma once

#include "lang/syntax/syntax_tree.h"

#include <algorithm>

namespace lang {

/// The parser's bookkeeping: its place in the tokens, the nodes that wait for a parent, and errors.
class TreeBuilder {
public:
    /// Where a node starts. The nodes finished after it become that node's children.
    struct Mark {
        uint32_t token = 0;
        size_t pending = 0;
    };

    /// Counts one level of nesting while it lives. Past the limit, the rest of the code is given up.
    class Nesting {
    public:
        explicit Nesting(TreeBuilder& builder);
        ~Nesting() { --m_builder.m_depth; }
        Nesting(const Nesting&) = delete;
        Nesting& operator=(const Nesting&) = delete;

    private:
        TreeBuilder& m_builder;
    };

    /// While it lives, the code seems to end where the line of the last token does.
    class RestOfLine {
    public:
        explicit RestOfLine(TreeBuilder& builder);
        ~RestOfLine() { m_builder.m_limit = std::max(m_builder.m_limit, m_outerLimit); }
        RestOfLine(const RestOfLine&) = delete;
        RestOfLine& operator=(const RestOfLine&) = delete;

    private:
        TreeBuilder& m_builder;
        uint32_t m_outerLimit;
    };

    explicit TreeBuilder(std::string code);

    /// Call after the arguments of a `?`. If the next line is one of SyntaxTree::joinedLines, every RestOfLine that
    /// lives goes on to the end of that.
    void joinNextLine();

    TokenKind peek(uint32_t ahead = 0) const;
    bool at(TokenKind kind) const { return peek() == kind; }
    uint32_t index() const { return m_at; }
    const Token& token(uint32_t index) const { return m_tree.tokens[index]; }
    /// Passes one token, and returns its index.
    uint32_t advance();
    bool accept(TokenKind kind);
    /// Passes the token, or else reports that `spelling` was expected. Returns the index that it looked at.
    uint32_t expect(TokenKind kind, std::string_view spelling);
    /// Passes the token that closes the one at `opening`, or else reports that one as unclosed.
    void expectClosing(TokenKind kind, std::string_view spelling, uint32_t opening);

    Mark mark() const { return {m_at, m_pending.size()}; }
    void finish(NodeKind kind, Mark start) { finish(kind, start, start.token); }
    void finish(NodeKind kind, Mark start, uint32_t token);
    /// Makes a node of the next token.
    void leaf(NodeKind kind);
    NodeKind lastKind() const { return m_pending.back().kind; }

    /// Reports that something is missing here. The next token becomes the message's last argument. Further errors
    /// are dropped until recover().
    void fail(const cart::Message& message);
    /// Likewise, for a token that is itself at fault.
    void failAtNext(const cart::Message& message);
    bool failed() const { return m_failed; }
    void recover() { m_failed = m_gaveUp; }

    /// The one node that is left becomes the root.
    SyntaxTree take();

private:
    void report(uint32_t offset, cart::Message message);
    std::string describeNext() const;
    /// The first token from `token` on that starts a line, or else the last of the code.
    uint32_t lineStartFrom(uint32_t token);

    SyntaxTree m_tree;
    std::vector<Node> m_pending;
    uint32_t m_at = 0;
    uint32_t m_limit = 0;
    /// The token that started the line after the last RestOfLine, so that a long line is searched once.
    uint32_t m_nextLine = 0;
    int m_depth = 0;
    bool m_failed = false;
    bool m_gaveUp = false;
};

} // namespace lang

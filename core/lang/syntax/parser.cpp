#include "lang/syntax/parser.h"

#include "lang/syntax/token_rules.h"
#include "lang/syntax/tree_builder.h"

namespace lang {
namespace {

using cart::Message;
using Mark = TreeBuilder::Mark;
using T = TokenKind;
using N = NodeKind;

bool isUnary(TokenKind kind) {
    return kind == T::Minus || kind == T::Not || kind == T::Hash || kind == T::Tilde || kind == T::At ||
           kind == T::Percent || kind == T::Dollar;
}

bool endsBlock(TokenKind kind) {
    return kind == T::End || kind == T::Else || kind == T::Elseif || kind == T::Until || kind == T::EndOfCode ||
           kind == T::EndOfLine;
}

bool isStatementKeyword(TokenKind kind) {
    return kind == T::If || kind == T::For || kind == T::While || kind == T::Repeat || kind == T::Local ||
           kind == T::Function || kind == T::Return;
}

class Parser : TreeBuilder {
public:
    using TreeBuilder::TreeBuilder;

    SyntaxTree chunk() {
        const Mark start = mark();
        statements();
        while (!at(T::EndOfCode)) {
            failAtNext(Message::tr("%1 has no block to close"));
            advance();
            recover();
            statements();
        }
        finish(N::Block, start);
        return take();
    }

private:
    void block() {
        const Mark start = mark();
        statements();
        finish(N::Block, start);
    }

    void statements() {
        while (!endsBlock(peek())) {
            recover();
            statement();
            while (failed() && !endsBlock(peek()) && !isStatementKeyword(peek()) && !token(index()).startsLine)
                advance();
            // Or else an error in a function's last line would cost the rest of the table that it stands in.
            if (at(T::End))
                recover();
        }
    }

    void statement() {
        const Nesting nesting(*this);
        const Mark start = mark();
        switch (peek()) {
        case T::Semicolon: leaf(N::Empty); break;
        case T::Break: leaf(N::Break); break;
        case T::If: ifStatement(); break;
        case T::While: whileStatement(); break;
        case T::For: forStatement(); break;
        case T::Function: functionStatement(); break;
        case T::Local: localStatement(); break;
        case T::Return: returnStatement(); break;
        case T::Question: print(); break;
        case T::Name:
        case T::OpenParen: assignmentOrCall(); break;
        case T::Do:
            advance();
            blockAndEnd(start);
            finish(N::Do, start);
            break;
        case T::Repeat:
            advance();
            block();
            expectClosing(T::Until, "'until'", start.token);
            expression();
            finish(N::Repeat, start);
            break;
        case T::Goto:
            advance();
            finish(N::Goto, start, expect(T::Name, "<name>"));
            break;
        case T::ColonColon: {
            advance();
            const uint32_t label = expect(T::Name, "<name>");
            expect(T::ColonColon, "'::'");
            finish(N::Label, start, label);
            break;
        }
        default: failAtNext(Message::tr("unexpected symbol near %1")); leaf(N::Missing);
        }
    }

    void blockAndEnd(Mark opening) {
        block();
        expectClosing(T::End, "'end'", opening.token);
    }

    /// Whether the condition just parsed, from token `first` on, makes a one-line `if` or `while`: it starts with a
    /// bracket, opens no other once that has closed, and shares a line with its keyword and the start of its body.
    bool isShortForm(uint32_t first) const {
        if (token(first).kind != T::OpenParen || at(T::EndOfCode) || at(T::EndOfLine))
            return false;
        int depth = 0;
        for (uint32_t i = first; i < index(); ++i) {
            if (token(i).startsLine || (token(i).kind == T::OpenParen && depth == 0 && i != first))
                return false;
            depth += (token(i).kind == T::OpenParen ? 1 : 0) - (token(i).kind == T::CloseParen ? 1 : 0);
        }
        return !token(index()).startsLine;
    }

    void ifStatement() {
        const Mark start = mark();
        advance();
        expression();
        if (!at(T::Then) && !at(T::Do) && isShortForm(start.token + 1)) {
            const RestOfLine line(*this);
            branches();
        } else {
            expectThen();
            branches();
            expectClosing(T::End, "'end'", start.token);
        }
        finish(N::If, start);
    }

    void expectThen() {
        if (!accept(T::Do))
            expect(T::Then, "'then'");
    }

    void branches() {
        block();
        while (accept(T::Elseif)) {
            expression();
            expectThen();
            block();
        }
        if (accept(T::Else))
            block();
    }

    void whileStatement() {
        const Mark start = mark();
        advance();
        expression();
        if (!at(T::Do) && !at(T::Then) && isShortForm(start.token + 1)) {
            const RestOfLine line(*this);
            block();
        } else {
            expect(T::Do, "'do'");
            blockAndEnd(start);
        }
        finish(N::While, start);
    }

    void forStatement() {
        const Mark start = mark();
        advance();
        const bool numeric = peek(1) == T::Assign;
        if (numeric) {
            name();
            advance();
            const Mark values = mark();
            expression();
            expect(T::Comma, "','");
            expression();
            if (accept(T::Comma))
                expression();
            finish(N::List, values);
        } else {
            list(&Parser::name);
            expect(T::In, "'=' or 'in'");
            list(&Parser::expression);
        }
        expect(T::Do, "'do'");
        blockAndEnd(start);
        finish(numeric ? N::NumericFor : N::GenericFor, start);
    }

    void functionStatement() {
        const Mark start = mark();
        advance();
        const Mark target = mark();
        name();
        while (accept(T::Dot))
            finish(N::Field, target, expect(T::Name, "<name>"));
        const bool method = accept(T::Colon);
        if (method)
            finish(N::Field, target, expect(T::Name, "<name>"));
        functionBody(method ? N::Method : N::Function, mark(), start.token);
        finish(N::FunctionStatement, start);
    }

    void localStatement() {
        const Mark start = mark();
        advance();
        if (accept(T::Function)) {
            name();
            functionBody(N::Function, mark(), start.token + 1);
            finish(N::LocalFunction, start);
            return;
        }
        list(&Parser::name);
        if (accept(T::Assign))
            list(&Parser::expression);
        else
            finish(N::List, mark());
        finish(N::Local, start);
    }

    void returnStatement() {
        const Mark start = mark();
        advance();
        if (!endsBlock(peek()) && !at(T::Semicolon))
            commaSeparated(&Parser::expression);
        accept(T::Semicolon);
        finish(N::Return, start);
        if (!endsBlock(peek()))
            failAtNext(Message::tr("'return' must end its block, but %1 follows"));
    }

    void assignmentOrCall() {
        const Mark start = mark();
        suffixed();
        if (at(T::CompoundAssign)) {
            checkTarget();
            const uint32_t operation = advance();
            expression();
            finish(N::CompoundAssign, start, operation);
        } else if (at(T::Assign) || at(T::Comma)) {
            checkTarget();
            while (accept(T::Comma)) {
                suffixed();
                checkTarget();
            }
            finish(N::List, start);
            expect(T::Assign, "'='");
            list(&Parser::expression);
            finish(N::Assign, start);
        } else if (lastKind() != N::Call && lastKind() != N::MethodCall) {
            fail(Message::tr("'=' or a call expected near %1"));
        }
    }

    void checkTarget() {
        if (lastKind() != N::Name && lastKind() != N::Field && lastKind() != N::Index)
            fail(Message::tr("a variable or field expected before %1"));
    }

    void print() {
        const Mark start = mark();
        advance();
        printArguments();
        finish(N::Print, start);
        joinNextLine();
    }

    void printArguments() {
        const RestOfLine line(*this);
        if (!at(T::EndOfLine))
            commaSeparated(&Parser::expression);
        if (!at(T::EndOfLine))
            fail(Message::tr("'?' takes the rest of its line, but %1 follows"));
    }

    void commaSeparated(void (Parser::*item)()) {
        (this->*item)();
        while (accept(T::Comma))
            (this->*item)();
    }

    void list(void (Parser::*item)()) {
        const Mark start = mark();
        commaSeparated(item);
        finish(N::List, start);
    }

    void name() {
        const Mark start = mark();
        const bool found = at(T::Name);
        expect(T::Name, "<name>");
        finish(found ? N::Name : N::Missing, start);
    }

    void functionBody(NodeKind kind, Mark start, uint32_t keyword) {
        const uint32_t opening = expect(T::OpenParen, "'('");
        const Mark parameters = mark();
        for (bool more = !at(T::CloseParen); more; more = lastKind() != N::Vararg && accept(T::Comma)) {
            if (at(T::Ellipsis))
                leaf(N::Vararg);
            else
                name();
        }
        finish(N::List, parameters);
        expectClosing(T::CloseParen, "')'", opening);
        block();
        expectClosing(T::End, "'end'", keyword);
        finish(kind, start, keyword);
    }

    void expression() { operation(0); }

    /// Parses up to the first operator that binds no tighter than `limit`.
    void operation(int limit) {
        const Nesting nesting(*this);
        const Mark start = mark();
        if (isUnary(peek())) {
            advance();
            operation(unaryPrecedence);
            finish(N::Unary, start);
        } else {
            operand();
        }
        for (int level = precedence(peek()); level > limit; level = precedence(peek())) {
            const uint32_t symbol = advance();
            operation(groupsRight(token(symbol).kind) ? level - 1 : level);
            finish(N::Binary, start, symbol);
        }
    }

    void operand() {
        const Mark start = mark();
        switch (peek()) {
        case T::Number: leaf(N::Number); break;
        case T::String: leaf(N::String); break;
        case T::Nil: leaf(N::Nil); break;
        case T::True: leaf(N::True); break;
        case T::False: leaf(N::False); break;
        case T::Ellipsis: leaf(N::Vararg); break;
        case T::OpenBrace: table(); break;
        case T::Question: print(); break;
        case T::Function: functionBody(N::Function, start, advance()); break;
        default: suffixed();
        }
    }

    void primary() {
        const Mark start = mark();
        if (at(T::Name)) {
            leaf(N::Name);
        } else if (accept(T::OpenParen)) {
            expression();
            expectClosing(T::CloseParen, "')'", start.token);
            finish(N::Paren, start);
        } else {
            fail(Message::tr("a value expected near %1"));
            finish(N::Missing, start);
        }
    }

    void suffixed() {
        const Mark start = mark();
        primary();
        while (true) {
            const uint32_t first = index();
            if (accept(T::Dot)) {
                finish(N::Field, start, expect(T::Name, "<name>"));
            } else if (accept(T::OpenBracket)) {
                expression();
                expectClosing(T::CloseBracket, "']'", first);
                finish(N::Index, start, first);
            } else if (accept(T::Colon)) {
                const uint32_t method = expect(T::Name, "<name>");
                arguments();
                finish(N::MethodCall, start, method);
            } else if (at(T::OpenParen) || at(T::OpenBrace) || at(T::String)) {
                arguments();
                finish(N::Call, start, first);
            } else {
                return;
            }
        }
    }

    void arguments() {
        const uint32_t opening = index();
        if (at(T::String)) {
            leaf(N::String);
        } else if (at(T::OpenBrace)) {
            table();
        } else if (accept(T::OpenParen)) {
            if (!at(T::CloseParen))
                commaSeparated(&Parser::expression);
            expectClosing(T::CloseParen, "')'", opening);
        } else {
            fail(Message::tr("function arguments expected near %1"));
        }
    }

    void table() {
        const Mark start = mark();
        advance();
        for (bool more = true; more && !at(T::CloseBrace); more = accept(T::Comma) || accept(T::Semicolon))
            tableItem();
        expectClosing(T::CloseBrace, "'}'", start.token);
        finish(N::Table, start);
    }

    void tableItem() {
        const Mark start = mark();
        if (at(T::Name) && peek(1) == T::Assign) {
            advance();
            advance();
            expression();
            finish(N::NamedItem, start);
        } else if (accept(T::OpenBracket)) {
            expression();
            expectClosing(T::CloseBracket, "']'", start.token);
            expect(T::Assign, "'='");
            expression();
            finish(N::KeyedItem, start);
        } else {
            expression();
        }
    }
};

} // namespace

SyntaxTree parse(std::string code) {
    return Parser(std::move(code)).chunk();
}

} // namespace lang

#pragma once

#include "lang/syntax/diagnostic.h"
#include "lang/syntax/token.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lang {

/// Each kind is listed with its children. Node::token is the token in quotes, or else the node's first.
enum class NodeKind : uint8_t {
    /// Stands where an error left something out.
    Missing,
    /// statements...
    Block,
    /// names or expressions...
    List,

    Empty,
    /// names (List), values (List)
    Local,
    /// Name, Function
    LocalFunction,
    /// Name or Field, Function or Method
    FunctionStatement,
    /// targets (List), values (List)
    Assign,
    /// target, value; 'operator'
    CompoundAssign,
    /// condition, Block, condition, Block... and a last Block for `else`
    If,
    /// condition, Block
    While,
    /// Block, condition
    Repeat,
    /// Block
    Do,
    /// Name, start, limit and maybe step (List), Block
    NumericFor,
    /// names (List), values (List), Block
    GenericFor,
    /// values...
    Return,
    Break,
    /// 'label'
    Goto,
    /// 'label'
    Label,

    Nil,
    True,
    False,
    Number,
    String,
    Vararg,
    Name,
    /// value
    Paren,
    /// parameters (List of Name, and maybe Vararg), Block
    Function,
    /// as Function, with `self` implied
    Method,
    /// values, NamedItems and KeyedItems...
    Table,
    /// value; 'name'
    NamedItem,
    /// key, value
    KeyedItem,
    /// object; 'name'
    Field,
    /// object, key; '['
    Index,
    /// function, arguments...; 'the start of the arguments'. Also a statement, like the next two.
    Call,
    /// object, arguments...; 'name'
    MethodCall,
    /// arguments of `?`...
    Print,
    /// operand
    Unary,
    /// left, right; 'operator'
    Binary,
};

struct Node {
    NodeKind kind = NodeKind::Missing;
    uint32_t token = 0;
    /// Its tokens are those from firstToken up to, but without, endToken.
    uint32_t firstToken = 0;
    uint32_t endToken = 0;
    uint32_t firstChild = 0;
    uint32_t childCount = 0;
};

constexpr bool isFunction(const Node& node) {
    return node.kind == NodeKind::Function || node.kind == NodeKind::Method;
}

constexpr bool isCall(const Node& node) {
    return node.kind == NodeKind::Call || node.kind == NodeKind::MethodCall || node.kind == NodeKind::Print;
}

constexpr bool isLoop(const Node& node) {
    return node.kind >= NodeKind::While && node.kind <= NodeKind::GenericFor && node.kind != NodeKind::Do;
}

/// Parsed code. It keeps its text, tokens and comments, so nothing is lost, and it is whole even if the code has
/// errors. Chains such as `a+b+c` and `a.b.c` nest without limit in their first child, so walk those with a loop.
struct SyntaxTree {
    /// P8SCII.
    std::string code;
    std::vector<Token> tokens;
    std::vector<Range> comments;
    /// The children of each node lie side by side.
    std::vector<Node> nodes;
    /// A Block.
    Node root;
    /// In the order of the code.
    std::vector<Problem> problems;
    /// The tokens that start a line, and yet go on with the short `if` or `while` of the line before. PICO-8 does that
    /// after a `?` whose arguments are followed by a blank or a comment. In rising order.
    std::vector<uint32_t> joinedLines;

    std::span<const Node> children(const Node& node) const { return {nodes.data() + node.firstChild, node.childCount}; }
    const Node& child(const Node& node, size_t index) const { return nodes[node.firstChild + index]; }
    const Token& token(const Node& node) const { return tokens[node.token]; }
    std::string_view text(Range range) const {
        return std::string_view(code).substr(range.begin, range.end - range.begin);
    }
    /// The text of the node's token.
    std::string_view spelling(const Node& node) const { return text(token(node).range); }

    Range range(const Node& node) const {
        const uint32_t begin = tokens[node.firstToken].range.begin;
        return {begin, node.endToken > node.firstToken ? tokens[node.endToken - 1].range.end : begin};
    }
};

} // namespace lang

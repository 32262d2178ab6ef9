#pragma once

#include "lang/compiler/lower.h"
#include "lang/compiler/scopes.h"
#include "lang/syntax/syntax_tree.h"

#include <map>

namespace lang {

/// Lowers one function. Statements are in lower_statements.cpp, and expressions in lower_expressions.cpp.
class FunctionLowering {
public:
    /// `outer` is null for the top level.
    FunctionLowering(Function& function, FunctionLowering* outer);

    /// Adds a tree's statements to the top level.
    void addTopLevel(const SyntaxTree& tree, bool isSystem);
    void finish();

private:
    const Node& child(const Node& node, size_t index) const { return m_tree->child(node, index); }
    std::span<const Node> children(const Node& node) const { return m_tree->children(node); }
    /// Attributes what is emitted next to the node's token.
    void locate(const Node& node);
    bool isHidden(const Node& name) const;
    std::string nameOf(const Node& name) const;
    void declare(const Node& name);

    /// `goesOn` if more follows in the same scope, such as the condition of `until`.
    void statements(std::span<const Node> list, bool goesOn = false);
    void block(const Node& node);
    void statement(const Node& node);
    void local(const Node& node);
    void assignment(const Node& node);
    void protectTargets(std::span<Operand> earlier, const Operand& variable);
    void compoundAssignment(const Node& node);
    void ifStatement(const Node& node);
    /// Returns the jumps past the rest of the `if`.
    Jumps branch(const Node& test, const Node& body, bool isLast);
    void whileLoop(const Node& node);
    void repeatLoop(const Node& node);
    void numericFor(const Node& node);
    void genericFor(const Node& node);
    void loopBody(std::span<const Node> variables, const Node& body);
    void returnValues(std::span<const Node> list);
    void jumpStatement(const Node& node, Jumps jumps);
    /// The jumps that are taken if it is false.
    Jumps condition(const Node& node);

    Operand expression(const Node& node);
    Operand simple(const Node& node);
    /// Applies a node that has `value` as its first child.
    void extend(Operand& value, const Node& node);
    Operand variable(const std::string& name);
    Operand stringConstant(std::string text);
    void call(Operand& callee, std::span<const Node> arguments, const Node& node);
    Operand table(const Node& node);
    void keyedItem(int table, const Node& item);
    Operand closure(const Node& node);
    /// Gives the functions among `list` the names of the `targets` that they are assigned to.
    void nameFunctions(std::span<const Node> targets, std::span<const Node> list);
    /// Puts all but the last in the next registers, and returns the last.
    Operand values(std::span<const Node> list);
    /// Fills at least `count` registers, with nil if the values run out.
    void valuesInRegisters(std::span<const Node> list, int count);

    Emitter m_code;
    Operands m_operands;
    Scopes m_scopes;
    const SyntaxTree* m_tree = nullptr;
    bool m_isSystem = false;
    std::map<const Node*, std::string> m_functionNames;
};

} // namespace lang

#include "lang/compiler/lower.h"

#include "lang/compiler/function_lowering.h"

namespace lang {

Function lower(const SyntaxTree& before, const SyntaxTree& cart, const SyntaxTree& after) {
    Function main;
    main.isVararg = true;
    main.range = {0, static_cast<uint32_t>(cart.code.size())};
    FunctionLowering lowering(main, nullptr);
    lowering.addTopLevel(before, true);
    lowering.addTopLevel(cart, false);
    lowering.addTopLevel(after, true);
    lowering.finish();
    return main;
}

FunctionLowering::FunctionLowering(Function& function, FunctionLowering* outer)
    : m_code(function), m_operands(m_code), m_scopes(m_code, outer ? &outer->m_scopes : nullptr),
      m_tree(outer ? outer->m_tree : nullptr), m_isSystem(outer && outer->m_isSystem) {
    m_scopes.enterBlock();
}

void FunctionLowering::addTopLevel(const SyntaxTree& tree, bool isSystem) {
    m_tree = &tree;
    m_isSystem = isSystem;
    statements(children(tree.root), true);
}

void FunctionLowering::finish() {
    m_code.emit(Op::Return, 0, 1);
    m_scopes.leaveBlock();
}

void FunctionLowering::locate(const Node& node) {
    m_code.setOffset(m_isSystem ? systemOffset : m_tree->token(node).range.begin);
}

bool FunctionLowering::isHidden(const Node& name) const {
    return m_isSystem && m_tree->spelling(name).starts_with("sys_");
}

std::string FunctionLowering::nameOf(const Node& name) const {
    const std::string spelling(m_tree->spelling(name));
    return isHidden(name) ? "(" + spelling + ")" : spelling;
}

void FunctionLowering::declare(const Node& name) {
    locate(name);
    m_scopes.declare(nameOf(name), !isHidden(name));
}

} // namespace lang

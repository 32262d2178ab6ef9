#include "lang/compiler/function_lowering.h"
#include "lang/compiler/lower.h"

#include <algorithm>

namespace lang {

using Kind = Operand::Kind;

std::vector<LoweredStep> lowerSteps(const SyntaxTree& before, const SyntaxTree& cart, std::span<const EditStep> steps) {
    Function main;
    main.isVararg = true;
    FunctionLowering lowering(main, nullptr);
    lowering.addTopLevel(before, true);
    return lowering.lowerSteps(cart, steps);
}

std::vector<LoweredStep> FunctionLowering::lowerSteps(const SyntaxTree& tree, std::span<const EditStep> steps) {
    m_tree = &tree;
    m_isSystem = false;
    std::vector<LoweredStep> lowered(steps.size());
    size_t next = 0;
    for (const Node& node : children(tree.root)) {
        const size_t first = next;
        while (next < steps.size() && steps[next].statement == &node)
            ++next;
        lowerStepsOf(node, steps.subspan(first, next - first), std::span(lowered).subspan(first));
    }
    return lowered;
}

void FunctionLowering::lowerStepsOf(const Node& node, std::span<const EditStep> steps, std::span<LoweredStep> lowered) {
    // The values of `local` do not see its variables; everything else does.
    const auto isEarly = [&](const EditStep& step) {
        return node.kind == NodeKind::Local && step.path.empty() &&
               (!step.target || step.target->endToken <= child(node, 0).endToken);
    };
    for (size_t at = 0; at < steps.size(); ++at) {
        if (isEarly(steps[at]))
            lowered[at] = lowerStep(steps[at], true);
    }
    if (node.kind == NodeKind::Local || node.kind == NodeKind::LocalFunction)
        statements({&node, 1}, true);
    for (size_t at = 0; at < steps.size(); ++at) {
        const EditStep& step = steps[at];
        if (!isEarly(step)) {
            lowered[at] = lowerStep(step, false);
            continue;
        }
        for (const Node& name : step.target ? std::span(step.target, 1) : children(child(node, 0)))
            lowered[at].results.push_back(m_scopes.topLevelKey(m_scopes.find(nameOf(name))->index));
    }
}

LoweredStep FunctionLowering::lowerStep(const EditStep& step, bool returnsValues) {
    LoweredStep lowered;
    lowered.function.isVararg = true;
    try {
        FunctionLowering inner(lowered.function, this);
        inner.locate(*step.statement);
        if (returnsValues)
            inner.returnValues(step.target ? std::span(step.value, step.value ? 1 : 0)
                                           : children(child(*step.statement, 1)));
        else if (step.target || step.statement->kind == NodeKind::LocalFunction)
            inner.storeStep(
                step.target ? step
                            : EditStep{step.statement, &child(*step.statement, 0), {}, &child(*step.statement, 1), ""});
        else
            inner.statements({step.statement, 1});
        inner.finish();
    } catch (const CompileError&) {
        lowered.function = {}; // it jumps to another statement
    }
    return lowered;
}

void FunctionLowering::storeStep(const EditStep& step) {
    Operand place = expression(*step.target);
    for (const EditStep::Key& key : step.path) {
        m_operands.toTable(place);
        if (const auto* name = std::get_if<std::string>(&key))
            m_operands.index(place, stringConstant(*name));
        else if (const auto* index = std::get_if<int>(&key))
            m_operands.index(place, {Kind::Number, cart::fixed::fromInt(*index)});
        else
            m_operands.index(place, expression(*std::get<const Node*>(key)));
    }
    m_operands.store(place, step.value ? expression(*step.value) : Operand(Kind::Nil));
}

} // namespace lang

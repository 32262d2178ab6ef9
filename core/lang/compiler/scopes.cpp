#include "lang/compiler/scopes.h"

#include "cart/model/p8scii.h"

#include <algorithm>
#include <span>

namespace lang {
namespace {

using cart::Message;

constexpr int maxLocals = 200;
constexpr size_t maxUpvalues = 255;
/// Far more than fit in PICO-8's tokens. It bounds the time spent on matching them.
constexpr size_t maxLabels = 5000;

} // namespace

Scopes::Scopes(Emitter& code, Scopes* outer) : m_code(code), m_outer(outer) {
    if (!outer)
        code.function().upvalues.push_back({"_ENV", true, 0, std::string(environmentKey)});
}

void Scopes::enterBlock(bool isLoop) {
    m_blocks.push_back({isLoop, false, m_code.localCount(), m_labels.size(), m_gotos.size()});
}

void Scopes::leaveBlock() {
    const Block block = m_blocks.back();
    if (block.isCaptured && m_blocks.size() > 1) {
        const Jumps closing = m_code.jump();
        m_code.closeOnJump(closing, block.firstRegister);
        m_code.landHere(closing);
    }
    if (block.isLoop) {
        m_labels.push_back({"break", m_code.size(), m_code.localCount()});
        linkGotos(block.firstGoto);
    }

    m_blocks.pop_back();
    m_labels.resize(block.firstLabel);
    for (const Variable& variable : std::span(m_variables).subspan(block.firstRegister))
        m_code.function().locals[variable.local].end = m_code.size();
    m_variables.resize(block.firstRegister);
    m_code.setLocalCount(block.firstRegister);
    m_code.setFreeRegister(block.firstRegister);

    for (Goto& jump : std::span(m_gotos).subspan(block.firstGoto)) {
        if (m_blocks.empty()) {
            const Message message = jump.label == "break" ? Message::tr("<break> not inside a loop")
                                                          : Message::tr("no visible label '%1' for <goto>");
            throw CompileError({jump.offset, message.arg(cart::toUtf8(jump.label))});
        }
        if (block.isCaptured && jump.localCount > block.firstRegister)
            m_code.closeOnJump(jump.jumps, block.firstRegister);
        jump.localCount = std::min(jump.localCount, block.firstRegister);
    }
    if (!m_blocks.empty())
        linkGotos(block.firstGoto);
}

void Scopes::declare(std::string name, bool counted) {
    std::vector<LocalVariable>& locals = m_code.function().locals;
    m_variables.push_back({locals.size(), counted});
    std::string key;
    if (!m_outer) {
        // Those in blocks are counted apart, so that a new loop does not renumber the others.
        key = name + (m_blocks.size() == 1 ? "#" : "@");
        key += std::to_string(m_keyCounts[key]++);
    }
    locals.push_back({std::move(name), m_code.size(), m_code.size(), m_code.localCount(), std::move(key)});
    m_code.setLocalCount(static_cast<int>(m_variables.size()));
    // At the top level PICO-8 has one that a cart cannot name.
    if (std::ranges::count(m_variables, true, &Variable::counted) + (m_outer ? 0 : 1) <= maxLocals)
        return;
    m_code.fail((m_outer ? Message::tr("too many local variables (limit is %1)")
                         : Message::tr("too many local variables (limit is %1, with those of PICO-8's own functions)"))
                    .arg(maxLocals));
}

std::optional<Operand> Scopes::find(const std::string& name) {
    return find(name, false);
}

std::optional<Operand> Scopes::find(const std::string& name, bool fromInner) {
    for (int reg = m_code.localCount() - 1; reg >= 0; --reg) {
        // The console's own locals are many, and nearly all differ in the first letter.
        if (nameOf(reg)[0] != name[0] || nameOf(reg) != name)
            continue;
        if (fromInner)
            std::prev(std::ranges::upper_bound(m_blocks, reg, {}, &Block::firstRegister))->isCaptured = true;
        return Operand(Operand::Kind::Local, reg);
    }
    std::vector<Upvalue>& upvalues = m_code.function().upvalues;
    const auto index = static_cast<size_t>(std::ranges::find(upvalues, name, &Upvalue::name) - upvalues.begin());
    if (index == upvalues.size()) {
        const auto outer = m_outer ? m_outer->find(name, true) : std::nullopt;
        if (!outer)
            return std::nullopt;
        if (index == maxUpvalues)
            m_code.fail(Message::tr("too many upvalues (limit is %1)").arg(maxUpvalues));
        const bool isLocal = outer->kind == Operand::Kind::Local;
        const std::string& key =
            isLocal ? m_outer->topLevelKey(outer->index) : m_outer->m_code.function().upvalues[outer->index].key;
        upvalues.push_back({name, isLocal, outer->index, key});
    }
    return Operand(Operand::Kind::Upvalue, static_cast<int>(index));
}

void Scopes::addGoto(std::string label, Jumps jumps) {
    if (m_gotos.size() == maxLabels)
        m_code.fail(Message::tr("too many labels or gotos (limit is %1)").arg(maxLabels));
    m_gotos.push_back({std::move(label), std::move(jumps), m_code.localCount(), m_code.offset()});
    linkGotos(m_gotos.size() - 1);
}

void Scopes::addLabel(const std::string& name, bool endsBlock) {
    const Block& block = m_blocks.back();
    if (std::ranges::count(std::span(m_labels).subspan(block.firstLabel), name, &Label::name) > 0)
        m_code.fail(Message::tr("label '%1' already defined").arg(cart::toUtf8(name)));
    if (m_labels.size() >= maxLabels)
        m_code.fail(Message::tr("too many labels or gotos (limit is %1)").arg(maxLabels));
    const Label label{name, m_code.label(), endsBlock ? block.firstRegister : m_code.localCount()};
    m_labels.push_back(label);
    const auto first = m_gotos.begin() + static_cast<std::ptrdiff_t>(block.firstGoto);
    const auto fits = [&](const Goto& jump) {
        if (jump.label == name)
            link(jump, label);
        return jump.label == name;
    };
    m_gotos.erase(std::remove_if(first, m_gotos.end(), fits), m_gotos.end());
}

void Scopes::linkGotos(size_t first) {
    const auto labels = std::span(m_labels).subspan(m_blocks.back().firstLabel);
    const auto fits = [&](const Goto& jump) {
        const auto label = std::ranges::find(labels, jump.label, &Label::name);
        if (label == labels.end())
            return false;
        // A jump back leaves the scope of the variables declared since; a closure may capture them further on.
        if (jump.localCount > label->localCount)
            m_code.closeOnJump(jump.jumps, label->localCount);
        link(jump, *label);
        return true;
    };
    m_gotos.erase(std::remove_if(m_gotos.begin() + static_cast<std::ptrdiff_t>(first), m_gotos.end(), fits),
                  m_gotos.end());
}

void Scopes::link(const Goto& jump, const Label& label) {
    if (jump.localCount < label.localCount) {
        const Message message = Message::tr("<goto %1> jumps into the scope of local '%2'");
        throw CompileError(
            {jump.offset, message.arg(cart::toUtf8(jump.label)).arg(cart::toUtf8(nameOf(jump.localCount)))});
    }
    m_code.land(jump.jumps, label.target);
}

} // namespace lang

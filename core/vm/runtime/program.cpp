#include "vm/runtime/program.h"

#include "cart/model/format.h"
#include "lang/compiler/lower.h"
#include "lang/syntax/measure.h"
#include "lang/syntax/parser.h"
#include "vm/runtime/system_code.h"

#include <algorithm>

namespace vm {

Program::Program(Game game) : m_game(std::move(game)) {
    const lang::Source& source = m_game.source;
    const auto fail = [&](const lang::Position& position, const cart::Message& message) {
        m_fault = {Fault::Kind::Syntax, m_game.name, position, message, {}};
        m_routines.clear();
    };
    if (!source.problems().empty()) {
        fail(source.problems()[0].position, source.problems()[0].message);
        return;
    }
    try {
        compile();
    } catch (const lang::CompileError& error) {
        fail(source.position(error.problem().offset), error.problem().message);
    }
}

void Program::compile() {
    const std::string& code = m_game.source.text();
    m_tree = lang::parse(code);
    if (!m_tree.problems.empty())
        throw lang::CompileError(m_tree.problems[0]);
    m_main = lang::lower(lang::parse(prologue()), m_tree, lang::parse(std::string(epilogue)));
    m_routineOfEntry.resize(m_functionIndex.emplace(m_tree).entries().size());
    addRoutine(m_main);
    m_codeBytes = static_cast<int>(code.size() + 12 * lang::countTokens(m_tree.tokens) + 32 * m_routines.size());
}

int Program::entryAt(uint32_t offset) const {
    const auto functions = std::span(m_functionIndex->entries()).subspan(1);
    const auto start = [&](const lang::FunctionIndex::Entry& entry) { return m_tree.range(*entry.node).begin; };
    return 1 + static_cast<int>(std::ranges::lower_bound(functions, offset, {}, start) - functions.begin());
}

Program::Routine::Job Program::jobOf(const lang::Function& function) const {
    using Job = Routine::Job;
    const cart::LiveAssets& assets = m_game.packedAssets;
    if (assets.isEmpty() || !cart::isAssetInclude(m_game.source.origin(function.range.begin).file))
        return Job::None;
    if (assets.blocks.contains(function.name))
        return Job::Unpacks;
    return assets.worlds.contains(function.name)          ? Job::EntersLevel
           : function.name == cart::LiveWorld::fillerName ? Job::FillsLevel
                                                          : Job::None;
}

int Program::addRoutine(const lang::Function& function) {
    const auto index = static_cast<int>(m_routines.size());
    const int entry = index == 0 ? 0 : function.range.begin == lang::systemOffset ? -1 : entryAt(function.range.begin);
    m_routines.push_back({&function, assemble(function), {}, entry, entry > 0 ? jobOf(function) : Routine::Job::None});
    if (entry >= 0)
        m_routineOfEntry[entry] = index;
    for (const lang::Function& inner : function.inner) {
        const int innerIndex = addRoutine(inner);
        m_routines[index].inner.push_back(innerIndex);
    }
    return index;
}

} // namespace vm

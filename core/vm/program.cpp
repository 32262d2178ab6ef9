#include "vm/program.h"

#include "lang/lower.h"
#include "lang/measure.h"
#include "lang/parser.h"
#include "vm/system_code.h"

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
    const lang::SyntaxTree tree = lang::parse(code);
    if (!tree.problems.empty())
        throw lang::CompileError(tree.problems[0]);
    m_main = lang::lower(lang::parse(std::string(prologue)), tree, lang::parse(std::string(epilogue)));
    addRoutine(m_main);
    m_codeBytes = static_cast<int>(code.size() + 12 * lang::countTokens(code) + 32 * m_routines.size());
}

int Program::addRoutine(const lang::Function& function) {
    const auto index = static_cast<int>(m_routines.size());
    m_routines.push_back({&function, assemble(function), {}});
    for (const lang::Function& inner : function.inner) {
        const int innerIndex = addRoutine(inner);
        m_routines[index].inner.push_back(innerIndex);
    }
    return index;
}

} // namespace vm

#pragma once

#include "lang/compiler/bytecode.h"
#include "lang/compiler/function_index.h"
#include "vm/runtime/assembler.h"
#include "vm/runtime/fault.h"
#include "vm/runtime/host.h"

#include <optional>
#include <vector>

namespace vm {

/// A game, compiled together with the console's own Lua code. It never changes, and holds nothing of Lua's.
class Program {
public:
    struct Routine {
        const lang::Function* function = nullptr;
        Assembly assembly;
        /// The routines of function->inner.
        std::vector<int> inner;
        /// Its entry in the outline; -1 for the console's own functions.
        int entry = -1;
        /// What it does for one of Game::packedAssets, if it was generated for that.
        enum class Job { None, Unpacks, EntersLevel, FillsLevel } job = Job::None;
    };

    explicit Program(Game game);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    const Game& game() const { return m_game; }
    /// Set if the code does not compile; there are no routines then.
    const std::optional<Fault>& fault() const { return m_fault; }
    /// The top level comes first.
    const std::vector<Routine>& routines() const { return m_routines; }
    const lang::FunctionIndex& functionIndex() const { return *m_functionIndex; }
    int routineOfEntry(int entry) const { return m_routineOfEntry[entry]; }
    /// What PICO-8 counts for the code in stat(0), its strings and names aside.
    int codeBytes() const { return m_codeBytes; }

private:
    void compile();
    int addRoutine(const lang::Function& function);
    int entryAt(uint32_t offset) const;
    Routine::Job jobOf(const lang::Function& function) const;

    Game m_game;
    std::optional<Fault> m_fault;
    lang::SyntaxTree m_tree;
    std::optional<lang::FunctionIndex> m_functionIndex;
    std::vector<int> m_routineOfEntry;
    lang::Function m_main;
    std::vector<Routine> m_routines;
    int m_codeBytes = 0;
};

} // namespace vm

#pragma once

#include "lang/compiler/operands.h"

#include <map>
#include <optional>
#include <string_view>

namespace lang {

/// The blocks, variables, labels and gotos of the function being lowered. Throws CompileError.
class Scopes {
public:
    /// `outer` is that of the enclosing function. The outermost one has `_ENV` as its only upvalue.
    Scopes(Emitter& code, Scopes* outer);

    void enterBlock(bool isLoop = false);
    void leaveBlock();
    /// Whether a closure has captured a variable of the innermost block.
    bool blockIsCaptured() const { return m_blocks.back().isCaptured; }
    int blockFirstRegister() const { return m_blocks.back().firstRegister; }

    /// Names the next register. Variables that PICO-8 would not have do not count toward its limit.
    void declare(std::string name, bool counted = true);
    /// A Local or an Upvalue; empty for a global.
    std::optional<Operand> find(const std::string& name);

    /// The key of the variable in a register; empty within a function.
    const std::string& topLevelKey(int reg) { return m_code.function().locals[m_variables[reg].local].key; }

    /// `jumps` lead to the label, or for "break" out of the loop.
    void addGoto(std::string label, Jumps jumps);
    /// A label that `endsBlock` lies outside the scope of the block's variables.
    void addLabel(const std::string& name, bool endsBlock);

private:
    struct Block {
        bool isLoop = false;
        bool isCaptured = false;
        int firstRegister = 0;
        size_t firstLabel = 0;
        size_t firstGoto = 0;
    };
    struct Variable {
        size_t local = 0;
        bool counted = true;
    };
    struct Label {
        std::string name;
        int target = 0;
        int localCount = 0;
    };
    struct Goto {
        std::string label;
        Jumps jumps;
        int localCount = 0;
        uint32_t offset = 0;
    };

    const std::string& nameOf(int reg) { return m_code.function().locals[m_variables[reg].local].name; }
    std::optional<Operand> find(const std::string& name, bool fromInner);
    /// Links the gotos from `first` on that a label of the innermost block fits.
    void linkGotos(size_t first);
    void link(const Goto& jump, const Label& label);

    Emitter& m_code;
    Scopes* m_outer;
    std::vector<Block> m_blocks;
    /// By register.
    std::vector<Variable> m_variables;
    std::vector<Label> m_labels;
    std::vector<Goto> m_gotos;
    std::map<std::string, int> m_keyCounts;
};

} // namespace lang

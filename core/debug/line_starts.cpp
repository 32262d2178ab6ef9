#include "debug/line_starts.h"

#include "vm/lua/internals.h"

namespace debug {

std::map<int, int> lineStarts(const vm::Assembly& assembly, const lang::Source& source) {
    std::map<int, int> firsts;
    for (const bool takesJumps : {false, true}) {
        for (size_t at = 0; at < assembly.code.size(); ++at) {
            const OpCode op = GET_OPCODE(assembly.code[at]);
            const bool isFetched = at == 0 || !testTMode(GET_OPCODE(assembly.code[at - 1]));
            if (assembly.notes[at].offset != lang::systemOffset && isFetched &&
                (takesJumps || (op != OP_JMP && op != OP_CLOSE)))
                firsts.try_emplace(source.expandedLine(assembly.notes[at].offset), at);
        }
    }
    return firsts;
}

} // namespace debug

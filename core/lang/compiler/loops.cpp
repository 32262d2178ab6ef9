#include "lang/compiler/loops.h"

#include <algorithm>
#include <span>

namespace lang {

std::vector<Loop> outermostLoops(const Function& function) {
    std::vector<Loop> loops;
    for (int at = 0; at < static_cast<int>(function.code.size()); ++at) {
        const Instruction& jump = function.code[at];
        if ((jump.op != Op::Jump && jump.op != Op::ForLoop && jump.op != Op::IterateLoop) || jump.b > at)
            continue;
        int first = jump.b;
        for (; !loops.empty() && loops.back().last >= jump.b; loops.pop_back())
            first = std::min(first, loops.back().first);
        loops.push_back({first, at, {}});
    }
    for (Loop& loop : loops) {
        const auto [least, most] = std::ranges::minmax(
            std::span(function.code).subspan(loop.first, loop.last + 1 - loop.first), {}, &Instruction::offset);
        if (most.offset != systemOffset)
            loop.range = {least.offset, most.offset + 1};
    }
    return loops;
}

} // namespace lang

#include "support/test_console.h"

#include <benchmark/benchmark.h>

namespace {

/// Times a tick of a cart that does `work` without end, and so uses every cycle of it.
void fullLoad(benchmark::State& state, const std::string& setUp, const std::string& work) {
    support::TestConsole console(setUp + "\nwhile true do " + work + "\nend");
    console.run(10);
    for ([[maybe_unused]] auto iteration : state)
        console.machine->tick({});
    if (console.machine->state() != vm::Machine::State::Running)
        state.SkipWithError("the cart stopped");
}

constexpr const char* things = "t={} for i=1,200 do t[i]={x=i,y=0,dx=.5,dy=-.25} end";

BENCHMARK_CAPTURE(fullLoad, arithmetic, "local a,b=1,.3", "a=(a*b+7)%13 b=b/1.5+a\\2");
BENCHMARK_CAPTURE(fullLoad, fields, things, "for i=1,#t do local p=t[i] p.x+=p.dx p.y+=p.dy end");
BENCHMARK_CAPTURE(fullLoad, iterators, things, "for p in all(t) do end for k,p in pairs(t) do end foreach(t,type)");
BENCHMARK_CAPTURE(fullLoad, calls, "function f(n) return n<2 and n or f(n-1)+f(n-2) end", "f(12)");
BENCHMARK_CAPTURE(fullLoad, built_ins, "x=0", "x=mid(-9,flr(sin(x)*8)+abs(rnd(3)),sqrt(81))");
BENCHMARK_CAPTURE(fullLoad, garbage, "t={}", "add(t,{1,2,n=3}) if (#t>99) t={}");
BENCHMARK_CAPTURE(fullLoad, strings, "s='the,quick,brown,fox'", "local t=split(s) local u=sub(t[2],2)..#t");
BENCHMARK_CAPTURE(fullLoad, memory, "", "for a=0x6000,0x7fff,4 do poke4(a,$a>>>1^^@a) end");
BENCHMARK_CAPTURE(fullLoad, coroutines, "c=cocreate(function() while true do yield() end end)", "coresume(c)");

void snapshot(benchmark::State& state) {
    support::TestConsole console(std::string(things) + " function _draw() end");
    console.run(2);
    for ([[maybe_unused]] auto iteration : state)
        console.machine->restore(console.machine->snapshot());
}

BENCHMARK(snapshot);

} // namespace

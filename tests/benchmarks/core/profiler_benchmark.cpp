#include "debug/debugger.h"
#include "support/test_console.h"

#include <benchmark/benchmark.h>

#include <ctime>

namespace {

/// A cart that does `work` without end is ticked in turn with and without the profiler, which is read twice a second
/// as in the studio. "ratio" is the host's time with it over that without.
void profiling(benchmark::State& state, const std::string& setUp, const std::string& work) {
    support::TestConsole console(setUp + "\nwhile true do " + work + "\nend");
    debug::Debugger profiler({});
    std::array<double, 2> times{};
    for ([[maybe_unused]] auto iteration : state) {
        for (const bool isOn : {false, true}) {
            console.machine->setObserver(isOn ? &profiler : nullptr);
            const std::clock_t start = std::clock();
            console.run(vm::ticksPerSecond / 2);
            if (isOn)
                benchmark::DoNotOptimize(profiler.take());
            times[isOn] += static_cast<double>(std::clock() - start);
        }
    }
    state.counters["ratio"] = times[1] / times[0];
    if (console.machine->state() != vm::Machine::State::Running)
        state.SkipWithError("the cart stopped");
}

constexpr const char* things = "t={} for i=1,200 do t[i]={x=i,y=0,dx=.5,dy=-.25} end";

BENCHMARK_CAPTURE(profiling, fields, things, "for i=1,#t do local p=t[i] p.x+=p.dx p.y+=p.dy end");
BENCHMARK_CAPTURE(profiling, particles, things, "cls() for p in all(t) do p.x=(p.x+rnd())%128 circfill(p.x,p.y,2) end");
BENCHMARK_CAPTURE(profiling, calls, "function f(n) return n<2 and n or f(n-1)+f(n-2) end", "f(12)");
BENCHMARK_CAPTURE(profiling, built_ins, "x=0", "x=mid(-9,flr(sin(x)*8)+abs(rnd(3)),sqrt(81))");
BENCHMARK_CAPTURE(profiling, coroutines, "c=cocreate(function() while true do yield() end end)", "coresume(c)");

} // namespace

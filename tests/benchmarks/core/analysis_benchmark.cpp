#include "cart/compression/compress.h"
#include "fit/planning/fit.h"
#include "lang/assist/assist.h"
#include "lang/assist/format.h"
#include "lang/lint/lint.h"
#include "lang/savings/budget.h"
#include "lang/savings/savings.h"
#include "minify/minify.h"
#include "support/large_game.h"

#include <benchmark/benchmark.h>

#include <random>

namespace {

/// Code like a game's: about that many characters of functions with names and numbers of their own.
lang::Source gameOfSize(size_t size) {
    // @ stands for the function's own name, $ for that of the one before, and # for a number.
    constexpr std::string_view pattern = R"(-- moves a @
@_speed=# @_life=#
function update_@(e,other)
 local dx=(other.x-e.x)*@_speed
 local dy=flr(e.y/#)
 if (abs(dx)<# and not e.hurt) then
  e.timer=e.timer+#
  sfx(#)
 elseif btn(#) then
  e.frames={#,#,#,#}
 end
 for p in all(e.parts) do
  spr(#,e.pos.x+p.x,e.pos.x*dy,e.pos.x,@_life)
  if (p.age>#) update_$(p,e)
 end
end
)";
    std::mt19937 random(size);
    std::string code;
    std::string last = "a";
    while (code.size() + 600 < size) {
        std::string name;
        while (name.size() < 6)
            name += static_cast<char>('a' + random() % 26);
        for (const char mark : pattern)
            code += mark == '@'   ? name
                    : mark == '$' ? last
                    : mark == '#' ? std::to_string(random() % 64)
                                  : std::string(1, mark);
        last = name;
    }
    code += "function _update() update_" + last + "() end";
    code.resize(size, '\n');
    return lang::Source({}, code);
}

/// Each job starts from the text, as it does after a key.
void analysis(benchmark::State& state, size_t (*job)(const lang::Analysis&)) {
    const lang::Source source = gameOfSize(state.range(0));
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(job(lang::Analysis(source)));
}

size_t problemsAndCounts(const lang::Analysis& code) {
    return lang::lint(code).size() + lang::measure(code.source()).compressed;
}

size_t completion(const lang::Analysis& code) {
    return lang::complete(lang::Shapes(code), code.tree().code.rfind("update_") + 1).candidates.size();
}

size_t formatting(const lang::Analysis& code) {
    return lang::format(code).edits.size();
}

size_t budgetAndSavings(const lang::Analysis& code) {
    return lang::Budget(code).parts().size() + lang::combineAll(code, lang::findSavings(code)).count;
}

size_t minifying(const lang::Analysis& code) {
    return minify::run(code).text.code.size();
}

size_t minifyAndPack(const lang::Analysis& code) {
    return cart::packCodeTightly(minify::run(code).text.code).size();
}

/// A game of so many tokens, with its plays and checks.
void fitting(benchmark::State& state, const fit::FitOptions& options) {
    const std::string code = support::largeGame(static_cast<int>(state.range(0)));
    const lang::Analysis source(lang::Source("a.p8", code));
    for ([[maybe_unused]] auto iteration : state)
        state.counters["tokens"] = fit::fitCart({source, {"", {}, {{"a.p8", {}, code}}}}, options).size.tokens;
}

void atBothSizes(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(65535)->Arg(655350)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(analysis, problems_and_counts, problemsAndCounts)->Apply(atBothSizes);
BENCHMARK_CAPTURE(analysis, completion, completion)->Apply(atBothSizes);
BENCHMARK_CAPTURE(analysis, format, formatting)->Apply(atBothSizes);
BENCHMARK_CAPTURE(analysis, budget_and_savings, budgetAndSavings)->Apply(atBothSizes);
BENCHMARK_CAPTURE(analysis, minify_and_pack, minifyAndPack)->Arg(6553)->Arg(65535)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(analysis, minify, minifying)->Arg(6553)->Apply(atBothSizes);
BENCHMARK_CAPTURE(fitting, focus_tokens, {.focusesOnTokens = true})
    ->Arg(8192)
    ->Arg(32768)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(fitting, max_tokens, {.maxTokens = 8192, .limitsBytes = true})
    ->Arg(12000)
    ->Arg(24000)
    ->Unit(benchmark::kMillisecond);

} // namespace

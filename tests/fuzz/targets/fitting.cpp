#include "cart/model/p8scii.h"
#include "fit/planning/free_memory.h"
#include "fit/planning/token_search.h"
#include "fuzz/targets/targets.h"
#include "minify/pruning.h"
#include "support/test_console.h"

namespace fuzz {
namespace {

/// Empty unless the code ends soon, and without an error.
std::optional<QString> wholeOutputOf(std::string_view code, int ticks) {
    support::TestConsole console(code);
    const QString printed = console.run(ticks);
    return console.machine->state() == vm::Machine::State::Ended ? std::optional(printed) : std::nullopt;
}

void saveAndPack(std::string_view bytes) {
    const lang::Analysis source(lang::Source({}, bytes));
    if (minify::refusalOf(source, {}))
        return;
    fit::freeMemoryOf({}, source, "a.p8");
    // Time, addresses, the order of keys and the words of an error may differ.
    const bool mayDiffer =
        std::ranges::any_of(std::array{"stat", "t", "time", "tostr", "tostring", "trace", "pairs", "next", "coresume"},
                            [&](const char* name) { return source.symbols().global(name); });
    const std::optional<QString> wanted = mayDiffer ? std::nullopt : wholeOutputOf(bytes, 1);
    const minify::Hints hints(source, false);
    const fit::Draft pruned = minify::pruned(source, hints, {}, {});
    fit::TokenSearch search(pruned, hints, {.breaksLines = bytes.size() % 2 == 0, .constants = {}}, nullptr, {}, {});
    const std::string code =
        cart::toUtf8(search.write(bytes.size() % 3 == 0 ? 0 : search.order().steps().size()).code.text.code);
    require(!minify::refusalOf(lang::Analysis(lang::Source({}, code)), {}));
    require(!wanted || !hints.debugOnly().empty() || wholeOutputOf(code, 60) == wanted);
}

} // namespace

Target fittingTarget() {
    return {
        saveAndPack,
        {"k=2 function f(a,b) local c=a*k if c>b then c=b end return c,a end printh(f(1,9)..f(3,4))",
         R"(function g(...) local n=0 for v in all{...} do n+=v if(n>3) goto e
end ::e:: return function() n+=1 return n end end printh(g(1,4)()))",
         "p={x=1,y={2,3}} function p:m(d) self.x+=d self.x*=self.x return self.y[d] end printh(p:m(1)..p.m(p,2)..p.x)",
         "function h(_ENV) repeat n=(n or 0)+1 until n>2 return n end printh(h(setmetatable({},{__index=_ENV})))",
         R"(--$pack
local function r(n) if n~=nil and n>0 then return r(n-1) else return #{[2]=n,1} end end printh(r(2)) reload(0,0,9))"}};
}

} // namespace fuzz

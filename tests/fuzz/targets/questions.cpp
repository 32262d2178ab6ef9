#include "fuzz/targets/targets.h"
#include "past/line_values.h"
#include "past/log_search.h"
#include "past/origin_search.h"
#include "past/scene.h"
#include "past/write_search.h"
#include "support/test_console.h"

namespace fuzz {
namespace {

/// The first line is what the user asks about, and the rest is the cart.
void askAboutThePast(std::string_view bytes) {
    const std::string expression(bytes.substr(0, bytes.find('\n')));
    debug::parseNamed(expression);
    support::MemoryHost host;
    replay::Timeline timeline(host, support::gameOf(support::cartOf(bytes.substr(expression.size()))), {});
    while (timeline.now() < 3 && !timeline.machine().fault())
        timeline.play({});
    const replay::Tick now = timeline.now();
    const cart::Picture picture = timeline.machine().picture();

    const auto finish = [&](past::Search&& search) {
        while (!search.isDone())
            search.work(timeline, past::presentOf(timeline), {});
    };
    finish(past::OriginSearch(past::Culprit()));
    finish(past::OriginSearch(past::Expression{expression}));
    finish(past::WriteSearch(past::Expression{expression}));
    // A condition that never ends takes a second of the console's time, so it is asked on one line only.
    finish(past::LogSearch({{}, {{{"test.p8", 0, 2, 1}, expression, expression}}}));
    past::lineValuesOf(timeline, past::presentOf(timeline));
    past::sceneOf(timeline, past::presentOf(timeline));
    require(timeline.now() == now && timeline.machine().picture() == picture);
}

} // namespace

Target questionsTarget() {
    return {
        askAboutThePast,
        {"o.list[2]\no={list={1,2,3},x=1,y=2}\nfunction _update60() add(o.list,o.x*9999) deli(o.list,1) o.x+=1 end",
         "@0x4300+#s\ns='a' poke(0x4300,1)\nfunction _draw() s..=chr(@0x4300) memset(0x4300,rnd(9),2) ?s\nend",
         "p\nlocal p={x=1,y=2} function f(o,...) spr(1,o.x,o.y) return ... end\nfunction _draw() f(f(p,nil)) end",
         "x\nx=(",
         "m.a\nm=setmetatable({},{__index={a=1}})\nc=cocreate(function() m.a=yield() end) coresume(c) coresume(c)"}};
}

} // namespace fuzz

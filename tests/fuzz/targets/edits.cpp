#include "fuzz/targets/targets.h"
#include "support/edited_code.h"

namespace fuzz {
namespace {

/// The cart is edited, wound back, edited again, and then has the edit taken back, with play in between.
void editLive(std::string_view bytes) {
    const QString code = QString::fromUtf8(bytes);
    support::TestConsole console(support::version(code, false));
    // A start-up that never ends would take all of the time.
    const auto edit = [&](bool isEdited) {
        const vm::Game game = support::gameOf(support::cartOf(support::version(code, isEdited)));
        for (int ticks = 0; ticks < 20; ++ticks) {
            if (console.machine->prepareEdit(game, {})) {
                console.machine->edit(game);
                break;
            }
        }
        console.run(3);
    };
    console.run(4);
    const vm::Snapshot before = console.machine->snapshot();
    edit(true);
    console.machine->restore(before);
    edit(true);
    edit(false);
}

} // namespace

Target editsTarget() {
    const std::string play = " function _update60() frames=(frames or 0)+1 deli(w,2) add(w,{}) stat(0) end";
    return {
        editLive,
        {"w={} for i=1,[[3|4]] do add(w,{x=i*[[1|2]],r=rnd(),f=function() return i end}) end" + play,
         "local a={[[|v=1]]} a.a=a w={a,[[a|{} ]],3,[[4|'x']]} k={[a]=w,[w]=[[1|a]]} setmetatable(w,[[a|k]])" + play,
         "function _init() local n=[[1|2]] w=split'1,[[2|5,6]],3' c=cocreate(function() while 1 do yield([[n|w]]) "
         "end end) coresume(c) i=all(w) [[|j=all(w) menuitem(1,'a',i)]] end" +
             play,
         "local v=[[1|2]] function main(a) local b={[[a|v]]} for i=1,[[9|8]] do [[|x=b]] flip() end end main([[1|v]])",
         "do local q=[[1|{} ]] function f() return [[1|q]] end end ::a:: poke(0x4300,[[1|2]]) f() flip() goto a",
         "function _init() w={{x=[[1|2]]},{x=3} } p={w=w,[[|n=1]]} end function _draw() _init() stat(0) end"}};
}

} // namespace fuzz

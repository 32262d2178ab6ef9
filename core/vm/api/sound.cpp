#include "vm/api/api.h"
#include "vm/runtime/call.h"

namespace vm {
namespace {

int sfx(Call& call) {
    call.charge(8);
    if (!call.has(0))
        return 0;
    const auto channel =
        call.runtime().audio.sfx(call.memory().bytes, call.whole(0), call.whole(1, -1), call.whole(2), call.whole(3));
    if (call.whole(0) >= 0)
        call.runtime().events.sfx = call.whole(0);
    return channel ? call.pushWhole(*channel) : 0;
}

int music(Call& call) {
    call.charge(8);
    const MusicCall wanted = call.runtime().lastMusic = {call.whole(0), call.whole(1), call.whole(2)};
    call.runtime().audio.music(call.memory().bytes, wanted.pattern, wanted.fade, wanted.channels);
    if (wanted.pattern >= 0)
        call.runtime().events.music = wanted.pattern;
    return 0;
}

} // namespace

Bindings soundBindings() {
    static constexpr auto bindings = std::to_array<Binding>({{"sfx", native<sfx>}, {"music", native<music>}});
    return bindings;
}

} // namespace vm

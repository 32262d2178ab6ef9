#include "console/buttons.h"
#include "vm/api/api.h"
#include "vm/runtime/call.h"

// Time, buttons and the main loop.
namespace vm {
namespace {

int time(Call& call) {
    return call.pushNumber(call.runtime().pacer.time());
}

/// A frame is not over before its cycles are paid for.
bool isInDebt(const Call& call) {
    return G(call.state())->pico8.cyclesLeft < 0;
}

int flip(Call& call) {
    if (isInDebt(call))
        return call.pauseThen<flip>();
    // Within a callback, btn() learns what is held as the frame ends, and btnp() learns nothing.
    if (call.runtime().pacer.inLoop())
        call.runtime().devices.refresh(call.console());
    return call.flipThen<nothing>();
}

int holdframe(Call& call) {
    call.runtime().pacer.hold();
    return 0;
}

int setFps(Call& call) {
    call.runtime().pacer.setTargetRate(call.whole(0, 30));
    return 0;
}

int updateButtons(Call& call) {
    call.runtime().devices.latch(call.console());
    return 0;
}

int btn(Call& call) {
    if (!call.has(0))
        return call.pushWhole(console::heldButtons(call.console()));
    call.charge(8);
    return call.pushBool(console::isHeld(call.console(), call.whole(0), call.whole(1)));
}

int btnp(Call& call) {
    const int rate = call.runtime().pacer.targetRate();
    if (!call.has(0))
        return call.pushWhole(console::pressedButtons(call.console(), rate));
    call.charge(8);
    return call.pushBool(console::isPressed(call.console(), call.whole(0), call.whole(1), rate));
}

int menuitem(Call& call) {
    Runtime& runtime = call.runtime();
    call.chargeLua(44);
    const int index = call.isNil(0) && runtime.lua.inCallback() ? runtime.menuChoice.item : call.whole(0) & 0xff;
    if (index < 1 || index > console::PauseMenu::itemCount)
        return 0;
    const auto label = call.text(1);
    if (label)
        runtime.menu.setItem(index, *label, call.whole(0) >> 8 & 0xff);
    else
        runtime.menu.removeItem(index);
    if (ttisfunction(call[2]) || !label || !runtime.lua.inCallback()) {
        call.push(call[2]);
        lua_rawseti(call.state(), LUA_REGISTRYINDEX, menuCallbackKey(index));
    }
    return 0;
}

int halt(Call& call) {
    call.runtime().request = Request::Halt;
    return call.pauseThen<nothing>();
}

int startLoop(Call& call) {
    call.chargeLua(40);
    call.runtime().pacer.startLoop(call.isTrue(0));
    return 0;
}

int callsUpdate60(Call& call) {
    return call.pushBool(call.runtime().pacer.updateRate() == 60);
}

/// Takes _update60 and _update. It also charges what PICO-8's own loop costs up to the next callback.
int nextUpdate(Call& call) {
    Runtime& runtime = call.runtime();
    Pacer& pacer = runtime.pacer;
    const bool isFirst = pacer.updatesSoFar() == 0;
    if (!pacer.takeUpdate(call.isTrue(0) || pacer.rate() == 60 ? 60 : 30, runtime.cycles())) {
        call.charge(32);
        call.chargeLua(call.isTrue(0) || call.isTrue(1) ? 34 : 61);
        return call.pushBool(false);
    }
    if (!isFirst || !runtime.devices.isLatchedInThisSlice())
        runtime.devices.latch(runtime.console);
    if (isFirst) {
        call.charge(pacer.rate() == 60 ? 32 : pacer.rate() == 30 && call.isTrue(0) ? 64 : 96);
        call.chargeLua(pacer.rate() == 60 ? 34 : 56);
    } else {
        call.chargeLua(pacer.targetRate() == 60 ? 20 : 40);
    }
    return call.pushBool(true);
}

int endFrame(Call& call) {
    if (isInDebt(call))
        return call.pauseThen<endFrame>();
    call.runtime().pacer.endLoopFrame(call.runtime().cycles());
    return call.pauseThen<nothing>();
}

} // namespace

Bindings frameBindings() {
    static constexpr auto bindings = std::to_array<Binding>({
        {"time", native<time>},
        {"t", native<time>},
        {"flip", native<flip>},
        {"__flip", native<flip>},
        {"holdframe", native<holdframe>},
        {"_set_fps", native<setFps>},
        {"_update_buttons", native<updateButtons>},
        {"btn", native<btn>},
        {"btnp", native<btnp>},
        {"menuitem", native<menuitem>},
    });
    return bindings;
}

Bindings systemBindings() {
    static constexpr auto bindings = std::to_array<Binding>({
        {"halt", native<halt>},
        {"start", native<startLoop>},
        {"callsUpdate60", native<callsUpdate60>},
        {"nextUpdate", native<nextUpdate>},
        {"endFrame", native<endFrame>},
    });
    return bindings;
}

} // namespace vm

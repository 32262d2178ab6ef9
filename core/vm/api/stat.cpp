#include "cart/model/p8scii.h"
#include "vm/api/api.h"
#include "vm/runtime/call.h"

#include <algorithm>

namespace vm {
namespace {

int pushKibibytes(Call& call) {
    return call.pushNumber(std::min(call.runtime().lua.memoryInUse(), Interpreter::memoryLimit) * (fixed::one / 1024));
}

int pushClock(Call& call, bool local, int field) {
    const CivilTime now = call.runtime().host.now(local);
    return call.pushWhole(std::array{now.year, now.month, now.day, now.hour, now.minute, now.second}[field]);
}

int takeTyped(Call& call) {
    std::string& typed = call.runtime().devices.typed;
    call.pushString(std::string_view(typed).substr(0, 1));
    typed.erase(0, 1);
    return 1;
}

int pushSiteName(Call& call) {
    const std::optional<std::string> name = call.runtime().host.siteName();
    return name ? call.pushString(cart::toP8scii(*name)) : call.pushWhole(0);
}

int pushMouse(Call& call, int number) {
    if (!(call.memory().bytes[console::reg::devkit] & console::reg::mouse::enabled))
        return call.pushWhole(0);
    const console::Mouse& mouse = call.runtime().devices.mouse();
    return call.pushWhole(
        std::array{mouse.x, mouse.y, mouse.buttons, 0, mouse.wheel, 0, mouse.movedX, mouse.movedY}[number - 32]);
}

int pushRanged(Call& call, int number) {
    Runtime& runtime = call.runtime();
    if (const auto value = runtime.audio.stat(call.memory().bytes, number))
        return number == 57 ? call.pushBool(*value != 0) : call.pushWhole(*value);
    if (number >= 12 && number <= 15) {
        const console::Box box = runtime.menu.box();
        return call.pushWhole(std::array{box.left, box.top, box.right - 1, box.bottom - 1}[number - 12]);
    }
    if (number >= 32 && number <= 39)
        return pushMouse(call, number);
    if (number >= 64 && number <= 71)
        return call.pushNil();
    if (number >= 80 && number <= 95 && number % 10 <= 5)
        return pushClock(call, number >= 90, number % 10);
    return call.pushWhole(0);
}

int stat(Call& call) {
    Runtime& runtime = call.runtime();
    call.charge(32);
    const int number = call.whole(0);
    runtime.devices.isKeyboardRead |= number == 28 || number == 30 || number == 31;
    switch (number) {
    case 0: lua_gc(call.state(), LUA_GCCOLLECT); return pushKibibytes(call);
    case 1: return call.pushNumber(runtime.pacer.cpu(runtime.cycles()));
    case 2: return call.pushNumber(runtime.pacer.systemCpu(runtime.cycles()));
    case 4: return call.pushString(runtime.devices.clipboard);
    case 5: return call.pushWhole(cart::currentVersion);
    case 6: return call.pushString(runtime.parameter);
    case 7:
    case 9: return call.pushWhole(runtime.pacer.rate());
    case 8: return call.pushWhole(runtime.pacer.targetRate());
    case 11: return call.pushWhole(1);
    case 28: return call.pushBool(runtime.devices.isKeyDown(call.whole(1)));
    case 30: return call.pushBool(!runtime.devices.typed.empty());
    case 31: return takeTyped(call);
    case 99: return pushKibibytes(call);
    case 100: return runtime.breadcrumbs.empty() ? call.pushNil() : call.pushString(runtime.breadcrumbs.back().label);
    case 101: return call.pushNil();
    case 102: return pushSiteName(call);
    case 104:
    case 110:
    case 122: return call.pushBool(false);
    case 120: return call.pushBool(!runtime.devices.droppedFile.empty());
    case 121: return call.pushBool(!runtime.devices.droppedImage.empty());
    case 124: return call.pushString("/");
    default: return pushRanged(call, number);
    }
}

} // namespace

Bindings statBindings() {
    static constexpr auto bindings = std::to_array<Binding>({{"stat", native<stat>}});
    return bindings;
}

} // namespace vm

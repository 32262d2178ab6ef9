#include "vm/api/api.h"
#include "vm/runtime/call.h"

#include <algorithm>

namespace vm {
namespace {

/// `width` is 0, 1 or 2 for values of 1, 2 or 4 bytes.
template <int width>
int peek(Call& call) {
    const fixed::Raw address = call.number(0);
    const int results = std::max(0, call.whole(1, 1));
    if (call.has(0))
        call.chargeLua(-2);
    if (results > 0)
        call.charge(2 * std::max(1, results - 1));
    if (results > 1)
        call.needStack(results);
    for (int index = 0; index < results; ++index)
        call.pushNumber(
            pico8::peek(G(call.state())->pico8, width, fixed::add(address, fixed::fromInt(index << width))));
    return results;
}

template <int width>
int poke(Call& call) {
    console::Memory& memory = call.memory();
    const int address = call.whole(0);
    const int values = std::max(1, call.count() - 1);
    if (call.has(1))
        call.chargeLua(-2);
    call.charge(2 * std::max(1, values - 1));
    for (int index = 0; index < values; ++index) {
        if constexpr (width == 0)
            memory.poke(address + index, call.whole(index + 1));
        else if constexpr (width == 1)
            memory.poke2(address + 2 * index, call.whole(index + 1));
        else
            memory.poke4(address + 4 * index, call.number(index + 1));
    }
    return 0;
}

int chargeBytes(Call& call) {
    const int length = call.whole(2);
    if (length > 0)
        call.charge(2 * std::max(1, (length + 1) / 4));
    return length;
}

int memcpy(Call& call) {
    console::Memory& memory = call.memory();
    const int length = chargeBytes(call);
    call.runtime().unpacked.noteCopy(memory.locate(call.whole(0)), memory.locate(call.whole(1)), length);
    memory.copy(call.whole(0), call.whole(1), length);
    return 0;
}

int memset(Call& call) {
    call.memory().fill(call.whole(0), call.whole(1), chargeBytes(call));
    return 0;
}

int reset(Call& call) {
    call.charge(48);
    call.console().reset();
    return 0;
}

} // namespace

Bindings memoryBindings() {
    static constexpr auto bindings = std::to_array<Binding>({
        {"peek", native<peek<0>>},
        {"peek2", native<peek<1>>},
        {"peek4", native<peek<2>>},
        {"poke", native<poke<0>>},
        {"poke2", native<poke<1>>},
        {"poke4", native<poke<2>>},
        {"memcpy", native<memcpy>},
        {"memset", native<memset>},
        {"reset", native<reset>},
    });
    return bindings;
}

} // namespace vm

#include "console/random.h"
#include "vm/api/api.h"
#include "vm/runtime/call.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace vm {
namespace {

using fixed::Raw;

/// PICO-8's tables are these functions at whole steps, rounded to the nearest raw value.
template <int steps, class Function>
std::array<Raw, steps + 1> tabulate(Function function) {
    std::array<Raw, steps + 1> table{};
    for (int step = 0; step <= steps; ++step)
        table[step] = static_cast<Raw>(std::lround(fixed::one * function(static_cast<double>(step) / steps)));
    return table;
}

Raw sine(Raw turns) {
    static const auto quarter = tabulate<4096>([](double x) { return std::sin(x * std::numbers::pi / 2); });
    const Raw value = quarter[(((turns & 0x4000 ? ~turns : turns) & 0x3fff) + 2) >> 2];
    return turns & 0x8000 ? value : -value;
}

Raw cosine(Raw turns) {
    return sine(fixed::subtract(turns, fixed::one / 4));
}

Raw direction(Raw dx, Raw dy) {
    static const auto octant = tabulate<2048>([](double x) { return std::atan(x) / (2 * std::numbers::pi); });
    Raw angle = 0x4000;
    if (dx != 0) {
        const int64_t slope = std::abs(int64_t{dy}) * fixed::one / std::abs(int64_t{dx});
        angle = slope <= fixed::one ? octant[slope >> 5] : 0x4000 - octant[(int64_t{1} << 32) / slope >> 5];
    }
    if (dx < 0)
        angle = 0x8000 - angle;
    return dy > 0 ? -angle & 0xffff : angle;
}

constexpr Raw ceiling(Raw a) {
    return fixed::floor(fixed::add(a, 0xffff));
}
constexpr Raw magnitude(Raw a) {
    return a >= 0 ? a : -std::max(a, -fixed::largest);
}
constexpr Raw sign(Raw a) {
    return a < 0 ? -fixed::one : fixed::one;
}
constexpr Raw invert(Raw a) {
    return ~a;
}
constexpr Raw bitAnd(Raw a, Raw b) {
    return a & b;
}
constexpr Raw bitOr(Raw a, Raw b) {
    return a | b;
}
constexpr Raw bitXor(Raw a, Raw b) {
    return a ^ b;
}
constexpr Raw smaller(Raw a, Raw b) {
    return std::min(a, b);
}
constexpr Raw larger(Raw a, Raw b) {
    return std::max(a, b);
}

/// Those that also exist as operators give back a cycle for each argument.
enum class Refund { No, Yes };

template <Raw (*function)(Raw), Refund refund = Refund::No>
int unary(Call& call) {
    if (refund == Refund::Yes)
        call.chargeLua(-std::min(call.count(), 1));
    return call.pushNumber(function(call.number(0)));
}

template <Raw (*function)(Raw, Raw), Refund refund = Refund::No>
int binary(Call& call) {
    if (refund == Refund::Yes)
        call.chargeLua(-std::min(call.count(), 2));
    return call.pushNumber(function(call.number(0), call.number(1)));
}

int mid(Call& call) {
    const Raw a = call.number(0);
    const Raw b = call.number(1);
    return call.pushNumber(std::clamp(call.number(2), std::min(a, b), std::max(a, b)));
}

int sqrt(Call& call) {
    const Raw value = call.number(0);
    call.charge(value < 0 ? 12 : 28);
    return call.pushNumber(lang::squareRoot(value));
}

int rnd(Call& call) {
    call.charge(8);
    Table* const table = call.table(0);
    if (!table)
        return call.pushNumber(console::random(call.memory(), call.number(0, fixed::one)));
    const auto length = static_cast<int>(luaH_getn(table));
    // The length is the raw one, but __index has its say.
    call.pushWhole(1 + (length == 0 ? 0 : console::randomIndex(call.memory(), length)));
    lua_gettable(call.state(), 1);
    return 1;
}

int srand(Call& call) {
    call.charge(16);
    console::seedRandom(call.memory(), call.number(0));
    return 0;
}

} // namespace

Bindings mathBindings() {
    static constexpr auto bindings = std::to_array<Binding>({
        {"flr", native<unary<fixed::floor, Refund::Yes>>},
        {"ceil", native<unary<ceiling, Refund::Yes>>},
        {"bnot", native<unary<invert, Refund::Yes>>},
        {"band", native<binary<bitAnd, Refund::Yes>>},
        {"bor", native<binary<bitOr, Refund::Yes>>},
        {"bxor", native<binary<bitXor, Refund::Yes>>},
        {"shl", native<binary<fixed::shiftLeft, Refund::Yes>>},
        {"shr", native<binary<fixed::shiftRight, Refund::Yes>>},
        {"lshr", native<binary<fixed::shiftRightLogical, Refund::Yes>>},
        {"rotl", native<binary<fixed::rotateLeft, Refund::Yes>>},
        {"rotr", native<binary<fixed::rotateRight, Refund::Yes>>},
        {"abs", native<unary<magnitude>>},
        {"sgn", native<unary<sign>>},
        {"sin", native<unary<sine>>},
        {"cos", native<unary<cosine>>},
        {"atan2", native<binary<direction>>},
        {"min", native<binary<smaller>>},
        {"max", native<binary<larger>>},
        {"mid", native<mid>},
        {"sqrt", native<sqrt>},
        {"rnd", native<rnd>},
        {"srand", native<srand>},
    });
    return bindings;
}

} // namespace vm

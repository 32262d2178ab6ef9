#include "vm/api/api.h"
#include "vm/runtime/call.h"

#include <algorithm>
#include <cstdio>

namespace vm {
namespace {

constexpr int hexFlag = 1, rawFlag = 2, zeroFlag = 4;

template <class... Values>
int pushFormatted(Call& call, const char* format, Values... values) {
    std::array<char, 32> text{};
    const int length = std::snprintf(text.data(), text.size(), format, values...);
    return call.pushString({text.data(), static_cast<size_t>(length)});
}

int pushTostring(Call& call) {
    call.applyTostring(0);
    return call.push(call[0]);
}

int pushDescription(Call& call) {
    call.describePlainly(0);
    return call.push(call[0]);
}

int tostr(Call& call) {
    if (call.showsTostring(0)) {
        call.chargeLua(44);
        return pushTostring(call);
    }
    const Table* const table = call.table(0);
    call.chargeLua(table ? (table->metatable ? 54 : 45) : ttisfunction(call[0]) ? 38 : 36);
    call.charge(4);
    if (!call.has(0))
        return call.pushString("");
    const int flags = ttistrue(call[1]) ? hexFlag : call.whole(1) & (hexFlag | rawFlag);
    if (call.isNumber(0) && flags != 0) {
        const auto bits = static_cast<unsigned>(call.number(0));
        if (flags == hexFlag)
            return pushFormatted(call, "0x%04x.%04x", bits >> 16, bits & 0xffff);
        return flags == rawFlag ? pushFormatted(call, "%d", call.number(0)) : pushFormatted(call, "0x%08x", bits);
    }
    if (flags & hexFlag && (table || ttisfunction(call[0])))
        return pushTostring(call);
    return pushDescription(call);
}

int tostring(Call& call) {
    if (!call.has(0))
        call.failArgument("tostring", "value expected");
    if (call.isNil(0))
        return call.pushString("nil");
    const bool isObject = call.table(0) || ttisfunction(call[0]) || ttisthread(call[0]);
    return isObject ? pushTostring(call) : pushDescription(call);
}

/// Every character counts, and one that is no hex digit as 0.
uint32_t hexDigits(std::string_view text) {
    uint32_t value = 0;
    for (const char c : text.substr(text.size() - std::min<size_t>(text.size(), 8)))
        value = value << 4 | (lang::digitValue(c) < 16 ? lang::digitValue(c) : 0);
    return value;
}

uint32_t leadingInteger(std::string_view text) {
    auto at = std::ranges::find_if_not(text, lang::isBlank);
    const bool negative = at != text.end() && *at == '-';
    if (negative || (at != text.end() && *at == '+'))
        ++at;
    uint32_t value = 0;
    for (; at != text.end() && lang::digitValue(*at) < 10; ++at)
        value = value * 10 + lang::digitValue(*at);
    return negative ? 0U - value : value;
}

int tonum(Call& call) {
    const int flags = call.whole(1);
    if (call.isNumber(0))
        return call.push(call[0]);
    if (ttisboolean(call[0]))
        return call.pushNumber(!call.isTrue(0) ? 0 : flags & rawFlag ? 1 : fixed::one);
    if (!call.isString(0))
        return 0;
    call.charge(4);
    const std::string_view text = viewOf(call[0]);
    if (flags & (hexFlag | rawFlag)) {
        const uint32_t value = flags & hexFlag ? hexDigits(text) : leadingInteger(text);
        return flags & rawFlag ? call.pushNumber(static_cast<fixed::Raw>(value)) : call.pushWhole(value);
    }
    const auto number = lang::parseNumber(text);
    return number || flags & zeroFlag ? call.pushNumber(number.value_or(0)) : 0;
}

int type(Call& call) {
    return call.has(0) ? call.pushString(ttypename(ttype(call[0]))) : 0;
}

int sub(Call& call) {
    const auto text = call.text(0);
    if (!text)
        return 0;
    const auto length = static_cast<int>(text->size());
    const auto fromEnd = [length](int index) { return index < 0 ? length + index + 1 : index; };
    const int first = std::max(1, fromEnd(call.whole(1)));
    const int last = call.isNumber(2) ? std::min(length, fromEnd(call.whole(2))) : length;
    if (first > last)
        return call.pushString("");
    call.charge(2 * std::max(1, (last - first + 1) / 2));
    return call.pushString(text->substr(first - 1, last - first + 1));
}

int chr(Call& call) {
    call.charge(2 * std::max(1, call.count()));
    std::string text(call.count(), '\0');
    for (int index = 0; index < call.count(); ++index)
        text[index] = static_cast<char>(call.whole(index));
    return call.pushString(text);
}

int ord(Call& call) {
    const std::string_view text = call.text(0).value_or("");
    const int first = call.whole(1, 1);
    const int results = std::max(0, call.whole(2, 1));
    if (results > 1)
        call.needStack(results);
    call.charge(2 * results);
    for (int index = first - 1; index < first - 1 + results; ++index) {
        if (index >= 0 && index < static_cast<int>(text.size()))
            call.pushWhole(static_cast<uint8_t>(text[index]));
        else
            call.pushNil();
    }
    return results;
}

int split(Call& call) {
    const auto whole = call.text(0);
    if (!whole)
        return 0;
    const std::string_view text = *whole;
    const std::string_view separator = call.isString(1) ? viewOf(call[1]) : ",";
    const size_t groupSize = call.isNumber(1) ? std::max(1, call.whole(1)) : separator.empty() ? 1 : 0;
    const bool converts = !call.has(2) || call.isTrue(2);
    call.charge(2 * std::max<int64_t>(1, static_cast<int64_t>(text.size())));

    lua_newtable(call.state());
    int fields = 0;
    for (size_t start = 0; groupSize > 0 ? start < text.size() : start <= text.size();) {
        const size_t end = groupSize > 0 ? start + groupSize : std::min(text.find(separator[0], start), text.size());
        const std::string_view field = text.substr(start, end - start);
        if (const auto number = converts ? lang::parseNumber(field) : std::nullopt)
            call.pushNumber(*number);
        else
            call.pushString(field);
        lua_rawseti(call.state(), -2, fixed::fromInt(++fields));
        start = groupSize > 0 ? end : end + 1;
    }
    return 1;
}

} // namespace

Bindings stringBindings() {
    static constexpr auto bindings = std::to_array<Binding>({
        {"tostr", native<tostr>},
        {"tostring", native<tostring>},
        {"tonum", native<tonum>},
        {"type", native<type>},
        {"__type", native<type>},
        {"sub", native<sub>},
        {"chr", native<chr>},
        {"ord", native<ord>},
        {"split", native<split>},
    });
    return bindings;
}

} // namespace vm

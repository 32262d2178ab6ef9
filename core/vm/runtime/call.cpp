#include "vm/runtime/call.h"

#include "cart/model/p8scii.h"

#include <cstdio>

namespace vm {
namespace {

constexpr std::string_view chunkName = "[string \"-- pico-8 header...\"]:";
/// The line of PICO-8's own code, just before the cart's.
constexpr int headerLine = 2;

} // namespace

fixed::Raw Call::toNumber(const TValue* value) {
    if (ttisinteger(value))
        return ivalue(value);
    return ttisstring(value) ? lang::parseNumber(viewOf(value)).value_or(0) : 0;
}

std::string Call::name(int index) {
    constexpr size_t longest = 255;
    return cart::toUtf8(text(index).value_or("").substr(0, longest));
}

bool Call::pushMetafield(int index, const char* name) {
    const Table* const object = table(index);
    if (!object || !object->metatable)
        return false;
    const TValue* const field = luaH_getshortstr(object->metatable, luaS_new(m_state, name));
    return !isempty(field) && push(field);
}

bool Call::showsTostring(int index) {
    const Table* const object = table(index);
    if (!object || !object->metatable)
        return false;
    if (!pushMetafield(index, "__metatable"))
        lua_getmetatable(m_state, index + 1);
    if (lua_toboolean(m_state, -1)) {
        lua_getfield(m_state, -1, "__tostring");
        lua_remove(m_state, -2);
    }
    const bool shows = lua_toboolean(m_state, -1);
    lua_pop(m_state, 1);
    return shows;
}

void Call::applyTostring(int index) {
    if (pushMetafield(index, "__tostring")) {
        push((*this)[index]);
        lua_call(m_state, 1, 1);
    } else {
        pushIdentity((*this)[index]);
    }
    lua_replace(m_state, index + 1);
    text(index);
}

int Call::pushIdentity(const TValue* value) {
    const unsigned serial = ttistable(value)      ? hvalue(value)->serial
                            : ttisLclosure(value) ? clLvalue(value)->serial
                            : ttisthread(value)   ? thvalue(value)->serial
                                                  : 0;
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%s: 0x%x", ttypename(ttype(value)), 0x100000 + 32 * serial);
    return pushString(text.data());
}

std::string_view Call::describe(int index) {
    if (showsTostring(index))
        applyTostring(index);
    return describePlainly(index);
}

std::string_view Call::describePlainly(int index) {
    if (const auto plain = text(index))
        return *plain;
    if (ttisboolean((*this)[index]))
        pushString(isTrue(index) ? "true" : "false");
    else
        pushString(std::string("[") + ttypename(ttype((*this)[index])) + "]");
    lua_replace(m_state, index + 1);
    return viewOf((*this)[index]);
}

void Call::needStack(int values) {
    if (!lua_checkstack(m_state, values))
        fail("stack overflow");
}

void Call::fail(std::string_view message) {
    std::string place;
    if (isLua(m_frame->previous))
        place = chunkPlace(runtime().lua, runtime().lua.offsetOf(*m_frame->previous)) + ": ";
    pushString(place.append(message));
    luaG_errormsg(m_state);
}

void Call::failArgument(std::string_view function, std::string_view reason) {
    // PICO-8 numbers every argument 0.
    fail(std::string("bad argument #0 to '").append(function).append("' (").append(reason).append(")"));
}

void Call::failType(std::string_view function, int index, std::string_view expected) {
    const char* const found = has(index) ? ttypename(ttype((*this)[index])) : "no value";
    failArgument(function, std::string(expected).append(" expected, got ").append(found));
}

void Call::failFatally(std::string_view message) {
    runtime().lua.markFatal(m_state);
    fail(message);
}

std::string chunkPlace(const Interpreter& lua, uint32_t offset) {
    const int line = offset == lang::systemOffset ? 0 : lua.program().game().source.expandedLine(offset);
    return std::string(chunkName) + std::to_string(headerLine + line);
}

std::string_view withoutChunkPlace(std::string_view message) {
    const size_t end = message.starts_with(chunkName) ? message.find(": ") : std::string_view::npos;
    return end == std::string_view::npos ? message : message.substr(end + 2);
}

} // namespace vm

#include "vm/call.h"

#include "cart/p8scii.h"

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

std::optional<std::string_view> Call::text(int index) {
    if (isNumber(index))
        lua_tolstring(m_state, index + 1, nullptr);
    return isString(index) ? std::optional(viewOf((*this)[index])) : std::nullopt;
}

std::string Call::name(int index) {
    constexpr size_t longest = 255;
    return cart::toUtf8(text(index).value_or("").substr(0, longest));
}

std::string_view Call::describe(int index) {
    if (const Table* object = table(index); object && object->metatable) {
        const TValue* handler = luaH_getshortstr(object->metatable, luaS_newliteral(m_state, "__tostring"));
        if (!isempty(handler)) {
            push(handler);
            push((*this)[index]);
            lua_call(m_state, 1, 1);
            lua_replace(m_state, index + 1);
        }
    }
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

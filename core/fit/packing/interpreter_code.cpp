#include "fit/packing/interpreter_code.h"

#include "minify/literals.h"

#include <algorithm>

namespace fit {
namespace {

/// An item of code becomes its closure when it is first needed, so nothing is paid at the start. An address may
/// come as a string, which needs no brackets.
constexpr std::string_view reader = R"(
local function get(n)
 local text,i=list[n],0
 if n>=FIRST_CODE and ord(text) then
  local function read()
   i+=1
   local op=ord(text,i)
   if op<=LAST_LONG then
    i+=1
    return get(op*254+ord(text,i)-254)
   end
   if op<FIRST_OPERATION then return get(op+OFFSET) end
   OPERATIONS
  end
  list[n]=read()
 end
 return list[n]
end
function PACKED(n,...)
 local up={...}
 return function(...)
  return get(n+0)(FRAME)
 end
end
)";
static_assert(PackedList::base == 254);

/// The interpreter makes all the closures of a group to pick one, so these are the last of groups of a modest size.
constexpr std::array lastOfGroups{Operation::Peek4, Operation::Leave, Operation::RotateRight, Operation::GenericFor};

void replaceAll(std::string& code, std::string_view word, std::string_view by) {
    for (size_t at = code.find(word); at != std::string::npos; at = code.find(word, at + by.size()))
        code.replace(at, word.size(), by);
}

std::string operationsOf(const PackedList& list) {
    std::string code;
    int operands = 0;
    auto next = list.operations.begin();
    for (const Operation last : lastOfGroups) {
        const auto end = std::ranges::upper_bound(list.operations, last);
        if (next == end)
            continue;
        for (; operands < operandsOf(last); ++operands)
            code += std::string("local ") + "abc"[operands] + "=read() ";
        const std::string endByte = std::to_string(list.firstOperationByte() + (end - list.operations.begin()));
        std::string choice = "return select(op-" + endByte;
        for (; next != end; ++next)
            choice += "," + closureOf(*next);
        choice += ") ";
        code += end == list.operations.end()
                    ? choice
                    : std::string("if op<").append(endByte).append(" then ").append(choice).append("end ");
    }
    return code;
}

} // namespace

std::string interpreterCode(const PackedList& list, const InterpreterSetup& setup) {
    const bool isTraced = !setup.traceName.empty();
    std::string code(reader);
    replaceAll(code, "FIRST_CODE", std::to_string(list.firstCode));
    replaceAll(code, "LAST_LONG", std::to_string(list.lastLongByte));
    replaceAll(code, "FIRST_OPERATION", std::to_string(list.firstOperationByte()));
    replaceAll(code, "OFFSET", std::to_string(list.offset));
    replaceAll(code, "OPERATIONS", operationsOf(list));
    replaceAll(code, "FRAME", std::ranges::count(list.operations, Operation::Extra) > 0 ? "pack(up,...)" : "{up,...}");
    replaceAll(code, "({up,...})", "{up,...}");
    replaceAll(code, "TRACE", setup.traceName);
    replaceAll(code, "PACKED", setup.name);

    std::string names = "list";
    std::string values = "{";
    for (const std::string& native : list.natives)
        values += native + ",";
    const std::string items = "split(" + minify::shortestString(list.text) + ",\"" + packedSeparator + "\")";
    values = list.natives.empty() ? items : values + "unpack(" + items + ")}";
    for (const std::string builtin : {"ord", "select", "pack", "unpack"}) {
        if (setup.mayChange(builtin) && code.find(builtin + "(") != std::string::npos) {
            names += "," + builtin;
            values += "," + builtin;
        }
    }
    return "local " + setup.name + (isTraced ? "," + setup.traceName : "") + " do local " + names + "=" + values +
           code + "end";
}

} // namespace fit

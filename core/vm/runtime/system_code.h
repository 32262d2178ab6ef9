#pragma once

#include "lang/builtins/builtins.h"

#include <string>
#include <string_view>

/// The console's own Lua, which stands before and after a cart's code in one chunk, as in PICO-8. Names that start
/// with sys_ are hidden from the cart. The top level is free; functions cost cycles like a cart's.
namespace vm {

/// Most of the API is made local, so that it stays in sight under any _ENV. `__system` is systemBindings().
inline std::string prologue() {
    const std::string locals = lang::localBuiltins();
    return "local " + locals + " = " + locals + R"(
local sys_loop = __system
__system = nil

do
 local all, print, halt = all, print, sys_loop.halt
 function foreach(c, _f)
  for v in all(c) do _f(v) end
 end
 function stop(...)
  if (...) print(...)
  halt()
 end
end
)";
}

/// The callbacks are looked up at every call, and may be locals of the cart.
constexpr std::string_view epilogue = R"(
if (_init) _init()
if _mainloop then
 _mainloop()
elseif _update60 or _update or _draw then
 sys_loop.start(_update60)
 while true do
  while sys_loop.nextUpdate(_update60, _update) do
   if sys_loop.callsUpdate60() then _update60() elseif _update then _update() end
  end
  if (_draw) _draw()
  sys_loop.endFrame()
 end
end
)";

} // namespace vm

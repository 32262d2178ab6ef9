#pragma once

// The console works on Lua's own structures: it builds prototypes, measures the heap, and reads arguments in place.

#include "lua.h"

#include "ldebug.h"
#include "ldo.h"
#include "lfunc.h"
#include "lgc.h"
#include "lopcodes.h"
#include "lstate.h"
#include "lstring.h"
#include "ltable.h"
#include "lvm.h"

inline TValue* globalsOf(lua_State* L) {
    return &hvalue(&G(L)->l_registry)->array[LUA_RIDX_GLOBALS - 1];
}

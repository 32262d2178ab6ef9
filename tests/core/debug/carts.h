#pragma once

#include "support/test_console.h"

#include <QTest>

/// Carts that between them take every path through the interpreter, as the rows of a test with the column "code".
inline void addAwkwardCarts() {
    QTest::addColumn<QByteArray>("code");
    QTest::newRow("plain") << QByteArray(R"(t={}
function _init() for i=1,20 do add(t,{x=rnd(99),s="n"..i}) end end
function _update() for o in all(t) do o.x=(o.x+1)%128 o.on=o.x>64 and o.x<99 end end
function _draw() cls() foreach(t,function(o) circfill(o.x,9,3) end) print(stat(1)..stat(99)) end)");
    QTest::newRow("metamethods") << QByteArray(R"(local m={}
m.__index=function(t,k) return #k end
m.__add=function(a,b) return a end
m.__lt=function() return true end
m.__concat=function() return "c" end
m.__call=function(self,a) return a^1.5 end
m.__tostring=function() return "o" end
m.__pairs=function(t) return next,{1,2},nil end
o=setmetatable({},m)
function _update60() for i=1,40 do x=o.abc+1 y=o+o z=o<o w=o..o v=o(i) for k in pairs(o) do end end print(o,0,0) end)");
    QTest::newRow("tail calls and varargs")
        << QByteArray(R"(function down(n,...) if n==0 then return flr(...) end return down(n-1,...) end
function deep(n) if (n>0) deep(n-1)
end
long="" for i=1,99 do long..="abc" end
function _update() down(30,1.5) deep(300) s=long..long x=band(1,2) for i=1,0 do end
 for i=1,9 do local c=i if (i==5) goto out
 f=function() return c end end ::out:: end)");
    QTest::newRow("coroutines") << QByteArray(
        R"(function inner() while true do for i=1,50 do pset(i,i,rnd(16)) end yield(1,2) end end
function outer() local c=cocreate(inner) while true do coresume(c) yield() foreach({1,2},yield) end end
co=cocreate(outer)
function _update() coresume(co) coresume(cocreate(function() end)) end)");
    QTest::newRow("overload") << QByteArray(R"(function work(n) for i=1,n do for j=1,100 do x=i*j end end end
co=cocreate(function() while true do work(700) yield() end end)
function _update60() coresume(co) end
function _draw() cls() work(100) print(stat(1)) end)");
    QTest::newRow("own loop") << QByteArray(R"(for i=1,3000 do for j=1,40 do x=j end end
::_:: cls() order={} for i=1,300 do order[{}]=i end for k,v in pairs(order) do pset(v,0,7) break end
?"\^1a\^1b"
flip() goto _)");
}

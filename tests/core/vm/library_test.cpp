#include "support/test_console.h"

#include <QTest>

namespace {

void row(const char* code, const char* expected) {
    QTest::newRow(code) << code << expected;
}

class LibraryTest : public QObject {
    Q_OBJECT

private slots:
    void values_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("expected");
        row("flr(-.25),ceil(-.25),ceil(32767.5),abs(-32768),sgn(0),flr'2.5',flr{}", "-1 0 -32768 32768 1 2 0");
        row("min(3),max(1,2,9),mid(9,1,4),band(7,nil),sqrt(-9),tostr(sqrt(2),1)", "0 2 4 0 0 0x0001.6a09");
        row("sin(.75),cos(.5),tostr(sin(.125),1),tostr(cos(.3),1)", "1 -1 0xffff.4afb 0xffff.b0e9");
        row("atan2(0,0),atan2(0,5),atan2(4,4),tostr(atan2(-5,12),1)", "0.25 0.75 0.875 0x0000.afec");
        row("tostr(rnd(),1),srand(42),tostr(rnd(),1),rnd(0),tostr(rnd(100),1),rnd{}",
            "0x0000.8474 [nil] 0x0000.ec81 0 0x0052.0866 [nil]");
        row("tostr(),tostr{},tostr(-2,2),tostr(2.5,3),tostr(2.5,true),tostring(nil)",
            " [table] -131072 0x00028000 0x0002.8000 nil");
        row("tostr(setmetatable({},{__tostring=function() return 3 end}))", "3");
        row("tonum' 8 ',tonum'2e2',tonum'70000',tonum('8px',4),tonum('1g',1),tonum('32768',2),tonum(true)",
            "8 200 4464 0 16 0.5 1");
        row("select('#',tonum'8px'),select('#',tonum'0x'),select('#',tonum'inf'),tostr(tonum'2e38',3)",
            "0 0 0 0xffffffff");
        row("sub('pico',2,nil),sub('pico',-1.5),sub('pico',2,'3'),sub(1234,2,3),select('#',sub(nil,1))",
            "ico co ico 23 0");
        row("chr(353,98),ord(7),ord('ab',3),ord('ab',2,2)", "ab 55 [nil] 98 [nil]");
        row("#split'4,,x,',split'4,x'[1]+1,type(split('4',',',false)[1]),split('abcde',2)[3],#split('ab',''),#split''",
            "4 5 string e 2 1");
        row("add({},7),deli{4,5},count({4,5,4},4),select('#',del({4},6)),select('#',deli({4},3))", "7 5 2 0 0");
        row("pack(nil,nil).n,select(-1,1,2),inext{8}", "2 2 1 8");
        row("unpack({1,2,3},0,2)", "[nil] 1 2");
        row("rawlen'ab',rawequal(1,1),rawget({5},1),getmetatable'',getmetatable(setmetatable({},{__metatable=4}))",
            "2 true 5 [nil] 4");
        row("poke2(0x7fff,0x1234),peek(0x7fff,2)", "[nil] 52 18");
        row("poke4(0xfffe,1.5),peek4(-2),peek(0),select('#',peek(0,0))", "[nil] 1.5 1 0");
        row("stat(5),stat(8),stat(64),stat(80),stat(93),stat(100),stat(102),stat(200)", "43 30 [nil] 2001 5 [nil] 0 0");
    }

    void values() {
        QFETCH(QString, code);
        QTEST(support::valuesOf(code.toStdString()), "expected");
    }

    void programs_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("expected");
        row("a={4,5,6} for v in all(a) do printh(v) del(a,v) end printh(#a)", "4 5 6 0");
        row("a={1,nil,3} for v in all(a) do printh(v) if(v==3)add(a,4)\nend", "1 3 4");
        row("for c in all'ab' do printh(c) end for v in all() do end for k in pairs() do end", "a b");
        row("a=setmetatable({},{__len=function() return 2 end,__index=function(t,i) return i<3 and i*2 or nil end}) "
            "foreach(a,printh)",
            "2 4");
        row("a={1,2} add(a,9,1) for i=1,40 do add(a,i,2) end deli(a,1) printh(#a..' '..a[1]..' '..a[42])", "42 40 2");
        row("a={} for i=5,1,-1 do a[i]=i end a.x=1 deli(a,2) foreach(a,printh)", "1 3 4 5");
        row("for k,v in pairs(setmetatable({},{__pairs=function() flip() return inext,{7} end})) do printh(v) end",
            "7");
        row("c=cocreate(function(a) printh(yield(a+1)) return 5,nil end) printh(select(2,coresume(c,1))) "
            "printh(select('#',coresume(c,3))) printh(costatus(c)) printh(select(2,coresume(c)))",
            "2 3 2 dead corolib: cannot resume dead coroutine");
        row("a=cocreate(function() coresume(cocreate(function() flip() printh(costatus(a)) end)) printh(costatus(a)) "
            "end) "
            "printh(costatus(a)) coresume(a)",
            "suspended normal running");
        row("printh(select(2,coresume(cocreate(function() return #x end))))",
            "attempt to get length of global 'x' (a nil value)");
        row("printh(select(2,coresume(cocreate(function()\nassert(nil) end))))",
            "[string \"-- pico-8 header...\"]:4: assertion failed!");
        row("function f() return sub(trace'hi',1,19)..'' end printh(f())", "hi stack traceback:");
        row("poke(0,1,2,3) memcpy(1,0,3) memset(0,9,1) printh(chr(peek(0)+48,@1+48,@2+48,@3+48))", "9123");
        row("printh'a' stop() printh'b'", "a");
        row("printh(rnd(setmetatable({},{__index=function(_,k) return 'k'..k end})))", "k1");
        row("printh(tostr(setmetatable({},{__tostring=function() return 'me' end,__metatable=false})))", "[table]");
        row("printh(type(tostr(setmetatable({},{__tostring=function() end}))))", "nil");
        row("k={__tostring=function() return 'me' end} k.__index=k "
            "printh(sub(tostr(setmetatable({},setmetatable({},k))),1,6))",
            "table:");
        row("n=0 setmetatable({},{__gc=function() n=1 end}) stat(0) stat(0) printh(n)", "0");
        row("poke(0,5) cstore(0x42ff,0,1) memset(0x8000,8,3) reload(0x8000,0x42ff,2) printh(@0x8000 ..@0x8001 "
            "..@0x8002)",
            "508");
        row("camera(32700,0) print('m',32700+20,9,7) print('m',32700+90,20,7) camera() "
            "printh(pget(20,10)) printh(pget(90,21))",
            "7 0");
        row("n=0 if (n>0) ?n --why\nprinth'joined'\nprinth'after'", "after");
        row("n=0 while (n>0) ?n \nprinth'joined'\nprinth'after'", "after");
        row("n=0 if (n>0) ?n --why\n\nprinth'apart'", "apart");
        row("s='' function _update() s..='a' _update=nil function _update60() s..='b' end end "
            "function _draw() s..='.' if(#s==8) printh(s)\nend",
            "a.bb.bb.");
    }

    void programs() {
        QFETCH(QString, code);
        QTEST(support::outputOf(code.toStdString()), "expected");
    }
};

} // namespace

QTEST_APPLESS_MAIN(LibraryTest)
#include "library_test.moc"

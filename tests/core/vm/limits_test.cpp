#include "support/test_console.h"
#include "vm/runtime/arena.h"

#include <QTest>

#include <cstring>
#include <random>

namespace {

using support::outputOf;
using support::TestConsole;

void addRows(std::initializer_list<const char*> carts) {
    QTest::addColumn<QString>("code");
    for (const char* code : carts)
        QTest::newRow(code) << code;
}

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void endlessLoopsOnlyUseTheirCycles_data() {
        addRows({"while true do end", "::a:: goto a", "repeat until nil", "for k in flr,1 do end",
                 "function f() return f() end f()", "coresume(cocreate(function() while(1)x=1\nend))",
                 "x=setmetatable({},{__index=function() while true do end end}).x",
                 "foreach({1},function() ::a:: goto a end)",
                 "function f(...) repeat until not flr(...) end f(unpack({},1,100))", "run()",
                 "while(1)reload(0,0,1,'x')"});
    }

    void endlessLoopsOnlyUseTheirCycles() {
        QFETCH(QString, code);
        TestConsole console(code.toStdString());
        console.run(20);
        QCOMPARE(console.error(), "");
        QCOMPARE(console.machine->state(), vm::Machine::State::Running);
    }

    void aLoopThatCannotPauseIsAnError_data() {
        addRows({"tostr(setmetatable({},{__tostring=function() while true do end end}))",
                 "count(setmetatable({},{__len=function() coresume(cocreate(function() while true do end end)) end}))",
                 "count(setmetatable({},{__len=function() while true do flip() end end}))"});
    }

    void aLoopThatCannotPauseIsAnError() {
        QFETCH(QString, code);
        QVERIFY(outputOf(code.toStdString()).endsWith("a metamethod ran for too long"));
    }

    void runawayMemoryIsAnError_data() {
        addRows({"s='a' while true do s..=s end", "t={} while true do t={t} end", "function f() f() end f()",
                 "t={} for i=1,32000 do t[i]=cocreate(flr) end flip()",
                 "coresume(cocreate(function() s='a' while(1)s..=s\nend))",
                 "function f(...) f(1,...) end f(unpack({},1,30000))",
                 "t={} while true do add(t,pack(unpack({},1,30000))) end"});
    }

    void runawayMemoryIsAnError() {
        QFETCH(QString, code);
        const QString output = outputOf(code.toStdString());
        QVERIFY2(output.endsWith("out of memory") || output.endsWith("stack overflow"), qPrintable(output));
    }

    void endlessNestingIsAnError() {
        QVERIFY(outputOf("m={} m.__index=function(t,k) return t[k+1] end x=setmetatable({},m)[1]")
                    .endsWith("C stack overflow"));
        QVERIFY(outputOf("function f() assert(coresume(cocreate(f))) end f()").endsWith("C stack overflow"));
        QVERIFY(outputOf("t={} t.__index=t x=setmetatable(t,t).x").endsWith("loop in gettable"));
        QVERIFY(outputOf("t={} t.__call=t setmetatable(t,t)()").contains("attempt to call"));
    }

    void garbageDoesNotCountTowardTheLimit() {
        QCOMPARE(outputOf("s='a' for i=1,20 do s..=s end keep={} for i=1,9000 do keep[i]={i} end "
                          "for i=1,30000 do g={i,i,i,i,i,i,i,i} end flip() printh(stat(0)\\100)"),
                 "15");
    }

    void memoryIsCountedAsInPico8() {
        QCOMPARE(
            outputOf(
                "function m(f) local before=stat(0) local kept=f() printh((stat(0)-before)*1024) end "
                "m(function() return {} end) m(function() return {1,2,3} end) m(function() return {a=1,b=2,c=3} end) "
                "m(function() return 'abc'..123 end) m(function() local x return function() return x end end) "
                "m(function() return cocreate(flr) end) m(function() return split'1,2,3,4,5' end)"),
            "32 56 112 23 52 304 96");
        QCOMPARE(outputOf("printh(stat(0)\\1)"), "23");
    }

    void outputIsCapped() {
        TestConsole console("s='a' for i=1,16 do s..=s end while(1)printh(s)");
        QCOMPARE_LE(console.run(10).size(), 10 << 20);
        QCOMPARE(console.host.warnings.size(), 1U);
    }

    void everyBuiltInSurvivesWildArguments() {
        TestConsole console(R"(
            local wild={0,1,-1,.5,127,256,0x5f54,32767,-32768,0x7fff.ffff,"","x","5","\^",true,false,{},{1,2},flr,cocreate(flr)}
            local skipped,names,co,go,say={},{},cocreate,coresume,printh
            for n in all(split"stop,run,load,flip,__flip,yield,cartdata,dget,dset,printh,holdframe,_set_fps,print") do skipped[n]=1 end
            for n,f in pairs(_ENV) do if(type(f)=="function" and not skipped[n])add(names,f)
            end
            for f in all(names) do for turn=1,40 do
             local a={} for i=1,10 do a[i]=wild[rnd(22)\1] end
             go(co(f),unpack(a,1,rnd(11)\1))
            end end
            say(#names>100))");
        QCOMPARE(console.run(3000), "true");
    }

    void theArenaKeepsBlocksApartAndReusesThem() {
        vm::Arena arena;
        std::mt19937 random(1);
        std::vector<std::span<uint8_t>> blocks(500);
        for (int turn = 0; turn < 100'000; ++turn) {
            const size_t slot = random() % blocks.size();
            std::span<uint8_t>& block = blocks[slot];
            if (!block.empty()) {
                QVERIFY(block.front() == slot % 256 && block[block.size() / 2] == slot % 256 &&
                        block.back() == slot % 256);
                arena.release(block.data(), block.size());
            }
            const size_t size = 1 + turn / 50 + random() % 64; // ever larger, so that old blocks serve only once merged
            block = {static_cast<uint8_t*>(arena.allocate(size)), size};
            std::memset(block.data(), static_cast<int>(slot), size);
        }
        QCOMPARE_LT(arena.bytes().size(), 4U << 20);
        QCOMPARE(arena.allocate(vm::Arena::capacity - 1000), nullptr);
    }
};

} // namespace

QTEST_APPLESS_MAIN(LimitsTest)
#include "limits_test.moc"

#include "support/edited_code.h"

#include <QTest>

using namespace support;

namespace {

constexpr const char* spawner = R"(
function _init()
 foes={}
 for x=0,7 do
  if mget(x,0)>0 then add(foes,{kind=mget(x,0),home=x,phase=rnd(),age=0}) mset(x,0,0) end
 end
end
function _update60()
 if (btnp(4)) foes[1].age+=1
 if (btnp(5)) deli(foes,1)
 local s="" for f in all(foes) do s..=f.kind..f.home..f.age.."," end
 printh(s..mget(1,0))
end
function _draw() end)";

cart::Cart painted(std::string_view code, const std::map<int, int>& tiles) {
    cart::Cart cart = cartOf(code);
    for (const auto& [x, tile] : tiles)
        cart.data[cart::layout::map + x] = tile;
    return cart;
}

} // namespace

/// How the start-up is run again: what it hears, what it may do, and where it ends.
class StartUpRunsTest : public QObject {
    Q_OBJECT

private slots:
    void theMapSpawnsAndRemoves() {
        TestConsole console(painted(spawner, {{2, 9}, {5, 9}}));
        const auto paint = [&](const std::map<int, int>& tiles) {
            const QString stale = staleIn(console.machine->edit(gameOf(painted(spawner, tiles))));
            return stale + console.run(1);
        };
        console.run(2);
        console.press(console::ButtonO);
        QCOMPARE(paint({{1, 7}, {2, 9}, {5, 9}}), "710,921,950,0");
        QCOMPARE(paint({{2, 9}}), "921,0");
        console.press(console::ButtonX);
        QCOMPARE(paint({{2, 9}, {6, 9}}), "960,0");
        QCOMPARE(paint({{2, 8}, {6, 9}}), "820,960,0"); // another kind, where play had removed one
    }

    void aTilePaintedWhileTheStartUpFailsSpawnsOnceItIsFixed() {
        TestConsole console(painted(spawner, {}));
        console.run(2);
        QVERIFY(!console.machine->edit(gameOf(painted(std::string("no()") + spawner, {{1, 9}}))).stale.empty());
        QCOMPARE(console.run(1), "9");
        QCOMPARE(staleIn(console.machine->edit(gameOf(painted(spawner, {{1, 9}})))), "");
        QCOMPARE(console.run(1), "910,0");
    }

    void anIncludeCounts() {
        const cart::Cart cart = cartOf("function _init()\n#include a.lua\nend function _draw() printh(hp[2]) end");
        TestConsole console("");
        console.machine->restart(gameOf(cart, {{"a.lua", "hp=split'1,2'"}}), 0);
        console.run(4);
        console.machine->edit(gameOf(cart, {{"a.lua", "hp=split'1,5'"}}));
        QCOMPARE(console.run(2), "5");
    }

    void soDoesACartThatItReads() {
        MemoryHost world;
        world.carts["level.p8"] = painted("", {{2, 9}});
        TestConsole console(std::string("reload(0x2000,0x2000,8,'level.p8')") + spawner, world);
        console.run(2);
        console.press(console::ButtonO);
        console.host.carts["level.p8"] = painted("", {{1, 7}, {2, 9}});
        QCOMPARE(console.machine->edit(*console.host.loadCart("level.p8")).waitingCart, "");
        QCOMPARE(console.run(1), "710,921,0");
    }

    void itPrintsPlaysAndWritesNothing() {
        const QString code =
            "cartdata'a' v=[[1|2]] dset(0,dget(0)+1) printh(v) printh(v,'log') printh(v,'@clip') "
            "cstore(0,0,1,'b.p8') extcmd'label' extcmd'screen' extcmd('set_title',v) reload(0,0,1,'no'..v) "
            "poke(0x3200,24,14) poke(0x3241,99) [[|sfx(0)]] function _draw() end";
        TestConsole console(version(code, false));
        console.run(40);
        console.host = {};
        QCOMPARE(edit(console, version(code, true)).changes, std::vector<std::string>{"v"});
        QCOMPARE(console.run(40), "");
        const MemoryHost& host = console.host;
        QVERIFY(host.files.empty() && host.carts.empty() && host.warnings.empty());
        QVERIFY(host.clipboard.empty() && host.title.empty() && !host.label);
        QVERIFY(std::ranges::all_of(console.machine->sound(), [](int16_t sample) { return sample == 0; }));
    }

    void itHearsWhatTheGameHeard() {
        const QString code = "cartdata'a' best=dget(0)+[[0|10]] repeat flip() until btn()>0 pick=btn()*[[1|100]] "
                             "function _update60() dset(0,5) printh(best..','..pick) end function _draw() end";
        TestConsole console(version(code, false));
        console.run(9);
        console.press(console::Right);
        console.run(40);
        QVERIFY(!console.host.files.empty());
        QCOMPARE(staleIn(edit(console, version(code, true))), "");
        QCOMPARE(console.run(1), "10,200");
    }

    void aLoadedCartStartsFromWhatItWasHanded() {
        const QString level = "v=@0x4300+stat(6)+[[0|100]] function _draw() poke(0x4300,50) printh(v) end";
        MemoryHost world;
        world.carts["level.p8"] = cartOf(version(level, false));
        TestConsole console("poke(0x4300,7) load('level.p8',nil,'20')", world);
        console.run(8);
        console.host.carts["level.p8"] = cartOf(version(level, true));
        console.machine->edit(*console.host.loadCart("level.p8"));
        QCOMPARE(console.run(2), "127");
    }

    void thePauseMenuFollows() {
        const QString code = "[[|menuitem(1,'go',function() printh'went' end)]] function _draw() end";
        TestConsole console(version(code, false));
        console.run(4);
        QCOMPARE(edit(console, version(code, true)).data, vm::EditReport::Menu);
        console.press(console::Pause);
        console.press(console::Down);
        QCOMPARE(console.press(console::ButtonO), "went");
    }

    void aLoopOfTheCartsOwnEndsIt_data() {
        QTest::addColumn<QString>("code");
        const QString start = "x=0 v=[[1|10]] [[|for i=1,3 do junk=i end]] ";
        const QString body = " x+=v printh(x) flip() ";
        QTest::newRow("while") << start + "while true do" + body + "end";
        QTest::newRow("goto") << start + "::again::" + body + "goto again";
        QTest::newRow("repeat") << start + "repeat" + body + "until x>99";
        QTest::newRow("for") << start + "for i=1,99 do" + body + "end";
        QTest::newRow("in _init") << "function _init() local " + start + "while true do" + body + "end end";
        QTest::newRow("with locals") << "function main(v) local x=0 while true do" + body + "end end main([[1|10]])";
        QTest::newRow("second loop") << "for i=1,2 do flip() end " + start + "while x<99 do" + body + "end";
    }
    void aLoopOfTheCartsOwnEndsIt() {
        QFETCH(QString, code);
        TestConsole console(version(code, false));
        while (!console.run(2).endsWith('3'))
            QCOMPARE(console.error(), "");
        QCOMPARE(staleIn(edit(console, version(code, true))), "");
        QCOMPARE(console.run(4), "13 23");
    }

    void editsDuringASplashScreenAndAfterIt() {
        const auto code = [](int a, int b) {
            return QStringLiteral(
                       "function _init() p={a=%1,n=0} for i=1,9 do flip() end w={{b=%2,n=0},{b=0,n=0}} end "
                       "function _update60() p.n=7 w[1].n=8 printh(p.a..w[1].b..#w) end function _draw() end")
                .arg(a)
                .arg(b)
                .toStdString();
        };
        TestConsole console(code(1, 1));
        console.run(6);
        QCOMPARE(staleIn(edit(console, "extra={} " + code(2, 1))), "");
        console.run(30);
        QCOMPARE(staleIn(edit(console, "extra={} " + code(3, 4))), "");
        QCOMPARE(console.run(1), "342");
    }

    void beforeTheFirstFrameItIsAFreshStart() {
        const QString code = "n=0 printh'hello' for i=1,30000 do for j=1,9 do n+=[[1|2]] end end "
                             "function _draw() cls() print(n..' '..t()..' '..rnd()) end";
        TestConsole fresh(version(code, true));
        TestConsole console(version(code, false));
        QCOMPARE(console.run(3), "hello");
        fresh.run(3);
        QCOMPARE(staleIn(edit(console, version(code, true))), "");
        for (int tick = 0; tick < 40; ++tick) {
            QCOMPARE(console.run(1), "");
            fresh.run(1);
            QVERIFY(console.machine->picture() == fresh.machine->picture());
        }
    }

    void saysWhenItCannotBeRun_data() {
        QTest::addColumn<QString>("added");
        QTest::addColumn<QString>("reason");
        QTest::newRow("fails") << "x=nothing.y" << "fails now";
        QTest::newRow("never ends") << "while true do end" << "does not end";
        QTest::newRow("waits for input") << "repeat flip() until btn(5)" << "waits for input";
        QTest::newRow("stops") << "stop()" << "no longer comes to";
        QTest::newRow("starts again") << "run()" << "no longer comes to";
    }
    /// Functions are swapped all the same, and the values follow once it can.
    void saysWhenItCannotBeRun() {
        QFETCH(QString, added);
        QFETCH(QString, reason);
        const QString code = "v=[[1|2]] function _init() %1 end function _draw() printh(v..' '..[[1|2]]) end";
        TestConsole console(version(code.arg(""), false));
        console.run(4);
        const auto editWith = [&](const QString& text) {
            return staleIn(edit(console, version(code.arg(text), true)));
        };
        QVERIFY2(editWith(added).contains(reason), qPrintable(editWith(added)));
        QCOMPARE(console.run(2), "1 2");
        QCOMPARE(editWith(""), "");
        QCOMPARE(console.run(2), "2 2");
    }

    void saysWhenTheGameWaitedTooLongAtItsStart() {
        const QString code = "v=[[1|2]] repeat flip() until btn(5) function _draw() printh(v) end";
        TestConsole console(version(code, false));
        console.run(61 * vm::ticksPerSecond);
        console.press(console::ButtonX);
        QCOMPARE(staleIn(edit(console, version(QString(code).replace("printh", "x=1 printh"), false))), "");
        QVERIFY(staleIn(edit(console, version(code, true))).contains("too long to repeat"));
        QCOMPARE(console.run(2), "1");
    }

    void aLongOneIsPreparedInPartsWhileTheGameGoesOn() {
        const QString code =
            "v=[[1|2]] for i=1,300 do flip() end function _update60() printh(v) end function _draw() end";
        TestConsole console(version(code, false));
        console.run(610);
        const vm::Game edited = gameOf(cartOf(version(code, true)));
        int parts = 0;
        for (; !console.machine->prepareEdit(edited, {}); ++parts)
            QCOMPARE(console.run(1), "1");
        QVERIFY(parts >= 600);
        console.machine->edit(edited);
        QCOMPARE(console.run(1), "2");
    }

    void aFunctionThatItNeverCallsDoesNotRunIt() {
        const QString code = "for i=1,9 do flip() end function _draw() x=%1 end";
        TestConsole console(code.arg(1).toStdString());
        console.run(30);
        QVERIFY(!console.machine->prepareEdit(gameOf(cartOf(code.arg(2).toStdString())), {}));
        edit(console, code.arg(2).toStdString());
        QVERIFY(console.machine->prepareEdit(gameOf(cartOf(code.arg("3+y").toStdString())), {}));
    }

    void windingBackTakesItsMemoryAlong() {
        const auto code = [](const char* items) {
            return "w={" + std::string(items) + "} function _update60() printh(#w) end function _draw() end";
        };
        TestConsole console(code("{x=1}"));
        console.run(4);
        const vm::Snapshot before = console.machine->snapshot();
        edit(console, code("{x=1},{x=2}"));
        const vm::Snapshot between = console.machine->snapshot();
        for (const vm::Snapshot* snapshot : {&before, &between}) {
            console.machine->restore(*snapshot);
            edit(console, code("{x=1},{x=2},{x=3}"));
            QCOMPARE(console.run(1), "3");
        }
    }
};

QTEST_APPLESS_MAIN(StartUpRunsTest)
#include "start_up_runs_test.moc"

#include "support/test_console.h"

#include <QTest>

namespace {

using support::outputOf;
using support::TestConsole;

/// Burns about `percent` of a frame at 30 fps.
constexpr std::string_view burn = "function burn(percent) for i=1,percent do for j=1,1393 do end end end\n";

/// The cycles that a statement takes, as a cart would measure them. Locals a, b, c and t are at hand.
int cyclesOf(const QString& statement, int statNumber = 1) {
    const QString code = QString(R"(
        local u=1 g=1 function nop() end
        function span(f) flip() local from=stat(%2) f(3,5,7,{1,2,3,x=1}) return stat(%2)-from end
        local busy=span(function(a,b,c,t) for i=1,64 do %1
        end end)
        printh(tostr(busy-span(function() for i=1,64 do end end),2)))")
                             .arg(statement)
                             .arg(statNumber);
    return qRound(outputOf(code.toStdString()).toDouble() * 128 / 30 / 64);
}

/// The colour on display after each tick.
QString film(TestConsole& console, int ticks) {
    QString colours;
    while (ticks-- > 0) {
        console.run(1);
        colours += QString::number(console.pixel(127, 127), 16);
    }
    return colours;
}

class TimingTest : public QObject {
    Q_OBJECT

private slots:
    void cycles_data() {
        QTest::addColumn<QString>("statement");
        QTest::addColumn<int>("cycles");
        for (const auto& [statement, cycles] :
             std::initializer_list<std::pair<const char*, int>>{{"c=a+b", 1},
                                                                {"c=1-a", 1},
                                                                {"c=a*b", 2},
                                                                {"c=2*3+7\\2", 1},
                                                                {"c=~5", 2},
                                                                {"g+=1", 5},
                                                                {"u+=1", 5},
                                                                {"t[a]+=1", 5},
                                                                {"c=a<b", 4},
                                                                {"c=a>b", 4},
                                                                {"c=a<b and 1 or 2", 5},
                                                                {"c=a>b and 1 or 2", 3},
                                                                {"c=a or b", 2},
                                                                {"if not a then c=1 else c=2 end", 3},
                                                                {"local p,q local r", 2},
                                                                {"c={1,2,3}", 8},
                                                                {"c=function() return i end", 5},
                                                                {"nop(a,b)", 8},
                                                                {"for j=1,10 do end", 27},
                                                                {"for j=1,0 do end", 7},
                                                                {"local j=0 while j<10 do j+=1 end", 53},
                                                                {"for j=1,9 do if j==2 then break end end", 13},
                                                                {"for k in next,t do end", 17},
                                                                {"for k in pairs(t) do end", 26},
                                                                {"for v in all(t) do end", 36},
                                                                {"foreach(t,nop)", 63},
                                                                {"c=a^.5", 34},
                                                                {"flr(a)", 4},
                                                                {"sqrt(a)", 33},
                                                                {"tostr(a)", 45},
                                                                {"poke(0,1,2,3)", 10},
                                                                {"memset(0,0,100)", 57},
                                                                {"del(t,9)", 12},
                                                                {"coresume(cocreate(nop))", 50}})
            QTest::newRow(statement) << statement << cycles;
    }

    void cycles() {
        QFETCH(QString, statement);
        QTEST(cyclesOf(statement), "cycles");
    }

    void systemCyclesAreCountedApart() {
        QCOMPARE(cyclesOf("sqrt(a) c=a^2", 2), 44);
        QCOMPARE(cyclesOf("c=a*b", 2), 0);
    }

    void timeCountsUpdatesAndFlips() {
        const std::string say = "function say() printh((t()*60+.5)\\1) end say() ";
        QCOMPARE(TestConsole(say + "flip() say() _update=say").run(6), "2 4 6 8");
        QCOMPARE(TestConsole(say + "_update60=say _update=flr").run(3), "2 3 4 5");
        QCOMPARE(TestConsole("_set_fps(60) " + say + "flip() say() flip() say()").run(3), "2 3 4");
        QCOMPARE(TestConsole(say + "function _update() say() flip() say() end").run(3), "2 4 4");
    }

    void callbacksAreLookedUpAtEveryCall() {
        QCOMPARE(
            TestConsole(
                "local function _draw() printh'a' _draw=function() printh'b' end end function _init() printh'i' end")
                .run(4),
            "i a b");
        QCOMPARE(TestConsole("function _mainloop() printh'm' end _draw=printh").run(4), "m");
    }

    void oneSlowFrameHalvesTheRateForTwo() {
        TestConsole console(std::string(burn) + "n=0 function _update() n+=1 if(n==2)burn(150)\nend "
                                                "function _draw() cls(n) printh(n..'@'..stat(7)) end");
        QCOMPARE(film(console, 18), "111122224444667788");
        QCOMPARE(TestConsole(std::string(burn) + "n=0 function _update() n+=1 if(n==2)burn(150)\nend "
                                                 "function _draw() printh(n..'@'..stat(7)) end")
                     .run(16),
                 "1@30 2@30 4@15 6@15 7@30");
    }

    void aSlowStartIsNoOverload() {
        QCOMPARE(TestConsole(std::string(burn) + "burn(250) function _draw() printh(stat(7)) end").run(10), "30 30 30");
    }

    void anUnfinishedFrameIsShownOnlyOutsideCallbacks() {
        TestConsole loose(std::string(burn) + "cls(1) burn(150) cls(2) burn(100) cls(3)");
        QCOMPARE(film(loose, 6), "112233");
        QCOMPARE(loose.machine->state(), vm::Machine::State::Ended);
        TestConsole held(std::string(burn) + "function _draw() cls(1) burn(150) cls(2) end");
        QCOMPARE(film(held, 4), "0022");
    }

    void aFrameReportsItsCost() {
        TestConsole console(std::string(burn) + "function _update60() burn(20) end");
        console.run(2);
        QCOMPARE(qRound(console.machine->finishedFrame()->cpu * 100), 40);
        QCOMPARE(console.machine->finishedFrame()->targetRate, 60);
    }

    void aFlipInsideAnythingIsInvisibleToTheCart() {
        QCOMPARE(outputOf("c=cocreate(function() foreach({1,2},function(v) coresume(cocreate(function() "
                          "for k in function() flip() end do end printh(v) end)) end) yield'y' end) "
                          "printh(select(2,coresume(c)))"),
                 "1 2 y");
    }

    void buttonsRepeat() {
        TestConsole console("n=0 function _update() n+=1 if(btnp(4))printh(n)\nend");
        console.run(2);
        console.input.buttons[0] = console::ButtonO;
        QCOMPARE(console.run(48), "2 17 21 25");
    }

    void aFlipInACallbackRefreshesBtnButNotBtnp() {
        TestConsole console("function _update() repeat flip() until btn(4) printh(btnp(4)) stop() end");
        console.run(4);
        console.input.buttons[0] = console::ButtonO;
        QCOMPARE(console.run(6), "false");
    }
};

} // namespace

QTEST_APPLESS_MAIN(TimingTest)
#include "timing_test.moc"

#include "carts.h"
#include "debug/debugger.h"
#include "debug/history.h"
#include "debug/inspector.h"

namespace {

using debug::Stop;
using support::TestConsole;
using Step = debug::Debugger::Step;

QString textOf(const debug::Answer& answer) {
    return QString::fromStdString(answer.error ? "error: " + answer.error->text() : answer.text);
}

/// Such as "locals(a=1 t={…}(x=2))".
QString textOf(const std::vector<debug::Variable>& variables) {
    QStringList parts;
    for (const debug::Variable& variable : variables) {
        parts << QString::fromStdString(variable.name + (variable.value.empty() ? "" : '=' + variable.value));
        if (!variable.children.empty())
            parts.back() += '(' + textOf(variable.children) + ')';
    }
    return parts.join(' ');
}

debug::Breakpoint at(int line, std::string condition = {}, std::string log = {}) {
    return {{"test.p8", 0, line, 1}, std::move(condition), std::move(log)};
}

/// A cart under a debugger, which notes the line of each stop and then does what `onStop` says.
struct Rig {
    Rig(std::string_view code, std::vector<debug::Breakpoint> breakpoints, const support::MemoryHost& world = {})
        : console(code, world), inspector(console.machine->runtime()),
          debugger({[this](const Stop& stop) { stopped(stop); },
                    [this](const debug::LogRow& row) { log << QString::fromStdString(row.text); }}) {
        const vm::Game game = support::gameOf(support::cartOf(code), world.files);
        traps = {{{game.name, std::make_shared<const lang::Source>(game.source)}}, std::move(breakpoints)};
        debugger.setTraps(traps);
        console.machine->setObserver(&debugger);
    }

    void stopped(const Stop& stop) {
        lines << QString::number(inspector.stack().at(0).place.position.line);
        detail = QString::fromStdString(stop.detail.text());
        if (onStop)
            onStop();
        if (!steps.empty())
            debugger.step(steps.takeFirst());
    }

    QString run(int ticks) {
        printed = console.run(ticks);
        return std::exchange(lines, {}).join(' ');
    }

    QString stack() const {
        QStringList calls;
        for (const debug::StackFrame& call : inspector.stack())
            calls << QString::fromStdString(call.function) + ':' + QString::number(call.place.position.line);
        return calls.join(' ');
    }

    TestConsole console;
    debug::Inspector inspector;
    debug::Debugger debugger;
    debug::Traps traps;
    std::function<void()> onStop;
    QList<Step> steps;
    QStringList lines, log;
    QString detail, printed;
};

constexpr std::string_view walk = R"(function twice(n)
 local d=n*2
 return d
end
function _update()
 local a=twice(1)
 for i=1,2 do
  a+=i
 end

 b=a
end
function _draw()
 cls()
end)";

class DebuggerTest : public QObject {
    Q_OBJECT

private slots:
    void stopsEachTimeALineRuns() {
        QCOMPARE(Rig(walk, {at(8), at(14)}).run(4), "8 8 14 8 8 14");
        QCOMPARE(Rig(walk, {at(10)}).run(1), "11");
        QCOMPARE(Rig(walk, {at(1)}).run(1), "2");
        QCOMPARE(Rig(walk, {at(99)}).run(1), "");
        QCOMPARE(Rig("for i=1,9 do\n if i==2 then\n  x=1\n  break\n end\nend", {at(4)}).run(1), "4");
    }

    void stopsInEachCopyOfAnInclude() {
        support::MemoryHost world;
        world.files["lib.lua"] = "x=1\nfunction f()\n y=2\nend\n";
        const auto lines = [&](int line) {
            return Rig("#include lib.lua\n#include lib.lua\nf()", {{{"lib.lua", 0, line, 1}}}, world).run(1);
        };
        QCOMPARE(lines(1), "1 1");
        QCOMPARE(lines(3), "3");
    }

    void steps_data() {
        QTest::addColumn<int>("line");
        QTest::addColumn<QList<Step>>("steps");
        QTest::addColumn<QString>("lines");
        QTest::newRow("over") << 6 << QList<Step>(6, Step::Over) << "6 7 8 8 11 12 14";
        QTest::newRow("in") << 6 << QList<Step>(3, Step::In) << "6 2 3 7";
        QTest::newRow("out") << 2 << QList<Step>(2, Step::Out) << "2 7 14";
    }
    void steps() {
        QFETCH(int, line);
        QFETCH(QList<Step>, steps);
        Rig rig(walk, {at(line)});
        rig.steps = steps;
        QTEST(rig.run(1), "lines");
    }

    void stopsWhenAValueChanges() {
        const auto lines = [](const debug::Location& location) {
            Rig rig(
                "hero={hp=1} local top=1\nfunction f(n)\n n=n\n n+=1\n top=n\nend\nhero.hp=1\nhero.hp=2 other={hp=5}\n"
                "f(1) f(1)\nhero={hp=2}\nhero=other",
                {});
            rig.debugger.setTraps({.sources = {}, .writes = {{location, "it"}}});
            const QString stops = rig.run(1);
            return stops + ": " + rig.detail;
        };
        QCOMPARE(lines(*debug::parseNamed("hero.hp")), "1 8 11: it is about to change from 2 to 5");
        QCOMPARE(lines(*debug::parseNamed("top")), "5: it is about to change from 1 to 2");
        QCOMPARE(lines(debug::Local{"f", "n"}), "5 5: it changed from 1 to 2");
        for (const char* code : {"", "1", "a+1", "a[b]", "a()", "a,b", "a.", "a[true]"})
            QVERIFY2(!debug::parseNamed(code), code);
        QCOMPARE(debug::parseNamed("a[2]['b c'].d")->keys.size(), 3U);
    }

    void stopsOnOverflow() {
        Rig rig("a=32767.9\nb=a+.05 b=-a-.05 b=a/.1 b=a<<9 b=a*-1\nb=a+.2\nb=-2-a\nc=182 b=c*c\nb='30000'+a", {});
        rig.debugger.setTraps({.sources = {}, .stopsOnOverflow = true});
        QCOMPARE(rig.run(1), "3 4 5 6");
    }

    void stepsIntoTheNextFrame() {
        Rig rig(walk, {at(15)});
        rig.steps = {Step::Over};
        QCOMPARE(rig.run(3), "15 6 15");
    }

    void stepsOverACallThatTakesSeveralTicks() {
        Rig rig("function slow() for i=1,999 do\n cls() end end\nslow()\nx=1", {at(3)});
        rig.steps = {Step::Over};
        QCOMPARE(rig.run(30), "3 4");
    }

    void runsToALineOnce() {
        Rig rig(walk, {});
        rig.debugger.runTo(at(8).position);
        QCOMPARE(rig.run(4), "8");
        QVERIFY(!rig.debugger.hasWork());
    }

    void takesConditionsAndLogs() {
        Rig rig(walk, {at(8, "i==2 and twice(i)==4"), at(3, "", "'d is',d,{n}"), at(11, "a>99", "a")});
        QCOMPARE(rig.run(1), "8");
        QCOMPARE(rig.log, {"d is 2 {1}"});

        Rig broken(walk, {at(11, "a.b.c")});
        QCOMPARE(broken.run(1), "11");
        QVERIFY(broken.detail.startsWith("its condition failed: attempt to index"));
    }

    void stopsInCoroutinesCallbacksAndMetamethods() {
        Rig rig(R"(o=setmetatable({},{__tostring=function()
 return "o" end})
function scene()
 foreach({1},function()
  tostr(o)
 end)
end
coresume(cocreate(scene))
menuitem(1,"m",function()
 x=1 end)
function _update() end)",
                {at(2), at(10)});
        QStringList stacks;
        rig.onStop = [&] { stacks << rig.stack(); };
        rig.run(2);
        for (const int button : {console::Pause, console::Down, console::ButtonO})
            rig.console.press(button);
        QCOMPARE(stacks.size(), 2);
        QVERIFY2(stacks[0].endsWith("__tostring:2 scene › foreach():5 scene:4 (top level):8"), qPrintable(stacks[0]));
        QCOMPARE(stacks[1], "menuitem():10");
    }

    void keepsTheStackOfAnError() {
        TestConsole console("function f(hero)\n local hp=3\n hero.x.y=hp\nend\nf({name='al'})");
        console.run(1);
        const debug::Inspector inspector(console.machine->runtime());
        QCOMPARE(inspector.stack().size(), 2);
        QCOMPARE(textOf(inspector.evaluate("hero.name,hp", 0)), "\"al\", 3");
        QCOMPARE(textOf(inspector.evaluate("hp", 1)), "nil");
    }

    void stopsOnErrorsThatCoresumeCatches() {
        Rig rig("c=cocreate(function()\n local n=7\n n()\nend)\nprinth((coresume(c)))", {});
        rig.traps.stopsOnCaughtErrors = true;
        rig.debugger.setTraps(rig.traps);
        rig.onStop = [&] { rig.log << textOf(rig.inspector.evaluate("n", 0)); };
        QCOMPARE(rig.run(1), "3");
        QCOMPARE(rig.log, {"7"});
        QVERIFY(rig.detail.startsWith("attempt to call"));
        QCOMPARE(rig.printed, "false");
    }

    void stopsOnWrites() {
        Rig rig("poke(0x4300,1)\nmemset(0x4300,9,4)\nmset(0,0,5)\npoke(0x4304,1)", {});
        for (const debug::AddressRange range : {debug::AddressRange{0x4302, 2}, {0x2000, 1}, {0xffff, 99}})
            rig.traps.writes.push_back({range});
        rig.debugger.setTraps(rig.traps);
        QCOMPARE(rig.run(1), "2 3");
        QCOMPARE(rig.detail, "0x2000 changed from 0x00 to 0x05");
    }

    void showsAndEditsVariables() {
        Rig rig(R"(local speed=1.5 g={10,k="a\n",[true]=print}
function f(n)
 local t={x=n}
 printh(n+speed+t.x+g[1])
end
f(2))",
                {at(4)});
        rig.onStop = [&] {
            debug::VariableQuery query{
                0, {"t.x*2", "t.y.z"}, {{"locals"}, {"upvalues"}, {"globals"}, {"globals", "g"}}};
            rig.log << textOf(rig.inspector.variables(query));
            rig.log << textOf(rig.inspector.variables({0, {"speed"}, {}, true})[0].children);
            rig.inspector.assign({"locals", "n"}, "n*50", 0);
            rig.inspector.assign({"upvalues", "speed"}, "20", 0);
            rig.inspector.assign({"watches", "t", "x"}, "3", 0);
            rig.inspector.assign({"globals", "g", "[1]"}, "1000", 0);
            rig.log << textOf(rig.inspector.assign({"locals", "n"}, "(", 0));
            rig.log << textOf(rig.inspector.assign({"locals", "gone"}, "1", 0));
        };
        rig.run(1);
        QCOMPARE(rig.log[0], "watches(t.x*2=4 t.y.z=attempt to index field 'y' (a nil value)) locals(n=2 t={x=2}) "
                             "upvalues(speed=1.5) top level globals(g={10, k=\"a\\n\", [true]=function}([1]=10 "
                             "k=\"a\\n\" [true]=built-in print) f=function f)");
        QCOMPARE(rig.log[1], "speed=0x0001.8000");
        QVERIFY(rig.log[2].startsWith("error: "));
        QCOMPARE(rig.log[3], "error: gone is no longer there");
        QCOMPARE(rig.printed, "1123");
    }

    void servesAPrompt() {
        TestConsole console("local lives=3 hero=setmetatable({x=1},{__index={jump=1}}) function _update() end");
        console.run(2);
        debug::Inspector prompt(console.machine->runtime());
        QVERIFY(!prompt.execute("?flr(hero.x+lives)", 0).hasChanged);
        QVERIFY(!prompt.execute("x=", 0).hasChanged);
        QVERIFY(prompt.execute("lives+=1 function _draw() printh(lives) end", 0).hasChanged);
        QCOMPARE(console.run(2), "4");
        QVERIFY(textOf(prompt.execute("while true do end", 0)).contains("more than a second"));
        QVERIFY(textOf(prompt.execute("flip()", 0)).contains("waits for a frame"));
        QVERIFY(textOf(prompt.execute(std::string(5000, '1'), 0)).contains("longer than 4096"));
        QCOMPARE(textOf(prompt.execute("assert(false,'no')", 0)), "error: no");
        QCOMPARE(prompt.names("hero", 0), (std::vector<std::string>{"jump", "x"}));
        QCOMPARE(std::ranges::count(prompt.names("", 0), "lives"), 1);
        QCOMPARE(console.run(2), "4");

        TestConsole broken("x=");
        QVERIFY(debug::Inspector(broken.machine->runtime()).execute("1", 0).error);
    }

    void changesNothing_data() { addAwkwardCarts(); }
    void changesNothing() {
        QFETCH(QByteArray, code);
        TestConsole plain(code.data());
        Rig rig(code.data(), {});
        int budget = 0;
        int stops = 0;
        rig.onStop = [&] {
            ++stops;
            rig.inspector.variables({0, {"rnd(),{},cls(8),stat(0)", "add(t,1)"}, {{"locals"}, {"globals"}}});
            rig.debugger.step(--budget <= 0 ? Step::None : budget % 3 ? Step::In : Step::Over);
        };
        for (int tick = 0; tick < 20; ++tick) {
            budget = 12;
            rig.debugger.step(Step::In);
            rig.run(1);
            plain.run(1);
            QCOMPARE(rig.console.error(), "");
            QVERIFY(rig.console.machine->picture() == plain.machine->picture());
            QCOMPARE(rig.console.machine->cycles(), plain.machine->cycles());
            QCOMPARE(rig.console.machine->luaMemory(), plain.machine->luaMemory());
            QCOMPARE(rig.console.machine->finishedFrame().value_or(vm::FrameCost()).cpu,
                     plain.machine->finishedFrame().value_or(vm::FrameCost()).cpu);
        }
        QVERIFY(stops > 5);
    }

    void keepsAChangeInThePast() {
        support::MemoryHost host;
        replay::Timeline timeline(host, support::gameOf(support::cartOf("n=0 function _update60() n+=1 end")), {});
        debug::Inspector prompt(timeline.machine().runtime());
        for (int tick = 0; tick < 10; ++tick) {
            if (tick == 5) {
                prompt.execute("n=100", 0);
                timeline.keepChange();
            }
            timeline.play({});
        }
        const std::vector<debug::Sample> samples = debug::samplesOf(timeline, {0, 10}, "n");
        QCOMPARE(samples.size(), 10);
        QCOMPARE(samples[3].value, 4.0);
        QCOMPARE(samples[9].value, 105.0);
        timeline.seek(2);
        timeline.seek(7);
        QCOMPARE(textOf(prompt.evaluate("n", 0)), "102");
    }
};

} // namespace

QTEST_GUILESS_MAIN(DebuggerTest)
#include "debugger_test.moc"

#include "support/edited_code.h"

#include <QTest>

using namespace support;

class LiveEditTest : public QObject {
    Q_OBJECT

private slots:
    /// Each cart runs for two frames, is edited, and runs for two more.
    void edits_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* code, const char* shown, const char* expected) {
            QTest::newRow(name)
                << QStringLiteral("%1\nfunction _update60() printh(%2) end function _draw() end").arg(code, shown)
                << expected;
        };
        row("global function", "n=0 function f() n+=[[1|10]] return n end", "f()", "1 2 12 22");
        row("local function", "local n=0 local function f() n+=[[1|n]] return n end", "f()", "1 2 4 8");
        row("other name", "function f() return [[1|2]] end g=f t={f}", "g()..t[1]()", "11 11 22 22");
        row("identity", "function f() return [[1|2]] end t={[f]='kept'}", "t[f]", "kept kept kept kept");
        row("method of a live object",
            "function make() return {n=0,go=function(o) o.n+=[[1|5]] return o.n end} end o=make()", "o:go()",
            "1 2 7 12");
        row("metamethod", "o=setmetatable({},{__index=function() return [['a'|'b']] end})", "o.x", "a a b b");
        row("closures keep their own variables",
            "function make(n) return function() n+=[[1|100]] return n end end a,b=make(0),make(10)", "a()..','..b()",
            "1,11 2,12 102,112 202,212");
        row("what a coroutine calls next",
            "function f() return [[1|2]] end c=cocreate(function() while true do yield(f()) end end)",
            "select(2,coresume(c))", "1 1 2 2");
        row("constant in a waiting coroutine", "c=cocreate(function() while true do yield([[1|2]]) end end)",
            "select(2,coresume(c))", "1 1 2 2");
        row("starts to use a top-level local", "local k=7 function f() return [[1|k]] end", "f()", "1 1 7 7");
        row("shares it with others", "local k=0 function g() k+=1 end function f() g() return [[0|k]] end", "f()",
            "0 0 3 4");
        row("new local", "[[|local k=5]] function f() [[|k+=1]] return [[0|k]] end", "f()", "0 0 6 7");
        row("inserted neighbour",
            "t={[[|c=function() return 'c' end,]]a=function() return 'a' end,b=function() return 'b' end}",
            "t.a()..t.b()", "ab ab ab ab");
        row("inserted among the nameless",
            "t={} [[|add(t,function() return 'x' end)]] add(t,function() return 'a' end) add(t,function() return 'b' "
            "end)",
            "t[1]()..t[2]()..#t", "ab2 ab2 xa3 xa3");
        row("moved", "[[function a() return 1 end|]] function b() return 2 end [[|function a() return 3 end]] p,q=a,b",
            "p()..q()", "12 12 32 32");
        row("unchanged values stay", "n=0 function f() n+=1 return n[[|+0]] end", "f()", "1 2 3 4");
        row("changed value", "k=[[1|2]]", "k", "1 1 2 2");
        row("one of several", "a,b=0,[[1|5]] function f() a+=b return a end", "f()", "1 2 7 12");
        row("field of a table", "p={x=0,v=[[1|5]]} function f() p.x+=p.v return p.x end", "f()", "1 2 7 12");
        row("field deep in a table", "p={x=0,s={{v=[[1|5]]} }} function f() p.x+=p.s[1].v return p.x end", "f()",
            "1 2 7 12");
        row("constant in _init", "function _init() x=0 v=[[1|5]] end function f() x+=v return x end", "f()",
            "1 2 7 12");
        row("field in _init", "function _init() p={x=0,v=[[1|5]]} end function f() p.x+=p.v return p.x end", "f()",
            "1 2 7 12");
        row("statement added to _init", "n=0 function _init() [[|n=50 printh('again')]] end", "n", "0 0 50 50");
        row("only the end of a short if", "n=0 function f() if (n<0) ?n[[| ]]\nn+=1\nreturn n end", "f()", "1 2 2 2");
        row("syntax error", "function f() return [[1|2 +]] end", "f()", "1 1 1 1");
        row("rnd and time go on", "srand(1) rnd() rnd() third=rnd() srand(1) [[|k=1]]", "rnd()==third",
            "false false true false");
    }
    void edits() {
        QFETCH(QString, code);
        QFETCH(QString, expected);
        TestConsole console(version(code, false));
        while (console.host.printed.empty() && console.error().isEmpty())
            console.machine->tick({});
        console.machine->tick({});
        edit(console, version(code, true));
        console.machine->tick({});
        console.machine->tick({});
        QCOMPARE(QString::fromStdString(console.host.printed).simplified(), expected);
        QCOMPARE(console.error(), QString());
    }

    void reportsWhatChanged() {
        const QString code =
            "speed=[[1|2]] p={} function p:go() return [[1|x]] end function same() end function _update() end";
        TestConsole console(version(code, false));
        console.run(4);
        const vm::EditReport report = edit(console, version(code, true));
        QCOMPARE(report.changes, (std::vector<std::string>{"p:go", "speed"}));
        QVERIFY(report.stale.empty());
    }

    void saysWhereOldCodeRuns_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("reason");
        QTest::newRow("top-level loop") << "while true do [[|cls()]] flip() end" << "loop at the top level is running";
        QTest::newRow("running function")
            << "function main() while true do [[|cls()]] flip() end end main()" << "main is running";
        QTest::newRow("coroutine") << "function walk() while true do [[|cls()]] yield() end end c=cocreate(walk) "
                                      "function _draw() coresume(c) end"
                                   << "walk is running";
        QTest::newRow("constant that a coroutine has passed")
            << "function walk() local v=[[1|2]] while true do yield(v) end end c=cocreate(walk) "
               "function _draw() coresume(c) end"
            << "past the code that changed";
        QTest::newRow("variable that was not captured")
            << "function make(n) return function() return [[1|n]] end end function _draw() f=f or make(1) f() end"
            << "do not have the variable n";
        QTest::newRow("global of a running loop becomes local")
            << "[[|local ]]v=1 while true do pset(0,0,v) flip() end" << "v has become a local";
        QTest::newRow("callback becomes local") << "[[|local ]]function _draw() end" << "_draw has become a local";
    }
    /// It goes on saying so after a later edit that is fine in itself.
    void saysWhereOldCodeRuns() {
        QFETCH(QString, code);
        QFETCH(QString, reason);
        TestConsole console(version(code, false));
        console.run(6);
        for (const std::string start : {"", "other=1 "}) {
            const vm::EditReport report = edit(console, start + version(code, true));
            QVERIFY2(staleIn(report).contains(reason) && report.stale.size() == 1, qPrintable(staleIn(report)));
            console.run(6);
            QCOMPARE(console.machine->state(), vm::Machine::State::Running);
        }
    }

    void takingTheEditBackEndsTheWarning() {
        const QString code = "while true do [[|cls()]] flip() end";
        TestConsole console(version(code, false));
        console.run(6);
        QCOMPARE(edit(console, version(code, true)).stale.size(), 1U);
        QCOMPARE(staleIn(edit(console, version(code, false))), "");
    }

    void namesTheLastCallOfAFunctionThatHasStopped_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("tick");
        const auto row = [](const char* name, const char* calls, int tick) {
            QTest::newRow(name) << QStringLiteral("n=0 function f() x=[[1|2]] end function _draw() end %1").arg(calls)
                                << tick;
        };
        row("a level's set-up", "function _update60() n+=1 if (n==11 or n==21) f()\nend", 20);
        row("at the start and later", "f() function _update60() n+=1 if (n==11) f()\nend", 10);
        row("in the first frame", "function _update60() n+=1 if (n==1) f()\nend", 0);
        row("by a tail call", "function _update60() n+=1 if (n==11) return f()\nend", 10);
        row("in every frame", "function _update60() f() end", -1);
        row("only at the start", "function _init() f() end", -1);
        row("never", "", -1);
    }
    void namesTheLastCallOfAFunctionThatHasStopped() {
        QFETCH(QString, code);
        QFETCH(int, tick);
        TestConsole console(version(code, false));
        console.run(60);
        edit(console, "other=1 " + version(code, false)); // which must not make it forget
        const vm::EditReport report = edit(console, "other=1 " + version(code, true));
        QCOMPARE(report.lastCall ? report.lastCall->tick : -1, tick);
        QVERIFY(!report.lastCall || report.lastCall->function == "f");
    }

    void patchesOnlyTheBytesThatChanged() {
        cart::Cart cart =
            cartOf("mset(0,0,0) function _update60() printh(mget(0,0)..','..mget(1,0)) end function _draw() end");
        cart.data[cart::layout::map] = 9;
        TestConsole console(cart);
        console.run(3);
        cart.data[cart::layout::map + 1] = 4;
        QCOMPARE(console.machine->edit(gameOf(cart)).data, vm::EditReport::Map);
        QCOMPARE(console.run(1), "0,4");
    }

    void errorsNameTheEditedLines() {
        TestConsole console("function _update60() end");
        console.run(3);
        edit(console, "\n\nfunction _update60() nothing() end");
        console.run(2);
        QVERIFY2(console.error().startsWith("3:"), qPrintable(console.error()));
    }

    void oldCodeDoesNotSwellSnapshots() {
        const std::string functions = QString("function f() return {1,2,3,x=4,y=5} end ").repeated(200).toStdString();
        const auto code = [&](int n) { return functions + "function _draw() x=" + std::to_string(n) + " end"; };
        TestConsole console(code(0));
        console.run(3);
        const size_t before = console.machine->snapshot().bytes.size();
        for (int n = 1; n < 50; ++n)
            edit(console, code(n));
        // The old and the new version are both there for a moment.
        QCOMPARE_LT(console.machine->snapshot().bytes.size(), 3 * before);
    }

    void manyEditsCostTheCartNoMemory() {
        const auto code = [](int n) {
            return "function _update60() x=" + std::to_string(n) + " printh(stat(0)) end function _draw() end";
        };
        TestConsole console(code(0));
        console.run(3);
        const double before = console.run(1).toDouble();
        for (int n = 1; n < 300; ++n)
            edit(console, code(n));
        QVERIFY(std::abs(console.run(1).toDouble() - before) < 1);
    }
};

QTEST_APPLESS_MAIN(LiveEditTest)
#include "live_edit_test.moc"

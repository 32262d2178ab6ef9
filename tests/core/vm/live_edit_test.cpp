#include "support/test_console.h"

#include <QRegularExpression>
#include <QTest>

using namespace support;

namespace {

/// In a cart's code, `[[old|new]]` is what an edit changes.
std::string version(QString code, bool isEdited) {
    return code
        .replace(QRegularExpression(R"(\[\[(.*?)\|(.*?)\]\])", QRegularExpression::DotMatchesEverythingOption),
                 isEdited ? "\\2" : "\\1")
        .toStdString();
}

vm::EditReport edit(TestConsole& console, const std::string& code) {
    return console.machine->edit(gameOf(cartOf(code)));
}

} // namespace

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
            "t[1]()..t[2]()..#t", "ab2 ab2 ab3 ab3");
        row("moved", "[[function a() return 1 end|]] function b() return 2 end [[|function a() return 3 end]] p,q=a,b",
            "p()..q()", "12 12 32 32");
        row("unchanged statements do not run", "n=0 function f() n+=1 return n[[|+0]] end", "f()", "1 2 3 4");
        row("changed statement runs", "k=[[1|2]]", "k", "1 1 2 2");
        row("one of several", "a,b=0,[[1|5]] function f() a+=b return a end", "f()", "1 2 7 12");
        row("field of a table", "p={x=0,v=[[1|5]]} function f() p.x+=p.v return p.x end", "f()", "1 2 7 12");
        row("field deep in a table", "p={x=0,s={{v=[[1|5]]} }} function f() p.x+=p.s[1].v return p.x end", "f()",
            "1 2 7 12");
        row("constant in _init", "function _init() x=0 v=[[1|5]] end function f() x+=v return x end", "f()",
            "1 2 7 12");
        row("field in _init", "function _init() p={x=0,v=[[1|5]]} end function f() p.x+=p.v return p.x end", "f()",
            "1 2 7 12");
        row("statement added to _init", "n=0 function _init() [[|n=50 printh('again')]] end", "n", "0 0 0 0");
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
        QVERIFY(report.leftOut.empty());
    }

    void saysWhatIsLeftOut_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("reason");
        QTest::newRow("top-level loop") << "while true do [[|cls()]] flip() end" << "loop is running";
        QTest::newRow("running function")
            << "function main() while true do [[|cls()]] flip() end end main()" << "main is running";
        QTest::newRow("_init") << "function _init() [[|sfx(0)]] end function _draw() end" << "_init does not run again";
        QTest::newRow("failing statement") << "[[|x=nothing.y]] function _draw() end" << "failed when it ran";
        QTest::newRow("endless statement") << "[[|while true do end]] function _draw() end" << "does not finish";
        QTest::newRow("variable that was not captured")
            << "function make(n) return function() return [[1|n]] end end f=make(1) function _draw() f() end"
            << "do not have the variable n";
    }
    void saysWhatIsLeftOut() {
        QFETCH(QString, code);
        QFETCH(QString, reason);
        TestConsole console(version(code, false));
        console.run(6);
        const vm::EditReport report = edit(console, version(code, true));
        QCOMPARE(report.leftOut.size(), 1U);
        QVERIFY2(QString::fromStdString(report.leftOut[0].message.text()).contains(reason),
                 report.leftOut[0].message.text().c_str());
        console.run(6);
        QCOMPARE(console.machine->state(), vm::Machine::State::Running);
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

#include "support/edited_code.h"

#include <QTest>

using namespace support;

namespace {

/// `play` runs once, in the second frame. Each frame prints `shown`, in which list(t,key) joins a list's items.
QString cartWith(const QString& start, const QString& play, const QString& shown) {
    return QStringLiteral("function list(t,key) local s='' for v in all(t) do s..=tostr(key and v[key] or v)..',' end "
                          "return s end\n%1\nframe=0 function _update60() frame+=1 if frame==2 then %2 end "
                          "printh(%3) end function _draw() end")
        .arg(start, play, shown);
}

void addColumns() {
    QTest::addColumn<QString>("code");
    QTest::addColumn<QString>("expected");
}

void row(const char* name, const char* start, const char* play, const char* shown, const char* expected) {
    QTest::newRow(name) << cartWith(start, play, shown) << expected;
}

void checkEdit() {
    QFETCH(QString, code);
    TestConsole console(version(code, false));
    console.run(5);
    const vm::EditReport report = edit(console, version(code, true));
    QVERIFY(!report.syntaxError);
    QTEST(console.run(1) + console.error(), "expected");
    QCOMPARE(staleIn(report), "");
}

} // namespace

/// Whatever an edit changes about how the game starts changes in the running game, and the rest stays as play left it.
class StartUpValuesTest : public QObject {
    Q_OBJECT

private slots:
    void variables_data() {
        addColumns();
        row("derived", "speed=[[2|5]] jump=speed*3 n=0", "n=7", "jump..' '..n", "15 7");
        row("the edit wins over play", "lives=[[3|5]]", "lives=1", "lives", "5");
        row("deleted", "[[god=true|]]", "", "tostr(god)", "[nil]");
        row("deleted, leaving a built-in", "[[function t() return 'mine' end|]]", "", "type(t())", "number");
        row("removed by play", "shield=[[3|5]]", "shield=nil", "tostr(shield)", "[nil]");
        row("local", "local a,b=[[1|2]],0 local c=a*2", "b=9", "a..b..c", "294");
        row("local that was nil", "local a[[|=4]]", "", "tostr(a)", "4");
        row("local of a block", "do local a,b=[[1|2]],0 function f(n) b+=n return a..b end end", "f(5)", "f(0)", "25");
        row("in _init, by a helper", "function hard(n) return n*[[2|3]] end function _init() hp=hard(4) end", "", "hp",
            "12");
        row("another type", "v=[[1|{x=2} ]]", "", "type(v)", "table");
        row("under another _ENV", "local _ENV=setmetatable({v=[[1|2]],n=0},{__index=_ENV,__newindex=_ENV})", "n=4",
            "v..n", "24");
        row("the same random numbers", "a=rnd() b=[[1|2]]", "a=7", "a..b", "72");
        row("frame rate", "function _init() [[|_set_fps(60)]] end", "", "stat(8)", "60");
    }
    void variables() { checkEdit(); }

    void tables_data() {
        addColumns();
        row("field added and deleted", "p={x=0,[[a=1|b=2]]}", "p.x=5", "p.x..tostr(p.a)..tostr(p.b)", "5[nil]2");
        row("shared stays shared", "a={n=0,v=[[1|2]]} b=a", "a.n=3", "tostr(a==b)..b.n..b.v", "true32");
        row("newly shared", "a={n=0} b=[[{n=0}|a]]", "a.n=3", "tostr(a==b)..b.n", "true3");
        row("no longer shared", "a={n=0} b=[[a|{n=0} ]]", "a.n=3", "a.n..b.n", "30");
        row("new, shared and in a circle", "[[|a={} a.me=a b={a,a}]]", "", "tostr(b and b[1]==b[2] and b[1].me==a)",
            "true");
        row("points to another", "l={{n=1},{n=1}} cur=l[ [[1|2]] ]", "l[1].n=5", "cur.n..l[1].n", "15");
        row("points to another by name", "s={a={n=1},b={n=1}} cur=[[s.a|s.b x=1]]", "s.a.n=5", "cur.n..s.a.n", "15");
        row("held by what play made", "kind={hp=[[1|2]]}", "foe={kind=kind} kind=nil", "foe and foe.kind.hp", "2");
        row("moved by play", "bag={{v=[[1|2]]} }", "hand=deli(bag)", "#bag..tostr(hand and hand.v)", "02");
        row("metatable added", "p=[[{n=0}|setmetatable({n=0},{__index={v=4} }) ]]", "p.n=1", "p.n..tostr(p.v)", "14");
        row("metatable removed", "p={} [[setmetatable(p,{__index={v=4} })|]]", "", "tostr(p.v)", "[nil]");
        row("metamethod added", "m={[[|__index=function() return 6 end]]} p=setmetatable({},m)", "x=p.v", "tostr(p.v)",
            "6");
        row("field of a class", "c={v=[[1|2]]} c.__index=c", "p=setmetatable({},c)", "p and p.v", "2");
        row("keys that are tables", "a={} t={[a]=[[1|2]]}", "", "t[a]", "2");
        row("a set of tables", "t={[{v=[[1|2 ]],n=0}]=true} x=[[1|2]]", "next(t).n=5", "next(t).v..next(t).n", "25");
        row("a grid", "g={} for y=0,2 do g[y]={0,0,0} end g[ [[0|1]] ][2]=7", "g[0][1]=4", "list(g[0])..list(g[1])",
            "4,0,0,0,7,0,");
        row("after _init is called again", "function _init() hp=split'3,[[5|6]],9' end", "_init()", "list(hp)",
            "3,6,9,");
        row("a level that play has made again",
            "function make() foes={} for x in all(xs) do add(foes,{home=x,x=x}) end end xs={2,[[|4,]]6,8,9} make()",
            "make() foes[1].x=0 deli(foes,3)", "list(foes,'x')", "0,4,6,9,");
    }
    void tables() { checkEdit(); }

    void lists_data() {
        addColumns();
        const char* walls = "w={} for x in all{%1} do add(w,{x=x,hits=0}) end";
        const auto wallRow = [&](const char* name, const char* xs, const char* play, const char* expected) {
            row(name, qPrintable(QString(walls).arg(xs)), play, "list(w,'x')..list(w,'hits')", expected);
        };
        wallRow("changed", "1,[[2|7]],3", "w[2].hits=5", "1,7,3,0,5,0,");
        wallRow("changed to its neighbour's value", "1,[[2|3]],3", "w[2].hits=5", "1,3,3,0,5,0,");
        wallRow("put in", "1,[[|2,]]3", "w[2].hits=5", "1,2,3,0,0,5,");
        wallRow("taken out", "[[1,|]]2,3", "w[2].hits=5", "2,3,5,0,");
        wallRow("reordered", "[[1,2,3|3,1,2]]", "w[1].hits=5", "3,1,2,0,5,0,");
        wallRow("changed, but removed by play", "1,[[2|7]],3", "deli(w,2)", "1,3,0,0,");
        wallRow("put in after one that play removed", "1,2,[[|4,]]5", "deli(w,2)", "1,4,5,0,0,0,");
        wallRow("put in before what play added", "1[[|,2]]", "add(w,{x=9,hits=9})", "1,2,9,0,0,9,");
        wallRow("changed, after play has sorted", "[[1|4]],2", "w[1],w[2]=w[2],w[1]", "2,4,0,0,");
        wallRow("taken out, where play has put another", "1[[,2|]]", "w[2]={x=9,hits=9}", "1,9,0,9,");
        row("all move up by one", "w={} for i=1,3 do add(w,{x=i+[[0|1]],hits=0}) end", "w[1].hits=5",
            "list(w,'x')..list(w,'hits')", "2,3,4,5,0,0,");
        row("put in among random numbers",
            "w={} for x in all{1,[[|2,]]3,4} do add(w,{x=x,a=rnd(),b=flr(rnd(99)),id=#w,hits=0}) end", "w[2].hits=5",
            "list(w,'x')..list(w,'hits')", "1,2,3,4,0,0,5,0,");
        row("one more of the same", "w={} for i=1,[[2|3]] do add(w,{hits=0}) end", "w[2].hits=5", "list(w,'hits')",
            "0,5,0,");
        row("numbers", "t=split'3,[[5|6]],9'", "t[1]=0", "list(t)", "0,6,9,");
        row("numbers put in", "t=split'3,[[|4,]]5,9'", "t[3]=0", "list(t)", "3,4,5,0,");
        row("numbers that play has taken from", "t=split'3,5,[[9|8]]'", "deli(t,1)", "list(t)", "5,8,");
        row("a number that play has removed", "t=split'[[3|4]],5,9'", "deli(t,1)", "list(t)", "5,9,");
        row("with a hole", "t={{v=1},{v=[[2|4]]},{v=[[3|5]]} }", "t[2]=nil", "tostr(t[2])..t[3].v", "[nil]5");
        row("used as a map by play", "t={[[|'a']]}", "t[50]='b'", "tostr(t[1])..tostr(t[50])", "ab");
        row("rows of a data string", "t={} for r in all(split('1,2;[[|7,8;]]3,4',';')) do add(t,split(r)) end",
            "mine=t[2]", "#t..tostr(mine==t[3])", "3true");
    }
    void lists() { checkEdit(); }

    void functions_data() {
        addColumns();
        const char* counter = "function make(step) local n=0 return function(by) n+=by return n..':'..step end end ";
        row("a closure's variable", qPrintable(QString(counter) + "f=make([[1|2]])"), "f(4)", "f(0)", "4:2");
        row("a new closure", qPrintable(QString(counter) + "f=make(1) [[|g=make(2)]]"), "f(4)", "g and f(0)..' '..g(1)",
            "4:1 1:2");
        row("it starts to use a variable", "function make(n) return function() return [[1|n]] end end f=make(7)", "",
            "f()", "7");
        row("a new one shares a variable",
            "function _init() local n=0 function up() n+=1 end [[|function get() return n end]] end", "up()",
            "get and get()", "1");
        row("another function in the same place", "function a() return 1 end function b() return 2 end f=[[a|b]]", "",
            "f()..a()", "21");
        row("a later definition is added", "function a() return 1 end [[|function a() return 2 end]]", "", "a()", "2");
        row("a later definition is deleted", "function a() return 1 end [[function a() return 2 end|]]", "", "a()",
            "1");
        row("a wrapper is added", "function a() return 1 end [[|local old=a function a() return old()+5 end]]", "",
            "a()", "6");
        row("a state that play has left", "function a() return 1 end function b() return 2 end state=a x=[[1|2]]",
            "state=b", "state()", "2");
        row("a new coroutine", "[[|c=cocreate(function() yield(3) end)]]", "", "c and select(2,coresume(c))", "3");
    }
    void functions() { checkEdit(); }

    void memory_data() {
        addColumns();
        row("poke", "poke(0x4300,[[1|2]],0)", "poke(0x4301,7)", "@0x4300 ..@0x4301", "27");
        row("poke deleted", "[[poke(0x8000,1)|]]", "", "@0x8000", "0");
        row("a pixel beside one of play's", "sset(0,0,[[1|2]])", "sset(1,0,7)", "sget(0,0)..sget(1,0)", "27");
        row("the screen, under what play drew", "cls([[1|2]])", "pset(1,0,7)", "pget(0,0)..pget(1,0)", "27");
        row("a register", "poke(0x5f5c,[[9|255]])", "", "@0x5f5c", "255");
        row("saved data of play's", "cartdata'a' dset(0,[[1|2]]) dset(1,[[1|2]])", "dset(0,9)", "dget(0)..dget(1)",
            "92");
        row("cartdata is added", "[[|cartdata'a' dset(0,4) saves=true]]", "", "saves and dget(0)", "4");
        row("music", "poke(0x3100,0,65,66,67,0,65,66,67) poke(0x3241,99) music([[0|1]])", "", "stat(24)", "1");
    }
    void memory() { checkEdit(); }

    void saysWhatIsAGuess_data() {
        addColumns();
        row("which item", "w={} for i=1,[[3|4]] do add(w,{x=i*[[7|11]],hits=0}) end", "w[1].hits=1", "#w",
            "which item of w");
        row("moved up or changed", "w={} for x in all{[[1,2,3|2,3, 4]]} do add(w,{x=x,hits=0}) end", "w[2].hits=1",
            "#w", "which item of w");
        row("shuffled numbers", "t={1,[[2|7]],3}", "t[1],t[2],t[3]=3,1,2", "#t", "which item of t");
        row("a table made anew", "v=[[1|2]] function make() p={x=0,v=v} end make()", "make() p.x=5", "p.v",
            "made p anew");
        row("a coroutine that has begun", "c=cocreate(function(v) while true do yield(v) end end) [[|coresume(c,1)]]",
            "", "1", "c belongs to a coroutine");
        row("a new one", "[[|c=cocreate(function() yield() end) coresume(c)]]", "", "1", "c belongs to a coroutine");
        row("another cartdata", "cartdata'[[a|b]]'", "", "1", "goes on saving");
    }
    void saysWhatIsAGuess() {
        QFETCH(QString, code);
        QFETCH(QString, expected);
        TestConsole console(version(code, false));
        console.run(5);
        const QString stale = staleIn(edit(console, version(code, true)));
        QVERIFY2(stale.contains(expected), qPrintable(stale));
        console.run(2);
        QCOMPARE(console.error(), "");
    }

    void aGuessAmongUntouchedItemsIsNoGuess() {
        const QString code = cartWith("w={} for i=1,[[3|4]] do add(w,{x=i*[[7|11]]}) end", "", "list(w,'x')");
        TestConsole console(version(code, false));
        console.run(5);
        QCOMPARE(staleIn(edit(console, version(code, true))), "");
        QCOMPARE(console.run(1), "11,22,33,44,");
    }

    void saysWhatPlayHasRemovedOrReplaced_data() {
        addColumns();
        row("removed", "w={{x=1},{x=[[2|3]]} }", "deli(w)", "#w", "w[2]");
        row("another level",
            "function make(xs) foes={} for x in all(xs) do add(foes,{x=x,hp=3}) end end make{1,2[[|,3]]}", "make{7,8}",
            "#foes", "foes");
    }
    void saysWhatPlayHasRemovedOrReplaced() {
        QFETCH(QString, code);
        QFETCH(QString, expected);
        TestConsole console(version(code, false));
        console.run(4);
        const QString before = console.run(1);
        QCOMPARE(edit(console, version(code, true)).gone, std::vector{expected.toStdString()});
        QCOMPARE(console.run(1), before);
    }

    void namesWhatChanged() {
        const QString code = cartWith("local k=[[1|2]] p={s={v=k} } t={1,k} u={k,k,k} [[|poke(0x4300,1)]]", "", "1");
        TestConsole console(version(code, false));
        console.run(4);
        vm::EditReport report = edit(console, version(code, true));
        std::ranges::sort(report.changes);
        QCOMPARE(report.changes, (std::vector<std::string>{"k", "p.s.v", "t[2]", "u"}));
        QCOMPARE(report.data, vm::EditReport::Memory);
    }

    void aDragMakesNoSecondObject() {
        const auto code = [](int x) {
            return cartWith(QStringLiteral("w={} add(w,{x=%1,hits=0})").arg(x), "w[1].hits=5", "#w..w[1].x..w[1].hits");
        };
        TestConsole console(code(0).toStdString());
        console.run(4);
        for (int x = -20; x < 20; ++x) {
            edit(console, code(x).toStdString());
            QCOMPARE(console.run(1), "1" + QString::number(x) + "5");
        }
    }
};

QTEST_APPLESS_MAIN(StartUpValuesTest)
#include "start_up_values_test.moc"

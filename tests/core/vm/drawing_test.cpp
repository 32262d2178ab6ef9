#include "support/test_console.h"

#include <QTest>

namespace {

/// show() prints the top left of the screen, and cost() the system cycles of a call. Sprite 1 counts up from colour 1.
constexpr auto prelude = R"(
function say(...) for i=1,select("#",...) do printh(tostr((select(i,...)))) end end
function show(w,h,top)
 reset()
 for y=top or 0,(top or 0)+h-1 do
  local row=""
  for x=0,w-1 do row..=(".123456789abcdef")[pget(x,y)+1] end
  printh(row)
 end
end
function cost(draw,...)
 flip()
 local from=stat(2)
 for i=1,8 do draw(...) end
 say(flr((stat(2)-from)*17476.27-1.5)*2)
end
for i=0,63 do sset(8+i%8,i\8,(i+1)%16) end
cls()
)";

void row(const char* name, const char* code, const char* expected) {
    QTest::newRow(name) << code << expected;
}

void stateRows() {
    row("calls return what they replace", "color(9) camera(3,-4) fillp(0x5.e) say(color(),fillp(),camera())",
        "9 5.75 3 -4");
    row("clip stores an empty box as given", "clip(20,9,-5,200) say(clip())", "20 9 -5 119");
    row("an intersection stays in the old box", "clip(10,10,40,40) clip(0,200,5,5,true) say(peek(0x5f20,4))",
        "10 50 10 50");
    row("pal keeps transparency", "poke(0x5f02,0x34) say(pal(2,21),@0x5f02,pal(2,200,1),@0x5f12,pal(1,2,3))",
        "36 21 2 200 0");
    row("pal takes number keys only", R"(pal({5,"6",[19]=7,x=8,["4"]=9},1) say(peek(0x5f10,5)))", "0 5 6 7 4");
    row("pal resets one palette or all",
        "pal(1,2) pal(1,2,1) pal(1) say(@0x5f01,@0x5f11) pal(-4) say(@0x5f01) pal(true) say(@0x5f01)", "2 1 2 1");
    row("palt", "say(palt(1,0),palt(nil),palt(),palt(0,false))", "false -16384 0 true");
    row("nil is colour 0", "pset(0,0,7) pset(0,0,nil) say(pget(0,0),@0x5f25)", "0 0");
    row("a colour may carry a pattern", "poke(0x5f34,1) rectfill(0,0,3,0,0x1087.5555) show(4,1)", "7878");
    row("too few arguments draw nothing", "pset(0) circfill(0) say(pget(0,0)) pset(1,0) say(pget(1))", "0 0");
    row("a negative outline leaves the pen", "circ(0,0,-1,9) say(@0x5f25) circfill(0,0,-1,9) say(@0x5f25)", "6 9");
    row("the camera wraps", "camera(32767) pset(-32768,0,7) show(3,1)", ".7.");
    row("outside values",
        "poke(0x5f36,16) poke(0x5f59,1,2,3) clip(5,5,5,5) say(sget(128,0),mget(0,64),pget(-1,0),pget(0,0))", "1 2 3 0");
    row("flags", "fset(3,5) fset(3,1,true) fset(3,0,nil) say(fget(3),fget(3,2),fget(3,9),fget(256),fget())",
        "6 true false 0");
    row("the cursor is wider than its bytes", "cursor(300,-5,2) say(cursor())", "300 -5 2");
}

void shapeRows() {
    row("lines go on from the last end", "line() line(0,0,7) line(4,2) line(4,0,8) show(5,3)", "7...8 .77.8 ...78");
    row("an oval of even size", "oval(0,0,7,4,7) show(8,5)", "..7777.. 77....77 7......7 77....77 ..7777..");
    row("the tail of a flat oval", "ovalfill(0,0,20,2,7) show(21,3)",
        "..77777777777777777.. 777777777777777777777 ..77777777777777777..");
    row("an even circle", "poke(0x5f36,2) circ(1,1,1.5,7) show(4,4)", ".77. 7..7 7..7 .77.");
    row("an inverted oval", "poke(0x5f34,2) ovalfill(0,0,4,2,0x1808) show(6,4)", "8...88 .....8 8...88 888888");
    row("an inverted nothing covers all", "poke(0x5f34,2) rrectfill(0,0,0,5,1,0x1808) show(2,1)", "88");
    row("a rounded rectangle", "rrect(0,0,7,4,9,7) show(7,4)", ".77777. 7.....7 7.....7 .77777.");
}

void spriteRows() {
    row("fractional sizes and flips", "spr(1,0,0,.5,.25,0) spr(1,4,0,1) show(6,2)", "4321.. cba9..");
    row("stretching backward", "sspr(8,0,3,1,5,0,-5,1) show(6,1)", "33211.");
    row("a sprite from the screen shows it as it was", "spr(1) poke(0x5f54,0x60) sspr(0,0,6,2,1,1) show(8,3)",
        "12345678 9123456. 19abcde8");
    row("layers share any bit", "mset(1,0,1) fset(1,3) map(1,0,0,0,1,1,4) map(1,0,2,0,1,1,6) show(5,1)", "..123");
    row("a map in upper memory", "poke(0x5f56,0xff,16) mset(2,15,1) map(2,15) say(@0xfff2) show(3,1)", "1 123");
    row("tline counts from its first end", "mset(0,0,1) tline(3,0,0,0,0,0) tline(0,2,0,1,0,0) show(4,3)",
        "4321 2... 1...");
    row("tline has its own transparency", "mset(0,0,1) poke(0x5f01,0x27) tline(0,0,1,0,0,0) spr(1,0,1) show(2,2)",
        "72 .2");
    row("tline patterns skip the draw palette",
        "mset(0,0,1) pal(1,9) fillp(.25) tline(0,0,0,0,0,0) spr(1,1,0) show(2,1)", "19");
    row("tline precision", "say(tline(16),tline(),tline(0),tline(13))", "13 16 16 13");
}

void textRows() {
    row("print returns its reach", R"(say(print("ab\ncde",10,20)) say(print("a\0",4,4)))", "22 32 8 4");
    row("a new line starts at the line start", R"(print("abc\0",2,0) say(print("\nd\0")) say(@0x5f26))", "14 6 6");
    row("backgrounds start as the high nibble", R"(print("\f7\^#.",1,-3,0x21) show(6,3))", "22222. 22722. 22222.");
    row("backgrounds skip the secondary palette", R"(fillp(0x5555.2) print("\#b ",0,0) show(4,1))", "b.b.");
    row("underlines have one colour", R"(cls(1) fillp(0x5555) print("\^u ",1,-6,0x68) show(6,1))", "8.8.81");
    row("wide stripes", R"(print("\^w\^=t",0,0,7) show(7,2))", ".7.7.7. ...7...");
    row("a hollow outline", R"(print("\^o!5a.",0,-3,7) show(3,3))", ".7. 7.7 .7.");
    row("inverted", R"(print("\^it",1,1,7) show(5,3))", "77777 7...7 77.77");
    row("a one-off glyph", R"(say(print("\^:0102000000000000",0,0,7)) show(3,2))", "8 8 7.. .7.");
    row("a second decoration follows the cursor", R"(print(" \vy.\vy.",0,-4,7) show(7,1))", ".7...7.");
    row("repeats", R"(say(print("\*3\-i\*2a\*0b",0,0)))", "14 6");
    row("tabs from the left of the screen", R"(print("\t\0",-6,0) say(@0x5f26))", "0");
    row("a custom font", R"(poke(0x5600,3,8,2) poke(0x5908,255,2) say(print("\014aa",0,0,7)) show(7,2))",
        "6 2 777777. .7..7..");
    row("switching fonts drops the cell size", R"(poke(0x5f59,0x99) say(print("a",0,0)) say(print("\015a",0,0)))",
        "9 9 4 6");
    row("a cut-off code swallows the newline", R"(say(print("a\f",0,0)))", "4 0");
    row("wrapping", R"(say(print("\^r2abc",0,0)))", "8 12");
    row("every glyph may scroll", R"(pset(9,20,8) cursor(0,122) print("a\^tb\0") say(@0x5f27,pget(9,14)))", "116 8");
    row("a newline scrolls one line", R"(cursor(0,140) print("") say(@0x5f27))", "140");
    row("waits take frames", R"(flip() local from=t() say(print("a\^3b\^d1cd",0,0)) say(flr((t()-from)*30+.5)))", "6");
    row("a delay drops the results", R"(say(print("\^d1a",0,0)) say(print("\^d0\^1",0,0)) say(print("\^d1",0,0)))",
        "0 6");
    row("pokes", R"(print("\^@43000002hi\^!4302x") say(peek(0x4300,3)))", "104 105 120");
}

void costRows() {
    row("lines", "cost(line,0,0,99,0) cost(line,0,0,99,9) cost(line,-9,0,-1,9) cost(line,-9,1,1,-9)", "12 100 2 0");
    row("rectangles", "cost(rect,0,0,63,63) cost(rectfill,-9,0,63,9) cost(rectfill,-9,0,-1,9)", "30 80 0");
    row("circles", "cost(circ,64,64,9) cost(circfill,0,0,30) cost(circ,64,64,92) cost(circ,64,64,93)", "66 136 650 2");
    row("ovals", "cost(oval,10,10,13,15) cost(oval,9,6,116,4) cost(oval,5,5,5,94) cost(ovalfill,0,0,32,63)",
        "14 254 90 244");
    row("rounded rectangles", "cost(rrect,60,29,4,64,19) cost(rrect,-20,8,23,27,4) cost(rrectfill,0,0,30,20,4)",
        "132 54 80");
    row("what lies off the sheet is paid for", "cost(spr,255,0,0,2,2) cost(sspr,130,0,8,8,0,0,9,9) cost(spr,256)",
        "512 162 0");
    row("maps and textured lines", "mset(0,0,1) cost(map,0,0,-2,0) cost(map,1,1) cost(tline,0,0,200,0,0,0)",
        "96 2 512");
    row("text",
        R"(cost(print,"ab",0,0) cost(print,"ab",0,200) cost(print,"\^pa",0,0) cost(print,"\^o1ffa",0,0) cost(print,"\^o!ffa",0,0))",
        "78 14 152 116 80");
    row("no final newline", R"(poke(0x5f36,4) cost(print,"a",0,0))", "40");
}

/// The expected output in the rows is what PICO-8 0.2.7 prints.
class DrawingTest : public QObject {
    Q_OBJECT

private slots:
    void carts_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("expected");
        stateRows();
        shapeRows();
        spriteRows();
        textRows();
        costRows();
    }

    void carts() {
        QFETCH(QString, code);
        QTEST(support::outputOf(prelude + code.toStdString()), "expected");
    }

    void aWaitingPrintShowsItsProgress() {
        support::TestConsole console(R"(cls() print("i\^5i",0,0,7) printh("done"))");
        QCOMPARE(console.run(20), "");
        QCOMPARE(console.pixel(0, 0), 7);
        QCOMPARE(console.pixel(4, 0), 0);
        QCOMPARE(console.run(20), "done");
        QCOMPARE(console.pixel(4, 0), 7);
    }

    void printPlaysSounds() { QCOMPARE(support::outputOf(R"(print("\a7sgcde") flip() printh(stat(46)))"), "7"); }

    void aHugePrintIsSpreadOverTicks() {
        support::TestConsole console(R"(s="\*z\^c1" for i=1,12 do s..=s end print(s) printh("done"))");
        QCOMPARE(console.run(30), "");
        QCOMPARE(console.pixel(0, 0), 1);
        QCOMPARE(console.error(), "");
    }
};

} // namespace

QTEST_APPLESS_MAIN(DrawingTest)
#include "drawing_test.moc"

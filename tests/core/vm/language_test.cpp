#include "support/test_console.h"

#include <QTest>

namespace {

using support::outputOf;
using support::valuesOf;

void addColumns() {
    QTest::addColumn<QString>("code");
    QTest::addColumn<QString>("expected");
}

void row(const char* code, const char* expected) {
    QTest::newRow(code) << code << expected;
}

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void operators_data() {
        QTest::addColumn<QString>("left");
        QTest::addColumn<QString>("symbol");
        QTest::addColumn<QString>("right");
        QTest::addColumn<QString>("expected");
        for (const QString sum : {"32767 + 2 0x8001.0000",   "-32768 - 1 0x7fff.0000",  "-0x.0001 * .5 0xffff.ffff",
                                  "300 * 300 0x5f90.0000",   "-2 / 3 0xffff.5556",      "7 / 0 0x7fff.ffff",
                                  "-16384 / .5 0x8000.0001", "-32768 / 1 0x8000.0000",  "-32768 / -1 0x7fff.ffff",
                                  "-9 \\ 4 0xfffd.0000",     "-7 \\ 0 0x8000.0000",     "-7 % -3 0x0002.0000",
                                  "7 % 0 0x0000.0000",       "-1 % -32768 0x7fff.0000", "3 ^ -1 0x0000.5555",
                                  "3 ^ 1.5 0x0005.3235",     "-4 ^ .5 0x0000.0000",     "2.75 & -1 0x0002.0000",
                                  "1 | .5 0x0001.8000",      "6 ^^ 3 0x0005.0000",      "6 ~ 3 0x0005.0000",
                                  "-3 << -1 0x7ffe.8000",    "1 << 32 0x0000.0000",     "-3 >> 40 0xffff.ffff",
                                  "3 >> -2 0x000c.0000",     "-3 >>> 1 0x7ffe.8000",    "3 <<> 15 0x8000.0001",
                                  "3 >>< 17.5 0x8000.0001"}) {
            const QStringList parts = sum.split(' ');
            QTest::newRow(qPrintable(sum)) << parts[0] << parts[1] << parts[2] << parts[3];
        }
    }

    /// Folded, in registers, with a constant on either side, and from strings: each takes another path.
    void operators() {
        QFETCH(QString, left);
        QFETCH(QString, symbol);
        QFETCH(QString, right);
        QFETCH(QString, expected);
        for (const char* form : {"(%1)%2(%3)", "a%2 b--%1%3", "a%2(%3)--%1", "(%1)%2 b--%3", "'%1'%2'%3'"}) {
            const QString code =
                QString("local a,b=%1,%3 printh(tostr(" + QByteArray(form) + "\n,1))").arg(left, symbol, right);
            QCOMPARE(outputOf(code.toStdString()), expected);
        }
    }

    void values_data() {
        addColumns();
        row("0x.c,0b11.01,40000,.00001==0,1.", "0.75 3.25 -25536 true 1");
        row("1/32,3/32,0x.0006,-0x.0003,7/0,2/3", "0.0312 0.0938 0 -0 32768 0.6667");
        row("1|6&3,1+1<<2,6&3==2,-3^2,2^3^2,1 ..2+3", "3 8 true -9 512 15");
        row(R"('\200'>'z',5=='5','a\0b'<'a\0c',1!=2)", "true false true true");
        row(R"(ord('\*\#\-\|\+\^\x41\66\z  c',1,9))", "1 2 3 4 5 6 65 66 99");
        row("[==[\na]]b]==],#'♥',⬅️,❎,♥", "a]]b 1 0 5 20927.5");
        row("('pico')[-1],('pico')['2.9'],('pico')[0],('pico').len", "o i [nil] [nil]");
        row("#{7,nil,9},#{1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,nil,17}", "3 15");
        row("nil and 1,false or nil,1 and 2,not 0,1<2 and 'a' or 'b'", "[nil] [nil] 2 false a");
    }

    void values() {
        QFETCH(QString, code);
        QTEST(valuesOf(code.toStdString()), "expected");
    }

    void statements_data() {
        addColumns();
        row("n=0 if n<1 then n=7end printh(n)", "7");
        row("n=2e=3 printh(n..e) // no", "23");
        row("if 0<1 do printh(1) elseif 1 do end", "1");
        row("if(true) if(false) n=1 else n=2 else n=3\nprinth(n)", "2");
        row("n=0 for i=1,4 do if(i>2)n+=1 end n*=10 printh(n)", "20");
        row("function f(v) if(v)return\nreturn 1 end printh(select('#',f(1)))", "0");
        row("n=0 while(n<3)n+=1 printh(n)\nprinth'x'", "1 2 3 x");
        row("local print=printh if(1)?'a'\n?'b'", "a b");
        row("k=0 function f() k+=1 return 1 end a={5} a[f()]+=1 printh(k..a[1])", "16");
        row("s='a' s..=1+1 .. 'b' x=1 x+=false and 5 or 7 printh(s..x)", "a2b8");
        row("t={1,2} local i=1 i,t[i]=2,9 printh(t[1]..t[2])", "92");
        row("for i=32766,32767 do printh(i) end for i=1,2,0 do printh(i) end", "32766 32767");
        row("for i='1',0,-.5 do printh(i) end", "1 0.5 0");
        row("t={} for i=1,2 do t[i]=function() i+=10 return i end end printh(t[1]()..t[1]()..t[2]())", "112112");
        row("t={} i=0 repeat i+=1 local j=i t[i]=function() return j end until j==2 printh(t[1]()..t[2]())", "12");
        row("t={} i=0 ::a:: local j=i i+=1 t[i]=function() return j end if(i<2)goto a\nprinth(t[1]()..t[2]())", "01");
        row("function f() return function() end end printh(f()==f())", "true");
        row("poke4(16,0x1234.5678) printh(@16 ..' '..%'16'..' '..tostr($16,1))", "120 22136 0x1234.5678");
        row("local p=printh do local _ENV={x=2} p(flr(x+.5)) p(print) end", "2 [nil]");
        row("function f(n) if(n==0)return 'done'\nreturn f(n-1) end printh(f(30000))", "done");
        row("t={} t[3]=1 t[.5]=1 t[-2]=1 t[1]=1 t[2]=1 for k in pairs(t) do printh(k) end", "1 2 3 -2 0.5");
        row("printh(sys_loop) printh(__system)", "[nil] [nil]");
    }

    void statements() {
        QFETCH(QString, code);
        QTEST(outputOf(code.toStdString()), "expected");
    }

    void metamethods() {
        const QString code = "m={} for n in all(split'idiv,and,or,xor,not,shl,shr,lshr,rotl,rotr,peek,peek2,peek4') do "
                             "m['__'..n]=function() flip() return n end end o=setmetatable({},m) "
                             "foreach({o\\1,1&o,o|1,o^^o,~o,o<<1,1>>o,o>>>1,o<<>1,o>><1,@o,%o,$o},printh)";
        QCOMPARE(outputOf(code.toStdString()), "idiv and or xor not shl shr lshr rotl rotr peek peek2 peek4");
        QCOMPARE(outputOf("o=setmetatable({},{__add=function(a,b) return type(a) end}) printh(1+o) printh(o+1)"),
                 "number table");
        QCOMPARE(outputOf("function n(f) return setmetatable({},{__eq=f}) end function y() return 1 end "
                          "printh(n(y)==n(y)) printh(n(y)==n(function() return 1 end))"),
                 "true false");
        QCOMPARE(outputOf("o=setmetatable({},{__lt=function() return false end}) printh(o<=o)"), "true");
    }

    void aFunctionWithManyConstantsWorks() {
        std::string code = "function f() local t={} ";
        for (int n = 0; n < 400; ++n)
            code += "t.k" + std::to_string(n) + "=" + std::to_string(1000 + n) + " ";
        QCOMPARE(outputOf(code + "t.m=function(s) return s.k399+.25 end g=t:m() t.z=true return g>1398.5 and t.z end "
                                 "printh(f()) printh(g)"),
                 "true 1399.25");
    }

    void runtimeErrors_data() {
        addColumns();
        row("local p\n p.x=1", "2:4: attempt to index local 'p' (a nil value)");
        row("a={}\nb=a.b.c", "2:7: attempt to index field 'b' (a nil value)");
        row("x=1 + y", "1:5: attempt to perform arithmetic on global 'y' (a nil value)");
        row("  jump(1,\n2)", "1:3: attempt to call global 'jump' (a nil value)");
        row("o={} o:m()", "1:8: attempt to call method 'm' (a nil value)");
        row("x=1<'2'", "1:4: attempt to compare number with string");
        row("x='a'..{}", "1:6: attempt to concatenate a table value");
        row("local s='a' s[1]=2", "1:14: attempt to modify local 's' (strings are immutable)");
        row("for i=1,nil do end", "1:1: 'for' limit must be a number");
        row("assert(false,'♥')", "1:1: ♥");
        row("add({},1,3)", "1:1: bad argument #0 to 'add' (position out of bounds)");
        row("\nforeach({1},3)", "2:1: attempt to call local '_f' (a number value)");
    }

    void runtimeErrors() {
        QFETCH(QString, code);
        QTEST(outputOf(code.toStdString()), "expected");
    }

    void aFaultHasAStackAcrossTabsAndIncludes() {
        support::MemoryHost host;
        host.files["lib.lua"] = "p={}\nfunction p:hit()\n return self.hp-1\nend";
        support::TestConsole console(
            "#include lib.lua\n-->8\nfunction _update()\n foreach({p},function(o)\n  o:hit() end)\nend", host);
        console.run(1);
        QCOMPARE(console.machine->state(), vm::Machine::State::Failed);
        QStringList stack;
        for (const auto& [name, at] : console.machine->fault()->stack)
            stack << QString("%1 %2/%3/%4").arg(name.c_str(), at.file.c_str()).arg(at.tab).arg(at.line);
        QCOMPARE(stack, QStringList({"p:hit lib.lua/0/3", "(function) test.p8/1/3", "_update test.p8/1/2"}));
    }

    void aSyntaxErrorRunsNothing() {
        support::TestConsole console("printh(1)\n-->8\n\nx=*");
        QCOMPARE(console.run(2), "");
        QCOMPARE(console.machine->fault()->kind, vm::Fault::Kind::Syntax);
        QCOMPARE(console.machine->fault()->position, (lang::Position{"test.p8", 1, 2, 3}));
    }
};

} // namespace

QTEST_APPLESS_MAIN(LanguageTest)
#include "language_test.moc"

#include "cart/compression/compress.h"
#include "code_samples.h"
#include "lang/analysis/expressions.h"
#include "lang/assist/format.h"
#include "lang/savings/budget.h"
#include "lang/savings/savings.h"
#include "lang/syntax/numerals.h"
#include "random_program.h"
#include "support/test_console.h"

#include <QTest>

#include <random>

namespace {

using lang::Analysis;
using lang::Saving;
using Kind = Saving::Kind;
using Verdict = Saving::Verdict;

std::vector<Saving> savingsOf(const Analysis& analysis, Kind kind) {
    std::vector<Saving> savings = lang::findSavings(analysis);
    std::erase_if(savings, [kind](const Saving& saving) { return saving.kind != kind; });
    return savings;
}

/// Each row is some code and what the savings of one kind make of it, if they change it. Doubtful ones are left out.
void rows(Kind kind, std::initializer_list<std::pair<const char*, const char*>> cases) {
    for (const auto& [before, after] : cases)
        QTest::newRow(before) << static_cast<int>(kind) << QString(after ? after : before);
}

int64_t cyclesOf(const std::string& code) {
    support::TestConsole console(code);
    console.run(1);
    return console.error().isEmpty() ? console.machine->cycles() : -1;
}

class SavingsTest : public QObject {
    Q_OBJECT

private slots:
    void rewrites_data() {
        QTest::addColumn<int>("kind");
        QTest::addColumn<QString>("after");
        rows(Kind::MergedAssignments, {{"a=1\nb=2\nc.d=3", "a,b,c.d=1,2,3"},
                                       {"local a = f()\nlocal b = g()", "local a, b = f(), g()"},
                                       {"a=f() b=1", "a,b=f(),1"},
                                       {"a=1 b=a", nullptr},
                                       {"a=1 a=2", nullptr},
                                       {"a=1 b=f()", nullptr},
                                       {"p=q p.x=1", nullptr},
                                       {"p.x=1 y=q.x", nullptr},
                                       {"p.x=1 y=q[k]", nullptr},
                                       {"a=f() p.x=1", nullptr},
                                       {"t[1]=1 t[2]=2", nullptr},
                                       {"local a=1 b=2", nullptr},
                                       {"local a=1 local f=function() return a end", nullptr},
                                       {"a,b=f() c=1", nullptr},
                                       {"a=1 -- why\nb=2", nullptr},
                                       {"a=1\n\nb=2", nullptr},
                                       {"if(c) a=1\nb=2", nullptr},
                                       {"m={__newindex=f}\n\np.x=1 p.y=2", nullptr}});
        rows(Kind::BareCall, {{R"(f("a") o:m( {1} ) sfx(3))", R"(f"a" o:m{1} sfx"3")"},
                              {"f(3) spr(3) f('a',1)", nullptr},
                              {"function sfx(n) end sfx(3)", nullptr},
                              {"f('a' --[[why]])", nullptr}});
        rows(Kind::CompoundOperator, {{"a=a+1 p.x = p.x*2 t[i]=t[i]..s", "a+=1 p.x *= 2 t[i]..=s"},
                                      {"a=2*a b=b+c-d e=e~1", "a*=2 b+=c-d e^^=1"},
                                      {"a=a-b+c a=a*b+c a=1-a a=a or 1", nullptr},
                                      {"t[f()]=t[f()]+1 t[rnd(2)]=t[rnd(2)]+1 a=f()+a", nullptr},
                                      {"m={__mul=f} a=2*a", nullptr}});
        rows(Kind::SplitTable,
             {{"t={1,-2,0x.8,'a b'}", R"(t=split"1,-2,0x.8,a b")"},
              {"f{1,2,3}", R"(f(split"1,2,3"))"},
              {"t={'a,b','c','d','e'}", R"(t=split("a,b;c;d;e",";"))"},
              {"t={'1','2','3'} u={1,2,x} v={1,2,k=3} w={'\"',1,2}", nullptr},
              {"local split=1 t={1,2,3}", nullptr},
              {"t={1,2,3} t[2]=nil", nullptr},
              {"t={1,2,3} u=t u[2]=nil", nullptr},
              {"t={1,2,3} rawset(t,2,nil)", nullptr},
              {"o={{1,2,3}} function put(l,v) l[2]=v end put(o[1])", nullptr},
              {"t={1,2,3} do local t={} t[2]=nil end", R"(t=split"1,2,3" do local t={} t[2]=nil end)"},
              {"function f(_ENV) t={1,2,3} end", nullptr}});
        rows(Kind::UnpackedConstants, {{"f(x,1,2,3,4,5)", R"(f(x,unpack(split"1,2,3,4,5")))"},
                                       {"f(1,2,3,4,5,x) a,b,c,d,e,g=1,2,3,4,5", nullptr}});
        rows(Kind::RepeatedField, {{"function f()\n y=p.v.x*p.v.x+p.v.x\nend",
                                    "function f()\n local p_v_x=p.v.x\n y=p_v_x*p_v_x+p_v_x\nend"},
                                   {"function f() y=p and p.v.x*p.v.x+p.v.x end", nullptr},
                                   {"function f() y=p.v.x*p.v.x q.x=1 z=p.v.x end", nullptr},
                                   {"function f() y=p.v.x*p.v.x g() z=p.v.x end", nullptr},
                                   {"function f() y=p.v.x*p.v.x+p.v.x+p_v_x end", nullptr},
                                   {"function f() goto a y=p.v.x*p.v.x+p.v.x ::a:: end", nullptr}});
        rows(Kind::SpareBrackets, {{"x=(a*b)+(c) if(x)then return(x)end", "x=a*b+c if x then return x end"},
                                   {"x=a-(-b) y=(1)..s", "x=a- -b y=1 ..s"},
                                   {"x=(a-(b))and c", "x=a-b and c"},
                                   {"x=((a+b))*c", "x=(a+b)*c"},
                                   {"h=(w+2)*3 i=a-(b-c) j=(-a)^2 k=(a..b)..c", nullptr},
                                   {"f((g())) t={(...)} s=('a')[1] if(x) y=1", nullptr}});
        rows(Kind::SpareNil, {{"local a=nil b,c=1,nil", "local a b,c=1"}, {"a=nil b,c=f(),nil", nullptr}});
        rows(Kind::FloorDivision, {{"x=flr(a/8)+1", "x=a\\8+1"}, {"x=2*flr(a/8) y=flr(a/8)^2 z=flr(a/8+1)", nullptr}});
        rows(Kind::ConstantArithmetic,
             {{"x=a*(8*2) y=a-(1-2) z=(1-3)^a", "x=a*16 y=a- -1 z=(-2)^a"}, {"x=a+1+2 y=1/0 z=0x6000+64", nullptr}});
        rows(Kind::Unused, {{"function f() f() end\nx=1\nfunction _init() end", "function _init() end"},
                            {"function g(a,b) return a end g()", "function g(a) return a end g()"},
                            {"local a,b=1,2 ?b", "local b=2 ?b"},
                            {"x=f() y=rnd() if(c) z=1", nullptr},
                            {"t[f()].k,v=1,2 ?v", nullptr},
                            {"function go() end _ENV[name]()", nullptr},
                            {"function f(_ENV) return speed end f{speed=1}", nullptr}});
    }

    void rewrites() {
        QFETCH(int, kind);
        QFETCH(QString, after);
        const std::string callback = "\nfunction _draw() end";
        const Analysis analysis(sourceOf(QTest::currentDataTag() + callback));
        QVERIFY(analysis.isWhole());
        const auto savings = savingsOf(analysis, static_cast<Kind>(kind));
        QCOMPARE(edited(analysis, lang::combineAll(analysis, savings, Verdict::CostsCpu).edits),
                 after + callback.c_str());
    }

    void cyclesAreThoseOfTheConsole_data() {
        QTest::addColumn<int>("kind");
        const auto row = [](Kind kind, const char* code) { QTest::newRow(code) << static_cast<int>(kind); };
        row(Kind::MergedAssignments, "g=1 h=true up=own p.x=g2");
        row(Kind::MergedAssignments, "own=up+1 g=2");
        row(Kind::MergedAssignments, "local a=1 local b=2");
        row(Kind::CompoundOperator, "p.v.x=p.v.x+1");
        row(Kind::RepeatedField, "g=p.v.x*p.v.x+max(p.v.x)");
        row(Kind::SplitTable, "g={10,20,'abc'}");
        row(Kind::UnpackedConstants, "max(1,2,3,4,5)");
        row(Kind::UnpackedConstants, "g,h,i,j,k=1,2,3,4,5");
        row(Kind::FloorDivision, "g=flr(own/2)");
        row(Kind::SpareNil, "g,h=1,nil");
        row(Kind::Unused, "idle=own*2");
        for (const char* call : {"btn(1)", "btnp(1)", "cls(1)", "color(1)", "dget(1)", "music(-1)", "peek(0x5f25)",
                                 "peek2(1)", "peek4(1)", "rnd(5)", "sfx(-1)", "srand(1)", "stat(8)"})
            row(Kind::BareCall, call);
    }

    void cyclesAreThoseOfTheConsole() {
        QFETCH(int, kind);
        const std::string code = std::string("local up=1\n\np={v={x=1}} cartdata'test' function f(own,last)\n") +
                                 QTest::currentDataTag() + "\nreturn own,last end f(3,up,p.v.x) flip()";
        const Analysis analysis(sourceOf(code));
        const auto savings = savingsOf(analysis, static_cast<Kind>(kind));
        QCOMPARE(savings.size(), 1);
        const QString after = edited(analysis, lang::combineAll(analysis, savings, Verdict::Doubtful).edits);
        QVERIFY(cyclesOf(code) > 0);
        QCOMPARE(savings[0].cycles, cyclesOf(after.toStdString()) - cyclesOf(code));
    }

    void verdicts_data() {
        QTest::addColumn<int>("verdict");
        const auto row = [](Verdict verdict, const char* code) { QTest::newRow(code) << static_cast<int>(verdict); };
        row(Verdict::Safe, "function _init() t={1,2,3} end function _draw() ?t[1]\nend");
        row(Verdict::CostsCpu, "function _draw() ?#{1,2,3}\nend");
        row(Verdict::CostsCpu, "::again:: t={1,2,3} flip(t) goto again");
        row(Verdict::SavesCpu, "function _draw() ?flr(x/2)\nend");
        row(Verdict::Doubtful, "while true do ?flr(x/2)\nend");
        row(Verdict::Doubtful, "p={x=1,idle=2} ?p.x\nflip()");
        row(Verdict::Doubtful, "#include library.lua\nflip()");
    }

    void verdicts() {
        QFETCH(int, verdict);
        const Analysis analysis(sourceOf(QTest::currentDataTag(), {{"library.lua", "function idle() end"}}));
        const auto savings = lang::findSavings(analysis);
        QCOMPARE(savings.size(), 1);
        QCOMPARE(static_cast<int>(savings[0].verdict), verdict);
        QCOMPARE(savings[0].doubt.has_value(), savings[0].verdict == Verdict::Doubtful);
    }

    void nothingIsMergedAcrossFiles() {
        const Analysis analysis(sourceOf("a=1\n#include b.lua\nc=3\n-->8\nd=4", {{"b.lua", "b=2"}}));
        QVERIFY(savingsOf(analysis, Kind::MergedAssignments).empty());
    }

    void codeWithErrorsHasNone() { QVERIFY(lang::findSavings(Analysis(sourceOf("f('a') if"))).empty()); }

    void randomProgramsPrintTheSame() {
        int saved = 0;
        for (unsigned seed = 0; seed < 200; ++seed) {
            const std::string code = RandomProgram(seed).text();
            const QString printed = support::outputOf(code);
            QVERIFY2(!printed.contains(':'), qPrintable(printed + '\n' + code.c_str()));
            std::string now = code;
            for (int round = 0; round < 3; ++round) {
                const Analysis analysis(sourceOf(now));
                const auto savings = lang::findSavings(analysis);
                for (const Saving& saving : std::span(savings).first(std::min<size_t>(savings.size(), 10)))
                    QCOMPARE(lang::combineAll(analysis, {&saving, 1}, Verdict::Doubtful).tokens, saving.tokens);
                const lang::Combination all = lang::combineAll(analysis, savings, Verdict::CostsCpu);
                saved += all.tokens;
                now = lang::applyEdits(now, all.edits);
                QVERIFY2(support::outputOf(now) == printed, (analysis.tree().code + "\nbecame\n" + now).c_str());
            }
            const Analysis original(sourceOf(code));
            const std::string formatted = lang::applyEdits(code, lang::format(original).edits);
            QCOMPARE(support::outputOf(formatted), printed);
            QVERIFY2(lang::format(Analysis(sourceOf(formatted))).edits.empty(), code.c_str());
        }
        QVERIFY(saved > 2000);
    }

    void everyFractionHasANumeral() {
        for (int raw = -70000; raw < 70000; ++raw)
            QCOMPARE(lang::parseNumber(lang::decimalNumeral(raw)), raw);
        QCOMPARE(lang::decimalNumeral(*lang::parseNumber("-0.3")), "-0.3");
    }

    void theBudgetAddsUp() {
        const Analysis analysis(
            sourceOf("-- main\nx=1\n#include e.lua\nfunction f() y=2 end\n-->8\nt={g=function() end}",
                     {{"e.lua", "function e() end"}}));
        const lang::Budget budget(analysis);
        QStringList parts;
        for (const lang::Budget::Part& part : budget.parts())
            parts << QString("%1:%2<%3").arg(part.name.c_str()).arg(part.size.tokens).arg(part.parent);
        QCOMPARE(parts.join(' '), ":19<-1 main:9<0 e.lua:3<0 :7<0 e:3<2 f:6<1 t:7<3 g:4<6");
        QCOMPARE(budget.parts()[0].size, lang::measure(analysis.source()));
    }

    void repeatsCostFewerBitsThanNewText() {
        std::string code = "player.speed=12 player.speed=12 ";
        std::mt19937 random(code.size());
        for (int count = 0; count < 300; ++count)
            code += static_cast<char>(random() % 255 + 1);
        const std::vector<double> bits = cart::bitsByCharacter(code);
        QVERIFY(bits[3] >= 6 && bits[20] < 2);
        QCOMPARE(bits[200], 8);
        QCOMPARE((qRound(std::accumulate(bits.begin(), bits.end(), 0.0)) + 7) / 8 + 8, cart::compressedSize(code));
    }
};

} // namespace

QTEST_APPLESS_MAIN(SavingsTest)
#include "savings_test.moc"

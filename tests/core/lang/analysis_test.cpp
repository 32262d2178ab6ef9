#include "lang/analysis/value_flow.h"
#include "lang/assist/assist.h"
#include "lang/assist/format.h"
#include "lang/assist/navigation.h"
#include "lang/assist/numbers.h"
#include "lang/assist/rename.h"
#include "lang/lint/lint.h"
#include "lang/savings/savings.h"
#include "lang/syntax/measure.h"
#include "marked_code.h"
#include "random_program.h"

#include <random>

namespace {

using lang::Analysis;

class AnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void formats_data() {
        rows({{"function f( a,b )\nif a then  \nreturn{ a,\nb }\nend\nend",
               "function f(a,b)\n if a then\n  return {a,\n   b}\n end\nend"},
              {"x = 1\ny=f(a , b)", "x = 1\ny = f(a, b)"},
              {"do\n\tx=1\ny=2\nend", "do\n\tx=1\n\ty=2\nend"},
              {"h=(w+2)*3", "h=(w+2)*3"},
              {"x=- 3 y=-3 z=a- -b s=1 ..2", "x=- 3 y=-3 z=a- -b s=1 ..2"},
              {"n=0 if n<1 then n=7end", "n=0 if n<1 then n=7 end"},
              {"if(a)b=1\nc=2", "if (a) b=1\nc=2"},
              {"if(a)?1 \nb=1 \n?2 \nc=2", "if (a) ?1 \nb=1\n?2\nc=2"},
              {"if 1 then\n?\"hi\",1,2\nend fillp(▒)", "if 1 then\n ?\"hi\",1,2\nend fillp(▒)"},
              {"do\n--  note\ns=[[\n  a ]] s..=\"\\66\"   -- why\n-->8\nend",
               "do\n --  note\n s=[[\n  a ]] s..=\"\\66\"   -- why\n-->8\nend"}});
    }

    void formats() {
        const Analysis analysis(sourceOf(given()));
        const QString once = edited(analysis, lang::format(analysis).edits);
        QTEST(once, "wanted");
        const Analysis again(sourceOf(once.toStdString()));
        QVERIFY(lang::format(again).edits.empty());
        QCOMPARE(lang::countTokens(again.tree().code), lang::countTokens(analysis.tree().code));
    }

    void formattingLeavesIncludesAndBrokenCodeAlone() {
        QVERIFY(lang::format(Analysis(sourceOf("#include k.lua\nx=g", {{"k.lua", "  g  =9"}}))).edits.empty());
        const lang::Formatting broken = lang::format(Analysis(sourceOf("  x=1\nif")));
        QVERIFY(broken.edits.empty());
        QCOMPARE(broken.refusal->position.line, 2);
    }

    void completes_data() {
        rows({{"rectf`", "rectfill rrectfill"},
              {"zoom=1 function f(zone) zo` end", "zone zoom"},
              {"function f() local zone end zo`", ""},
              {"a={near=1} b={name=2} ?b.n`", "name near"},
              {"p={size=1} function p:step() self:s` end", "step size"},
              {"zoom=1 if if\nzo`", "zoom"},
              {"::again:: goto a`", "again"},
              {"-- re`", ""},
              {"?'re`'", ""},
              {"local re`", ""}});
    }

    void completes() {
        QFETCH(QString, wanted);
        const Marked code(given());
        QStringList names;
        for (const lang::Completion& completion : lang::complete(code.shapes, code.cursor).candidates)
            names << completion.name.c_str();
        QCOMPARE(names.join(' '), wanted);
    }

    void knowsTheCallAroundTheCursor() {
        const Marked builtin("spr(f(1,2),`");
        const auto open = lang::callAt(builtin.shapes, builtin.cursor);
        QCOMPARE(open->builtin->name, "spr");
        QCOMPARE(open->argument, 1);
        const Marked own("function p:hurt(n,by) end p:hurt(`1)");
        QCOMPARE(*lang::callAt(own.shapes, own.cursor)->parameters, (std::vector<std::string>{"n", "by"}));
        QVERIFY(!lang::callAt(own.shapes, own.cursor + 2));
    }

    void matchesKeywordsAndFolds() {
        const Marked code("`if a then\n do end\nelse\n f()\nend");
        QCOMPARE(code.places(lang::matchingTokens(code.analysis, code.cursor)), "if@0 then@5 else@18 end@28");
        QCOMPARE(code.places(lang::foldRanges(code.analysis)), "then\n do end@5 else\n f()@18");
    }

    void outlinesFunctionsWithinTables() {
        QStringList items;
        for (const auto& item :
             lang::outlineItems(Analysis(sourceOf("g=9 p={go=function(x) end} function p:hit() end"))))
            items << QString("%1(%2)%3<%4")
                         .arg(item.name.c_str(), item.parameters.c_str())
                         .arg(item.tokens)
                         .arg(item.parent);
        QCOMPARE(items.join(' '), "g()3<-1 p()8<-1 go(x)5<1 p:hit()4<-1");
    }

    void stepsNumbersInTheirOwnStyle_data() {
        rows({{"x=`0.05", "-0.05"},
              {"x=`0x10", "0x06"},
              {"x=a-`3", " -7"},
              {"x=`-32765", "-32768"},
              {"x=split'3,`5,9'", "-5"},
              {"x=split'3,`-0.7|9'", "-1.7"},
              {"x=split'a=25`'", "15"},
              {"x='1-`20'", "10"},
              {"x=[[3\n`0x1f]]", "0x15"},
              {R"(x='3\n-`2')", "-12"},
              {"x='`017,'", "007"}});
    }

    void stepsNumbersInTheirOwnStyle() {
        const Marked code(given());
        QTEST(readable(lang::stepNumber(code.analysis, *lang::numberAt(code.analysis, code.cursor), -10)), "wanted");
    }

    void findsNoNumberInWordsEscapesOrPackedData() {
        for (const char* text : {"x='level`1'", "x='`1up'", R"(x='\`12')", R"(x='\#`1')", R"(x='\f`7')", R"(x='\-`1')",
                                 "x='`00112233'", "x='1.`2.3'", "x='a,`,b'", "x='`...'", "x='`'", "x='`-'"}) {
            const Marked code(text);
            QVERIFY2(!lang::numberAt(code.analysis, code.cursor), text);
        }
    }

    void damagedCodeUpsetsNothing() {
        for (unsigned seed = 0; seed < 300; ++seed) {
            std::mt19937 random(seed);
            std::string code = RandomProgram(seed).text() + " function p:m(...) for k,v in pairs{[1]=2} do end end";
            for (int cut = 0; cut < 3; ++cut)
                code.erase(random() % code.size(), random() % 6);
            const Analysis analysis(sourceOf(code));
            const lang::Shapes shapes(analysis);
            const auto findings = lang::lint(shapes);
            QVERIFY(analysis.isWhole() || findings.at(0).severity == lang::Finding::Severity::Error);
            QCOMPARE(lang::format(analysis).refusal.has_value(), !analysis.isWhole());
            lang::outlineItems(analysis);
            lang::foldRanges(analysis);
            lang::builtinCalls(analysis);
            lang::findSavings(analysis);
            for (uint32_t offset = seed % 41; offset <= code.size(); offset += 41) {
                QVERIFY(lang::complete(shapes, offset).prefix.end == offset);
                lang::callAt(shapes, offset);
                lang::definitions(shapes, offset);
                lang::matchingTokens(analysis, offset);
                lang::renameObstacle(shapes, offset);
            }
        }
    }
};

} // namespace

QTEST_APPLESS_MAIN(AnalysisTest)
#include "analysis_test.moc"

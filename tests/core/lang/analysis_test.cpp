#include "code_samples.h"
#include "lang/analysis/value_flow.h"
#include "lang/assist/assist.h"
#include "lang/assist/format.h"
#include "lang/assist/lint.h"
#include "lang/assist/navigation.h"
#include "lang/assist/numbers.h"
#include "lang/savings/savings.h"
#include "lang/syntax/measure.h"

#include <QTest>

namespace {

using lang::Analysis;

/// Code in which ` marks the cursor.
struct Marked {
    explicit Marked(std::string code) : cursor(code.find('`')), analysis(sourceOf(code.erase(cursor, 1))) {}

    /// Such as "x@4 x@10".
    QString places(const std::vector<lang::Range>& ranges) const {
        QStringList list;
        for (const lang::Range range : ranges)
            list << readable(analysis.tree().text(range)) + '@' + QString::number(range.begin);
        return list.join(' ');
    }

    uint32_t cursor;
    Analysis analysis;
};

/// Each row's name is the code.
void rows(std::initializer_list<std::pair<const char*, const char*>> cases) {
    QTest::addColumn<QString>("wanted");
    for (const auto& [code, wanted] : cases)
        QTest::newRow(code) << QString(wanted);
}

std::string given() {
    return QTest::currentDataTag();
}

class AnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void problems_data() {
        rows({{"?sped", "1:2 'sped' is never set, so it is nil"},
              {"x=1", "1:1 'x' is set but never used"},
              {"function f() f() end", "1:10 the function 'f' is never used"},
              {"function f(a,b,c) ?b\nend f()", "1:16 the parameter 'c' is never used"},
              {"t=0 ?t()", "1:1 this overwrites the built-in function 't'"},
              {"if (t()>1) ?1 --late\ncls()",
               "1:14 a blank or a comment after '?' makes PICO-8 take the next line into this short 'if' or 'while'"},
              {"?40000", "1:2 40000 is past 32767, so it wraps around to -25536"},
              {"?{a=1,a=2}", "1:7 this table already has 'a', whose first value is lost"},
              {"function f() end function f() end f()", "1:27 'f' is already a function, which this one replaces"},
              {"::a::", "1:3 no goto leads to 'a'"},
              {"goto a", "1:6 no visible label 'a' for <goto>"},
              {"#include none.lua\n?from_there", "1:1 cannot include none.lua: no such file"},
              {"if (3)>2 cls()",
               "1:4 PICO-8 accepts a short form whose condition goes on after its brackets, but other tools do not"},
              // No false alarms.
              {"t=0 function _update() t+=1 ?t\nend", ""},
              {"?1 --alone\nif (t()>1) ?1\nif (t()>2) ?2 --last\n\ncls()", ""},
              {"?-32768,0x8000,❎,▒,tostring(5)", ""},
              {"function _draw() ?late\nend\n-->8\nfunction _init() late=1 end", ""},
              {"function move(_ENV) x+=dx end move{x=1,dx=2}", ""},
              {"for k in all(split'lives,score') do _ENV[k]=0 end ?lives", ""},
              {"function draw_title() end _ENV['draw_'..'title']()", ""},
              {"for i,v in pairs{} do ?v\nend for i=1,2 do end local _", ""},
              {"function f() end local old=f function f() old() end f()", ""},
              {"--lint: debug\n?debug", ""},
              {"--$lint: debug\n?debug", ""}});
    }

    void problems() {
        QStringList found;
        for (const lang::Finding& finding : lang::lint(Analysis(sourceOf(given())))) {
            found << QString("%1:%2 %3")
                         .arg(finding.position.line)
                         .arg(finding.position.column)
                         .arg(finding.message.text().c_str());
        }
        QTEST(found.join('\n'), "wanted");
    }

    void fixes_data() {
        rows({{"speed=1 ?speed+sped", "speed=1 ?speed+speed"},
              {"?floor(1)", "?flr(1)"},
              {"?40000", "?32767"},
              {"x=1\ncls()", "cls()"},
              {"t=0 ?t+t()", "my_t=0 ?my_t+my_t()"},
              {"if (t()>1) ?1 \ncls()", "if (t()>1) ?1\ncls()"},
              {" if (t()>1) ?1 --late\n cls()", " if (t()>1) ?1\n --late\n cls()"},
              {"if t()=1 then end", "if t()==1 then end"},
              {"if t()\nend", "if t() then\nend"},
              {"for i=1,2 then end", "for i=1,2 do end"},
              {"cls() end", "cls() "},
              {"cls(1\n", "cls(1)\n"},
              {"function _draw()\n if t() then\n  cls()\nend", "function _draw()\n if t() then\n  cls()\n end\nend"}});
    }

    void fixes() {
        const Analysis analysis(sourceOf(given()));
        const auto findings = lang::lint(analysis);
        QVERIFY(!findings.empty() && !findings[0].fixes.empty());
        QTEST(edited(analysis, findings[0].fixes[0].edits), "wanted");
    }

    void problemsAreFoundPastAnErrorAndInIncludes() {
        const auto findings = lang::lint(Analysis(sourceOf("x= =\n#include a.lua", {{"a.lua", "\n?nowhere"}})));
        QCOMPARE(findings.size(), 2);
        QCOMPARE(findings[0].severity, lang::Finding::Severity::Error);
        QCOMPARE(findings[1].position, (lang::Position{"a.lua", 0, 2, 2}));
    }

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

    void renames_data() {
        rows({{"local `a=1 do local a=a end ?a,t.a", "local z=1 do local a=z end ?z,t.a"},
              {"function `f() f() end\n-->8\nf() -- f", "function z() z() end\n-->8\nz() -- f"},
              {"p={`x=1} ?p.x,x", "p={z=1} ?p.z,x"},
              {"p={`x=1} function f(_ENV) x+=1 end", "p={z=1} function f(_ENV) z+=1 end"},
              {"::`a:: goto a", "::z:: goto z"},
              {"local `a=1 ?a,z", "Another 'z' is used"},
              {"`a=1 z=2", "'z' is already in use"},
              {"function `_draw() end", "PICO-8 knows '_draw'"},
              {"?`tostring(5)", "'tostring' may stand for the built-in"},
              {"function f() run() end function `run() end", "function f() z() end function z() end"},
              {"function f() run() end f() function `run() end", "'run' may stand for the built-in"},
              {"old=cls function `cls() old() end", "'cls' may stand for the built-in"},
              {"p={`x=1} ?p['x']", "A string spells 'x'"},
              {"font={`g=1} ?font[chr(103)]", "A computed key may look up 'g'"},
              {"font={`x=1} p={x=2} ?font[chr(120)],p.x", "A computed key may look up 'x'"},
              {"function at(t,n) return t[chr(n)] end ?at({`g=1},103)", "A computed key may look up 'g'"},
              {"list={`size=1} ?list[i],list.size", "list={z=1} ?list[i],list.z"},
              {"p={`x=1} ?p[1]", "p={z=1} ?p[1]"},
              {"p={`x=1} function f(_ENV) return w[x] end", "p={z=1} function f(_ENV) return w[z] end"},
              {"function o:m() return `self end", "This 'self' comes with"},
              {"p={q={`x=1}} function f(t) for k,v in pairs(t) do print(k) f(v) end end f(p)", "A loop over pairs()"},
              {"p={q={`x=1}} for k,v in pairs(p) do print(k) end", "p={q={z=1}} for k,v in pairs(p) do print(k) end"},
              {"p={`x=1} function show(t) for k in pairs(t) do ?'>'..k\nend end show(p)", "A loop over pairs()"}});
    }

    void renames() {
        QFETCH(QString, wanted);
        const Marked code(given());
        const lang::Renaming renaming = lang::rename(code.analysis, code.cursor, "z");
        QCOMPARE(renaming.refusal ? QString(renaming.refusal->text().c_str()).left(wanted.size())
                                  : edited(code.analysis, renaming.edits),
                 wanted);
        QVERIFY(lang::rename(code.analysis, code.cursor, "end").refusal);
    }

    void renamingReachesIntoIncludes() {
        const Analysis analysis(sourceOf("?'♥',g\n#include k.lua", {{"k.lua", "g=9"}}));
        const auto edits = lang::toFileEdits(analysis.source(), lang::rename(analysis, 5, "gravity").edits);
        QCOMPARE(lang::applyEdits("?'♥',g\n#include k.lua", "", edits), "?'♥',gravity\n#include k.lua");
        QCOMPARE(lang::applyEdits("g=9", "k.lua", edits), "gravity=9");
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
        for (const lang::Completion& completion : lang::complete(code.analysis, code.cursor).candidates)
            names << completion.name.c_str();
        QCOMPARE(names.join(' '), wanted);
    }

    void knowsTheCallAroundTheCursor() {
        const Marked builtin("spr(f(1,2),`");
        const auto open = lang::callAt(builtin.analysis, builtin.cursor);
        QCOMPARE(open->builtin->name, "spr");
        QCOMPARE(open->argument, 1);
        const Marked own("function p:hurt(n,by) end p:hurt(`1)");
        QCOMPARE(*lang::callAt(own.analysis, own.cursor)->parameters, (std::vector<std::string>{"n", "by"}));
        QVERIFY(!lang::callAt(own.analysis, own.cursor + 2));
    }

    void findsDefinitionsAndReferences() {
        const Marked code("function f() a=2 end a=1 ?`a,t.a");
        QCOMPARE(code.places(lang::definitions(code.analysis, code.cursor)), "a@21 a@13");
        QCOMPARE(lang::references(code.analysis, code.cursor).size(), 3);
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
            const auto findings = lang::lint(analysis);
            QVERIFY(analysis.isWhole() || findings.at(0).severity == lang::Finding::Severity::Error);
            QCOMPARE(lang::format(analysis).refusal.has_value(), !analysis.isWhole());
            lang::outlineItems(analysis);
            lang::foldRanges(analysis);
            lang::builtinCalls(analysis);
            lang::findSavings(analysis);
            for (uint32_t offset = seed % 41; offset <= code.size(); offset += 41) {
                QVERIFY(lang::complete(analysis, offset).prefix.end == offset);
                lang::callAt(analysis, offset);
                lang::definitions(analysis, offset);
                lang::matchingTokens(analysis, offset);
                lang::renameObstacle(analysis, offset);
            }
        }
    }
};

} // namespace

QTEST_APPLESS_MAIN(AnalysisTest)
#include "analysis_test.moc"

#include "lang/lint/lint.h"
#include "lang/lint/silencing.h"
#include "marked_code.h"
#include "support/test_console.h"

namespace {

using lang::Analysis;

QString warningsOf(const std::string& code, const Files& files = {}) {
    QStringList found;
    for (const lang::Finding& finding : lang::lint(Analysis(sourceOf(code, files)))) {
        if (finding.severity != lang::Finding::Severity::Hint)
            found << QString::fromStdString(finding.message.text());
    }
    return found.join('\n');
}

class LintTest : public QObject {
    Q_OBJECT

private slots:
    void problems_data() {
        rows({{"?sped", "1:2 'sped' is never set, so it is nil"},
              {"x=1", "1:1 'x' is set but never used"},
              {"p={x=1,y=2} ?p.x", "1:8 field 'y' is set but never read"},
              {"p={} ?p.x", "1:9 field 'x' is never set, so it is nil"},
              {"function f() f() end", "1:10 the function 'f' is never used"},
              {"function f(a,b,c) ?b\nend f()", "1:16 the parameter 'c' is never used"},
              {"t=0 ?t()", "1:1 this overwrites the built-in function 't'"},
              {"if (t()>1) ?1 --late\ncls()",
               "1:14 a blank or a comment after '?' makes PICO-8 take the next line into this short 'if' or 'while'"},
              {"?40000", "1:2 40000 is past 32767, so it wraps around to -25536"},
              {"?({a=1,a=2}).a", "1:8 this table already has 'a', whose first value is lost"},
              {"function f() end function f() end f()", "1:27 'f' is already a function, which this one replaces"},
              {"::a::", "1:3 no goto leads to 'a'"},
              {"goto a", "1:6 no visible label 'a' for <goto>"},
              {"#include none.lua\n?from_there", "1:1 cannot include none.lua: no such file"},
              {"if (3)>2 cls()",
               "1:4 PICO-8 accepts a short form whose condition goes on after its brackets, but other tools do not"},
              // No false alarms.
              {"t=0 function _update() t+=1 ?t\nend", ""},
              {"p={x=1} for k,v in pairs(p) do ?v\nend font={g=1} ?font[chr(103)]", ""},
              {"?1 --alone\nif (t()>1) ?1\nif (t()>2) ?2 --last\n\ncls()", ""},
              {"?-32768,0x8000,❎,▒,tostring(5)", ""},
              {"function _draw() ?late\nend\n-->8\nfunction _init() late=1 end", ""},
              {"function move(_ENV) x+=dx ?x\nend move{x=1,dx=2}", ""},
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
              {"p={x=1,y=2,z=3} ?p.x+p.z", "p={x=1,z=3} ?p.x+p.z"},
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

    void warnsAndFixes_data() {
        QTest::addColumn<QString>("warning");
        QTest::addColumn<QString>("fixed");
        const auto row = [](const char* code, const char* warning, const char* fixed) {
            QTest::newRow(code) << warning << fixed;
        };
        row("s={jump_charge=0} s.jump_chrage+=1", "field 'jump_chrage' is never set. Did you mean 'jump_charge'?",
            "s={jump_charge=0} s.jump_charge+=1");
        row("s={speed=0} s.sepd=nil s.speeed=1 ?s.speed", "field 'speeed' is never read. Did you mean 'speed'?",
            "s={speed=0} s.sepd=nil s.speed=1 ?s.speed");
        row("v=setmetatable({count=1},{__add=max}) v.cuont+=1", "field 'cuont' is never set. Did you mean 'count'?",
            "v=setmetatable({count=1},{__add=max}) v.count+=1");
        row("a={size=1} b={sizes=2} ?b.size+a.size", "field 'size' is never set in this table, so it is nil",
            "a={size=1} b={sizes=2} ?b.sizes+a.size");
        row("p={} for k in all(split'health,mp') do p[k]=0 end ?p.haelth",
            "field 'haelth' is never set. Did you mean 'health'?",
            "p={} for k in all(split'health,mp') do p[k]=0 end ?p.health");
        row("k='a' ?_ENV[k..'_on']\npritn'typo'", "'pritn' is never set, so it is nil",
            "k='a' ?_ENV[k..'_on']\nprint'typo'");
        row("_ENV[chr(97)]=1 pritn'typo'", "'pritn' is never set, so it is nil", "_ENV[chr(97)]=1 print'typo'");
        row("function f(_ENV) return sepeed+sped end f{speed=1,sepeed=2}", "'sped' is never set, so it is nil",
            "function f(_ENV) return sepeed+speed end f{speed=1,sepeed=2}");
        row("p={x=1} function p:go(n) self.x+=n end p.go(1)", "'go' needs its table as 'self', so call it with ':'",
            "p={x=1} function p:go(n) self.x+=n end p:go(1)");
        row("p={} function p:new(o) return setmetatable(o,self) end p.new{}",
            "'new' needs its table as 'self', so call it with ':'",
            "p={} function p:new(o) return setmetatable(o,self) end p:new{}");
        row("m={twice=function(n) return n*2 end} ?m:twice(4)",
            "':' gives 'twice' its table as 'n', so call it with '.'",
            "m={twice=function(n) return n*2 end} ?m.twice(4)");
        row("function f(a) ?a\nend f(1,2,3)", "'f' takes only one argument, so this is ignored",
            "function f(a) ?a\nend f(1)");
        row("function f() cls() end f'x'", "'f' takes no arguments, so this is ignored", "function f() cls() end f()");
        row("?min(1,2,3)", "'min' takes only 2 arguments, so this is ignored", "?min(1,2)");
        row("function fib(n) if (n<2) return n\na=fib(n-1) return fib(n-2)+a end ?fib(5)",
            "'a' is global, so it is overwritten when this function calls itself",
            "function fib(n) if (n<2) return n\nlocal a=fib(n-1) return fib(n-2)+a end ?fib(5)");
        row("function f() i=0 while i<3 do g() i+=1 end end function g() i=5 ?i\nend f()",
            "'i' is global, so 'g' overwrites it while it is needed here",
            "function f() local i=0 while i<3 do g() i+=1 end end function g() i=5 ?i\nend f()");
        row("function new() o={} o.get=function() return o end return o end new() new()",
            "'o' is global, so all that this function makes shares the last one",
            "function new() local o={} o.get=function() return o end return o end new() new()");
        row("fps=60 ?fps*60*10", "fps*60*10 is 36000, which is past 32767 and wraps around", "fps=60 ?32767");
        row("for i=1,300 do ?i*i\nend", "i*i gets to 90000 in this loop, which is past 32767 and wraps around",
            "for i=1,181 do ?i*i\nend");
        row("for a=0x6000,0x8000 do poke(a) end",
            "this loop never runs, since 0x8000 is past 32767 and wraps around to -32768",
            "for a=0x6000,0x7fff do poke(a) end");
        row("a=0 while (a<=32767) a+=1", "no whole number is past 32767, so counting up never ends this loop",
            "a=0 while (a<32767) a+=1");
    }

    void warnsAndFixes() {
        QTEST(warningsOf(given()), "warning");
        const Analysis analysis(sourceOf(given()));
        const auto findings = lang::lint(analysis);
        const auto warning = std::ranges::find(findings, lang::Finding::Severity::Warning, &lang::Finding::severity);
        const QString fixed = edited(analysis, warning->fixes.at(0).edits);
        QTEST(fixed, "fixed");
        QCOMPARE(warningsOf(fixed.toStdString()), "");
    }

    void raisesNoFalseAlarm_data() {
        rows({{"a={x=1} b={} if (b.x) ?b.x+a.x", ""},
              {"a={flip=true} b={} spr(0,0,0,1,1,b.flip) ?a.flip", ""},
              {"c={hp=1} ?setmetatable({},{__index=c}).hp+1", ""},
              {"?pack(1).n+1", ""},
              {"t={} t['draw_'..'a']=cls t.draw_a()", ""},
              {"t={} t[chr(peek(0,4))]=1 ?t.aaaa+t.bbbb+t.cccc+t.dddd", ""},
              {"p={x1=1} p.x2=2 p.anim2f=1 p.anim4f=2 ?p.x1+p.anim2f", ""},
              {"b={} function b:init(x) self.x=x end d={} b.init(d,1) ?d.x", ""},
              {"p={x=1,go=function(o,n) o.x+=n end} p:go(1) p.go(p,1)", ""},
              {"p={go=function() cls() end} p:go()", ""},
              {"a={go=function(dt) ?dt\nend} b={go=function() cls() end} b.go(1) a.go(1)", ""},
              {"function nop() end nop(1) function each(f) f(1,2) end each(function(a) ?a\nend)", ""},
              {"flip(cls())", ""},
              {"function f() hit=false g() ?hit\nend function g() hit=true ?hit\nend f()", ""},
              {"function f(n) a=n ?a\nif (n>0) f(n-1)\nend f(2)", ""},
              {"depth=0 function f() depth+=1 if (depth<9) f()\n?depth\nend f()", ""},
              {"?0x6000+0x2000\nfor i=0,400 do poke(24576+i*64) if (i<9) ?i*400\n?i*400%7\nend", ""},
              {"for a=0x8000,0xffff do poke(a) end for i=0,32767 do ?i*(300-i)\nend", ""}});
    }

    void raisesNoFalseAlarm() { QTEST(warningsOf(given()), "wanted"); }

    void whatALibraryOnlyOffersIsNoFault() {
        const Files files{{"lib.lua", "function tick(t) if (t.on_end) t.on_end()\nif (t.lenght) t.length=1\nend"}};
        QCOMPARE(warningsOf("#include lib.lua\ntick{}", files), "field 'lenght' is never set. Did you mean 'length'?");
    }

    void aFindingIsSilencedWhereItStands_data() {
        rows({{"cls(a,b)\ncls(a)", "cls(a,b) --nolint:a\ncls(a)"},
              {"cls(a) -- why", "cls(a) -- why --nolint:a"},
              {"if (t()>9) ?a\nprinth(1)", "--[[nolint:a]] if (t()>9) ?a\nprinth(1)"},
              {"printh(tostr(a)..[[\n]])", "--[[nolint:a]] printh(tostr(a)..[[\n]])"},
              {"cls(a) --[[\n]] printh(1)", "--[[nolint:a]] cls(a) --[[\n]] printh(1)"},
              {"printh([[\n]]..tostr(a)) ?1", "printh([[\n]]--[[nolint:a]] ..tostr(a)) ?1"},
              {"if (t()>9) ?1 \nprinth(1)", "if (t()>9) ?1  --nolint\nprinth(1)"}});
    }

    void aFindingIsSilencedWhereItStands() {
        const Analysis analysis(sourceOf(given()));
        const auto findings = lang::lint(analysis);
        const QString silenced = edited(analysis, lang::silencing(analysis, findings.at(0)).edits);
        QTEST(silenced, "wanted");
        QCOMPARE(lang::lint(Analysis(sourceOf(silenced.toStdString()))).size(), findings.size() - 1);
        QCOMPARE(support::outputOf(silenced.toStdString()), support::outputOf(given()));
    }

    void anErrorCannotBeSilenced() { QVERIFY(!warningsOf("x= = --nolint").isEmpty()); }
};

} // namespace

QTEST_APPLESS_MAIN(LintTest)
#include "lint_test.moc"

#include "debug/inspector.h"
#include "lang/assist/assist.h"
#include "lang/assist/call_hierarchy.h"
#include "lang/assist/machine_topics.h"
#include "lang/assist/navigation.h"
#include "lang/assist/shape_text.h"
#include "lang/assist/variable_uses.h"
#include "lang/lint/lint.h"
#include "marked_code.h"
#include "support/test_console.h"

namespace {

/// The fields that completion gives as the table's own, sorted. Those that were only seen have a star.
QString ownFields(const lang::Shapes& shapes, uint32_t cursor) {
    using enum lang::Completion::Kind;
    QStringList names;
    for (const lang::Completion& one : lang::complete(shapes, cursor).candidates) {
        if (one.kind == Field || one.kind == SeenField)
            names << QString::fromStdString(one.name) + (one.kind == SeenField ? "*" : "");
    }
    names.sort();
    return names.join(' ');
}

/// A game that is looked at as it runs.
struct Surveyed {
    explicit Surveyed(const std::string& code) : console(code) {}

    void play(int ticks) {
        console.run(ticks);
        const auto news = debug::Inspector(console.machine->runtime()).show(survey);
        seen = news ? news : seen;
    }

    support::TestConsole console;
    debug::HeapSurvey survey;
    std::shared_ptr<const lang::SeenHeap> seen;
};

class ShapesTest : public QObject {
    Q_OBJECT

private slots:
    void followsTables_data() {
        rows({{"p={a=1} q=p q.b=2 ?p.`", "a b"},
              {"function f() return {a=1},{b=2} end local p,q=f() ?q.`", "b"},
              {"function f(t) ?t.`\nend f{a=1}", "a"},
              {"p={a=1} function p:m() ?self.`\nend", "a m"},
              {"l={} add(l,{a=1}) for e in all(l) do ?e.`\nend", "a"},
              {"foreach({{a=1}},function(e) ?e.`\nend)", "a"},
              {"for k,e in pairs{k={a=1}} do ?e.`\nend", "a"},
              {"for i,e in ipairs{{a=1}} do ?e.`\nend", "a"},
              {"for k,e in next,{{a=1}} do ?e.`\nend", "a"},
              {"?deli{{a=1}}.`", "a"},
              {"?rnd{{a=1}}.`", "a"},
              {"pair={{a=1},{b=2}} ?pair[2].`", "b"},
              {"pair={{a=1},{b=2}} deli(pair,1) ?pair[1].`", "a b"},
              {"local p,q=unpack{{a=1},{b=2}} ?q.`", "b"},
              {"function f(...) return ... end local p,q=f({a=1},{b=2}) ?q.`", "b"},
              {"c=cocreate(function(t) ?t.`\nend) coresume(c,{a=1})", "a"},
              {"c=cocreate(function() yield{a=1} end) local ok,t=coresume(c) ?t.`", "a"},
              {"s={on={a=1},off={b=2}} k='on' ?s[k].`", "a"},
              {"local push,l=add,{} push(l,{a=1}) ?l[1].`", "a"},
              // Each object gets its own methods, and each caller its own table.
              {"p={a=1,m=function(s) ?s.`\nend} q={b=2,m=function() end} for e in all{p,q} do e:m() end", "a m"},
              {"k={m=function(s) ?s.`\nend} p={a=1,k=k} q={b=2,k={}} for e in all{p,q} do e.k.m(e) end", "a k"},
              {"function new() return {a=1} end p=new() p.b=2 q=new() q.c=3 ?p.`", "a b"},
              {"function same(t) return t end p=same{a=1} q=same{b=2} ?q.`", "b"},
              // Classes.
              {"c={a=1} c.__index=c ?setmetatable({b=2},c).`", "a b"},
              {"c={} function c:new(o) self.__index=self return setmetatable(o,self) end d=c:new{a=1} e=c:new{b=2} "
               "?d:new{f=3}.`",
               "a f new"},
              {"c=setmetatable({},{__call=function(_,o) return o end}) ?c{a=1}.`", "a"},
              {"m={__index=function(s,k) return s.base[k] end} p=setmetatable({base={a=1}},m) "
               "q=setmetatable({base={b=2}},m) ?p.`",
               "a base"},
              {"v=setmetatable({},{__add=function() return {a=1} end}) ?(v+1).`", "a"},
              {"function copy(t) local c={} for k,v in pairs(t) do c[k]=v end return c end p=copy{a={x=1},b={y=1}} "
               "q=copy{a={z=1}} ?p.a.`",
               "x"},
              {"c={} c.__index=c function c.new() return setmetatable({a=1},c) end c.new() function c:uncalled() "
               "?self.`\nend",
               "a new uncalled"},
              // Strings.
              {"p={} for s in all(split'a=1,b=2') do local k,v=unpack(split(s,'=')) p[k]=v end ?p.`", "a b"},
              {"function obj(s) local t,w={},split(s) for i=1,#w,2 do t[w[i]]=w[i+1] end return t end p=obj'a,1' "
               "q=obj'b,2' ?p.`",
               "a"},
              {"p={['a']=1} ?p.`", "a"},
              {"function f(_ENV) a=1 end p={b=2} f(p) ?p.`", "a b"},
              // Code that is being typed.
              {"p={a=1}\nfunction f()\n p.`\n x=1\nend", "a"},
              {"k={m=function(s)\n s.`\nend,n=function(s) s.b=2 end} p={a=1} k.m(p) k.n(p)", "a b"},
              {"p={a=1,b=2} function hurt(e) e.a+=1 e.` end", "a b"}});
    }

    void followsTables() {
        const Marked code("other={unrelated=1} " + given());
        QTEST(ownFields(code.shapes, code.cursor), "wanted");
    }

    void theTablesOwnFieldsComeFirst() {
        const Marked code("q={speed=1} ?q.speed,q.speed\np={sprite=1} ?p.sp`");
        const auto offers = lang::complete(code.shapes, code.cursor).candidates;
        QCOMPARE(offers.at(0).name, "sprite");
        QCOMPARE(offers.at(0).detail, "number");
        QCOMPARE(offers.at(1).kind, lang::Completion::Kind::OtherField);
        const Marked inside("hype=1 function f(_ENV) h` end f{hp=1}");
        QCOMPARE(lang::complete(inside.shapes, inside.cursor).candidates.at(0).name, "hp");
    }

    void everyBuiltinThatTakesObjectsHasARule() {
        for (const lang::Builtin& builtin : lang::builtins()) {
            const std::string name(builtin.name);
            if (builtin.gives != lang::Builtin::Gives::Objects)
                continue;
            const Marked code("function f(a) end t=setmetatable({1},{}) coresume(cocreate(f),1) `x=" + name +
                              "(t,f,f)");
            QVERIFY2(!code.shapes.valuesOf(*code.analysis.symbols().global("x")->references[0].value).empty() ||
                         std::ranges::any_of(code.shapes.inferred().calls,
                                             [&](const auto& call) {
                                                 return code.analysis.tree().range(*call.site).begin > code.cursor;
                                             }),
                     name.c_str());
        }
    }

    void findsDefinitions_data() {
        rows({{"d={tick=function() end} function new() return {tick=function() end} end new().`tick()",
               "d={tick=function() end} function new() return {<tick>=function() end} end new().tick()"},
              {"a={go=f} b={go=g} c={go=h} for e in all{a,c} do e:`go() end",
               "a={<go>=f} b={go=g} c={<go>=h} for e in all{a,c} do e:go() end"},
              {"b={} function b:m() end d=setmetatable({},{__index=b}) function d:m() end d:`m()",
               "b={} function b:m() end d=setmetatable({},{__index=b}) function d:<m>() end d:m()"},
              {"function hit(e) e.hp=0 end c={hp=3} p=setmetatable({},{__index=c}) hit(p) ?p.`hp",
               "function hit(e) e.hp=0 end c={<hp>=3} p=setmetatable({},{__index=c}) hit(p) ?p.hp"},
              {"function hit(e) e.x=0 end function make() local o={} o.x=1 return o end p=make() hit(p) ?p.`x",
               "function hit(e) e.x=0 end function make() local o={} o.<x>=1 return o end p=make() hit(p) ?p.x"},
              {"p={} for k in all(split'hp,mp') do p[k]=0 end ?p.`mp",
               "p={} for k in all(split'hp,<mp>') do p[k]=0 end ?p.mp"},
              {"p={} for k,v in pairs{hp=1} do p[k]=v end q={hp=2} ?p.`hp",
               "p={} for k,v in pairs{<hp>=1} do p[k]=v end q={hp=2} ?p.hp"},
              {"x=1 p={x=2} function f(_ENV) return `x end f(p)", "x=1 p={<x>=2} function f(_ENV) return x end f(p)"},
              {"a={x=1} b={x=2} function unused(e) ?e.`x\nend", "a={<x>=1} b={<x>=2} function unused(e) ?e.x\nend"},
              {"p=parse'x 1 y 2' ?p.`y", "p=parse'x 1 <y> 2' ?p.y"},
              {"function f() a=2 end a=1 ?`a,t.a", "function f() a=2 end <a>=1 ?a,t.a"}});
    }

    void findsDefinitions() {
        const Marked code(given());
        QTEST(code.showing(lang::definitions(code.shapes, code.cursor)), "wanted");
    }

    void describesValues_data() {
        rows({{"`p={x=1,y=2}", "{x, y}"},
              {"`p={a=1,b=1,c=1,d=1,e=1}", "{a, b, c, d, ...}"},
              {"`l={{x=1}}", "{{x}}"},
              {"`l=split'1,2'", "{number}"},
              {"`v=t()>1 and 'a' or 2", "number | string"},
              {"function `f(a,b,c) return a>1,{n=b} end f(1,'s')", "(a: number, b: string, c) -> boolean, {n}"},
              {"p={} function p:`m(...) end", "(self, ...)"}});
    }

    void describesValues() {
        const Marked code(given());
        const lang::ValueSet values =
            code.shapes.valuesNamedBy(code.analysis.nodeOf(code.analysis.tokenFrom(code.cursor)));
        const std::vector<int> functions = code.shapes.functionsIn(values);
        QTEST(readable(functions.empty() ? lang::typeText(code.shapes, values)
                                         : lang::signatureText(code.shapes, functions[0])),
              "wanted");
    }

    void listsCallersAndCallees() {
        const Marked code("p={} function p:`step() move() move() end q={step=function() end}\n"
                          "function move() foreach({1},bump) move() end function bump() end\n"
                          "function _update() p:step() q.step() end _update()");
        const auto text = [](const std::vector<lang::CallHierarchy::Row>& list) {
            QStringList all;
            for (const lang::CallHierarchy::Row& row : list)
                all << QString("%1%2x%3").arg(QString(row.depth, '>'), row.function.c_str()).arg(row.count);
            return all.join(' ');
        };
        const auto calls = lang::callHierarchy(code.shapes, code.cursor);
        QCOMPARE(calls->function, "p.step");
        QCOMPARE(text(calls->callers), "_updatex1 >x1");
        QCOMPARE(text(calls->callees), "movex2 >bumpx1 >movex1");
        QVERIFY(!lang::callHierarchy(code.shapes, 0));
    }

    void tellsKindsOfVariablesApart() {
        const Marked code("`g=1 function f(_ENV,a) local b=a+g+x+t() end f(setmetatable({x=1},{__index=_ENV}))");
        QStringList kinds;
        for (const auto [offset, kind] : lang::variableUses(code.shapes))
            kinds << code.analysis.tree().code[offset] + QString("GLP"[static_cast<int>(kind)]);
        QCOMPARE(kinds.join(' '), "gG fG _P aP bL aP gG fG _G");
    }

    void findsTopicsOfTheMachine_data() {
        rows({{"poke(`0x5f2d,1)", "address 24365"},
              {"poke(`24365,1)", "address 24365"},
              {"?@(`0x6040+x)", "address 24640"},
              {"font=`0x5600", "address 22016"},
              {"poke(a+`1,0)", ""},
              {"poke(a,`1)", ""},
              {"fillp(`0x5f5f)", ""},
              {"?stat(`32)", "stat 32"},
              {R"(?"a\`f7b")", R"(\f)"},
              {R"(?"\^`w")", R"(\^w)"},
              {R"(?"\`6w")", R"(\^w)"},
              {R"(?"`\^5")", R"(\^1)"},
              {R"(?"\0`14")", R"(\014)"},
              {R"(?"\\`f")", ""},
              {R"(?[[\`f]])", ""}});
    }

    void findsTopicsOfTheMachine() {
        const Marked code(given());
        const auto topic = lang::topicAt(code.analysis, code.cursor);
        const QString kind = topic && topic->kind == lang::MachineTopic::Kind::Stat ? "stat " : "address ";
        QTEST(!topic                ? ""
              : topic->code.empty() ? kind + QString::number(topic->number)
                                    : readable(topic->code),
              "wanted");
    }

    void theRunningGameCompletesThePicture() {
        const std::string text =
            "p={x=1} p[chr(104,112)]=7 p[chr(103,111)]=rawget({function(s) end},1)\n"
            "function show(e) ?e.hp\nend\n"
            "function _update() p.x+=1 show(p) if (p.x==9) p[chr(109,112)]=true\nif (p.x==12) p.mp=nil\nend";
        Surveyed game(text);
        game.play(4);
        // The code has changed since, and does not parse.
        const Marked code("function first() end\n" + text + " function new() p.` end");
        QCOMPARE(ownFields(code.shapes, code.cursor), "mp x");
        const lang::Shapes shapes(code.analysis, game.seen);
        QCOMPARE(ownFields(shapes, code.cursor), "go* hp* mp x");
        const uint32_t use = code.analysis.tree().code.find("e.hp") + 2;
        QCOMPARE(lang::seenText(shapes, code.analysis.nodeOf(code.analysis.tokenFrom(use))), "7");

        // What has come and gone stays known.
        game.play(14);
        game.play(20);
        const lang::Shapes later(code.analysis, game.seen);
        const lang::ValueSet player =
            later.valuesNamedBy(code.analysis.nodeOf(code.analysis.tokenFrom(code.cursor - 2)));
        QStringList seen;
        for (const lang::FieldSummary& field : lang::fieldsOf(later, later.tablesIn(player)))
            seen << readable(field.name) + '=' + readable(field.seen) + ':' +
                        readable(lang::typeText(later, field.values));
        seen.sort();
        QCOMPARE(seen.join(' '), "go=:function(s) hp=7:number mp=true:number | boolean x=3..20:number | boolean");
    }

    void whatWasSeenAnswersAWarningUnlessTheCodeHadSetIt() {
        Surveyed game("p={old=1} p[chr(104,112)]=7 function _draw() end");
        game.play(2);
        const lang::Analysis now(sourceOf("p={} p[chr(104,112)]=7 ?p.hp+p.old"));
        const lang::Shapes shapes(now);
        QCOMPARE(lang::lint(shapes).size(), 2);
        const auto findings = lang::lint(shapes, game.seen->namesFromData());
        QCOMPARE(findings.size(), 1);
        QCOMPARE(findings[0].message.text(), "field 'old' is never set, so it is nil");
    }

    void variablesOfClosuresAndCoroutinesAreSeen() {
        const std::string text =
            "function make(k) local t={} t[chr(k)]=1 return t end\n"
            "do local a=make(97) function get() return a.x end end\n"
            "c=cocreate(function() local b=make(98) yield() return b.x end) coresume(c) function _draw() end";
        Surveyed game(text);
        game.play(2);
        const lang::Analysis analysis(sourceOf(text));
        const lang::Shapes shapes(analysis, game.seen);
        QVERIFY(ownFields(shapes, text.find("a.x") + 2).contains("a*"));
        QVERIFY(ownFields(shapes, text.find("b.x") + 2).contains("b*"));
    }

    void aLookChangesNothingAndStaysSmall() {
        const std::string text =
            "l={} for i=1,5000 do l={next=l,['k'..i%97]=i} end function _update() printh(stat(0)..rnd()) end";
        Surveyed watched(text);
        for (int look = 0; look < 10; ++look)
            watched.play(4);
        support::TestConsole alone(text);
        alone.run(40);
        QCOMPARE(watched.console.run(4), alone.run(4));
        QVERIFY(watched.seen->tables.size() > 100 && watched.seen->tables.size() <= 1500);
    }

    void tangledCodeEndsAndSaysSo() {
        std::string text = "l={} ";
        for (int index = 0; index < 1500; ++index)
            text += QString("add(l,{f=function(a) return a.g%1.f(l[a]) end,g%1=l[1]}) ").arg(index).toStdString();
        const Marked code(text + "for e in all(l) do e:f() e.f(l[2]) end p={own=1} ?p.`");
        QVERIFY(!code.shapes.isComplete());
        QCOMPARE(ownFields(code.shapes, code.cursor), "own");
        QCOMPARE(lang::references(code.shapes, text.find("f=")).doubts.at(0).kind, lang::Doubt::Kind::Tangled);
    }
};

} // namespace

QTEST_APPLESS_MAIN(ShapesTest)
#include "shapes_test.moc"

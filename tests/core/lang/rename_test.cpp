#include "lang/assist/across_carts.h"
#include "marked_code.h"
#include "support/renamed_fields.h"
#include "support/test_console.h"

#include <random>

namespace {

/// Programs that pass tables around in every way that the inference follows, and print the fields that they then find.
/// The tables all have fields of the same few names, and so can be renamed apart only where they never meet.
class RandomTables {
public:
    explicit RandomTables(unsigned seed) : m_random(seed) {}

    std::string text() {
        std::string code =
            "function same(t) return t end function show(v) printh(type(v)=='number' and v or type(v)) end\n"
            "function copy(t) local c={} for k,v in pairs(t) do c[k]=v end return c end\n"
            "function last(...) return select(select('#',...),...) end\n"
            "function parse(s) local t,w={},split(s) for i=1,#w,2 do t[w[i]]=w[i+1] end return t end\n";
        for (const char* name : {"a", "b", "c", "d", "e", "f"})
            code += name + expand("={F=N,F=N}\n");
        for (int line = 0; line < 5; ++line)
            code += expand("S\n");
        for (int line = 0; line < 12; ++line)
            code += expand("show(V.F)\n");
        return code;
    }

private:
    std::string_view pick(std::initializer_list<std::string_view> choices) {
        return choices.begin()[m_random() % choices.size()];
    }

    /// Capitals stand for a Statement, Table, Variable, Field or Number.
    std::string choose(char symbol) {
        switch (symbol) {
        case 'S':
            return std::string(pick({"V=T",
                                     "V=T",
                                     "V=T",
                                     "show((T).F)",
                                     "V.F=N",
                                     "V['F']=N",
                                     "V,V=V,V",
                                     "V.m=function(s) show(s.F) end if (V.m) V.m(V)",
                                     "for o in all{V,V} do o.F=N end",
                                     "foreach({V},function(o) show(o.F) end)",
                                     "for k,v in pairs(V) do V[k]=v break end",
                                     "for k in pairs(V) do printh(k) end",
                                     "do local s=V for k in pairs(s) do s[k]=s[k] or N end end",
                                     "show(V['F'])",
                                     "show(V[sub('-F',2)])",
                                     "V[sub('-F',2)]=N",
                                     "show(rawget(V,'F'))",
                                     "for k in all(split'F,F') do show(V[k]) end",
                                     "do local show,_ENV=show,V show(F) F=N end",
                                     "do local l={} l[V]=1 show(next(l).F) end",
                                     "do local co=cocreate(function(o) show(o.F) end) coresume(co,V) end",
                                     "show(select(2,coresume(cocreate(yield),V)).F)",
                                     "do local o=setmetatable({},{__newindex=V}) o.F=N end"}));
        case 'T':
            return std::string(pick({"{F=N}",
                                     "same(V)",
                                     "copy(V)",
                                     "last(V,V)",
                                     "parse'F,N'",
                                     "(rnd{V})",
                                     "add({},V)",
                                     "deli{V,V}",
                                     "({V,V})[2]",
                                     "({k=V}).k",
                                     "({k=V})[chr(107)]",
                                     "(unpack{V})",
                                     "pack(V)[1]",
                                     "setmetatable({F=N},{__index=V})",
                                     "setmetatable({},{__index=copy(V)})",
                                     "setmetatable({up=V},{__index=function(s,k) return s.up[k] end})",
                                     "setmetatable({up=V},{__index=function(s,k) local v=s.up[k] return v end})",
                                     "getmetatable(setmetatable({},V))",
                                     "(setmetatable({},{__call=function(_,o) return o end})(V))",
                                     "(setmetatable({},{__mul=function(_,o) return o end})*V)",
                                     "(N>50 and V or V)",
                                     "(function() local t={} t[chr(107)]=V return t.k end)()",
                                     "_ENV[chr(97)]"}));
        case 'V': return std::string(pick({"a", "b", "c", "d", "e", "f"}));
        case 'F': return std::string(pick({"xx", "yy", "zz"}));
        default: return std::to_string(m_random() % 100);
        }
    }

    std::string expand(std::string_view pattern) {
        std::string code;
        for (size_t at = 0; at < pattern.size(); ++at) {
            if (pattern.substr(at).starts_with("_ENV")) {
                code += "_ENV";
                at += 3;
            } else {
                code += pattern[at] >= 'A' && pattern[at] <= 'Z' ? expand(choose(pattern[at]))
                                                                 : std::string(1, pattern[at]);
            }
        }
        return code;
    }

    std::mt19937 m_random;
};

class RenameTest : public QObject {
    Q_OBJECT

private slots:
    void renames_data() {
        rows({
            {"local `a=1 do local a=a end ?a,t.a", "local z=1 do local a=z end ?z,t.a"},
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
            {"p={`x=1} ?p['x']", "p={z=1} ?p['z']"},
            {"a={`x=1} b={x=2,z=3} ?a.x,b.x", "a={z=1} b={x=2,z=3} ?a.z,b.x"},
            {"a={`x=1} b={x=2} c={x=3} for e in all{a,b} do ?e.x\nend",
             "a={z=1} b={z=2} c={x=3} for e in all{a,b} do ?e.z\nend"},
            {"a={`x=1} b={} for k,v in pairs(a) do b[k]=v end ?b.x",
             "a={z=1} b={} for k,v in pairs(a) do b[k]=v end ?b.z"},
            {"a={`x=1} b=setmetatable({x=2},{__index=a})", "a={z=1} b=setmetatable({z=2},{__index=a})"},
            {"a={`x=1} b=setmetatable({z=2},{__index=a})", "'z' is already in use"},
            {"a={z=1} b=setmetatable({`x=2},{__index=a})", "'z' is already in use"},
            {"p={`x=1} s={} ?s['x'..i],'x'", "p={z=1} s={} ?s['x'..i],'x'"},
            {"p={`camera=1} ?p.camera,camera(),_ENV.a", "p={z=1} ?p.z,camera(),_ENV.a"},
            {"p=setmetatable({`camera=1},{__index=_ENV})", "'camera' may stand for the built-in"},
            {"list={`size=1} ?list[i],list.size", "list={z=1} ?list[i],list.z"},
            {"p={`x=1} ?p[1]", "p={z=1} ?p[1]"},
            {"p={`x=1} function f(_ENV) return w[x] end", "p={z=1} function f(_ENV) return w[z] end"},
            {"function o:m() return `self end", "This 'self' comes with"},
            {"p={q={`x=1}} for k,v in pairs(p) do print(k) end", "p={q={z=1}} for k,v in pairs(p) do print(k) end"},
        });
    }

    void renames() {
        QFETCH(QString, wanted);
        const Marked code(given());
        const lang::Renaming renaming = lang::rename(code.shapes, code.cursor, "z");
        QCOMPARE(renaming.refusal ? QString(renaming.refusal->text().c_str()).left(wanted.size())
                                  : edited(code.analysis, renaming.edits),
                 wanted);
        QVERIFY(renaming.doubts.empty());
        QVERIFY(lang::rename(code.shapes, code.cursor, "end").refusal);
    }

    void renamingReachesIntoIncludes() {
        const lang::Analysis analysis(sourceOf("?'♥',g\n#include k.lua", {{"k.lua", "g=9"}}));
        const auto edits =
            lang::toFileEdits(analysis.source(), lang::rename(lang::Shapes(analysis), 5, "gravity").edits);
        QCOMPARE(lang::applyEdits("?'♥',g\n#include k.lua", "", edits), "?'♥',gravity\n#include k.lua");
        QCOMPARE(lang::applyEdits("g=9", "k.lua", edits), "gravity=9");
    }

    void showsWhatItIsNotSureOf_data() {
        rows({{"s={`strength=3} for k,v in pairs(s) do local line=k..v printh(line) end", "Loop pairs(s)"},
              {"p={`x=1,y=2} for k,v in pairs(p) do spr(v) end", "Loop pairs(p)"},
              {"p={q={`x=1}} function f(t) for k,v in pairs(t) do print(k) f(v) end end f(p)", "Loop pairs(t)"},
              {"font={`g=1} ?font[chr(103)]", "ComputedKey font[chr(103)]"},
              {"function at(t,n) return t[chr(n)] end ?at({`g=1},103)", "ComputedKey t[chr(n)]"},
              {"s={`draw_a=1} ?s['draw_'..k]", "ComputedKey s['draw_'..k]"},
              {"p={} for k in all(split'hp,mp') do p[k]=0 end ?p.`hp", "Spelled hp"},
              {"a={`x=1} b={x=2} function unused(e) return e.x end", "Unreached x"},
              {"a={`x=1} b={x=2} t={} t[chr(97)]=a t[chr(98)]=b ?t.a.x", "OtherTable x, Untracked x"}});
    }

    void showsWhatItIsNotSureOf() {
        constexpr std::array kinds{"Unreached", "Untracked", "OtherTable", "Spelled", "ComputedKey", "Loop", "Tangled"};
        const Marked code(given());
        QStringList doubts;
        for (const auto [kind, range] : lang::rename(code.shapes, code.cursor, "z").doubts)
            doubts << kinds[static_cast<int>(kind)] + (' ' + readable(code.analysis.tree().text(range)));
        QTEST(doubts.join(", "), "wanted");
    }

    void aFieldIsFollowedThroughASharedFileAndNoFurther() {
        const Files files{{"lib.lua", "function hurt(e) e.hp-=1 end function heal(e) e.hp+=1 end"}};
        const auto cartOf = [&](const char* name, const char* code) {
            return lang::Source(name, code,
                                [&](const std::string& file) { return lang::IncludedCode{file, files.at(file)}; });
        };
        const std::string codeA = "p={hp=1} wall={hp=9} hurt(p)\n#include lib.lua";
        const std::string codeB = "q={hp=2} door={hp=8} hurt(q) heal(door)\n#include lib.lua";
        const lang::Analysis a(cartOf("a.p8", codeA.c_str()));
        const lang::Analysis b(cartOf("b.p8", codeB.c_str()));
        const lang::Shapes ofA(a);
        const lang::Shapes ofB(b);
        lang::RenamingInAll all = lang::renameInAll(std::array{&ofA, &ofB}, 3, "life");
        QVERIFY(all.doubts.empty());
        std::ranges::sort(all.edits, std::greater(), &lang::FileEdit::offset);
        QCOMPARE(lang::applyEdits(codeA, "a.p8", all.edits), "p={life=1} wall={hp=9} hurt(p)\n#include lib.lua");
        QCOMPARE(lang::applyEdits(codeB, "b.p8", all.edits),
                 "q={life=2} door={hp=8} hurt(q) heal(door)\n#include lib.lua");
        QCOMPARE(lang::applyEdits(files.at("lib.lua"), "lib.lua", all.edits),
                 "function hurt(e) e.life-=1 end function heal(e) e.hp+=1 end");
    }

    /// CARTWRIGHT_RENAMED_CARTS=40000 makes the long run.
    void whatIsRenamedWithNoDoubtPlaysTheSame() {
        const int count = std::max(qEnvironmentVariableIntValue("CARTWRIGHT_RENAMED_CARTS"), 400);
        int allowed = 0;
        for (int seed = 0; seed < count; ++seed) {
            const std::string code = RandomTables(seed).text();
            const support::RenamedFields renamed{lang::Analysis(sourceOf(code))};
            const auto outputOf = [](const std::string& text) { return support::TestConsole(text).run(2); };
            QVERIFY2(outputOf(renamed.code) == outputOf(code), (code + "\n" + renamed.code).c_str());
            allowed += renamed.allowed;
        }
        QCOMPARE_GT(allowed, 5 * count);
    }
};

} // namespace

QTEST_APPLESS_MAIN(RenameTest)
#include "rename_test.moc"

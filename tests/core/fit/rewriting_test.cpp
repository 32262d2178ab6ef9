#include "cart/model/p8scii.h"
#include "fit/packing/interpreter_code.h"
#include "fit/planning/token_search.h"
#include "lang/syntax/measure.h"
#include "minify/pruning.h"
#include "random_cart.h"
#include "support/test_console.h"

#include <QTest>

namespace {

using support::outputOf;

/// A cart's code on its way through saving tokens and packing, with no limit on cycles.
class Rewriting {
public:
    explicit Rewriting(std::string_view code, const minify::Options& options = {})
        : m_source(lang::Source({}, code)), m_hints(m_source, false),
          m_pruned(minify::pruned(m_source, m_hints, {}, {})), m_search(m_pruned, m_hints, options, nullptr, {}, {}) {}

    size_t steps() { return m_search.order().steps().size(); }
    int tokens() { return m_search.tokensWith(0); }
    std::string code(size_t steps = 0) { return cart::toUtf8(m_search.write(steps).code.text.code); }
    int interpreterTokens() { return m_search.write(steps()).interpreterTokens; }

private:
    lang::Analysis m_source;
    minify::Hints m_hints;
    fit::Draft m_pruned;
    fit::TokenSearch m_search;
};

/// A cart without frames keeps its cycles.
std::string framed(std::string_view code) {
    return std::string("function _draw() end\n").append(code);
}

class RewritingTest : public QObject {
    Q_OBJECT

private slots:
    /// It takes no more tokens than the second version, and prints the same.
    void saves_data() {
        QTest::addColumn<QString>("shorter");
        const auto row = [](const char* code, const char* shorter) { QTest::newRow(code) << shorter; };
        row("gravity=2 name='hop' function _init() lives=3 printh(name..gravity*lives) end",
            "function _init() printh('hop'..6) end");
        row("function show(n) for i=1,n do printh(i) end end show(rnd(0)+2)", "for i=1,rnd'0'+2 do printh(i) end");
        row("function sq(n) return n*n end for i=1,2 do printh(sq(i)+sq(3)) end", "for i=1,2 do printh(i*i+9) end");
        row("for i=1,2 do local far=i*3 local text='at'..far printh(text) end", "for i=1,2 do printh('at'..i*3) end");
        row("l={} for i=1,2 do add(l,{hp=i,idle=i*2}) l[i].spare=5 end printh(l[2].hp)",
            "l={} for i=1,2 do add(l,{hp=i}) end printh(l[2].hp)");
        row("function f(a,idle,k) printh(a*k) printh(a) end f(1,7,2) f(3,8,2,9) f(4,9,2)",
            "function f(a) printh(a*2) printh(a) end f(1) f(3) f(4)");
        row("cls(0) spr(1,2,3,1,1,false,false) camera(0,0) printh(max(0,pget(1,1)))",
            "cls() spr(1,2,3) camera() printh(max(pget(1,1)))");
        row("hero={x=1,y=2} for i=1,2 do hero.x+=hero.y hero.y*=hero.x end printh(hero.x..hero.y)",
            "x,y=1,2 for i=1,2 do x+=y y*=x end printh(x..y)");
        row("for i=1,2 do if i>1 then v='a' else v='b' end printh(v) printh(v) end",
            "for i=1,2 do v=i>1 and 'a' or 'b' printh(v) printh(v) end");
        row("for o in all{{},{n=1}} do if o.n~=nil then if o.n>0 then printh(1) end end end",
            "for o in all{{},{n=1}} do if o.n and o.n>0 then printh(1) end end");
        row("for o in all{{x=1,y=2}} do o.x+=o.y o.y+=o.x o.x*=o.y o.y*=o.x add({},o.x+o.y) poke(0,o.x) end printh(@0)",
            "for _ENV in all{{x=1,y=2}} do x+=y y+=x x*=y y*=x add({},x+y) poke(0,x) end printh(@0)");
        row("printh(sub(t()*2+1,1,3)..1) printh(sub(t()*3+1,1,3)..2) printh(sub(t()*4+1,1,3)..3) "
            "printh(sub(t()*5+1,1,3)..4)",
            "function f(a,b) printh(sub(t()*a+1,1,3)..b) end f(2,1) f(3,2) f(4,3) f(5,4)");
    }
    void saves() {
        QFETCH(QString, shorter);
        const std::string code = framed(QTest::currentDataTag());
        Rewriting rewriting(code);
        QVERIFY2(rewriting.tokens() <= lang::countTokens(framed(shorter.toStdString())), rewriting.code().c_str());
        QVERIFY(!outputOf(code).isEmpty());
        QCOMPARE(outputOf(rewriting.code()), outputOf(code));
    }

    void nestedTablesBecomeOneString() {
        std::string code = framed("kinds={");
        for (int kind = 0; kind < 30; ++kind)
            code += "{name='k" + std::to_string(kind) + "',hp=-" + std::to_string(kind) +
                    ".3,flies=true,path={{1,2},{3,4}}},";
        code += "} for k in all(kinds) do printh(k.name..k.hp..k.path[2][1]..tostr(k.flies)) end";
        Rewriting rewriting(code);
        QCOMPARE_LT(rewriting.tokens(), 130);
        QCOMPARE(outputOf(rewriting.code()), outputOf(code));
    }

    /// Each looks like a saving, and is none; or is hard to pack. It is tried at the top level and in a function.
    void keepsTheMeaning_data() {
        QTest::addColumn<int>("unused");
        for (
            const char* code : {
                "function f() printh(late) end f() late=1 f()",
                "function _init() show() k=2 show() end function show() printh(k) end",
                "o={f=function() printh(k) end} o.f() k=2 o.f()",
                "t={a=1,b=2} t.c=3 n=0 for k,v in pairs(t) do n+=v end printh(n)",
                "t={jump=4} printh(t['ju'..'mp'])",
                "for v in all{{false},{1},{}} do if v[1]~=nil then printh'set' end end",
                "for v in all{1,true} do if v==true then printh(v) end end",
                "for i=1,2 do if i>1 then v=false else v=nil end printh(v) printh(v) end",
                R"(function two() return 1,2 end
function id(...) return ... end local v=two() printh(select('#',id(v))))",
                "function n() end local v=n() printh(select('#',v))",
                "local a=1 local function f() a+=1 return 1 end printh(a+f()) a+=f() printh(a)",
                "t={1} u=t function f() t={2} return 5 end function g() t[1]=f() end g() printh(u[1]..t[1]) g()",
                "local v=@0 poke(0,5) printh(v)",
                "base={x=9} o=setmetatable({},{__index=base}) if o.x>20 then o.x=20 end base.x=1 printh(o.x)",
                "t={1,2,3,4,5,{1,2},{3,4}} t[6]=nil printh(#t)",
                "t={1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17} t[9]=nil printh(#t)",
                R"(t={1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17} function put(l,v) l[9]=v end
put(t) put({},1) printh(#t))",
                "for k in pairs{[3]=1,[1]=2,[2]=3,[9]=4} do printh(k) end",
                "printh(#'12'..type('12')..type('0x1')..#'a\\255b'..#'\\0'..#'')",
                "printh(-32768) printh(0x7fff.ffff) printh(tostr(-0x.0001,1))",
                "for i=32766,32767 do printh(i) end for i=1,2,0 do printh'never' end for i='1','2' do printh(i) end",
                "function loop(n) if(n==0) return 'done'\nreturn loop(n-1) end printh(loop(20000))",
                "function flr() return 'mine' end printh(flr(1.5)..ceil(1.5)) select,ord,pack,unpack=1 printh(select)",
                "local old=_ENV _ENV,x={printh=printh,y=2},5 printh(y) printh(old.x) _ENV=old",
                "function f(...) local a,b=... return select('#',...),b,... end printh(#pack(f(nil,nil,3))..f())",
                R"(o={} function o:a() function o:b() return self end
return self,function() return self end end x,y=o:a() printh(x==y() and o.b(1)))",
                R"(c=cocreate(function() for v in all{1,2} do printh(setmetatable({},{__index=function() return yield(v) end}).k) end
end) for i=1,3 do coresume(c,i) end)",
            })
            QTest::newRow(code) << 0;
    }
    void keepsTheMeaning() {
        const std::string plain = QTest::currentDataTag();
        const std::string inFunction = "function main() " + plain + "\nend main() kept={main}add(kept)";
        for (const std::string& code : {framed(plain), framed(inFunction)}) {
            const QString wanted = outputOf(code);
            QVERIFY2(!wanted.isEmpty() && !wanted.contains(':'), qPrintable(wanted));
            for (const bool isTraced : {false, true}) {
                Rewriting rewriting(code, {.breaksLines = isTraced, .constants = {}});
                QCOMPARE(outputOf(rewriting.code()), wanted);
                QCOMPARE(outputOf(rewriting.code(rewriting.steps())), wanted);
            }
        }
    }

    void theArgumentsThatGoAreTheDefaults() {
        const std::string scene = "poke(0x5f00,unpack(split'1,2,3')) for i=0,8191 do poke(i,i*7) poke(0x2000+i\\2,i) "
                                  "end camera(3,4) fillp(9) ";
        for (const lang::Builtin& builtin : lang::builtins()) {
            for (const auto& [from, values] : builtin.defaults) {
                std::string first;
                for (size_t at = 0; at < from; ++at)
                    first += std::to_string(2 + at) + ',';
                const auto outcome = [&](const std::string& arguments) {
                    const QString code = QString("%1v=pack(%2(%3)) printh(v.n..tostr(v[1])) flip() flip() for i=46,57 "
                                                 "do printh(stat(i)) end")
                                             .arg(scene.c_str(), std::string(builtin.name).c_str(), arguments.c_str());
                    support::TestConsole console(code.toStdString());
                    console.input.buttons[0] = 0xf;
                    return console.run(8) + console.error() +
                           QByteArray::fromStdString(console.bytesAt(0x5f00, 0x2100)).toHex();
                };
                QVERIFY2(outcome(first + std::string(values)) == outcome(first.substr(0, first.size() - 1)),
                         builtin.name.data());
            }
        }
    }

    void theInterpreterHasOnlyWhatIsUsed() {
        const int least = Rewriting("function _draw() printh(1) end").interpreterTokens();
        QCOMPARE_LT(least, 220);
        fit::TermGraph graph;
        for (size_t kind = 0; kind < fit::operationCount; ++kind) {
            const auto operation = static_cast<fit::Operation>(kind);
            const auto operand = [&](int place) {
                return place < fit::operandsOf(operation) ? graph.whole(1) : fit::noTerm;
            };
            graph.place(graph.addLabel(), graph.operation(operation, operand(0), operand(1), operand(2)));
        }
        const fit::InterpreterSetup setup{"f", "g", [](std::string_view) { return true; }};
        QCOMPARE_LE(lang::countTokens(fit::interpreterCode(fit::PackedList(graph), setup)), 800);
    }

    void aLongFunctionWithManyNamesIsPacked() {
        std::string code = "function _init() t={}";
        for (int field = 0; field < 900; ++field)
            code += " t.k" + std::to_string(field) + "=" + std::to_string(field) + "+#t";
        code += " n=0 for k,v in pairs(t) do n+=v/9 end printh(n) end function _draw() end";
        Rewriting rewriting(code);
        const std::string packed = rewriting.code(rewriting.steps());
        QCOMPARE_LT(lang::countTokens(cart::toP8scii(packed)), 500);
        QCOMPARE(outputOf(packed), outputOf(code));
    }

    /// CARTWRIGHT_PACKED_CARTS=20000 makes the long run.
    void randomCartsPrintTheSame() {
        const int count = qEnvironmentVariableIsSet("CARTWRIGHT_PACKED_CARTS")
                              ? qEnvironmentVariableIntValue("CARTWRIGHT_PACKED_CARTS")
                              : 12;
        for (int seed = 0; seed < count; ++seed) {
            const std::string code = RandomCart(seed).text();
            const QString wanted = outputOf(code);
            QVERIFY2(!wanted.contains(':'), qPrintable(QString("seed %1: %2").arg(seed).arg(wanted.right(99))));
            Rewriting rewriting(code, {.renamesFields = seed % 7 == 3, .breaksLines = seed % 2 == 1, .constants = {}});
            for (const size_t steps : {size_t{0}, seed % rewriting.steps(), rewriting.steps()}) {
                const std::string small = rewriting.code(steps);
                QVERIFY2(outputOf(small) == wanted, qPrintable(QString("seed %1, %2 steps").arg(seed).arg(steps)));
            }
        }
    }
};

} // namespace

QTEST_APPLESS_MAIN(RewritingTest)
#include "rewriting_test.moc"

#include "debug/debugger.h"
#include "debug/evaluator.h"
#include "debug/quick_evaluator.h"
#include "debug/values.h"
#include "support/test_console.h"

#include <QTest>

#include <random>

namespace {

constexpr std::string_view cart = R"(g=3 s="abc" list={1,"two",{x=4}} poke(0x4300,9) local top=-7.5
base={kind="base"} obj=setmetatable({x=2,[true]=1},{__index=base})
odd=setmetatable({},{__index=function() return 1 end,__eq=function() return true end,__len=function() return 5 end})
function obj:twice(n) return self.x*2,n end
function sum(n) local all=0 for i=1,n do all+=i end return all end
function bump() g+=1 return g end
function deep(n) return 1+deep(n) end
function make(up) return function(a,b)
 return up
end end
make(11)(5))";

/// Calls `use` on line 9.
void whileStopped(const std::function<void(vm::Runtime&, const debug::StackLevel&)>& use) {
    support::TestConsole console(cart);
    int stops = 0;
    debug::Debugger debugger({[&](const debug::Stop&) {
        ++stops;
        use(console.machine->runtime(), debug::levelsOf(console.machine->runtime().lua).at(0));
    }});
    debugger.setTraps({{}, {{{"test.p8", 0, 9, 1}}}});
    console.machine->setObserver(&debugger);
    console.run(1);
    QCOMPARE(stops, 1);
}

/// Empty if it has given up.
std::optional<std::string> quickly(vm::Runtime& runtime, const debug::StackLevel& level, const std::string& code) {
    debug::QuickEvaluator quick(code);
    const std::vector<TValue>* const values = quick.run(runtime.lua, level);
    return values ? std::optional(debug::describeAll(runtime.lua, *values, " ")) : std::nullopt;
}

std::string randomExpression(std::mt19937& random, int depth) {
    const auto pick = [&](const std::vector<const char*>& texts) {
        return std::string(texts[random() % texts.size()]);
    };
    if (depth == 0)
        return pick({"a",     "b",   "g",     "up",       "top",       "s",     "list",   "obj",
                     "odd",   "1",   "0",     "-2.5",     "0x7fff",    "nil",   "true",   "'abc'",
                     "'new'", "'x'", "obj.x", "obj.kind", "list[3].x", "#list", "@0x4300"});
    const std::string left = randomExpression(random, depth - 1);
    const std::string right = randomExpression(random, random() % depth);
    switch (random() % 6) {
    case 0: return '(' + pick({"- ", "not ", "#", "~", "%", "$"}) + left + ')';
    case 1:
        return pick({"min", "flr", "sum", "obj:twice", "mget", "btn", "peek", "atan2", "bump", "tostr"}) + '(' + left +
               ',' + right + ')';
    case 2: return '(' + left + ")[" + right + ']';
    default:
        return '(' + left + ' ' + pick({"+",  "-",   "*",   "/",   "\\", "%",  "^",  "&", "|",  "^^",  "<<",
                                        ">>", ">>>", "<<>", ">><", "..", "==", "~=", "<", ">=", "and", "or"}) +
               ' ' + right + ')';
    }
}

class QuickEvaluatorTest : public QObject {
    Q_OBJECT

private slots:
    void takesWhatConditionsAreMadeOf() {
        whileStopped([](vm::Runtime& runtime, const debug::StackLevel& level) {
            QCOMPARE(quickly(runtime, level, "a==5 and up>top,b,obj.kind=='base'"), "true nil true");
            QCOMPARE(quickly(runtime, level, "'hp '..flr(top),list['t'..'wo'],#s,@0x4300"), "hp -8 nil 3 9");
            QCOMPARE(quickly(runtime, level, "sum(g),obj:twice(1)"), "6 4 1");
            for (const char* code :
                 {"bump()", "odd.x", "{}", "rnd()", "a+nil", "deep(1)", "sum(32000)", "peek(0,99)", "1+"})
                QVERIFY2(!quickly(runtime, level, code), code);
        });
    }

    void agreesWithTheMachineAndLeavesItAlone() {
        whileStopped([](vm::Runtime& runtime, const debug::StackLevel& level) {
            const std::vector<std::byte> before(runtime.lua.heap().begin(), runtime.lua.heap().end());
            std::mt19937 random(1);
            int answered = 0;
            for (int round = 0; round < 2000; ++round) {
                const std::string code = randomExpression(random, 1 + round % 3);
                const std::optional<std::string> quick = quickly(runtime, level, code);
                QVERIFY2(std::ranges::equal(runtime.lua.heap(), before), code.c_str());
                if (!quick)
                    continue;
                ++answered;
                debug::Evaluator evaluator(runtime, debug::Evaluator::Effects::Undone);
                const debug::Evaluator::Result slow = evaluator.run(code, &level);
                QVERIFY2(!slow.error && debug::describeAll(runtime.lua, slow.values, " ") == *quick, code.c_str());
            }
            QVERIFY(answered > 300);
        });
    }
};

} // namespace

QTEST_APPLESS_MAIN(QuickEvaluatorTest)
#include "quick_evaluator_test.moc"

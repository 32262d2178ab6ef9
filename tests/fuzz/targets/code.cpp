#include "debug/inspector.h"
#include "fuzz/targets/targets.h"
#include "lang/analysis/value_flow.h"
#include "lang/assist/across_carts.h"
#include "lang/assist/assist.h"
#include "lang/assist/call_hierarchy.h"
#include "lang/assist/format.h"
#include "lang/assist/machine_topics.h"
#include "lang/assist/navigation.h"
#include "lang/assist/numbers.h"
#include "lang/assist/shape_text.h"
#include "lang/assist/variable_uses.h"
#include "lang/builtins/builtins.h"
#include "lang/lint/lint.h"
#include "lang/lint/silencing.h"
#include "lang/savings/budget.h"
#include "lang/savings/savings.h"
#include "lang/syntax/parser.h"
#include "minify/minify.h"
#include "support/test_console.h"

namespace fuzz {
namespace {

bool parses(const std::string& p8scii) {
    return lang::parse(p8scii).problems.empty();
}

void assistAt(const lang::Shapes& shapes, uint32_t offset) {
    const lang::Analysis& analysis = shapes.analysis();
    lang::complete(shapes, offset);
    lang::callAt(shapes, offset);
    lang::definitions(shapes, offset);
    lang::callHierarchy(shapes, offset);
    lang::matchingTokens(analysis, offset);
    lang::renameInAll(std::array{&shapes}, offset, "renamed");
    lang::topicAt(analysis, offset);
    lang::topicWantedAt(shapes, offset);
    if (const auto name = lang::nameAt(analysis, offset))
        lang::typeText(shapes, shapes.valuesNamedBy(analysis.nodeOf(analysis.tokenFrom(name->range.begin))));
    if (const auto number = lang::numberAt(analysis, offset))
        lang::stepNumber(analysis, *number, -3);
}

void readCode(std::string_view code) {
    const vm::Game game = support::gameOf(support::cartOf(code), {{"a.lua", "function included() end"}});
    const lang::Analysis analysis(game.source);
    const std::string& text = game.source.text();
    const lang::Shapes shapes(analysis);
    for (const lang::Finding& finding : lang::lint(shapes)) {
        if (finding.severity != lang::Finding::Severity::Error)
            lang::silencing(analysis, finding);
    }
    lang::variableUses(shapes);
    lang::outlineItems(analysis);
    lang::foldRanges(analysis);
    lang::builtinCalls(analysis);
    require(!lang::Budget(analysis).parts().empty());
    for (const size_t offset : {text.size(), text.size() / 2, text.size() / 3})
        assistAt(shapes, offset);
    if (!analysis.isWhole())
        return;

    require(parses(lang::applyEdits(text, lang::format(analysis).edits)));
    const auto savings = lang::combineAll(analysis, lang::findSavings(analysis), lang::Saving::Verdict::Doubtful);
    require(parses(lang::applyEdits(text, savings.edits)));
    std::stop_source hurry;
    hurry.request_stop();
    require(parses(minify::run(analysis, {}, hurry.get_token()).text.code));

    support::TestConsole console(code);
    debug::HeapSurvey survey;
    console.run(2);
    const auto seen = debug::Inspector(console.machine->runtime()).show(survey);
    console.machine->edit(support::gameOf(support::cartOf(code.substr(0, code.rfind('\n')))));
    console.run(2);
    debug::Inspector(console.machine->runtime()).show(survey);
    // As while it is being typed.
    const lang::Analysis part(lang::Source({}, code.substr(0, code.size() * 2 / 3)));
    assistAt(lang::Shapes(part, seen), part.tree().code.size() / 2);
}

/// Spells calls of built-ins from bytes: which one, how many arguments, and each of those.
class CallWriter {
public:
    explicit CallWriter(std::string_view bytes) : m_bytes(bytes) {}

    std::string code() {
        std::string code = "local list,thread={1,2,3,x=4},cocreate(function(...) yield(...) end)\n"
                           "local function try(...) coresume(cocreate(function(f,...) f(...) end),...) end\n";
        for (int calls = 0; calls < 40 && !m_bytes.empty(); ++calls) {
            code.append("try(").append(lang::builtins()[next() % lang::builtins().size()].name);
            for (int count = next() % 12; count > 0; --count)
                code.append(",").append(argument());
            code += ")\n";
        }
        return code;
    }

private:
    int next() {
        const uint8_t byte = m_bytes.empty() ? 0 : m_bytes.front();
        m_bytes.remove_prefix(m_bytes.empty() ? 0 : 1);
        return byte;
    }

    std::string hex() { return QString::asprintf("%02x", next()).toStdString(); }

    std::string argument() {
        constexpr auto corners = std::to_array<std::string_view>({"nil", "true", "false", "list", "thread", "try",
                                                                  "_ENV", "''", "-1", "0x8000", "0x7fff.ffff",
                                                                  "0x.0001", "-0x.0001", "0x7fff", "0x4000", "0xffff"});
        std::string text;
        switch (next() % 6) {
        case 0: return std::string(corners[next() % corners.size()]);
        case 1: return std::to_string(next() % 16);
        case 2: return std::to_string(next() - 64);
        case 3: return "0x5f" + hex();
        case 4:
            text = "0x";
            for (int byte = 0; byte < 4; ++byte)
                text += hex() + (byte == 1 ? "." : "");
            return text;
        default:
            for (int count = next() % 24; count > 0; --count)
                text += "\\x" + hex();
            return '"' + text + '"';
        }
    }

    std::string_view m_bytes;
};

void callApi(std::string_view bytes) {
    support::TestConsole console(CallWriter(bytes).code());
    console.run(4);
    for (const uint8_t colour : console.machine->picture())
        require(colour < 32);
}

} // namespace

Target languageTarget() {
    return {
        readCode,
        {"#include a.lua\n-->8\nt={1,2,x='a\\^w',[3]=[[b]]} function t:f(...) return self.x..#{...} end\n?t:f(1)",
         "local a,b=0x1.8,0b1 a+=b\\2 a^^=@a>><%b<<$a\nif (a!=b) a=a+1 else b=-b\nwhile (a>9) a/=2\n// c",
         "function _update() for i=1,3,1 do if not i then break elseif ❎ then goto x end end ::x:: end\nx=1",
         "--[[const]] c=flr(8/3) local function g(_ENV) repeat n=(n or 0)+1 until n>2 end g{}\nfunction g() end",
         "c={} function c:new(o) self.__index=self return setmetatable(o,self) end p=c:new{x=1} p.new(p,{}) ?p['x']",
         "t={} for s in all(split'a=1,b=2') do local k,v=unpack(split(s,'=')) t[k]=v end ?t.a",
         "for k,v in pairs{a=1} do _ENV[k]=v end ?a",
         "function f(n) a=n f(1,2) return a end for i=1,300 do poke(0x5f2d,i*i,stat(32)) end --nolint:a",
         "m=setmetatable({},{__index=function(_,k) yield(k) end}) for k,v in pairs(m) do end",
         "m={} c=cocreate(function() foreach({1},function(x) flip() y=m[x] end) end) coresume(c)"}};
}

Target apiTarget() {
    std::vector<std::string> seeds;
    for (size_t builtin = 0; builtin < lang::builtins().size(); ++builtin)
        seeds.push_back(static_cast<char>(builtin) + std::string("\5\1\1\2\x70\1\7\2\x60\1\3"));
    return {callApi, seeds};
}

} // namespace fuzz

#include "debug/evaluator.h"

#include "cart/model/p8scii.h"
#include "lang/builtins/builtins.h"
#include "lang/compiler/lower.h"
#include "lang/syntax/parser.h"
#include "vm/runtime/call.h"
#include "vm/runtime/prototypes.h"

#include <algorithm>
#include <utility>

namespace debug {
namespace {

using cart::Message;
using lang::TokenKind;

lang::SyntaxTree parseExpressions(std::string_view code) {
    return lang::parse("return " + cart::toP8scii(code));
}

/// A function whose upvalues are the variables of `scope` that the code names. Throws lang::CompileError.
lang::Function compile(const lang::SyntaxTree& body, const std::vector<Slot>& scope) {
    std::set<std::string_view> names;
    for (const lang::Token& token : body.tokens) {
        if (token.kind == TokenKind::Name && std::ranges::count(scope, body.text(token.range), &Slot::name) > 0)
            names.insert(body.text(token.range));
    }
    std::string code;
    for (const std::string_view name : names)
        code.append("local ").append(name).append(" ");
    const lang::SyntaxTree whole = lang::parse(code + "return function(...)\n" + body.code + "\nend");
    if (!whole.problems.empty())
        throw lang::CompileError(whole.problems[0]);
    return std::move(lang::lower(lang::parse(""), whole, lang::parse("")).inner.at(0));
}

} // namespace

struct Evaluator::Saved {
    vm::ByteState bytes;
    vm::CopiedState copied;
    std::vector<std::byte> heap;
};

Evaluator::Evaluator(vm::Runtime& runtime, Effects effects)
    : m_runtime(runtime), m_heap(*G(runtime.lua.roots().state)), m_roots(runtime.lua.roots()), m_counters(m_heap.pico8),
      m_collectorStop(m_heap.gcstp), m_emergencyStop(m_heap.gcstopem) {
    if (const auto heap = runtime.lua.heap(); effects == Effects::Undone)
        m_saved = std::make_unique<Saved>(runtime, runtime, std::vector(heap.begin(), heap.end()));
    m_heap.pico8.observer = nullptr;
    m_heap.gcstp |= GCSTPGC;
    m_heap.gcstopem = 1;
}

Evaluator::~Evaluator() {
    if (m_saved) {
        static_cast<vm::ByteState&>(m_runtime) = m_saved->bytes;
        static_cast<vm::CopiedState&>(m_runtime) = std::move(m_saved->copied);
        m_runtime.lua.restore(m_roots, m_saved->heap);
        return;
    }
    m_runtime.lua.roots() = std::move(m_roots);
    const uint32_t lastSerial = std::exchange(m_heap.pico8, m_counters).lastSerial;
    m_runtime.lua.noteInterference();
    m_heap.pico8.lastSerial = lastSerial;
    m_heap.gcstp = m_collectorStop;
    m_heap.gcstopem = m_emergencyStop;
}

bool Evaluator::onlyReads(std::string_view code) {
    const lang::SyntaxTree tree = parseExpressions(code.substr(0, longestCode));
    return tree.problems.empty() && std::ranges::all_of(tree.nodes, [&](const lang::Node& node) {
               if (node.kind != lang::NodeKind::Call)
                   return node.kind != lang::NodeKind::MethodCall;
               const lang::Builtin* builtin = lang::findBuiltin(tree.text(tree.range(tree.child(node, 0))));
               return builtin && builtin->onlyReads();
           });
}

std::optional<lang::Function> Evaluator::compileExpressions(std::string_view code, const std::vector<Slot>& scope) try {
    const lang::SyntaxTree tree = parseExpressions(code.substr(0, longestCode));
    return tree.problems.empty() && code.size() <= longestCode ? std::optional(compile(tree, scope)) : std::nullopt;
} catch (const lang::CompileError&) {
    return std::nullopt;
}

Evaluator::Result Evaluator::run(std::string_view code, const StackLevel* level) {
    if (code.size() > longestCode)
        return {{}, Message::tr("this is longer than %1 characters").arg(longestCode)};
    lang::SyntaxTree tree = parseExpressions(code);
    if (!tree.problems.empty() && !m_saved) {
        // If neither form parses, the one that got further is taken to be what was meant.
        lang::SyntaxTree statements = lang::parse(cart::toP8scii(code));
        const size_t prefix = tree.code.size() - statements.code.size();
        if (statements.problems.empty() || statements.problems[0].offset + prefix > tree.problems[0].offset)
            tree = std::move(statements);
    }
    if (!tree.problems.empty())
        return {{}, tree.problems[0].message};
    try {
        const std::vector<Slot> scope = scopeOf(m_runtime.lua, level);
        return call(compile(tree, scope), scope);
    } catch (const lang::CompileError& error) {
        return {{}, error.problem().message};
    }
}

Evaluator::Result Evaluator::call(const lang::Function& function, const std::vector<Slot>& scope) {
    vm::Interpreter::Roots& roots = m_runtime.lua.roots();
    lua_State* const idle = roots.state;
    lua_pushcfunction(idle, [](lua_State* L) {
        lua_newthread(L);
        const int version = G(L)->pico8.runtime->lua.roots().versions.rbegin()->first;
        vm::pushLoose(L, *static_cast<const lang::Function*>(lua_touserdata(L, 1)), version);
        return 2;
    });
    lua_pushlightuserdata(idle, const_cast<lang::Function*>(&function));
    if (lua_pcall(idle, 1, 2, 0) != LUA_OK) {
        lua_pop(idle, 1);
        return {{}, Message::tr("out of memory")};
    }
    LClosure& closure = *clLvalue(s2v(idle->top.p - 1));
    lua_State* const thread = lua_tothread(idle, -2);
    lua_xmove(idle, thread, 1);
    lua_pop(idle, 1);

    // A local that no closure holds cannot become an upvalue: its function would never close it. So it is copied.
    std::vector<std::pair<TValue*, const TValue*>> copies;
    for (size_t at = 0; at < function.upvalues.size(); ++at) {
        const auto slot = std::ranges::find(scope, function.upvalues[at].name, &Slot::name);
        if (slot != scope.end() && slot->shared) {
            closure.upvals[at] = slot->shared;
            continue;
        }
        setobj(idle, closure.upvals[at]->v.p, slot == scope.end() ? globalsOf(idle) : slot->value);
        if (slot != scope.end())
            copies.emplace_back(slot->value, closure.upvals[at]->v.p);
    }

    const vm::Pacer pacer = m_runtime.pacer;
    const vm::Request request = m_runtime.request;
    // The clock reads as it did, so that stat(1) is the cart's.
    roots.granted = m_roots.granted - m_counters.cyclesLeft + vm::Pacer::cyclesPerSecond;
    m_heap.pico8.cyclesLeft = vm::Pacer::cyclesPerSecond;
    roots.failed = nullptr;
    roots.pausing = false;
    m_hasRun = true;
    int count = 0;
    const int status = lua_resume(thread, idle, 0, &count);
    m_runtime.pacer = pacer;
    for (const auto& [variable, copy] : copies)
        setobj(idle, variable, copy);

    Result result;
    if (status == LUA_OK) {
        for (const StackValue& value : std::span(thread->top.p - count, count))
            result.values.push_back(value.val);
    } else if (status != LUA_YIELD) {
        const TValue* const error = s2v(thread->top.p - 1);
        result.error = ttisstring(error) ? Message::verbatim(cart::toUtf8(vm::withoutChunkPlace(vm::viewOf(error))))
                                         : Message::tr("it failed");
    } else if (m_runtime.request == request) {
        result.error = Message::tr("stopped, since it waits for a frame or runs for more than a second");
    }
    return result;
}

} // namespace debug

#include "vm/live/code_edit.h"

#include "cart/model/p8scii.h"
#include "lang/compiler/lower.h"
#include "lang/syntax/parser.h"
#include "vm/live/code_swap.h"
#include "vm/runtime/call.h"
#include "vm/runtime/heap_size.h"
#include "vm/runtime/heap_walk.h"
#include "vm/runtime/prototypes.h"
#include "vm/runtime/system_code.h"

#include <algorithm>
#include <numeric>

namespace vm {
namespace {

using cart::Message;

constexpr int64_t cyclesPerStep = 4 * Pacer::cyclesPerSecond;
/// A frame that has taken this many periods is not merely slow, but a loop of the cart's own.
constexpr fixed::Raw endlessFrame = fixed::fromInt(8);
/// Old code is garbage that the cart did not make, so it is collected early only once there is this much in the heap.
constexpr size_t crowdedHeap = 12 << 20;

int sizeOf(const std::vector<GCObject*>& objects) {
    return std::transform_reduce(objects.begin(), objects.end(), 0, std::plus(), pico8Size);
}

bool defines(const Program& program, std::string_view name) {
    const auto& entries = program.functionIndex().entries();
    return std::ranges::any_of(entries[0].inner, [&](int entry) { return entries[entry].label == name; });
}

class LiveCodeEdit {
public:
    LiveCodeEdit(Runtime& runtime, const std::shared_ptr<const Program>& program, EditReport& report)
        : m_runtime(runtime), m_lua(runtime.lua), m_roots(m_lua.roots()), m_state(m_roots.state),
          m_before(m_roots.versions.rbegin()->second), m_after(*program),
          m_version(m_roots.versions.rbegin()->first + 1), m_report(report) {
        m_roots.versions[m_version] = program;
    }

    void run() {
        global_State& heap = *G(m_state);
        const pico8::Globals counters = heap.pico8;
        const l_mem debt = heap.GCdebt;
        m_objects = reachableObjects(heap);
        m_roots.systemBytes += sizeOf(m_objects);

        luaE_setdebt(&heap, -static_cast<l_mem>(Arena::capacity / 4));
        lua_pushcfunction(m_state, [](lua_State* L) {
            static_cast<LiveCodeEdit*>(lua_touserdata(L, 1))->apply();
            return 0;
        });
        lua_pushlightuserdata(m_state, this);
        if (lua_pcall(m_state, 1, 0, 0) != LUA_OK)
            leaveOut(0, Message::tr("There is not enough memory to apply the edit."));
        lua_settop(m_state, 0);
        heap.gcstopem = 0;

        m_objects = reachableObjects(heap);
        m_roots.systemBytes -= sizeOf(m_objects);
        forgetUnusedVersions();
        heap.pico8 = counters;
        if (gettotalbytes(&heap) > crowdedHeap)
            lua_gc(m_state, LUA_GCCOLLECT);
        luaE_setdebt(&heap, debt);
    }

private:
    void leaveOut(uint32_t offset, const Message& message) {
        m_report.leftOut.push_back({m_after.game().source.position(offset), message});
    }
    uint32_t startOf(const lang::Node& node) const { return m_after.functionIndex().tree().range(node).begin; }

    void apply() {
        // An emergency collection would free what is new and not yet in place.
        G(m_state)->gcstopem = 1;
        TopLevelVariables variables(m_lua, m_objects);
        lang::EditPlan plan =
            lang::planEdit(m_before->functionIndex(), m_after.functionIndex(), std::exchange(m_roots.failedSteps, {}));
        const lang::Node* const running = firstRunningStatement(variables.call());
        std::erase_if(plan.steps, [&](const lang::EditStep& step) { return running && step.statement >= running; });

        Proto& topLevel = *pushTopLevel(m_state, m_after, m_version).p;
        const std::vector<lang::LoweredStep> steps =
            lang::lowerSteps(lang::parse(prologue()), m_after.functionIndex().tree(), plan.steps);
        const int firstStep = lua_gettop(m_state) + 1;
        for (const lang::LoweredStep& step : steps)
            pushBound(step, variables);
        const SwapResult swap = swapCode(m_lua, topLevel, m_objects, variables);
        G(m_state)->gcstopem = 0;

        reportFunctions(swap, running, variables.call());
        for (size_t at = 0; at < steps.size(); ++at)
            runStep(plan.steps[at], steps[at], firstStep + 2 * static_cast<int>(at));
        for (const std::string& name : plan.droppedGlobals) {
            Call call(m_state);
            call.push(globalsOf(m_state));
            call.pushString(name);
            call.pushNil();
            lua_rawset(m_state, -3);
            lua_pop(m_state, 1);
        }
        if (plan.waitsInInit)
            leaveOut(startOf(*plan.waitsInInit),
                     Message::tr("_init does not run again, so this change takes a restart."));
        if (const bool at60 = defines(m_after, "_update60");
            m_runtime.pacer.inLoop() && at60 != defines(*m_before, "_update60"))
            m_runtime.pacer.setTargetRate(at60 ? 60 : 30);
    }

    /// In the new code; null once the top level has run to its end.
    const lang::Node* firstRunningStatement(const CallInfo* call) const {
        const uint32_t offset = call ? m_lua.offsetOf(*call) : lang::systemOffset;
        if (offset == lang::systemOffset)
            return nullptr;
        const lang::SyntaxTree& tree = m_after.functionIndex().tree();
        return tree.children(tree.root).data() +
               lang::firstRunningStatement(m_lua.programOf(*ci_func(call)->p).functionIndex(), offset,
                                           m_after.functionIndex());
    }

    /// Pushes the step's closure, and a closure without code that holds the variables for its results.
    void pushBound(const lang::LoweredStep& step, TopLevelVariables& variables) {
        Call(m_state).needStack(LUA_MINSTACK);
        LClosure& closure = pushStep(m_state, step.function, m_after, m_version);
        for (size_t at = 0; at < step.function.upvalues.size(); ++at)
            closure.upvals[at] = variables.find(step.function.upvalues[at].key);
        LClosure* const results = luaF_newLclosure(m_state, static_cast<int>(step.results.size()));
        setclLvalue2s(m_state, m_state->top.p++, results);
        for (size_t at = 0; at < step.results.size(); ++at)
            results->upvals[at] = variables.find(step.results[at]);
    }

    void runStep(const lang::EditStep& step, const lang::LoweredStep& lowered, int stackIndex) {
        const uint32_t offset = startOf(step.value ? *step.value : *step.statement);
        if (lowered.function.code.empty()) {
            leaveOut(offset, Message::tr("This statement jumps to another, so it takes a restart."));
            return;
        }
        lua_State* const thread = lua_newthread(m_state);
        lua_pushvalue(m_state, stackIndex);
        lua_xmove(m_state, thread, 1);
        const Pacer pacer = m_runtime.pacer;
        G(m_state)->pico8.cyclesLeft = cyclesPerStep;
        int count = 0;
        const int status = lua_resume(thread, m_state, 0, &count);
        m_runtime.pacer = pacer;
        m_roots.failed = nullptr;

        if (status == LUA_OK) {
            const LClosure& results = *clLvalue(s2v(m_state->ci->func.p + stackIndex + 1));
            for (int at = 0; at < results.nupvalues; ++at)
                setobj(m_state, results.upvals[at]->v.p,
                       at < count ? s2v(thread->top.p - count + at) : &G(m_state)->nilvalue);
            m_report.changes.push_back(cart::toUtf8(step.name));
        } else if (status == LUA_YIELD) {
            leaveOut(offset, Message::tr("This statement does not finish at once, so it takes a restart."));
        } else {
            m_roots.failedSteps.insert(step.name);
            const std::string error = cart::toUtf8(withoutChunkPlace(viewOf(s2v(thread->top.p - 1))));
            leaveOut(offset, Message::tr("This failed when it ran as an edit: %1").arg(error));
        }
        lua_pop(m_state, 1);
    }

    void reportFunctions(const SwapResult& swap, const lang::Node* running, const CallInfo* topLevel) {
        const auto& olds = m_before->functionIndex().entries();
        const auto& news = m_after.functionIndex().entries();
        const lang::FunctionMatch match = lang::matchFunctions(m_before->functionIndex(), m_after.functionIndex());
        const Pacer& pacer = m_runtime.pacer;
        const bool frameEndsSoon = pacer.inLoop() && pacer.updatesSoFar() > 0 && !pacer.atFrameEdge() &&
                                   pacer.cpu(m_runtime.cycles()) < endlessFrame;
        for (size_t entry = 1; entry < news.size(); ++entry) {
            const int origin = match.origin[entry];
            if (origin == lang::FunctionMatch::none || olds[origin].body == news[entry].body)
                continue;
            const int routine = m_after.routineOfEntry(static_cast<int>(entry));
            const lang::Function& function = *m_after.routines()[routine].function;
            const std::string name = cart::toUtf8(function.name);
            if (swap.runningInCoroutine.contains(routine) || (swap.runningInCart.contains(routine) && !frameEndsSoon))
                leaveOut(function.range.begin,
                         Message::tr("%1 is running now, and that call goes on with the old code.").arg(name));
            else if (const auto lacking = swap.lackingVariable.find(routine); lacking != swap.lackingVariable.end())
                leaveOut(
                    function.range.begin,
                    Message::tr("Copies of %1 made earlier do not have the variable %2, so they keep the old code.")
                        .arg(name)
                        .arg(cart::toUtf8(lacking->second)));
            else if (name != "_init")
                m_report.changes.push_back(name);
        }
        if (running && olds[0].body != news[0].body)
            reportTopLevelLoop(*running, !swap.runningInCart.contains(0), *topLevel);
    }

    void reportTopLevelLoop(const lang::Node& running, bool wasSwapped, const CallInfo& call) {
        const lang::FunctionIndex& functionIndex = m_after.functionIndex();
        const lang::FunctionIndex::Shape& all = functionIndex.entries()[0].body;
        const lang::FunctionIndex::Shape& old = m_lua.programOf(*ci_func(&call)->p).functionIndex().entries()[0].body;
        const auto statements = functionIndex.tree().children(functionIndex.tree().root);
        if (wasSwapped) {
            m_report.changes.emplace_back();
        } else if (&running < statements.data() + statements.size()) {
            const size_t length =
                functionIndex
                    .shape({lang::NodeKind::Block, 0, running.firstToken, functionIndex.tree().root.endToken, 0, 0})
                    .size();
            if (length > old.size() ||
                !std::equal(all.rbegin(), all.rbegin() + static_cast<std::ptrdiff_t>(length), old.rbegin()))
                leaveOut(startOf(running), Message::tr("This loop is running now, and goes on with the old code."));
        }
    }

    void forgetUnusedVersions() {
        std::set<int> used{m_version};
        for (GCObject* object : m_objects) {
            if (object->tt == LUA_VPROTO)
                used.insert(versionOf(*gco2p(object)));
        }
        std::erase_if(m_roots.versions, [&](const auto& version) { return !used.contains(version.first); });
    }

    Runtime& m_runtime;
    Interpreter& m_lua;
    Interpreter::Roots& m_roots;
    lua_State* m_state;
    std::shared_ptr<const Program> m_before;
    const Program& m_after;
    int m_version;
    EditReport& m_report;
    std::vector<GCObject*> m_objects;
};

} // namespace

void editCode(Runtime& runtime, const std::shared_ptr<const Program>& program, EditReport& report) {
    LiveCodeEdit(runtime, program, report).run();
}

} // namespace vm

#include "vm/live/function_report.h"

#include "cart/model/format.h"
#include "cart/model/p8scii.h"
#include "vm/live/calls.h"
#include "vm/live/old_code.h"
#include "vm/runtime/prototypes.h"

#include <algorithm>

namespace vm {
namespace {

/// A function that the game calls in every frame is called within this many ticks, even at its lowest rate.
constexpr int64_t longestRest = 15;
constexpr int64_t never = -1;

/// By routine of the latest version: when it was last called. A call that is under way counts as now.
std::vector<int64_t> lastCalls(const Runtime& runtime, const std::vector<GCObject*>& objects, Successors& successors) {
    std::vector<int64_t> ticks(successors.latest().routines().size(), never);
    const auto note = [&](const Proto& prototype, int64_t tick) {
        if (const int routine = successors.of(runtime.lua.programOf(prototype), routineIndexOf(prototype));
            routine >= 0)
            ticks[routine] = std::max(ticks[routine], tick);
    };
    for (GCObject* object : objects) {
        if (object->tt == LUA_VPROTO) {
            note(*gco2p(object), gco2p(object)->calledAt);
        } else if (object->tt == LUA_VTHREAD && lua_status(gco2th(object)) == LUA_YIELD) {
            for (const CallInfo* call : callsOf(*gco2th(object)))
                note(*ci_func(call)->p, runtime.ticks);
        }
    }
    return ticks;
}

/// What only the start-up has called has had its say there.
void forgetStartUp(std::vector<int64_t>& ticks, const Baseline& baseline, Successors& successors) {
    const StartUp& startUp = *baseline.startUp;
    for (int index = 0; index < static_cast<int>(startUp.hasRun.size()); ++index) {
        const int routine = startUp.hasRun[index] ? successors.of(*startUp.conditions.program, index) : -1;
        if (routine >= 0 && ticks[routine] <= baseline.endTick)
            ticks[routine] = never;
    }
}

} // namespace

void reportFunctions(const Runtime& runtime, const Program& before, const std::vector<GCObject*>& objects,
                     const Baseline* baseline, Successors& successors, EditReport& report) {
    const Program& after = successors.latest();
    const auto& olds = before.functionIndex().entries();
    const auto& news = after.functionIndex().entries();
    std::vector<int64_t> ticks = lastCalls(runtime, objects, successors);
    if (baseline)
        forgetStartUp(ticks, *baseline, successors);
    for (int entry = 1; entry < static_cast<int>(news.size()); ++entry) {
        const int origin = successors.match(before).origin[entry];
        if (origin == lang::FunctionMatch::none || olds[origin].body == news[entry].body)
            continue;
        const int routine = after.routineOfEntry(entry);
        if (cart::isAssetInclude(after.game().source.origin(after.routines()[routine].function->range.begin).file) &&
            !after.game().packedAssets.isEmpty())
            continue; // the memory that it has filled follows by itself
        const std::string name = cart::toUtf8(after.routines()[routine].function->name);
        if (name != "_init")
            report.changes.push_back(name);
        const int64_t tick = ticks[routine];
        if (tick != never && runtime.ticks - tick > longestRest && (!report.lastCall || tick < report.lastCall->tick))
            report.lastCall = {name, tick};
    }
    if (const CallInfo* const call = topLevelCall(runtime.lua); call && changesOf(runtime.lua, *call, successors).ahead)
        report.changes.emplace_back();
}

} // namespace vm

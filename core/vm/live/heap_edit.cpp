#include "vm/live/heap_edit.h"

#include "cart/model/p8scii.h"
#include "vm/live/code_swap.h"
#include "vm/live/edit_hints.h"
#include "vm/live/function_report.h"
#include "vm/live/heap_writer.h"
#include "vm/live/level_edit.h"
#include "vm/live/old_code.h"
#include "vm/runtime/heap_size.h"
#include "vm/runtime/heap_walk.h"
#include "vm/runtime/prototypes.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace vm {
namespace {

using cart::Message;

/// The cart did not make the garbage that edits leave, so that is collected early only in a heap this large.
constexpr size_t crowdedHeap = 12 << 20;

int sizeOf(const std::vector<GCObject*>& objects) {
    return std::transform_reduce(objects.begin(), objects.end(), 0, std::plus(), pico8Size);
}

class HeapEdit {
public:
    HeapEdit(Runtime& runtime, const std::shared_ptr<const StartUp>& startUp, PastEdits& edits, EditReport& report,
             bool isInFirstLevel)
        : m_runtime(runtime), m_lua(runtime.lua), m_roots(m_lua.roots()), m_state(m_roots.state), m_heap(*G(m_state)),
          m_before(m_roots.versions.rbegin()->second), m_version(m_roots.versions.rbegin()->first), m_startUp(startUp),
          m_successors(*runtime.program), m_edits(edits), m_report(report), m_isInFirstLevel(isInFirstLevel) {}

    void run() {
        m_lua.noteInterference();
        const l_mem debt = m_heap.GCdebt;
        m_objects = reachableObjects(m_heap);
        if (m_runtime.program != m_before) {
            reportFunctions(m_runtime, *m_before, m_objects, m_edits.baseline ? &*m_edits.baseline : nullptr,
                            m_successors, m_report);
            m_roots.versions[++m_version] = m_runtime.program;
        }
        if (m_startUp && m_startUp != m_edits.baseline->startUp)
            m_match = matchImages(baseline().heap, m_startUp->heap,
                                  hintsFor(*m_edits.baseline, m_edits.conditions, *m_startUp), m_successors);

        // Nothing is collected, since that would free what is new and not yet in place.
        luaE_setdebt(&m_heap, -static_cast<l_mem>(Arena::capacity));
        m_heap.gcstopem = 1;
        lua_pushcfunction(m_state, [](lua_State* L) {
            static_cast<HeapEdit*>(lua_touserdata(L, 1))->apply();
            return 0;
        });
        lua_pushlightuserdata(m_state, this);
        if (lua_pcall(m_state, 1, 0, 0) != LUA_OK) {
            lua_settop(m_state, 0);
            m_objects = reachableObjects(m_heap);
            m_edits.doubt({{}, Message::tr("There was not enough memory to apply an edit.")});
        }
        m_heap.gcstopem = 0;

        reportOldCode();
        forgetUnusedVersions();
        if (gettotalbytes(&m_heap) > crowdedHeap)
            lua_gc(m_state, LUA_GCCOLLECT);
        luaE_setdebt(&m_heap, debt);
    }

private:
    const StartUp& baseline() const { return *m_edits.baseline->startUp; }

    void apply() {
        if (m_runtime.program != m_before)
            swap();
        if (m_match)
            merge();
        if (!m_isInFirstLevel && m_runtime.program != m_before)
            editLevelTables(m_runtime, m_objects, m_report);
        if (m_startUp)
            m_edits.baseline->conditions = m_edits.conditions;
    }

    void makePrototypes() {
        const uint32_t lastSerial = m_heap.pico8.lastSerial;
        m_prototypes = prototypesIn(*pushTopLevel(m_state, *m_runtime.program, m_version).p, *m_runtime.program);
        lua_pop(m_state, 1);
        m_heap.pico8.lastSerial = lastSerial;
    }

    void swap() {
        // The new start-up has the variables that its closures have come to need.
        std::set<uint32_t> willBeBound;
        for (int old = 0; m_match && old < baseline().heap.size(); ++old) {
            if (m_match->later[old] != ImageMatch::none &&
                baseline().heap[old].kind == HeapImage::Object::Kind::Closure)
                willBeBound.insert((*m_edits.baseline->serials)[old]);
        }
        const uint32_t lastSerial = m_heap.pico8.lastSerial;
        const int size = sizeOf(m_objects);
        TopLevelVariables variables(m_lua, m_objects);
        makePrototypes();
        for (const auto& [serial, routine] :
             swapCode(m_lua, m_prototypes, m_objects, m_successors, variables, willBeBound))
            m_edits.passedChanges[serial] = cart::toUtf8(m_runtime.program->routines()[routine].function->name);
        m_objects = reachableObjects(m_heap);
        m_roots.systemBytes += size - sizeOf(m_objects);
        m_heap.pico8.lastSerial = lastSerial;
    }

    void merge() {
        std::vector<HeapImage::Address> addresses;
        const HeapImage live(m_lua, &addresses);
        const LiveSerials& serials = *m_edits.baseline->serials;
        const std::vector<Counterpart> counterparts = findCounterparts(baseline().heap, serials, live, m_successors);
        const ThreeHeaps heaps{baseline().heap, m_startUp->heap, live, *m_match, counterparts};
        HeapChanges changes = mergeHeaps(heaps);
        if (!m_isInFirstLevel && m_runtime.level.tables)
            keepOutOfLevel(changes, live);

        if (m_prototypes.empty() && !changes.writes.empty())
            makePrototypes();
        TopLevelVariables variables(m_lua, m_objects);
        HeapWriter writer(m_lua, heaps, addresses, m_prototypes, m_successors, variables);
        writer.write(changes);
        m_objects = reachableObjects(m_heap);
        reportChanges(changes);

        LiveSerials next(m_startUp->heap.size(), noSerial);
        for (int fresh = 0; fresh < m_startUp->heap.size(); ++fresh) {
            const int old = m_match->earlier[fresh];
            if (const std::optional<uint32_t> copy = writer.serialOfCopy(fresh))
                next[fresh] = *copy;
            else if (old != ImageMatch::none && counterparts[old].original != Counterpart::none)
                next[fresh] = live[counterparts[old].original].serial;
        }
        m_replaced = std::exchange(m_edits.baseline->startUp, m_startUp);
        m_edits.baseline->serials = std::make_shared<const LiveSerials>(std::move(next));
    }

    /// What an edit changes about the level that the game starts in, is nothing to the one that play has come to.
    void keepOutOfLevel(HeapChanges& changes, const HeapImage& live) const {
        using ObjectKind = HeapImage::Object::Kind;
        const Program& old = *baseline().conditions.program;
        if (old.game().packedAssets.worlds == m_runtime.program->game().packedAssets.worlds)
            return;
        const EnteredLevel::Tables& tables = *m_runtime.level.tables;
        std::set<uint32_t> own{tables.level, tables.list};
        for (const auto& [id, serial] : tables.entities)
            own.insert(serial);
        const bool isAllLevels = differOnlyInWorlds(*m_before, *m_runtime.program);
        std::erase_if(changes.writes, [&](const HeapChanges::Write& write) {
            const ObjectKind kind = live[write.target].kind;
            const std::string_view variable = live.topLevelKey(write.target);
            const bool isGenerated = variable.starts_with("cart_bytes") || variable.starts_with("unpack_");
            return kind == ObjectKind::Table ? isAllLevels || own.contains(live[write.target].serial)
                                             : isAllLevels && kind == ObjectKind::Variable && !isGenerated;
        });
        if (isAllLevels)
            changes = {std::move(changes.writes), {}, {}, {}, {}, {}, {}};
    }

    void reportChanges(const HeapChanges& changes) {
        std::ranges::copy(changes.changed.list(), std::back_inserter(m_report.changes));
        m_report.gone = changes.replaced.list();
        if (changes.writes.empty())
            std::ranges::copy(changes.removed.list(), std::back_inserter(m_report.gone));
        for (const std::string& name : changes.unsureTables.list())
            m_report.stale.push_back(
                {{}, Message::tr("Play has made %1 anew, so it is a guess that the edit belongs there.").arg(name)});
        for (const std::string& name : changes.unsureItems.list())
            m_edits.doubt({{}, Message::tr("It is a guess which item of %1 is which.").arg(name)});
        for (const std::string& name : changes.underWay.list())
            m_edits.doubt(
                {{}, Message::tr("%1 belongs to a coroutine or loop that has begun, and stays as it was.").arg(name)});
    }

    void reportOldCode() {
        m_edits.oldCode = findOldCode(m_runtime, m_objects, m_successors);
        std::ranges::copy(m_edits.oldCode, std::back_inserter(m_report.stale));
        std::map<uint32_t, std::string> waiting;
        for (GCObject* object : m_objects) {
            if (object->tt == LUA_VTHREAD && lua_status(gco2th(object)) == LUA_YIELD)
                waiting.insert(m_edits.passedChanges.extract(gco2th(object)->serial));
        }
        for (const auto& [serial, name] : waiting)
            m_report.stale.push_back(
                {{}, Message::tr("%1 is running now, and that call is past the code that changed.").arg(name)});
        m_edits.passedChanges = std::move(waiting);
    }

    void forgetUnusedVersions() {
        std::set<int> used{m_version};
        for (GCObject* object : m_objects) {
            if (object->tt == LUA_VPROTO)
                used.insert(versionOf(*gco2p(object)));
        }
        std::erase_if(m_roots.versions, [&](const auto& version) { return !used.contains(version.first); });
        freeUnusedPrototypes(m_state, m_objects);
    }

    Runtime& m_runtime;
    Interpreter& m_lua;
    Interpreter::Roots& m_roots;
    lua_State* m_state;
    global_State& m_heap;
    std::shared_ptr<const Program> m_before;
    int m_version;
    /// The second keeps the former baseline's code for as long as m_successors knows it.
    std::shared_ptr<const StartUp> m_startUp, m_replaced;
    Successors m_successors;
    PastEdits& m_edits;
    EditReport& m_report;
    bool m_isInFirstLevel;
    std::vector<GCObject*> m_objects;
    std::vector<Proto*> m_prototypes;
    /// Set if there are two start-ups to compare.
    std::optional<ImageMatch> m_match;
};

} // namespace

void editHeap(Runtime& runtime, const std::shared_ptr<const StartUp>& startUp, PastEdits& edits, EditReport& report,
              bool isInFirstLevel) {
    HeapEdit(runtime, startUp, edits, report, isInFirstLevel).run();
}

} // namespace vm

#include "past/scene.h"

#include "debug/operands.h"
#include "debug/pixel_tracer.h"
#include "vm/runtime/call.h"

#include <algorithm>
#include <ranges>

namespace past {
namespace {

using cart::layout::side;
using console::Box;

/// A stroke with more pixels than this is scenery.
constexpr size_t largestThing = 48 * 48;
/// How far from what is drawn a thing's `x` and `y` may lie.
constexpr int farthest = 16;
constexpr size_t mostRemembered = 8;

class SceneTracer : public debug::PixelTracer {
public:
    explicit SceneTracer(Moment present) : m_present(present), m_owners(side * side, -1) {}

    Scene takeScene(const console::Console& console) {
        const std::vector<int> origins = debug::originsOf(console);
        for (Scene::Call& call : m_scene.calls) {
            const PixelSet inMemory = call.pixels;
            for (size_t at = 0; at < origins.size(); ++at)
                call.pixels[at] = inMemory[origins[at] % inMemory.size()];
        }
        for (size_t at = 0; at < origins.size(); ++at) {
            if (const int owner = m_owners[origins[at] % m_owners.size()]; owner >= 0)
                m_scene.things[owner].pixels.set(at);
        }
        return std::move(m_scene);
    }

private:
    /// A table with numbers for `x` and `y`.
    struct Candidate {
        uint32_t serial;
        console::Point place;
        /// Of the stack, where its `x` was read.
        size_t depth = 0;
        /// Something has been drawn since.
        bool isStale = false;
    };

    void adopt(Version& version) override {
        for (Routine& routine : version.routines) {
            const lang::Function& function = routine.function();
            for (int at = 0; at < std::ssize(function.code); ++at) {
                const lang::Instruction& step = function.code[at];
                if ((step.op == lang::Op::GetKey || step.op == lang::Op::GetUpvalueKey) && lang::isConstant(step.c) &&
                    function.constants[step.c - lang::firstConstant] == lang::Literal(std::string("x")))
                    routine.trap(at);
            }
        }
    }

    void arrive(const Routine& routine, int instruction) override {
        const auto access =
            debug::accessOf(*stack().back().call, routine.function().code[routine.indexAt(instruction)]);
        if (const std::optional<Candidate> candidate = candidateOf(access->table)) {
            std::erase_if(m_read, [&](const Candidate& other) { return other.serial == candidate->serial; });
            m_read.insert(m_read.begin(), *candidate);
            m_read.resize(std::min(m_read.size(), mostRemembered), *candidate);
        }
    }

    Counters leave(CallInfo* call) override {
        const Counters counters = PixelTracer::leave(call);
        std::erase_if(m_read, [this](const Candidate& candidate) { return candidate.depth > stack().size(); });
        return counters;
    }

    std::optional<Candidate> candidateOf(const TValue& table) const {
        const TValue& x = debug::rawField(runtime().lua, table, std::string("x"));
        const TValue& y = debug::rawField(runtime().lua, table, std::string("y"));
        if (!ttisinteger(&x) || !ttisinteger(&y))
            return std::nullopt;
        return Candidate{hvalue(&table)->serial, {fixed::toInt(ivalue(&x)), fixed::toInt(ivalue(&y))}, stack().size()};
    }

    /// The tables in the variables of the calls under way, the innermost first.
    std::vector<std::pair<const TValue*, bool>> tablesInSight() const {
        std::vector<std::pair<const TValue*, bool>> tables;
        for (const Frame& frame : std::views::reverse(stack())) {
            if (!frame.routine || frame.routine->index == 0)
                continue;
            const lang::Function& function = frame.routine->function();
            const int at = frame.routine->indexAt(instructionOf(frame));
            for (const lang::LocalVariable& local : std::views::reverse(function.locals)) {
                const TValue& value = debug::operandOf(*frame.call, local.reg);
                if (local.begin <= at && at < local.end && !local.name.starts_with('(') && ttistable(&value))
                    tables.emplace_back(&value, local.reg == 0 && function.parameterCount > 0);
            }
        }
        return tables;
    }

    /// The one whose place is nearest to what was drawn; or else the first parameter of a call.
    std::optional<Scene::Thing> thingFor(const Box& box) const {
        std::vector<Candidate> candidates = m_read;
        std::optional<Scene::Thing> best;
        for (const auto& [table, isFirstParameter] : tablesInSight()) {
            if (const std::optional<Candidate> candidate = candidateOf(*table))
                candidates.push_back(*candidate);
            if (isFirstParameter && !best)
                best = Scene::Thing{{hvalue(table)->serial}, 0, {}};
        }
        const console::Point camera = console::camera(runtime().console.memory);
        int least = farthest + 1;
        for (const int scale : {1, 8}) {
            for (const Candidate& candidate : candidates) {
                const int x = candidate.place.x * scale - camera.x;
                const int y = candidate.place.y * scale - camera.y;
                const int distance = std::max({box.left - x, x - box.right, box.top - y, y - box.bottom, 0}) +
                                     (candidate.isStale ? farthest * 3 / 4 : 0) + (scale > 1 ? farthest / 2 : 0);
                if (distance < least)
                    std::tie(least, best) = std::pair(distance, Scene::Thing{{candidate.serial}, scale, {}});
            }
        }
        return best;
    }

    void takeDrawn(std::span<const int> pixels) override {
        if (pixels.empty() || (m_present.step > 0 && moment() >= m_present))
            return;
        Box box{side, side, 0, 0};
        for (const int pixel : pixels)
            box = {std::min(box.left, pixel % side), std::min(box.top, pixel / side), std::max(box.right, pixel % side),
                   std::max(box.bottom, pixel / side)};
        const std::optional<Scene::Thing> thing = pixels.size() <= largestThing ? thingFor(box) : std::nullopt;
        const int owner = thing ? indexOf(*thing) : -1;
        for (const int pixel : pixels)
            m_owners[pixel] = owner;
        for (Candidate& candidate : m_read)
            candidate.isStale = true;
        for (const Frame& frame : stack()) {
            if (Scene::Call* const call = callOf(frame)) {
                for (const int pixel : pixels)
                    call->pixels.set(pixel);
            }
        }
    }

    int indexOf(const Scene::Thing& thing) {
        const auto [entry, isNew] = m_things.try_emplace(thing.table.number, m_scene.things.size());
        if (isNew)
            m_scene.things.push_back(thing);
        int& scale = m_scene.things[entry->second].scale;
        scale = scale == 0 ? thing.scale : scale;
        return entry->second;
    }

    Scene::Call* callOf(const Frame& frame) {
        const int at = frame.routine ? frame.routine->indexAt(instructionOf(frame)) : -1;
        const lang::Instruction* const step = at < 0 ? nullptr : &frame.routine->function().code[at];
        if (!step || step->offset == lang::systemOffset)
            return nullptr;
        const auto [entry, isNew] = m_calls.try_emplace(step, m_scene.calls.size());
        if (isNew) {
            const std::string name = debug::operandName(frame.routine->function(), at, step->a);
            m_scene.calls.push_back(
                {{frame.routine->version->program, step->offset}, name.substr(name.rfind('.') + 1), {}});
        }
        return &m_scene.calls[entry->second];
    }

    Moment m_present;
    Scene m_scene;
    /// For each pixel of the screen's memory, its thing or -1.
    std::vector<int> m_owners;
    /// The latest first.
    std::vector<Candidate> m_read;
    std::map<uint32_t, int> m_things;
    std::map<const lang::Instruction*, size_t> m_calls;
};

} // namespace

const Scene::Thing* Scene::thingAt(int x, int y) const {
    const auto found = std::ranges::find_if(
        things, [&](const Thing& thing) { return console::isOnPage(x, y) && thing.pixels[y * side + x]; });
    return found == things.end() ? nullptr : &*found;
}

Scene sceneOf(replay::Timeline& timeline, Moment present) {
    SceneTracer tracer(present);
    observe(timeline, frameAround(timeline, present), tracer);
    return tracer.takeScene(timeline.machine().runtime().console);
}

} // namespace past

#include "debug/pixel_tracer.h"

#include "console/display.h"
#include "lang/builtins/builtins.h"
#include "vm/api/api.h"
#include "vm/runtime/runtime.h"

#include <algorithm>

namespace debug {
namespace {

namespace reg = console::reg;
using cart::layout::side;

} // namespace

std::vector<int> originsOf(const console::Console& console) {
    const auto probe = std::make_unique<console::Console>(console);
    probe->resetDisplayPalette();
    probe->memory.bytes[reg::extraColours] = 0;
    std::vector<int> origins(side * side);
    cart::Picture shown;
    for (int shift = 0; shift < 16; shift += 4) {
        for (int at = 0; at < side * side; ++at)
            console::setPixel(&probe->memory.bytes[reg::screen], at % side, at / side, at >> shift);
        console::present(*probe, shown);
        for (int at = 0; at < side * side; ++at)
            origins[at] |= (shown[at] & 15) << shift;
    }
    return origins;
}

PixelTracer::PixelTracer() : m_saved(std::make_unique<console::Console>()) {
    m_overdraw.pixels.resize(side * side);
}

Overdraw PixelTracer::takeOverdraw(const console::Console& console) {
    Overdraw shown{m_overdraw.strokes, {}, {}, take().sources};
    for (const int origin : originsOf(console))
        shown.pixels.push_back(m_overdraw.pixels[origin % (side * side)]);
    console::present(console, shown.picture);
    return shown;
}

PixelTracer::Screen PixelTracer::screen() const {
    return runtime().console.memory.load<Screen>(reg::screen);
}

int PixelTracer::strokeOf(BuiltIn builtIn) {
    const auto caller =
        std::find_if(stack().rbegin(), stack().rend(), [](const Frame& frame) { return frame.routine; });
    if (caller == stack().rend())
        return -1;
    const Routine& routine = *caller->routine;
    const uint32_t offset = routine.assembly().notes[instructionOf(*caller)].offset;
    if (offset == lang::systemOffset)
        return -1;
    const auto [entry, isNew] = m_strokeIndex.try_emplace(
        {&routine, instructionOf(*caller), reinterpret_cast<uintptr_t>(builtIn)}, m_overdraw.strokes.size());
    if (const vm::Game& game = routine.version->program->game(); isNew)
        m_overdraw.strokes.push_back({std::string(vm::nameOfBuiltIn(builtIn)),
                                      routine.version->names[routine.index],
                                      {game.name, game.source.position(offset)},
                                      lineText(game.source, offset)});
    return entry->second;
}

void PixelTracer::callBuiltIn(lua_State* thread, const TValue* function) {
    Tracer::callBuiltIn(thread, function);
    if (!ttislcf(function))
        return;
    const auto [draws, isNew] = m_draws.try_emplace(fvalue(function));
    if (isNew) {
        const lang::Builtin* builtin = lang::findBuiltin(vm::nameOfBuiltIn(fvalue(function)));
        draws->second = builtin && builtin->effect == lang::Builtin::Effect::Draws;
    }
    if (!draws->second)
        return;
    m_stroke = strokeOf(fvalue(function));
    m_depth = stack().size() - 1;
    m_before = screen();
    rehearse(thread, function);
}

void PixelTracer::rehearse(lua_State* thread, const TValue* function) {
    m_rehearsed = {};
    const auto* const first = reinterpret_cast<const StackValue*>(function);
    const auto count = static_cast<int>(thread->top.p - first);
    lua_State* const idle = runtime().lua.roots().state;
    // A table could have a __tostring, which must not run twice.
    if ((count > 1 && ttistable(&first[1].val)) || !lua_checkstack(idle, count))
        return;

    console::Console& console = runtime().console;
    global_State& heap = *G(idle);
    *m_saved = console;
    const auto before = std::tuple(heap.pico8, heap.gcstp);
    for (int at = 0; at < reg::pageSize; ++at)
        console.memory.bytes[reg::screen + at] = ~m_before[at];
    heap.pico8.observer = nullptr;
    heap.gcstp |= GCSTPGC;
    for (int at = 0; at < count; ++at)
        setobj2s(idle, idle->top.p++, &first[at].val);
    if (lua_pcall(idle, count - 1, 0, 0) != LUA_OK)
        lua_pop(idle, 1);
    for (int at = 0; at < reg::pageSize; ++at)
        m_rehearsed[at] = console.memory.bytes[reg::screen + at] ^ ~m_before[at];
    std::tie(heap.pico8, heap.gcstp) = before;
    console = *m_saved;
}

void PixelTracer::returnTo(CallInfo* call) {
    Tracer::returnTo(call);
    if (m_stroke < 0 || stack().size() > m_depth)
        return;
    const Screen after = screen();
    std::vector<int> drawn;
    for (int at = 0; at < reg::pageSize; ++at) {
        const int written = m_rehearsed[at] | (after[at] ^ m_before[at]);
        for (int half = 0; written && half < 2; ++half) {
            if ((written >> 4 * half & 15) == 0)
                continue;
            Overdraw::Pixel& pixel = m_overdraw.pixels[2 * at + half];
            drawn.push_back(2 * at + half);
            ++pixel.writes;
            if (pixel.strokes.size() == Overdraw::Pixel::mostKept)
                pixel.strokes.erase(pixel.strokes.begin());
            pixel.strokes.push_back(m_stroke);
        }
    }
    m_stroke = -1;
    takeDrawn(drawn);
}

} // namespace debug

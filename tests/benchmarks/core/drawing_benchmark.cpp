#include "console/display.h"
#include "console/draw_state.h"
#include "console/printer.h"
#include "console/random.h"
#include "console/sprites.h"
#include "console/tile_map.h"

#include <benchmark/benchmark.h>

#include <memory>

namespace {

using namespace console;

/// Times `draw`, which takes a console whose sheet and map are noise, and a place that moves over the screen.
template <class Draw>
void drawing(benchmark::State& state, Draw draw) {
    const auto console = std::make_unique<Console>();
    console->boot({}, 0);
    for (int address = 0; address < cart::layout::flags; address += 4)
        console->memory.store(address, nextRandom(console->memory));
    unsigned turn = 0;
    for ([[maybe_unused]] auto iteration : state) {
        turn += 37;
        draw(*console, Point{static_cast<int>(turn % 120), static_cast<int>(turn / 8 % 120)});
        benchmark::ClobberMemory();
    }
}

void print(Console& console, Point at, std::string_view text) {
    moveCursor(console.memory, {at.x / 4, at.y});
    Printer(console.memory, false).advance(console.memory, text);
}

BENCHMARK_CAPTURE(drawing, present, [picture = cart::Picture()](Console& c, Point) mutable { present(c, picture); });
BENCHMARK_CAPTURE(drawing, cls, [](Console& c, Point at) { clearScreen(c.memory, at.x); });
BENCHMARK_CAPTURE(drawing, pset, [](Console& c, Point at) { drawPixel(c.memory, at); });
BENCHMARK_CAPTURE(drawing, line, [](Console& c, Point at) { drawLine(c.memory, at, {64, 64}); });
BENCHMARK_CAPTURE(drawing, rectfill_row,
                  [](Console& c, Point at) { drawRect(c.memory, at, {64, at.y}, Style::Filled); });
BENCHMARK_CAPTURE(drawing, rectfill_screen,
                  [](Console& c, Point) { drawRect(c.memory, {}, {127, 127}, Style::Filled); });
BENCHMARK_CAPTURE(drawing, circfill_3, [](Console& c, Point at) { drawCircle(c.memory, at, 3 << 16, Style::Filled); });
BENCHMARK_CAPTURE(drawing, circfill_40,
                  [](Console& c, Point at) { drawCircle(c.memory, at, 40 << 16, Style::Filled); });
BENCHMARK_CAPTURE(drawing, circ_40, [](Console& c, Point at) { drawCircle(c.memory, at, 40 << 16, Style::Outline); });
BENCHMARK_CAPTURE(drawing, spr, [](Console& c, Point at) { drawSprite(c.memory, at.y, at, {8, 8}, {}); });
BENCHMARK_CAPTURE(drawing, spr_screen_flipped,
                  [](Console& c, Point) { drawSprite(c.memory, 0, {1, 0}, {128, 128}, {true, false}); });
BENCHMARK_CAPTURE(drawing, sspr_32,
                  [](Console& c, Point at) { drawStretched(c.memory, at, {8, 8}, at, {32, 32}, {}); });
BENCHMARK_CAPTURE(drawing, sspr_column,
                  [](Console& c, Point at) { drawStretched(c.memory, at, {1, 8}, {at.x, 0}, {1, 128}, {}); });
BENCHMARK_CAPTURE(drawing, map_screen,
                  [](Console& c, Point at) { drawMap(c.memory, {}, {-at.x, -at.y}, {128, 32}, 0); });
BENCHMARK_CAPTURE(drawing, tline_row, [](Console& c, Point at) {
    drawTexturedLine(c, {0, at.y}, {127, at.y}, {at.x << 16, 0, 0x1800, 0x0700});
});
BENCHMARK_CAPTURE(drawing, tline_column, [](Console& c, Point at) {
    drawTexturedLine(c, {at.x, 0}, {at.x, 127}, {at.x << 16, 0, 0, 0x1700});
});
BENCHMARK_CAPTURE(drawing, print_20, [](Console& c, Point at) { print(c, at, "the quick brown fox!"); });
BENCHMARK_CAPTURE(drawing, print_20_outlined, [](Console& c, Point at) { print(c, at, "\6o1ffthe quick brown fox!"); });

} // namespace

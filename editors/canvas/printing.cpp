#include "canvas/printing.h"

#include "common/picture.h"
#include "console/display.h"
#include "console/printer.h"

namespace canvas {

QImage printed(std::string_view text, const PrintSetup& setup) {
    namespace reg = console::reg;
    constexpr int margin = 3;
    constexpr console::Cycles mostCycles = 1 << 22;
    const auto console = std::make_unique<console::Console>();
    console->boot({}, 0);
    console::Memory& memory = console->memory;
    std::ranges::copy(setup.font, &memory.bytes[reg::customFont]);
    std::ranges::transform(setup.screen, &memory.bytes[reg::displayPalette], cart::colourNumber);
    memory.fill(reg::screen, setup.background * 0x11, reg::pageSize);
    memory.poke(reg::pen, setup.pen);
    memory.poke(reg::textDefaults, setup.usesFont ? 0x81 : 0);
    memory.poke(reg::features, setup.wraps ? reg::feature::wrapText : 0);
    for (const int address : {reg::lineStart, reg::cursorX, reg::cursorY})
        memory.setCursor(address, margin);

    console::Printer printer(memory, false);
    for (console::Cycles cycles = 0; cycles < mostCycles;) {
        const console::Printer::Step step = printer.advance(memory, text);
        cycles = step.kind == console::Printer::Step::Kind::Done ? mostCycles : cycles + step.cycles + 1;
    }
    cart::Picture picture;
    console::present(*console, picture);
    return common::toImage(picture);
}

} // namespace canvas

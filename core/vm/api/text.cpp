#include "console/printer.h"
#include "vm/api/api.h"
#include "vm/api/drawing_arguments.h"

namespace vm {
namespace {

namespace reg = console::reg;

/// A print() under way.
struct Printing {
    console::Printer printer;
    int framesToWait = 0;
    /// Then PICO-8 returns nothing.
    bool hasWaited = false;
};

int resumePrint(Call& call);

/// The text is the first argument. `isKept` tells whether `job` is the last one already.
int continuePrint(Call& call, Printing& job, bool isKept) {
    using Kind = console::Printer::Step::Kind;
    for (;;) {
        Kind kind = Kind::Wait;
        if (job.framesToWait == 0) {
            const console::Printer::Step step = job.printer.advance(call.memory(), viewOf(call[0]));
            call.charge(step.cycles);
            kind = step.kind;
            job.framesToWait = step.frames;
            if (kind == Kind::Sound)
                call.runtime().audio.playText(call.memory().bytes, step.sound);
        }
        if (kind == Kind::Done)
            return job.hasWaited ? 0 : call.pushWholes({job.printer.extent().x, job.printer.extent().y});
        if (kind == Kind::Wait) {
            --job.framesToWait;
            job.hasWaited = true;
        }
        if (kind == Kind::Sound || !call.canPause())
            continue;
        if (!isKept)
            call.keep(job);
        return kind == Kind::Wait ? call.flipThen<resumePrint>() : call.pauseThen<resumePrint>();
    }
}

int resumePrint(Call& call) {
    return continuePrint(call, call.kept<Printing>(call.count() - 1), true);
}

int print(Call& call) {
    if (!call.has(0)) {
        call.chargeLua(17);
        return 0;
    }
    call.chargeLua(call.table(0) ? 79 : 70);
    if (!call.isString(0))
        call.describe(0);
    const bool hasPosition = call.has(2);
    if (hasPosition)
        console::moveCursor(call.memory(), pointAt(call, 1));
    takePen(call, hasPosition ? 3 : 1);
    Printing job{console::Printer(call.memory(), !hasPosition)};
    return continuePrint(call, job, false);
}

int cursor(Call& call) {
    console::Memory& memory = call.memory();
    const console::Point to = pointAt(call, 0);
    const int results =
        call.pushWholes({memory.cursor(reg::cursorX), memory.cursor(reg::cursorY), memory.bytes[reg::pen]});
    console::moveCursor(memory, to);
    takePen(call, 2);
    return results;
}

} // namespace

Bindings textBindings() {
    static constexpr auto bindings = std::to_array<Binding>({
        {"print", native<print>},
        {"cursor", native<cursor>},
    });
    return bindings;
}

} // namespace vm

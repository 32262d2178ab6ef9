#include "vm/live/live_edit.h"

#include "vm/live/code_edit.h"

#include <utility>

namespace vm {
namespace {

using cart::Message;

int partAt(int address) {
    namespace layout = cart::layout;
    if (address < layout::map)
        return EditReport::Sprites;
    if (address < layout::music)
        return address < layout::flags ? EditReport::Map : EditReport::Flags;
    return address < layout::sfx ? EditReport::Music : EditReport::Sounds;
}

/// Only what the user changed is written, so that what the game did to the rest stays. `ram` may be null.
int patchData(const cart::Data& before, const cart::Data& after, cart::Data& rom, console::Memory* ram) {
    int parts = 0;
    for (int address = 0; address < cart::layout::dataSize; ++address) {
        if (before[address] == after[address])
            continue;
        parts |= partAt(address);
        rom[address] = after[address];
        if (ram)
            ram->bytes[address] = after[address];
    }
    return parts;
}

} // namespace

EditReport applyEdit(Runtime& runtime, Game game, bool isRunning) {
    EditReport report;
    const auto before = std::exchange(runtime.editedData, std::make_shared<const cart::Data>(game.data));
    const cart::Data& after = *runtime.editedData;
    const Game& running = runtime.program->game();
    if (running.name == game.name && running.source.text() == game.source.text() && game.source.problems().empty() &&
        !runtime.program->fault() && runtime.breadcrumbs.empty()) {
        report.data = patchData(*before, after, runtime.rom, &runtime.console.memory);
        return report;
    }
    const auto program = std::make_shared<const Program>(std::move(game));
    const std::string& name = program->game().name;
    report.syntaxError = program->fault();

    for (Breadcrumb& caller : runtime.breadcrumbs) {
        if (caller.program->game().name == name) {
            patchData(*before, after, caller.rom, nullptr);
            caller.program = report.syntaxError ? caller.program : program;
        }
    }
    if (runtime.program->game().name != name) {
        const Message message =
            Message::tr("The game has loaded %1. The edit applies when it comes back to this cart.");
        report.leftOut.push_back({{}, message.arg(runtime.program->game().name)});
        return report;
    }

    report.data = patchData(*before, after, runtime.rom, &runtime.console.memory);
    if (report.syntaxError)
        return report;
    if (!isRunning) {
        report.leftOut.push_back({{}, Message::tr("The game is not running, so the edit takes a restart.")});
    } else if (lua_status(runtime.lua.roots().top) == LUA_OK) {
        runtime.program = program; // not one instruction has run
        runtime.lua.load(program);
    } else {
        runtime.program = program;
        editCode(runtime, program, report);
    }
    return report;
}

} // namespace vm

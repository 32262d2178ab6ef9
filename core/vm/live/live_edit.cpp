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

/// Only what the user changed is written, so that what the game did to the rest stays. What the cart has itself
/// put there with cstore() is no change. `ram` may be null.
int patchData(const cart::Data& before, const cart::Data& after, cart::Data& rom, console::Memory* ram) {
    int parts = 0;
    for (int address = 0; address < cart::layout::dataSize; ++address) {
        if (before[address] == after[address] || rom[address] == after[address])
            continue;
        parts |= partAt(address);
        rom[address] = after[address];
        if (ram)
            ram->bytes[address] = after[address];
    }
    return parts;
}

/// Bytes that the game has put to another use since it copied them stay.
int patchBorrowed(BorrowedData& borrowed, const std::shared_ptr<const cart::Data>& edited, console::Memory& ram) {
    const auto before = std::exchange(borrowed.editedData, edited);
    int parts = 0;
    for (int at = 0; at < std::min(borrowed.length, cart::layout::dataSize - borrowed.from); ++at) {
        const int from = borrowed.from + at;
        uint8_t& byte = ram.bytes[(borrowed.to + at) & 0xffff];
        if ((*before)[from] != (*edited)[from] && byte == (*before)[from]) {
            byte = (*edited)[from];
            parts |= partAt(from);
        }
    }
    return parts;
}

} // namespace

EditReport applyEdit(Runtime& runtime, Game game, bool isRunning) {
    EditReport report;
    const auto edited = std::make_shared<const cart::Data>(game.authoredData());
    for (Breadcrumb& caller : runtime.breadcrumbs) {
        if (caller.game->name == game.name) {
            patchData(*std::exchange(caller.editedData, edited), *edited, caller.rom, nullptr);
            caller.game = std::make_shared<const Game>(game);
        }
    }
    for (BorrowedData& borrowed : runtime.borrowed)
        report.data |= borrowed.cart == game.name ? patchBorrowed(borrowed, edited, runtime.console.memory) : 0;

    const Game& running = runtime.program->game();
    if (running.name != game.name) {
        if (report.data == 0)
            report.waitingCart = game.name;
        return report;
    }
    report.data |= patchData(*std::exchange(runtime.editedData, edited), *edited, runtime.rom, &runtime.console.memory);
    if (running.source.text() == game.source.text() && running.source.files() == game.source.files() &&
        game.source.problems().empty() && !runtime.program->fault())
        return report;

    const auto program = std::make_shared<const Program>(std::move(game));
    report.syntaxError = program->fault();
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

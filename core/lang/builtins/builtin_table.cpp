#include "lang/builtins/builtins.h"

#include <algorithm>
#include <ranges>

namespace lang {
namespace {

std::vector<Builtin> tableOfCalls() {
    using enum Builtin::Kind;
    using enum Builtin::Effect;
    using enum Builtin::Trait;
    using enum Role;
    constexpr Role any = Other;
    // Name, kind, effect, traits, and the roles of the arguments.
    return {
        // The main loop
        {"_init", Callback, Anything},
        {"_update", Callback, Anything},
        {"_update60", Callback, Anything},
        {"_draw", Callback, Anything},
        {"flip", Function, Anything},
        {"holdframe", Undocumented, Anything},
        {"time", Function, ReadsConsole, IsLocal},
        {"t", Function, ReadsConsole},
        // Drawing
        {"cls", Function, Draws, TakesNumericString, {{Colour}}},
        {"pset", Function, Draws, IsLocal, {{any, any, Colour}}},
        {"line", Function, Draws, IsLocal, {{any, any, Colour}, {any, any, any, any, Colour}}},
        {"rect", Function, Draws, IsLocal, {{any, any, any, any, Colour}}},
        {"rectfill", Function, Draws, IsLocal, {{any, any, any, any, Colour}}},
        {"rrect", Function, Draws, 0, {{any, any, any, any, any, Colour}}},
        {"rrectfill", Function, Draws, 0, {{any, any, any, any, any, Colour}}},
        {"circ", Function, Draws, IsLocal, {{any, any, any, Colour}}},
        {"circfill", Function, Draws, IsLocal, {{any, any, any, Colour}}},
        {"oval", Function, Draws, IsLocal, {{any, any, any, any, Colour}}},
        {"ovalfill", Function, Draws, IsLocal, {{any, any, any, any, Colour}}},
        {"print", Function, Draws, ShowsText, {{any, Colour}, {any, any, any, Colour}}},
        {"pget", Function, ReadsConsole, IsLocal},
        {"cursor", Function, ChangesConsole, 0, {{any, any, Colour}}},
        {"color", Function, ChangesConsole, IsLocal | TakesNumericString, {{Colour}}},
        {"camera", Function, ChangesConsole},
        {"clip", Function, ChangesConsole, IsLocal},
        {"pal", Function, ChangesConsole, IsLocal | TakesTable, {{any}, {Colour, Colour, any}}},
        {"palt", Function, ChangesConsole, IsLocal, {{any}, {Colour, any}}},
        {"fillp", Function, ChangesConsole, IsLocal, {{FillPattern}}},
        // Sprites and map
        {"spr", Function, Draws, IsLocal, {{Sprite, any, any, SpritesWide, SpritesHigh}}},
        {"sspr", Function, Draws, IsLocal, {{SheetBox, SheetBox, SheetBox, SheetBox}}},
        {"sset", Function, Draws, IsLocal, {{any, any, Colour}}},
        {"map", Function, Draws},
        {"tline", Function, Draws, IsLocal},
        {"mapdraw", Undocumented, Draws},
        {"sget", Function, ReadsConsole, IsLocal},
        {"fget", Function, ReadsConsole, IsLocal, {{Sprite}}},
        {"mget", Function, ReadsConsole, IsLocal | GivesTile},
        {"fset", Function, ChangesConsole, IsLocal, {{Sprite}}},
        {"mset", Function, ChangesConsole, IsLocal, {{any, any, Tile}}},
        // Input and sound
        {"btn", Function, ReadsConsole, TakesNumericString, {{Button}}},
        {"btnp", Function, ReadsConsole, TakesNumericString, {{Button}}},
        {"sfx", Function, ChangesConsole, TakesNumericString, {{Sfx}}},
        {"music", Function, ChangesConsole, TakesNumericString, {{Pattern}}},
        // Numbers
        {"flr", Function, None, IsLocal},
        {"ceil", Function, None, IsLocal},
        {"abs", Function, None},
        {"sgn", Function, None},
        {"min", Function, None, IsLocal},
        {"max", Function, None, IsLocal},
        {"mid", Function, None, IsLocal},
        {"sqrt", Function, None},
        {"cos", Function, None, IsLocal},
        {"sin", Function, None, IsLocal},
        {"atan2", Function, None, IsLocal},
        {"band", Function, None, IsLocal},
        {"bor", Function, None, IsLocal},
        {"bxor", Function, None, IsLocal},
        {"bnot", Function, None, IsLocal},
        {"shl", Function, None, IsLocal},
        {"shr", Function, None, IsLocal},
        {"lshr", Function, None, IsLocal},
        {"rotl", Function, None, IsLocal},
        {"rotr", Function, None, IsLocal},
        {"rnd", Function, ChangesConsole, TakesNumericString | TakesTable},
        {"srand", Function, ChangesConsole, IsLocal | TakesNumericString},
        // Tables
        {"add", Function, Anything, IsLocal},
        {"del", Function, Anything, IsLocal},
        {"deli", Function, Anything, IsLocal},
        {"rawset", Function, Anything},
        {"all", Function, Anything},
        {"pairs", Function, Anything},
        {"ipairs", Function, Anything},
        {"pack", Function, Anything},
        {"count", Function, ReadsTables},
        {"next", Function, ReadsTables},
        {"inext", Function, ReadsTables},
        {"unpack", Function, ReadsTables},
        {"select", Function, ReadsTables},
        {"getmetatable", Function, ReadsTables},
        {"rawget", Function, ReadsTables},
        {"rawlen", Function, ReadsTables},
        {"rawequal", Function, ReadsTables},
        {"foreach", Function, CallsBack},
        {"setmetatable", Function, CallsBack},
        // Strings
        {"sub", Function, None, IsLocal},
        {"split", Function, None},
        {"chr", Function, None, IsLocal},
        {"ord", Function, None, IsLocal},
        {"tonum", Function, None, IsLocal},
        {"type", Function, None},
        {"tostr", Function, ReadsTables, IsLocal},
        {"tostring", Undocumented, ReadsTables},
        // Coroutines
        {"cocreate", Function, Anything},
        {"yield", Function, Anything},
        {"coresume", Function, CallsBack},
        {"costatus", Function, ReadsTables},
        // Memory and files
        {"peek", Function, ReadsConsole, IsLocal | TakesNumericString},
        {"peek2", Function, ReadsConsole, IsLocal | TakesNumericString},
        {"peek4", Function, ReadsConsole, IsLocal | TakesNumericString},
        {"dget", Function, ReadsConsole, TakesNumericString},
        {"stat", Function, ReadsConsole, TakesNumericString},
        {"poke", Function, Draws, IsLocal},
        {"poke2", Function, Draws, IsLocal},
        {"poke4", Function, Draws, IsLocal},
        {"memcpy", Function, Draws, IsLocal},
        {"memset", Function, Draws, IsLocal},
        {"dset", Function, ChangesConsole},
        {"reload", Function, Anything, 0, {{any, any, any, CartName}}},
        {"cstore", Function, Anything, 0, {{any, any, any, CartName}}},
        {"cartdata", Function, Anything},
        {"load", Function, Anything, 0, {{CartName}}},
        {"ls", Function, Anything},
        // The system
        {"printh", Function, Anything, ShowsText},
        {"assert", Function, Anything},
        {"stop", Function, Anything},
        {"trace", Function, Anything},
        {"menuitem", Function, Anything},
        {"run", Function, Anything},
        {"reset", Function, Anything},
        {"extcmd", Function, Anything},
        {"serial", Function, Anything},
        {"dir", Internal, Anything},
        {"_mainloop", Internal, Anything},
        {"_pausemenu", Internal, Anything},
        {"_set_fps", Internal, Anything},
        {"_update_buttons", Internal, Anything},
        {"__flip", Internal, Anything},
        {"__trace", Internal, Anything},
        {"__type", Internal, Anything},
    };
}

constexpr std::string_view idleNames =
    "backup cd exit export folder help import info install_demos install_games keyconfig login mkdir reboot save "
    "scoresub shutdown splore set_draw_slice _get_menu_item_selected _map_display _mark_cpu _menuitem "
    "_set_mainloop_exists _startframe _update_framerate";

constexpr std::string_view glyphNames = "\x80 \x81 \x82 \x83 \x84 \x85 \x86 \x87 \x88 \x89 \x8a \x8b \x8c \x8d \x8e "
                                        "\x8f \x90 \x91 \x92 \x93 \x94 \x95 \x96 \x97 \x98 \x99";

std::vector<Builtin> sortedTable() {
    std::vector<Builtin> all = tableOfCalls();
    for (const auto& [names, kind] : {std::pair(idleNames, Builtin::Kind::Idle), {glyphNames, Builtin::Kind::Glyph}}) {
        for (const auto name : std::views::split(names, ' '))
            all.push_back({{name.begin(), name.end()}, kind});
    }
    std::ranges::sort(all, {}, &Builtin::name);
    return all;
}

} // namespace

std::span<const Builtin> builtins() {
    static const std::vector<Builtin> all = sortedTable();
    return all;
}

} // namespace lang

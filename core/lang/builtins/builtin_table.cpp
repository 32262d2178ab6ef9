#include "lang/builtins/builtins.h"

#include <algorithm>
#include <ranges>

namespace lang {
namespace {

std::vector<Builtin> tableOfCalls() {
    using enum Builtin::Kind;
    using enum Builtin::Effect;
    using enum Builtin::Trait;
    using enum Builtin::Gives;
    using enum Role;
    constexpr Role any = Other;
    constexpr int many = Builtin::anyNumber;
    // Name, kind, effect, the most arguments, the result, traits, and the roles of the arguments.
    return {
        // The main loop
        {"_init", Callback, Anything, 0, Nothing},
        {"_update", Callback, Anything, 0, Nothing},
        {"_update60", Callback, Anything, 0, Nothing},
        {"_draw", Callback, Anything, 0, Nothing},
        {"flip", Function, Anything, 0, Nothing},
        {"holdframe", Undocumented, Anything, 0, Nothing},
        {"time", Function, ReadsConsole, 0, Number, IsLocal | OnlyComputes},
        {"t", Function, ReadsConsole, 0, Number, OnlyComputes},
        // Drawing
        {"cls", Function, Draws, 1, Nothing, TakesNumericString, {{Colour}}},
        {"pset", Function, Draws, 3, Nothing, IsLocal, {{any, any, Colour}}},
        {"line", Function, Draws, 5, Nothing, IsLocal, {{any, any, Colour}, {any, any, any, any, Colour}}},
        {"rect", Function, Draws, 5, Nothing, IsLocal, {{any, any, any, any, Colour}}},
        {"rectfill", Function, Draws, 5, Nothing, IsLocal, {{any, any, any, any, Colour}}},
        {"rrect", Function, Draws, 6, Nothing, 0, {{any, any, any, any, any, Colour}}},
        {"rrectfill", Function, Draws, 6, Nothing, 0, {{any, any, any, any, any, Colour}}},
        {"circ", Function, Draws, 4, Nothing, IsLocal, {{any, any, any, Colour}}},
        {"circfill", Function, Draws, 4, Nothing, IsLocal, {{any, any, any, Colour}}},
        {"oval", Function, Draws, 5, Nothing, IsLocal, {{any, any, any, any, Colour}}},
        {"ovalfill", Function, Draws, 5, Nothing, IsLocal, {{any, any, any, any, Colour}}},
        {"print", Function, Draws, 4, Number, ShowsText, {{ScreenText, Colour}, {ScreenText, any, any, Colour}}},
        {"pget", Function, ReadsConsole, 2, Number, IsLocal | OnlyComputes},
        {"cursor", Function, ChangesConsole, 3, Number, 0, {{any, any, Colour}}},
        {"color", Function, ChangesConsole, 1, Number, IsLocal | TakesNumericString, {{Colour}}},
        {"camera", Function, ChangesConsole, 2, Number},
        {"clip", Function, ChangesConsole, 5, Number, IsLocal},
        {"pal", Function, ChangesConsole, 3, Number, IsLocal | TakesTable, {{Palette}, {Colour, Colour, any}}},
        {"palt", Function, ChangesConsole, 2, Number, IsLocal, {{any}, {Colour, any}}},
        {"fillp", Function, ChangesConsole, 1, Number, IsLocal, {{FillPattern}}},
        // Sprites and map
        {"spr", Function, Draws, 7, Nothing, IsLocal, {{Sprite, any, any, SpritesWide, SpritesHigh}}},
        {"sspr", Function, Draws, 10, Nothing, IsLocal, {{SheetBox, SheetBox, SheetBox, SheetBox}}},
        {"sset", Function, Draws, 3, Nothing, IsLocal, {{any, any, Colour}}},
        {"map", Function, Draws, 7, Nothing, 0, {{any, any, any, any, any, any, Flags}}},
        {"tline", Function, Draws, 9, Nothing, IsLocal, {{any, any, any, any, any, any, any, any, Flags}}},
        {"mapdraw", Undocumented, Draws, 7, Nothing},
        {"sget", Function, ReadsConsole, 2, Number, IsLocal | OnlyComputes},
        {"fget", Function, ReadsConsole, 2, Plain, IsLocal | OnlyComputes, {{Sprite, Flag}}},
        {"mget", Function, ReadsConsole, 2, Number, IsLocal | GivesTile | OnlyComputes},
        {"fset", Function, ChangesConsole, 3, Nothing, IsLocal, {{Sprite, Flags}, {Sprite, Flag, any}}},
        {"mset", Function, ChangesConsole, 3, Nothing, IsLocal, {{any, any, Tile}}},
        // Input and sound
        {"btn", Function, ReadsConsole, 2, Plain, TakesNumericString | OnlyComputes, {{Button}}},
        {"btnp", Function, ReadsConsole, 2, Plain, TakesNumericString | OnlyComputes, {{Button}}},
        {"sfx", Function, ChangesConsole, 4, Nothing, TakesNumericString, {{Sfx}}},
        {"music", Function, ChangesConsole, 3, Nothing, TakesNumericString, {{Pattern}}},
        // Numbers
        {"flr", Function, None, 1, Number, IsLocal | OnlyComputes},
        {"ceil", Function, None, 1, Number, IsLocal | OnlyComputes},
        {"abs", Function, None, 1, Number, OnlyComputes},
        {"sgn", Function, None, 1, Number, OnlyComputes},
        {"min", Function, None, 2, Number, IsLocal | OnlyComputes},
        {"max", Function, None, 2, Number, IsLocal | OnlyComputes},
        {"mid", Function, None, 3, Number, IsLocal | OnlyComputes},
        {"sqrt", Function, None, 1, Number, OnlyComputes},
        {"cos", Function, None, 1, Number, IsLocal | OnlyComputes},
        {"sin", Function, None, 1, Number, IsLocal | OnlyComputes},
        {"atan2", Function, None, 2, Number, IsLocal | OnlyComputes},
        {"band", Function, None, 2, Number, IsLocal | OnlyComputes},
        {"bor", Function, None, 2, Number, IsLocal | OnlyComputes},
        {"bxor", Function, None, 2, Number, IsLocal | OnlyComputes},
        {"bnot", Function, None, 1, Number, IsLocal | OnlyComputes},
        {"shl", Function, None, 2, Number, IsLocal | OnlyComputes},
        {"shr", Function, None, 2, Number, IsLocal | OnlyComputes},
        {"lshr", Function, None, 2, Number, IsLocal | OnlyComputes},
        {"rotl", Function, None, 2, Number, IsLocal | OnlyComputes},
        {"rotr", Function, None, 2, Number, IsLocal | OnlyComputes},
        {"rnd", Function, ChangesConsole, 1, Objects, TakesNumericString | TakesTable},
        {"srand", Function, ChangesConsole, 1, Nothing, IsLocal | TakesNumericString},
        // Tables
        {"add", Function, Anything, 3, Objects, IsLocal},
        {"del", Function, Anything, 2, Objects, IsLocal},
        {"deli", Function, Anything, 2, Objects, IsLocal},
        {"rawset", Function, Anything, 3, Objects},
        {"all", Function, Anything, 1, Objects},
        {"pairs", Function, Anything, 1, Objects},
        {"ipairs", Function, Anything, 1, Objects},
        {"pack", Function, Anything, many, Objects},
        {"count", Function, ReadsTables, 2, Number},
        {"next", Function, ReadsTables, 2, Objects},
        {"inext", Function, ReadsTables, 2, Objects},
        {"unpack", Function, ReadsTables, 3, Objects},
        {"select", Function, ReadsTables, many, Objects},
        {"getmetatable", Function, ReadsTables, 1, Objects},
        {"rawget", Function, ReadsTables, 2, Objects},
        {"rawlen", Function, ReadsTables, 1, Number},
        {"rawequal", Function, ReadsTables, 2, Boolean},
        {"foreach", Function, CallsBack, 2, Objects},
        {"setmetatable", Function, CallsBack, 2, Objects},
        // Strings
        {"sub", Function, None, 3, Text, IsLocal},
        {"split", Function, None, 3, Objects},
        {"chr", Function, None, many, Text, IsLocal},
        {"ord", Function, None, 3, Number, IsLocal},
        {"tonum", Function, None, 2, Number, IsLocal},
        {"type", Function, None, 1, Text},
        {"tostr", Function, ReadsTables, 2, Text, IsLocal},
        {"tostring", Undocumented, ReadsTables, 1, Text},
        // Coroutines
        {"cocreate", Function, Anything, 1, Objects},
        {"yield", Function, Anything, many, Objects},
        {"coresume", Function, CallsBack, many, Objects},
        {"costatus", Function, ReadsTables, 1, Text},
        // Memory and files
        {"peek", Function, ReadsConsole, 2, Number, IsLocal | TakesNumericString | OnlyComputes, {{Address}}},
        {"peek2", Function, ReadsConsole, 2, Number, IsLocal | TakesNumericString | OnlyComputes, {{Address}}},
        {"peek4", Function, ReadsConsole, 2, Number, IsLocal | TakesNumericString | OnlyComputes, {{Address}}},
        {"dget", Function, ReadsConsole, 1, Number, TakesNumericString},
        {"stat", Function, ReadsConsole, 2, Plain, TakesNumericString, {{Stat}}},
        {"poke", Function, Draws, many, Nothing, IsLocal, {{Address}}},
        {"poke2", Function, Draws, many, Nothing, IsLocal, {{Address}}},
        {"poke4", Function, Draws, many, Nothing, IsLocal, {{Address}}},
        {"memcpy", Function, Draws, 3, Nothing, IsLocal, {{Address, Address}}},
        {"memset", Function, Draws, 3, Nothing, IsLocal, {{Address}}},
        {"dset", Function, ChangesConsole, 2, Nothing},
        {"reload", Function, Anything, 4, Number, 0, {{Address, Address, any, CartName}}},
        {"cstore", Function, Anything, 4, Number, 0, {{Address, Address, any, CartName}}},
        {"cartdata", Function, Anything, 1, Boolean},
        {"load", Function, Anything, 3, Boolean, 0, {{CartName}}},
        {"ls", Function, Anything, 1, Objects},
        // The system
        {"printh", Function, Anything, 4, Nothing, ShowsText},
        {"assert", Function, Anything, many, Objects},
        {"stop", Function, Anything, 4, Nothing},
        {"trace", Function, Anything, 3, Text},
        {"menuitem", Function, Anything, 3, Objects},
        {"run", Function, Anything, 1, Nothing},
        {"reset", Function, Anything, 0, Nothing},
        {"extcmd", Function, Anything, 3, Nothing},
        {"serial", Function, Anything, 3, Number, 0, {{any, Address}}},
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

struct DefaultArguments {
    std::string_view name;
    size_t from;
    std::string_view values;
};

constexpr auto defaultArguments = std::to_array<DefaultArguments>({
    {"btn", 1, "0"},       {"btnp", 1, "0"},     {"camera", 0, "0,0"}, {"cls", 0, "0"},   {"max", 1, "0"},
    {"mid", 2, "0"},       {"min", 1, "0"},      {"music", 1, "0"},    {"music", 2, "0"}, {"pal", 2, "0"},
    {"rnd", 0, "1"},       {"sfx", 1, "-1"},     {"sfx", 2, "0"},      {"spr", 3, "1,1"}, {"spr", 5, "false"},
    {"spr", 6, "false"},   {"sspr", 8, "false"}, {"sspr", 9, "false"}, {"map", 6, "0"},   {"fillp", 0, "0"},
    {"split", 1, "\",\""},
});

constexpr std::string_view idleNames =
    "backup cd exit export folder help import info install_demos install_games keyconfig login mkdir reboot save "
    "scoresub shutdown splore set_draw_slice _get_menu_item_selected _map_display _mark_cpu _menuitem "
    "_set_mainloop_exists _startframe _update_framerate";

constexpr std::string_view glyphNames = "\x80 \x81 \x82 \x83 \x84 \x85 \x86 \x87 \x88 \x89 \x8a \x8b \x8c \x8d \x8e "
                                        "\x8f \x90 \x91 \x92 \x93 \x94 \x95 \x96 \x97 \x98 \x99";

std::vector<Builtin> sortedTable() {
    std::vector<Builtin> all = tableOfCalls();
    for (const auto& [name, from, values] : defaultArguments)
        std::ranges::find(all, name, &Builtin::name)->defaults.emplace_back(from, values);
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

#include "lang/builtins/builtins.h"

#include <algorithm>
#include <ranges>
#include <vector>

namespace lang {
namespace {

constexpr std::string_view localFunctions =
    "time sub chr ord tostr tonum add del deli clip color pal palt fillp pget pset sget sset fget fset circ circfill "
    "rect rectfill oval ovalfill line spr sspr mget mset tline peek poke peek2 poke2 peek4 poke4 memcpy memset max min "
    "mid flr ceil cos sin atan2 srand band bor bxor bnot shl shr lshr rotl rotr";

constexpr std::string_view globalFunctions =
    "abs all assert btn btnp camera cartdata cls cocreate coresume costatus count cstore cursor dget dset extcmd flip "
    "foreach getmetatable inext ipairs load ls map menuitem music next pack pairs print printh rawequal rawget rawlen "
    "rawset reload reset rnd rrect rrectfill run select serial setmetatable sfx sgn split sqrt stat stop t trace type "
    "unpack yield";

constexpr std::string_view callbacks = "_init _update _update60 _draw";

constexpr std::string_view hidden =
    "tostring mapdraw holdframe dir backup cd exit export folder help import info install_demos install_games "
    "keyconfig login mkdir reboot save scoresub shutdown splore set_draw_slice _get_menu_item_selected _mainloop "
    "_map_display _mark_cpu _menuitem _pausemenu _set_fps _set_mainloop_exists _startframe _update_buttons "
    "_update_framerate __flip __trace __type";

constexpr std::string_view glyphs = "\x80 \x81 \x82 \x83 \x84 \x85 \x86 \x87 \x88 \x89 \x8a \x8b \x8c \x8d \x8e \x8f "
                                    "\x90 \x91 \x92 \x93 \x94 \x95 \x96 \x97 \x98 \x99";

std::vector<Builtin> makeBuiltins() {
    std::vector<Builtin> all;
    const auto add = [&all](std::string_view names, Builtin::Kind kind, bool isLocal = false) {
        for (const auto name : std::views::split(names, ' '))
            all.push_back({{name.begin(), name.end()}, kind, isLocal});
    };
    add(localFunctions, Builtin::Kind::Function, true);
    add(globalFunctions, Builtin::Kind::Function);
    add(callbacks, Builtin::Kind::Callback);
    add(hidden, Builtin::Kind::Hidden);
    add(glyphs, Builtin::Kind::Glyph);
    std::ranges::sort(all, {}, &Builtin::name);
    return all;
}

} // namespace

std::span<const Builtin> builtins() {
    static const std::vector<Builtin> all = makeBuiltins();
    return all;
}

const Builtin* findBuiltin(std::string_view name) {
    const auto all = builtins();
    const auto found = std::ranges::lower_bound(all, name, {}, &Builtin::name);
    return found != all.end() && found->name == name ? &*found : nullptr;
}

} // namespace lang

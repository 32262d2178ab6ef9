#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lang {

/// What an argument of a built-in stands for, where that matters to an editor.
enum class Role {
    Other,
    Colour,
    Sprite,
    /// A sprite that is put on the map.
    Tile,
    /// The number of a sprite's flag; and some flags, a bit each.
    Flag,
    Flags,
    /// A table of what each colour becomes.
    Palette,
    /// What is printed on the screen.
    ScreenText,
    /// In sprites.
    SpritesWide,
    SpritesHigh,
    /// Four in a row, in pixels: x, y, width and height.
    SheetBox,
    Sfx,
    Pattern,
    Button,
    FillPattern,
    CartName,
    /// In RAM.
    Address,
    /// The number of a `stat`.
    Stat,
};

/// A name that means something before a cart's code has run. All that the studio knows of it, but for its code and its
/// help, is its row in builtin_table.cpp.
struct Builtin {
    enum class Kind {
        /// A function of PICO-8's manual.
        Function,
        /// One that the manual leaves out, but that carts use.
        Undocumented,
        /// Defined by the cart and called by the console, such as `_draw`.
        Callback,
        /// A button or a fill pattern.
        Glyph,
        /// Part of PICO-8's own main loop or prompt.
        Internal,
        /// Likewise, and it does nothing for a cart. It needs no code.
        Idle,
    };

    /// The most that a call does.
    enum class Effect {
        /// Its result depends on its arguments alone.
        None,
        /// It looks at tables or coroutines, which may run a metamethod.
        ReadsTables,
        ReadsConsole,
        /// It changes the console's memory, sound or random numbers, but no pixel of the screen.
        ChangesConsole,
        /// It may change pixels of the screen too.
        Draws,
        /// It may change tables, let time pass, or reach outside the console.
        Anything,
        /// Likewise, and it calls, or arranges calls of, the cart's functions.
        CallsBack,
    };

    enum class Gives {
        Nothing,
        Number,
        Boolean,
        Text,
        /// A number or a boolean; or for `stat`, text too.
        Plain,
        /// It takes or gives tables or functions, and has a rule of its own in shapes/builtin_flow.cpp.
        Objects,
    };
    static constexpr int anyNumber = -1;

    enum Trait {
        /// PICO-8 keeps it in a local of the top level, so it stays in sight under any `_ENV`.
        IsLocal = 1 << 0,
        /// Its first argument may be a numeral in a string, for the same result and cycles.
        TakesNumericString = 1 << 1,
        /// It reads all of a table that it is given.
        TakesTable = 1 << 2,
        /// It shows its text, which may run `__tostring`, and looks nothing up by it.
        ShowsText = 1 << 3,
        /// Its result is a tile of the map.
        GivesTile = 1 << 4,
        /// Whatever it is given, it gives one number or boolean, allocates nothing and cannot fail. A second argument
        /// of a peek is the exception.
        OnlyComputes = 1 << 5,
    };

    /// P8SCII.
    std::string_view name;
    Kind kind = Kind::Function;
    Effect effect = Effect::Anything;
    /// The most arguments that it takes.
    int arguments = anyNumber;
    Gives gives = Gives::Plain;
    unsigned traits = 0;
    /// The roles of its arguments. A call has the first of these forms that is long enough, or else the last.
    std::vector<std::vector<Role>> forms{};

    /// Last arguments that may be left out for the same result: the place of the first, from 0, and how they are
    /// spelled.
    std::vector<std::pair<size_t, std::string_view>> defaults{};

    bool has(Trait trait) const { return traits & trait; }
    bool onlyReads() const { return effect <= Effect::ReadsConsole; }
    /// Whether completion offers it before the code has used it.
    bool isOffered() const { return kind == Kind::Function || kind == Kind::Callback || kind == Kind::Glyph; }
    bool hasHelp() const { return kind <= Kind::Callback; }
    /// In a call with `count` arguments.
    Role roleOf(size_t argument, size_t count) const;
};

/// The glyphs from this code on are variables: six are buttons, and the rest transparent fill patterns.
constexpr int firstValuedGlyph = 128;
constexpr auto glyphValues = std::to_array<uint32_t>({
    0x0000'8000, 0x5a5a'8000, 0x511f'8000, 0x0003'0000, 0x7d7d'8000, 0xb81d'8000, 0xf99f'8000, 0x51bf'8000, 0xb5bf'8000,
    0x999f'8000, 0xb11f'8000, 0x0000'0000, 0xa0e0'8000, 0x9b3f'8000, 0x0004'0000, 0xb1bf'8000, 0xf5ff'8000, 0x0001'0000,
    0xb15f'8000, 0x1b1f'8000, 0x0002'0000, 0xf5bf'8000, 0x7adf'8000, 0x0005'0000, 0x0f0f'8000, 0x5555'8000,
});

/// The callbacks that the main loop calls.
constexpr auto frameCallbacks = std::to_array<std::string_view>({"_update", "_update60", "_draw"});

/// Sorted by name.
std::span<const Builtin> builtins();

/// Null if there is none.
const Builtin* findBuiltin(std::string_view name);

/// The names of those that are local, with commas between them.
std::string localBuiltins();

} // namespace lang

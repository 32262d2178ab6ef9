#pragma once

#include "cart/model/cart.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>

/// The data sections of a .p8 file, each a table with one row a line.
namespace cart::p8 {

enum class Spelling { Pixels, Label, Bytes, Sfx, Music };

struct Table {
    std::string_view name;
    Spelling spelling;
    /// In the cart's data; 0 for the label, which has its own.
    int address;
    int rowBytes;
    int rowCount;
    /// Characters in a full line.
    size_t width;
    /// PICO-8 writes all of its rows or none.
    bool whole;
    bool blankLineAfter;
};

/// In the order that PICO-8 writes them.
constexpr std::array<Table, 6> tables{{
    {"gfx", Spelling::Pixels, layout::sheet, 64, 128, 128, false, false},
    {"label", Spelling::Label, 0, 128, 128, 128, true, true},
    {"gff", Spelling::Bytes, layout::flags, 128, 2, 256, true, false},
    {"map", Spelling::Bytes, layout::map, 128, 32, 256, false, false},
    {"sfx", Spelling::Sfx, layout::sfx, layout::sfxSize, layout::sfxCount, 168, false, false},
    {"music", Spelling::Music, layout::music, layout::patternSize, layout::patternCount, 11, false, true},
}};

/// Parts each line of one section, in order, into digits and a comment. Authors do write Lua's comments there.
class RowSplitter {
public:
    /// Either may be empty. Neither has blanks at its ends.
    struct Line {
        std::string_view digits, comment;
    };

    Line split(std::string_view line);

private:
    /// Between a line that starts with `--[[` and the one with its `]]`.
    bool m_isInBlock = false;
};

/// Empty for the label of a cart that has none.
std::span<const uint8_t> rowOf(const Cart& cart, const Table& table, int row);

/// A short line is filled with zeros, and the rest of a long one is ignored. Returns where a character is that does
/// not belong, if there is one.
std::optional<size_t> readRow(const Table& table, std::string_view line, std::span<uint8_t> row);

std::string writeRow(const Table& table, std::span<const uint8_t> row);

} // namespace cart::p8

#pragma once

#include "lang/analysis/analysis.h"

#include <array>
#include <bitset>

namespace lang {

/// Statements that put a custom font into memory, with all its bytes spelled out.
struct FontSnippet {
    static constexpr int address = 0x5600, size = 0x800;
    /// Of the header, in place of the glyphs 0-15.
    static constexpr int headerSize = 128;

    Range range;
    std::array<uint8_t, size> bytes{};
    /// It also makes the font that of every print().
    bool isForAllText = false;
    /// These are written even if they are 0. Memory is taken to hold 0 in the others.
    std::bitset<size> cleared;
    /// What its string prints besides.
    std::string before, after;
    /// Nothing else stands on its lines.
    bool isAlone = true;
};

/// In the order of the code. It knows `poke`, `poke2` and `poke4` of numerals, of `unpack` and of `ord`, and a printed
/// string with `\^@` or `\^!`. Such statements in a row are one font.
std::vector<FontSnippet> findFonts(const Analysis& analysis);

/// One printed string: two tokens.
std::string fontCode(const FontSnippet& font);

} // namespace lang

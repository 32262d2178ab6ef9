#pragma once

#include "cart/pictures/png.h"
#include "lang/literals/fonts.h"

#include <QSize>

#include <span>

/// A custom font, as it lies in memory.
namespace font {

using FontBytes = std::array<uint8_t, lang::FontSnippet::size>;
using FontView = std::span<const uint8_t>;

/// The bytes of the header.
enum Setting { Width, WideWidth, Height, OffsetX, OffsetY, Switches, TabWidth };
constexpr int firstCode = 16, firstWideCode = 128, codeCount = 256;
/// How far a glyph's width may be from the font's.
constexpr int mostNarrower = 4, mostWider = 3;

struct GlyphMetrics {
    /// How far the cursor goes on, and the most that is drawn.
    int width = 0;
    /// It is drawn a pixel higher.
    bool isRaised = false;
};

int usualWidth(FontView font, int code);
GlyphMetrics metricsOf(FontView font, int code);
/// The width is brought into range.
void setMetrics(std::span<uint8_t> font, int code, GlyphMetrics metrics);

/// Makes each glyph that has ink as wide as that and a gap, as far as PICO-8 lets it.
void fitWidths(std::span<uint8_t> font);

FontBytes builtInFont();

/// How the glyphs lie in a picture: in cells, row by row.
struct GlyphLayout {
    QSize cell{8, 8};
    int firstCode = 0;
};

GlyphLayout guessLayout(const cart::Image& image);
/// Ink is whatever is neither transparent nor the background. A glyph is the top left 8×8 pixels of its cell.
FontBytes fontIn(const cart::Image& image, const GlyphLayout& layout);

} // namespace font

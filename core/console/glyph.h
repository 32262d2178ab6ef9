#pragma once

#include "cart/model/font.h"
#include "console/canvas.h"

namespace console {

/// How glyphs are dressed: the switches of print().
struct TextStyle {
    bool padding = true;
    bool wide = false, tall = false, stripey = false, pinball = false;
    bool inverted = false, solid = false, underlined = false;
    /// Both colours of a pen.
    int background = 0;
    /// The neighbours to draw, a bit each; 0 for no outline.
    int outline = 0;
    int outlineColour = 0;
    bool hollow = false;

    /// Whether a glyph is just its ink.
    bool isBare() const { return !(wide || tall || pinball || inverted || solid || underlined || outline); }
    int scaleX() const { return wide || pinball ? 2 : 1; }
    int scaleY() const { return tall || pinball ? 2 : 1; }
};

/// A glyph in its place on the screen. The size is before any doubling.
struct GlyphCell {
    cart::font::Glyph rows{};
    Point corner;
    Point size;
    bool isPadded = true;
};

/// Draws glyphs that have no style, at little cost for each. It keeps what the registers held when it was made.
class BareGlyphs {
public:
    explicit BareGlyphs(Memory& memory);
    Cycles draw(const GlyphCell& cell) const;

private:
    uint8_t* m_screen;
    Box m_clip;
    uint64_t m_colour;
};

/// Draws background, outline, ink and underline, in the pen's colour.
Cycles drawGlyph(Memory& memory, const GlyphCell& cell, const TextStyle& style);

} // namespace console

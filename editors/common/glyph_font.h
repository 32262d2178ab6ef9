#pragma once

#include <QFont>

/// Few systems have a font with PICO-8's glyphs, so we make one from the console's own table. See glyph_text.h.
namespace common {

/// P8SCII as a TrueType font, with every table and checksum that Windows asks for.
QByteArray glyphFontFile();

/// Call once, before making widgets. The application's font then falls back on the glyphs.
void installGlyphFont();

/// At this size, and its multiples, a glyph's pixels are whole pixels.
constexpr int codePixelSize = 14;

/// The system's fixed-width font, with the glyphs.
QFont codeFont(int pixelSize = codePixelSize);

} // namespace common

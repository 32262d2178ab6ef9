#pragma once

#include <QList>
#include <QString>

namespace code {

/// What a P8SCII character that no keyboard has is called, such as "heart" or "hiragana ka".
QString glyphName(int code);
/// Shift and a letter type these in PICO-8.
constexpr int firstLetteredGlyph = 128, letteredGlyphs = 26;
/// All that have a name, the lettered ones first.
QList<int> namedGlyphs();

} // namespace code

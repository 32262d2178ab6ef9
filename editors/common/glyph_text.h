#pragma once

#include "cart/model/message.h"

#include <QString>

#include <string>
#include <string_view>
#include <vector>

/// In widgets, each P8SCII character that is not plain ASCII is one private-use code point, which the font of
/// glyph_font.h draws. This is "shown" text; files and the clipboard have Unicode stand-ins in UTF-8.
namespace common {

constexpr char16_t firstGlyph = 0xe100;

constexpr QChar glyph(uint8_t code) {
    return QChar(firstGlyph + code);
}

/// Any bytes will do, and the result passes through a QTextDocument unaltered. `offsets` gets the byte at which
/// each QChar starts, and then the size of `utf8`.
QString toShown(std::string_view utf8, std::vector<size_t>* offsets = nullptr);

/// The same P8SCII, in its usual spelling.
std::string fromShown(QStringView shown, std::vector<size_t>* offsets = nullptr);

/// A message of the core in the user's language.
QString translated(const cart::Message& message);
/// The same, with what it quotes of a cart as shown text. Its own words stay, as kana in them are not glyphs.
QString shownMessage(const cart::Message& message);

/// Prose with only the six buttons as glyphs, since few fonts have their emoji.
QString withButtonGlyphs(QString prose);

} // namespace common

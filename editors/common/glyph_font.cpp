#include "common/glyph_font.h"

#include "cart/model/font.h"
#include "common/glyph_text.h"
#include "platform/qt/window_system.h"

#include <QApplication>
#include <QFontDatabase>
#include <QFontInfo>
#include <QRect>
#include <QtEndian>

#include <map>

namespace common {
namespace {

constexpr QStringView family = u"Cartwright Glyphs";

// In font units. The cell is that of the usual fixed-width fonts, and five pixels are as high as their capitals.
constexpr int pixel = 200, em = 7 * pixel, cell = 843, ascent = 6 * pixel, descent = pixel;
constexpr int glyphCount = 1 + 256;

/// TrueType is made of big-endian 16-bit words; a 32-bit field is written as two.
QByteArray words(std::initializer_list<qsizetype> values) {
    QByteArray bytes;
    for (const qsizetype value : values)
        bytes.append(static_cast<char>(value >> 8)).append(static_cast<char>(value));
    return bytes;
}

/// A control code, which has no picture, is its hex digit over a bar. The console's buttons are all dark discs, which
/// at this size look alike, so they are plain signs here.
cart::font::Glyph pictureOf(uint8_t code) {
    switch (code) {
    case 139: return {0x04, 0x06, 0x7f, 0x06, 0x04};
    case 145: return {0x10, 0x30, 0x7f, 0x30, 0x10};
    case 148: return {0x08, 0x1c, 0x3e, 0x7f, 0x08};
    case 131: return {0x08, 0x7f, 0x3e, 0x1c, 0x08};
    case 142: return {0x1c, 0x22, 0x22, 0x22, 0x1c};
    case 151: return {0x63, 0x36, 0x1c, 0x36, 0x63};
    default: break;
    }
    if (code >= 16)
        return cart::font::glyph(code);
    cart::font::Glyph picture = cart::font::glyph(std::string_view("0123456789abcdef")[code]);
    picture[6] = 0b111;
    return picture;
}

/// One rectangle for each run of pixels in a row.
QByteArray outlineOf(uint8_t code) {
    const cart::font::Glyph picture = pictureOf(code);
    QByteArray ends;
    QByteArray xs;
    QByteArray ys;
    int points = 0;
    QPoint pen;
    for (int row = 0; row < std::ssize(picture); ++row) {
        for (int x = 0; x < 8; ++x) {
            const int left = x * pixel;
            while (picture[row] >> x & 1)
                ++x;
            const int right = x * pixel;
            if (right == left)
                continue;
            const int top = (cart::font::inkHeight - row) * pixel;
            for (const QPoint corner :
                 {QPoint(left, top - pixel), QPoint(left, top), QPoint(right, top), QPoint(right, top - pixel)}) {
                xs += words({corner.x() - pen.x()});
                ys += words({corner.y() - pen.y()});
                pen = corner;
            }
            points += 4;
            ends += words({points - 1});
        }
    }
    if (points == 0)
        return {};
    const QByteArray onCurve(points, 1);
    return words({points / 4, 0, -2 * pixel, 8 * pixel, ascent}) + ends + words({0}) + onCurve + xs + ys;
}

/// Family, style, identity, full name, version and PostScript name.
QByteArray nameTable() {
    const QString name = family.toString();
    const QStringList names{name, "Regular", name, name, "Version 1.0", QString(name).remove(' ')};
    QByteArray table = words({0, names.size(), 6 + names.size() * 12});
    QByteArray letters;
    for (qsizetype id = 1; const QString& text : names) {
        table += words({3, 1, 0x409, id++, 2 * text.size(), letters.size()});
        for (const QChar letter : text)
            letters += words({letter.unicode()});
    }
    return table + letters;
}

quint32 checksumOf(const QByteArray& padded) {
    quint32 sum = 0;
    for (qsizetype at = 0; at < padded.size(); at += 4)
        sum += qFromBigEndian<quint32>(padded.constData() + at);
    return sum;
}

QFont withGlyphs(QFont font) {
    font.setFamilies({QFontInfo(font).family(), family.toString()});
    return font;
}

} // namespace

QByteArray glyphFontFile() {
    std::map<QByteArray, QByteArray> tables;
    tables["hmtx"] = words({cell, 0});
    tables["loca"] = words({0, 0});
    for (int code = 0; code < 256; ++code) {
        tables["glyf"] += outlineOf(code);
        tables["loca"] += words({tables["glyf"].size() / 2});
        tables["hmtx"] += words({cell * cart::font::advance(code) / 4, 0});
    }
    // clang-format off
    tables["cmap"] = words({0, 1, 3, 1, 0, 12,
                            4, 32, 0, 4, 4, 1, 0, firstGlyph + 255, 0xffff, 0, firstGlyph, 0xffff, 1 - firstGlyph, 1, 0, 0});
    tables["head"] = words({1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, em, 0, 0, 0, 0, 0, 0, 0, 0,
                            0, -2 * pixel, 8 * pixel, ascent, 0, 7, 2, 0, 0});
    tables["hhea"] = words({1, 0, ascent, -descent, 0, 2 * cell, 0, 0, 8 * pixel, 1, 0, 0, 0, 0, 0, 0, 0, glyphCount});
    tables["maxp"] = words({1, 0, glyphCount, 128, 32, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0});
    tables["OS/2"] = words({1, cell, 400, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, pixel / 2, 2 * pixel, 0, 0, 0, 0, 0, 0,
                            0, 0, 0x1000, 0, 0, 0, 0, 0, 0x2020, 0x2020, 0x40, firstGlyph, firstGlyph + 255,
                            ascent, -descent, 0, ascent, descent, 0, 1, 0, 0});
    tables["post"] = words({3, 0, 0, 0, -pixel, pixel / 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0});
    // clang-format on
    tables["name"] = nameTable();

    const qsizetype count = std::ssize(tables);
    QByteArray directory = words({1, 0, count, 128, 3, count * 16 - 128});
    QByteArray body;
    qsizetype headStart = 0;
    for (const auto& [tag, table] : tables) {
        const qsizetype offset = 12 + count * 16 + body.size();
        const QByteArray padded = table + QByteArray(-table.size() & 3, 0);
        const qsizetype sum = checksumOf(padded);
        directory += tag + words({sum >> 16, sum, offset >> 16, offset, table.size() >> 16, table.size()});
        headStart = tag == "head" ? offset : headStart;
        body += padded;
    }
    QByteArray file = directory + body;
    const qsizetype adjustment = 0xb1b0afba - checksumOf(file);
    return file.replace(headStart + 8, 4, words({adjustment >> 16, adjustment}));
}

void installGlyphFont() {
    QFontDatabase::addApplicationFontFromData(glyphFontFile());
    QApplication::setFont(withGlyphs(QApplication::font()));
}

QFont codeFont(int pixelSize) {
    QFont font = withGlyphs(platform::fixedWidthFont());
    font.setPixelSize(pixelSize);
    return font;
}

} // namespace common

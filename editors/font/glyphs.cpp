#include "font/glyphs.h"

#include "cart/model/font.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <unordered_map>

namespace font {
namespace {

constexpr int adjustsGlyphs = 1, raisedBit = 8, firstAdjustment = 8;

int inkWidth(FontView font, int code) {
    const FontView rows = font.subspan(8 * code, 8);
    return std::bit_width(std::accumulate(rows.begin(), rows.end(), 0U, std::bit_or()));
}

uint32_t keyOf(cart::Rgba pixel) {
    return pixel.alpha < 0x80 ? 0 : 0xff000000 | pixel.rgb();
}

/// Transparency if there is any, and else the commonest colour.
uint32_t backgroundOf(const cart::Image& image) {
    std::unordered_map<uint32_t, int> counts;
    for (const cart::Rgba pixel : image.pixels)
        ++counts[keyOf(pixel)];
    return counts.contains(0)
               ? 0
               : std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })->first;
}

} // namespace

int usualWidth(FontView font, int code) {
    return font[code < firstWideCode ? Width : WideWidth];
}

GlyphMetrics metricsOf(FontView font, int code) {
    const int bits = font[Switches] & adjustsGlyphs ? font[code / 2] >> (code % 2 * 4) : 0;
    return {usualWidth(font, code) + (bits & 3) - (bits & 4), (bits & raisedBit) != 0};
}

void setMetrics(std::span<uint8_t> font, int code, GlyphMetrics metrics) {
    const int change = std::clamp(metrics.width - usualWidth(font, code), -mostNarrower, mostWider);
    const int bits = (change & 7) | (metrics.isRaised ? raisedBit : 0);
    if (!(font[Switches] & adjustsGlyphs)) {
        if (bits == 0)
            return;
        std::ranges::fill(font.subspan(firstAdjustment, lang::FontSnippet::headerSize - firstAdjustment), 0);
        font[Switches] |= adjustsGlyphs;
    }
    const int shift = code % 2 * 4;
    font[code / 2] = (font[code / 2] & ~(15 << shift)) | bits << shift;
}

void fitWidths(std::span<uint8_t> font) {
    for (const auto& [setting, first, end] :
         {std::tuple(Width, firstCode, firstWideCode), {WideWidth, firstWideCode, codeCount}}) {
        std::vector<int> widths;
        for (int code = first; code < end; ++code) {
            if (const int ink = inkWidth(font, code); ink > 0)
                widths.push_back(ink + 1);
        }
        if (widths.empty())
            continue;
        // The middle one needs the fewest changes, but must reach both ends.
        std::ranges::sort(widths);
        font[setting] = std::clamp(widths[widths.size() / 2], widths.back() - mostWider, widths.front() + mostNarrower);
        for (int code = first; code < end; ++code) {
            if (const int ink = inkWidth(font, code); ink > 0)
                setMetrics(font, code, {ink + 1, metricsOf(font, code).isRaised});
        }
    }
}

FontBytes builtInFont() {
    FontBytes font{cart::font::advance(0), cart::font::advance(firstWideCode), cart::font::lineHeight};
    for (int code = firstCode; code < codeCount; ++code)
        std::ranges::copy(cart::font::glyph(code), &font[8 * code]);
    return font;
}

GlyphLayout guessLayout(const cart::Image& image) {
    constexpr int perRow = 16;
    constexpr int asciiRows = 6;
    constexpr int asciiCount = 95;
    if (image.height <= 16) { // a strip
        const int count = image.width % asciiCount == 0 ? asciiCount : asciiCount + 1;
        return {{image.width % count == 0 ? image.width / count : 8, image.height}, ' '};
    }
    const int width = image.width % perRow == 0 ? image.width / perRow : 8;
    for (const int rows : {16, 15, asciiRows, 8}) {
        if (const int height = image.height / rows; image.height % rows == 0 && height >= width && height <= width + 4)
            return {{width, height}, rows == asciiRows ? ' ' : rows == 15 ? firstCode : 0};
    }
    return {{width, 8}, ' '};
}

FontBytes fontIn(const cart::Image& image, const GlyphLayout& layout) {
    const uint32_t background = backgroundOf(image);
    const int columns = image.width / layout.cell.width();
    const int cells = columns * (image.height / layout.cell.height());
    const QSize ink = layout.cell.boundedTo({8, 8});
    FontBytes font{static_cast<uint8_t>(ink.width()), static_cast<uint8_t>(ink.width())};
    int lowest = 0;
    for (int code = std::max(layout.firstCode, firstCode); code < std::min(layout.firstCode + cells, codeCount);
         ++code) {
        const int cell = code - layout.firstCode;
        for (int at = 0; at < ink.width() * ink.height(); ++at) {
            const int x = at % ink.width();
            const int y = at / ink.width();
            if (keyOf(image.pixels[(cell / columns * layout.cell.height() + y) * image.width +
                                   cell % columns * layout.cell.width() + x]) == background)
                continue;
            font[8 * code + y] |= 1 << x;
            lowest = std::max(lowest, y);
        }
    }
    font[Height] = lowest + 2;
    fitWidths(font);
    return font;
}

} // namespace font

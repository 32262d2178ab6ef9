#include "cart/files/cartridge_picture.h"

#include "cart/model/font.h"
#include "cart/model/lines.h"
#include "cart/model/p8scii.h"
#include "cart/model/palette.h"

#include <algorithm>

namespace cart::cartridge {
namespace {

constexpr int labelLeft = 16;
constexpr int labelTop = 24;
constexpr int side = layout::side;

constexpr uint32_t outline = 0x14182c;
constexpr uint32_t shell = 0x3c4468;
constexpr uint32_t shellLight = 0x5c648c;
constexpr uint32_t shellShade = 0x282c4c;
constexpr uint32_t contact = 0xe0b050;
/// Greys that are far from every colour of the palette, so that they are never taken for a label.
constexpr uint32_t emptyLabel = 0x242830;
constexpr uint32_t emptyLabelDots = 0x343c48;

class Canvas {
public:
    void fill(int left, int top, int across, int down, uint32_t rgb) {
        for (int y = top; y < top + down; ++y)
            std::fill_n(&m_image.pixels[y * width + left], across, Rgba::opaque(rgb));
    }

    /// `text` is P8SCII. What would pass the label's right edge is left out.
    void print(std::string_view text, int left, int top, uint32_t rgb) {
        for (const char code : text) {
            if (left + font::advance(code) > labelLeft + side - 1)
                break;
            font::forEachPixel(code, [&](int x, int y) { fill(left + x, top + y, 1, 1, rgb); });
            left += font::advance(code);
        }
    }

    const Image& image() const { return m_image; }

private:
    // Not quite transparent: programs that shrink PNGs feel free to recolour pixels whose alpha is 0.
    Image m_image{width, height, std::vector(width* height, Rgba{.alpha = 4})};
};

/// How far a pixel is inside the shell's edge, which has one corner cut off and the others bevelled.
int depthInShell(int x, int y) {
    const int right = width - 1 - x;
    const int bottom = height - 1 - y;
    return std::min({x, y, right, bottom, x + y - 3, right + y - 11, x + bottom - 3, right + bottom - 3});
}

void drawShell(Canvas& canvas) {
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const int depth = depthInShell(x, y);
            const uint32_t bevel = depthInShell(x + 1, y + 1) >= depth ? shellLight : shellShade;
            if (depth >= 0)
                canvas.fill(x, y, 1, 1, depth == 0 ? outline : depth < 3 ? bevel : shell);
        }
    }
    for (int y = labelTop + 2; y < labelTop + 50; y += 5) {
        for (const int x : {5, width - 11}) {
            canvas.fill(x, y, 6, 2, shellShade);
            canvas.fill(x, y + 2, 6, 1, shellLight);
        }
    }
    canvas.fill(labelLeft + 6, height - 12, side - 12, 11, outline);
    for (int x = labelLeft + 9; x < labelLeft + side - 9; x += 7)
        canvas.fill(x, height - 9, 5, 8, contact);
}

void drawSticker(Canvas& canvas) {
    canvas.fill(labelLeft - 2, 7, side + 4, 179, outline);
    canvas.fill(labelLeft - 2, 186, side + 4, 1, shellLight);
    canvas.print("pico-8 cartridge", labelLeft + 2, 13, palette[7]);
    int x = labelLeft + side - 36;
    for (const int colour : {8, 9, 10, 11, 12, 14}) {
        canvas.fill(x, 13, 4, 5, palette[colour]);
        x += 6;
    }
    canvas.fill(labelLeft, 156, side, 2, palette[8]);
    canvas.fill(labelLeft, 158, side, 26, palette[7]);
}

void drawLabel(Canvas& canvas, const std::optional<Picture>& label) {
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const uint32_t empty = x % 8 / 2 == 2 && y % 8 / 2 == 2 ? emptyLabelDots : emptyLabel;
            canvas.fill(labelLeft + x, labelTop + y, 1, 1,
                        label ? palette[(*label)[y * side + x] % palette.size()] : empty);
        }
    }
}

void drawTitle(Canvas& canvas, std::string_view code) {
    int top = 164;
    for (const int colour : {1, 13}) {
        const std::string_view line = takeLine(code);
        if (line.starts_with("--"))
            canvas.print(toP8scii(trimmed(line.substr(2))), labelLeft + 3, top, palette[colour]);
        top += 9;
    }
}

bool isClose(uint32_t a, uint32_t b) {
    const Rgba first = Rgba::opaque(a);
    const Rgba second = Rgba::opaque(b);
    return std::max({abs(first.red - second.red), abs(first.green - second.green), abs(first.blue - second.blue)}) < 4;
}

} // namespace

Image draw(const Cart& cart) {
    Canvas canvas;
    drawShell(canvas);
    drawSticker(canvas);
    drawLabel(canvas, cart.label);
    drawTitle(canvas, cart.code);
    return canvas.image();
}

std::optional<Picture> findLabel(const Image& image) {
    Picture label{};
    bool usesPalette = false;
    for (int at = 0; at < side * side; ++at) {
        const uint32_t rgb = image.pixels[(labelTop + at / side) * width + labelLeft + at % side].rgb();
        label[at] = nearestColour(rgb, palette.size());
        usesPalette = usesPalette || isClose(rgb, palette[label[at]]);
    }
    return usesPalette ? std::optional(label) : std::nullopt;
}

} // namespace cart::cartridge

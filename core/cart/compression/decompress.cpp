#include "cart/compression/compress.h"
#include "cart/compression/pxa.h"

namespace cart {
namespace {

constexpr std::string_view oldMagic{":c:\0", 4};

/// Takes bits from the lowest of each byte. Past the end it gives zeros.
class BitReader {
public:
    explicit BitReader(std::string_view bytes) : m_bytes(bytes) {}

    int take(int count) {
        int value = 0;
        for (int bit = 0; bit < count; ++bit, ++m_position)
            if (m_position / 8 < m_bytes.size())
                value |= (m_bytes[m_position / 8] >> m_position % 8 & 1) << bit;
        return value;
    }

    bool overran() const { return m_position > m_bytes.size() * 8; }

private:
    std::string_view m_bytes;
    size_t m_position = 0;
};

bool appendCopy(std::string& text, size_t distance, int length) {
    if (distance == 0 || distance > text.size())
        return false;
    for (int count = 0; count < length; ++count)
        text += text[text.size() - distance];
    return true;
}

bool readLiteral(BitReader& bits, pxa::RecentCharacters& recent, std::string& text) {
    int extraBits = 0;
    while (extraBits <= 4 && bits.take(1))
        ++extraBits;
    const int index = pxa::firstIndex(extraBits) + bits.take(4 + extraBits);
    if (index > 255)
        return false;
    text += recent.use(index);
    return true;
}

bool readCopyOrRun(BitReader& bits, std::string& text) {
    const int width = !bits.take(1) ? 15 : bits.take(1) ? 5 : 10;
    const int distance = bits.take(width) + 1;
    if (width == 10 && distance == 1) {
        while (const int character = bits.take(8))
            text += static_cast<char>(character);
        return true;
    }
    int length = pxa::minCopy;
    for (int group = 7; group == 7; length += group)
        group = bits.take(3);
    return appendCopy(text, distance, length);
}

bool readOldItem(BitReader& bits, std::string& text) {
    constexpr std::string_view common = "\n 0123456789abcdefghijklmnopqrstuvwxyz!#%(){}[]<>+=/*:;.,~_";
    const size_t first = bits.take(8);
    if (first > common.size()) {
        const int second = bits.take(8);
        return appendCopy(text, (first - common.size() - 1) * 16 + (second & 15), (second >> 4) + 2);
    }
    text += first == 0 ? static_cast<char>(bits.take(8)) : common[first - 1];
    return true;
}

/// Old releases added a line that let still older ones run a 60 fps cart.
void dropOldEnding(std::string& text) {
    text.resize(std::min(text.size(), text.find('\0')));
    for (const std::string_view fallback :
         {"if(_update60)_update=function()_update60()_update60()end",
          "if(_update60)_update=function()_update60()_update_buttons()_update60()end"})
        if (text.ends_with(fallback))
            text.resize(text.size() - fallback.size());
}

} // namespace

std::optional<std::string> unpackCode(std::string_view region) {
    const bool old = region.starts_with(oldMagic);
    if (!old && !region.starts_with(pxa::magic))
        return std::string(region.substr(0, region.find('\0')));
    if (region.size() < pxa::headerSize)
        return std::nullopt;

    const size_t length = static_cast<uint8_t>(region[4]) << 8 | static_cast<uint8_t>(region[5]);
    BitReader bits(region.substr(pxa::headerSize));
    pxa::RecentCharacters recent;
    std::string text;
    while (text.size() < length) {
        const bool sound = old            ? readOldItem(bits, text)
                           : bits.take(1) ? readLiteral(bits, recent, text)
                                          : readCopyOrRun(bits, text);
        if (!sound || bits.overran())
            return std::nullopt;
    }
    text.resize(length);
    if (old)
        dropOldEnding(text);
    return text;
}

} // namespace cart

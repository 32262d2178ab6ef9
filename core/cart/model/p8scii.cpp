#include "cart/model/p8scii.h"

#include <algorithm>
#include <array>
#include <utility>

namespace cart {
namespace {

// clang-format off
constexpr std::array<std::string_view, 32> controlSpellings{{
    {"\0", 1}, "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "\t", "\n", "ᵇ", "ᶜ", "\r", "ᵉ", "ᶠ",
    "▮", "■", "□", "⁙", "⁘", "‖", "◀", "▶", "「", "」", "¥", "•", "、", "。", "゛", "゜",
}};

constexpr std::array<std::string_view, 129> glyphSpellings{
    "○",
    "█", "▒", "🐱", "⬇️", "░", "✽", "●", "♥", "☉", "웃", "⌂", "⬅️", "😐", "♪", "🅾️", "◆",
    "…", "➡️", "★", "⧗", "⬆️", "ˇ", "∧", "❎", "▤", "▥", "あ", "い", "う", "え", "お", "か",
    "き", "く", "け", "こ", "さ", "し", "す", "せ", "そ", "た", "ち", "つ", "て", "と", "な", "に",
    "ぬ", "ね", "の", "は", "ひ", "ふ", "へ", "ほ", "ま", "み", "む", "め", "も", "や", "ゆ", "よ",
    "ら", "り", "る", "れ", "ろ", "わ", "を", "ん", "っ", "ゃ", "ゅ", "ょ", "ア", "イ", "ウ", "エ",
    "オ", "カ", "キ", "ク", "ケ", "コ", "サ", "シ", "ス", "セ", "ソ", "タ", "チ", "ツ", "テ", "ト",
    "ナ", "ニ", "ヌ", "ネ", "ノ", "ハ", "ヒ", "フ", "ヘ", "ホ", "マ", "ミ", "ム", "メ", "モ", "ヤ",
    "ユ", "ヨ", "ラ", "リ", "ル", "レ", "ロ", "ワ", "ヲ", "ン", "ッ", "ャ", "ュ", "ョ", "◜", "◝",
};
// clang-format on

constexpr int firstGlyph = 127;
constexpr std::string_view variationSelector = "\uFE0F";
constexpr char32_t italicA = 0x1d622;

constexpr auto ascii = [] {
    std::array<char, firstGlyph> characters{};
    for (int code = 0; code < firstGlyph; ++code)
        characters[code] = static_cast<char>(code);
    return characters;
}();

constexpr std::string_view spellingOf(uint8_t code) {
    if (code < controlSpellings.size())
        return controlSpellings[code];
    return code < firstGlyph ? std::string_view(&ascii[code], 1) : glyphSpellings[code - firstGlyph];
}

struct CodePoint {
    char32_t value = 0;
    /// 0 if the text does not start with well-formed UTF-8.
    size_t length = 0;
};

constexpr CodePoint decode(std::string_view text) {
    const auto lead = static_cast<uint8_t>(text.front());
    if (lead < 0x80)
        return {lead, 1};
    const size_t length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    if (lead < 0xc2 || lead > 0xf4 || text.size() < length)
        return {};
    char32_t value = lead & (0x7f >> length);
    for (const char byte : text.substr(1, length - 1)) {
        if ((byte & 0xc0) != 0x80)
            return {};
        value = value << 6 | (byte & 0x3f);
    }
    constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
    if (value < least[length] || value > 0x10ffff || (value >= 0xd800 && value < 0xe000))
        return {};
    return {value, length};
}

using StandIn = std::pair<char32_t, uint8_t>;

constexpr auto standIns = [] {
    std::array<StandIn, 256> table{};
    for (int code = 0; code < 256; ++code)
        table[code] = {decode(spellingOf(code)).value, code};
    std::ranges::sort(table);
    return table;
}();

} // namespace

Character firstCharacter(std::string_view utf8) {
    if (utf8.empty())
        return {};
    const auto [value, length] = decode(utf8);
    if (length <= 1)
        return {1, static_cast<uint8_t>(utf8.front())};
    if (value >= italicA && value < italicA + 26)
        return {length, static_cast<uint8_t>('A' + (value - italicA))};
    const auto found = std::ranges::lower_bound(standIns, value, {}, &StandIn::first);
    if (found == standIns.end() || found->first != value)
        return {length, std::nullopt};
    const bool selected = utf8.substr(length).starts_with(variationSelector);
    return {selected ? length + variationSelector.size() : length, found->second};
}

std::string_view spelling(uint8_t code) {
    return spellingOf(code);
}

std::string toP8scii(std::string_view utf8) {
    std::string text;
    text.reserve(utf8.size());
    while (!utf8.empty()) {
        const Character character = firstCharacter(utf8);
        if (character.code)
            text += static_cast<char>(*character.code);
        else
            text += utf8.substr(0, character.length);
        utf8.remove_prefix(character.length);
    }
    return text;
}

std::string toUtf8(std::string_view p8scii) {
    std::string text;
    text.reserve(p8scii.size());
    for (const char code : p8scii)
        text += spellingOf(code);
    return text;
}

std::string toClipboardText(std::string_view utf8) {
    std::string text;
    for (const char byte : utf8) {
        if (byte >= 'A' && byte <= 'Z') // the italic letters differ only in their last byte
            text.append("\xf0\x9d\x98").push_back(static_cast<char>(0x80 | ((italicA + byte - 'A') & 0x3f)));
        else
            text += byte;
    }
    return text;
}

} // namespace cart

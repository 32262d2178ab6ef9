#include "cart/model/tagged_text.h"

#include "cart/model/error.h"

#include <algorithm>
#include <cctype>

namespace cart {
namespace {

constexpr std::string_view taggedDigitNames = "0123456789abcdef";

size_t findTag(std::string_view text, std::string_view tag) {
    const auto found = std::ranges::search(text, tag, {}, [](unsigned char c) { return std::tolower(c); });
    return found.empty() ? std::string_view::npos : found.begin() - text.begin();
}

} // namespace

std::string taggedText(std::span<const uint8_t> digits, const std::string& tag) {
    std::string text = '[' + tag + ']';
    for (const uint8_t digit : digits)
        text += taggedDigitNames[digit & 15];
    return text + "[/" + tag + ']';
}

std::optional<std::vector<uint8_t>> taggedDigits(std::string_view text, const std::string& tag) {
    const size_t start = findTag(text, '[' + tag + ']');
    if (start == std::string_view::npos)
        return std::nullopt;
    text.remove_prefix(start + tag.size() + 2);
    const size_t end = findTag(text, "[/" + tag + ']');
    std::vector<uint8_t> digits;
    for (const unsigned char c : text.substr(0, end)) {
        if (std::isspace(c))
            continue;
        const size_t digit = taggedDigitNames.find(static_cast<char>(std::tolower(c)));
        if (digit == std::string_view::npos)
            throw Error(Message::tr("the [%1] text holds something other than hex digits").arg(tag));
        digits.push_back(digit);
    }
    if (end == std::string_view::npos)
        throw Error(Message::tr("the [%1] text is cut short").arg(tag));
    return digits;
}

} // namespace cart

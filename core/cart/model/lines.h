#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace cart {

constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";

/// Removes the first line from `text` and returns it, with its line end if it has one.
constexpr std::string_view takeLine(std::string_view& text) {
    const size_t end = text.find('\n');
    const std::string_view line = end == std::string_view::npos ? text : text.substr(0, end + 1);
    text.remove_prefix(line.size());
    return line;
}

/// `line` without its LF or CRLF.
constexpr std::string_view withoutLineEnd(std::string_view line) {
    if (line.ends_with('\n'))
        line.remove_suffix(line.ends_with("\r\n") ? 2 : 1);
    return line;
}

constexpr std::string_view trimmed(std::string_view text, std::string_view unwanted = " \t\r\n") {
    const size_t first = text.find_first_not_of(unwanted);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(unwanted) - first + 1);
}

/// Two separators in a row have an empty part between them, but one at the end has none after it.
inline std::vector<std::string_view> splitAtAny(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (size_t start = 0; start < text.size();) {
        const size_t end = std::min(text.find_first_of(separators, start), text.size());
        parts.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

/// Changes only A-Z, whatever the locale.
inline std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& character : lower)
        if (character >= 'A' && character <= 'Z')
            character += 'a' - 'A';
    return lower;
}

} // namespace cart

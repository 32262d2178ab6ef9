#pragma once

#include <string>
#include <string_view>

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

/// Changes only A-Z, whatever the locale.
inline std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& character : lower)
        if (character >= 'A' && character <= 'Z')
            character += 'a' - 'A';
    return lower;
}

} // namespace cart

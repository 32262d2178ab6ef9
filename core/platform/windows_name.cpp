#include "platform/paths.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace platform {
namespace {

/// Whatever the case of its letters, and whatever follows a dot.
bool isDevice(std::string_view part) {
    std::string stem(part.substr(0, part.find('.')));
    stem.erase(stem.find_last_not_of(' ') + 1);
    std::ranges::transform(stem, stem.begin(),
                           [](char byte) { return byte >= 'A' && byte <= 'Z' ? byte | ' ' : byte; });
    constexpr std::array single{"con", "prn", "aux", "nul", "conin$", "conout$"};
    constexpr std::array numbers{"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "¹", "²", "³"};
    const bool isPort = stem.starts_with("com") || stem.starts_with("lpt");
    return isPort ? std::ranges::count(numbers, stem.substr(3)) > 0 : std::ranges::count(single, stem) > 0;
}

std::string windowsPart(std::string_view part) {
    if (part == "." || part == "..")
        return std::string(part);
    std::string name;
    for (size_t at = 0; at < part.size(); ++at) {
        const uint8_t byte = part[at];
        const bool isForbidden = byte < ' ' || std::string_view(R"(<>:"|?*\)").find(part[at]) != std::string_view::npos;
        const bool isDropped = at + 1 == part.size() && (byte == '.' || byte == ' ');
        constexpr std::string_view digits = "0123456789ABCDEF";
        if (isForbidden || isDropped || (at == 0 && isDevice(part)))
            name += {'%', digits[byte >> 4], digits[byte & 15]};
        else
            name += part[at];
    }
    return name;
}

} // namespace

std::string windowsName(std::string_view way) {
    std::string name;
    for (size_t slash = 0; (slash = way.find('/')) != std::string_view::npos; way.remove_prefix(slash + 1))
        name += windowsPart(way.substr(0, slash)) + '/';
    return name + windowsPart(way);
}

} // namespace platform

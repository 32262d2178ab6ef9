#include "cart/model/format.h"

#include "cart/model/lines.h"

namespace cart {

std::optional<Format> formatOf(const std::filesystem::path& path) {
    const std::string name = lowerCase(path.filename().string());
    if (name.ends_with(".p8"))
        return Format::P8;
    if (name.ends_with(".png"))
        return Format::Png;
    if (name.ends_with(".rom"))
        return Format::Rom;
    return std::nullopt;
}

bool isCartName(const std::filesystem::path& path) {
    const std::optional<Format> format = formatOf(path);
    return format == Format::P8 || (format && formatOf(path.stem()) == Format::P8);
}

bool isAssetInclude(std::string_view name) {
    return lowerCase(name).ends_with(assetIncludeEnding);
}

} // namespace cart

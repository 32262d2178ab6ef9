#pragma once

#include "cart/model/error.h"

#include <array>
#include <optional>
#include <span>

/// How load(), reload() and cstore() name carts.
namespace cart {

/// What is tried after a cart's name, in this order.
inline constexpr std::array cartExtensions{"", ".p8", ".p8.png", ".png", ".p8.rom"};

/// The first optional with a value that `find` gives for the name with one of those.
template <class Find>
auto findWithExtension(const std::string& name, const Find& find) -> decltype(find(name)) {
    for (const char* const extension : cartExtensions) {
        if (auto found = find(name + extension))
            return found;
    }
    return std::nullopt;
}

/// Which of `files` a name means: one spelled just so, or else one in another letter case. The extension may be left
/// out. "#id" is a cart from PICO-8's forum, which is `id`, or else the highest revision `id-N`.
/// Throws cart::Error if two fit equally well.
std::optional<std::string> cartMeant(std::string_view name, std::span<const std::string> files);

/// Says what cartMeant() looks for.
Message notFound(std::string_view name);

Error differOnlyInCase(std::string_view one, std::string_view other);

} // namespace cart

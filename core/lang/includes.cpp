#include "cart/cart_file.h"
#include "cart/error.h"
#include "lang/source.h"

#include <algorithm>

namespace lang {
namespace {

using cart::Message;

/// Carts share libraries through `..`, but one from a stranger must not read just any file into a string.
bool mayInclude(const std::filesystem::path& folder, const std::filesystem::path& path) {
    std::error_code ignored;
    const std::filesystem::path real = std::filesystem::weakly_canonical(path, ignored);
    const std::filesystem::path way = real.lexically_relative(std::filesystem::weakly_canonical(folder, ignored));
    return (!way.empty() && *way.begin() != "..") || real.extension() == ".lua" || cart::formatOf(real).has_value();
}

} // namespace

IncludeReader includesFrom(std::filesystem::path folder) {
    return [folder = std::move(folder)](const std::string& name) {
        if (folder.empty())
            throw cart::Error(Message::tr("the cart is not saved yet, so it has no folder to look in"));
        std::string relative = name;
        std::ranges::replace(relative, '\\', '/');
        const std::filesystem::path path = folder / relative;
        if (!mayInclude(folder, path))
            throw cart::Error(Message::tr("outside the cart's folder, only .lua and .p8 files can be included"));
        return cart::loadCode(path);
    };
}

} // namespace lang

#pragma once

#include "cart/files/file_finder.h"
#include "lang/syntax/source.h"

/// The files that a game is made from.
namespace project {

/// Where a game's carts are. Names are paths from the folder of its first cart.
struct CartFolder {
    /// The names of the carts in one folder within it, without that folder's own.
    std::function<std::vector<std::string>(const std::string& folder)> list;
    /// A cart's name as it is really spelled, and its code. Empty if there is no such cart.
    std::function<std::optional<std::pair<std::string, lang::Source>>(const std::string& name)> open;
};

/// Empty if the name fits two files, or leads out of the folder, as no name that a running cart uses can.
std::filesystem::path within(cart::FileFinder& finder, const std::filesystem::path& folder, const std::string& name);

/// The names of the files in it that may be carts, in order.
std::vector<std::string> cartsIn(const std::filesystem::path& folder);

/// A cart that cannot be read has no code.
lang::Source sourceOf(const std::filesystem::path& file);

/// The other carts that this one, or any of those, seems to load or read: in order of name, and at most `most`.
std::vector<std::string> namedCarts(const std::string& name, const lang::Source& source, const CartFolder& folder,
                                    size_t most);

/// All such carts as they are on disk beside `cart`, and the files that they include.
std::vector<std::filesystem::path> filesOfNamedCarts(const std::filesystem::path& cart, const lang::Source& source);

/// The files that the #include lines name, as far as those may be included.
std::vector<std::filesystem::path> includedFiles(const std::filesystem::path& folder, const lang::Source& source);

} // namespace project

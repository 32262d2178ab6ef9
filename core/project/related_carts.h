#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace project {

/// A game has at most so many carts, and so many of a folder's are looked at. Pictures take longer to read.
constexpr size_t mostCarts = 128;
constexpr size_t mostSearchedCarts = 2000;
constexpr size_t mostSearchedPictures = 64;

/// The carts that belong with one, as they are on disk. docs/projects.md has the rules.
struct RelatedCarts {
    /// Absolute. The cart's own, or the one above if the cart is loaded from there.
    std::filesystem::path folder;
    /// Their paths from there, in order. The cart itself is one of them.
    std::vector<std::string> carts;
    /// For each included file of the game, by its real path: the carts that include it too but are no part of the game.
    std::map<std::filesystem::path, std::set<std::string>> outsiders;
    /// Whether a limit left any out.
    bool isCut = false;
};

/// These never throw: a cart that cannot be read names none.
RelatedCarts findRelatedCarts(const std::filesystem::path& cart);
/// The same for carts that are known to belong together, by their paths from `folder`.
RelatedCarts findRelatedCarts(const std::filesystem::path& folder, const std::vector<std::string>& carts);

/// The first cart beside the file, or else just above it, that includes it. Empty if there is none.
std::filesystem::path cartIncluding(const std::filesystem::path& file);

/// The cart to open for a folder: its start cart, or else the one that most looks like it. Throws cart::Error.
std::filesystem::path mainCartOf(const std::filesystem::path& folder);

} // namespace project

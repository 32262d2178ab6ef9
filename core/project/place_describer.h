#pragma once

#include "lang/syntax/diagnostic.h"

#include <filesystem>
#include <map>
#include <optional>

namespace project {

/// Names places in a cart's files. It reads the start of each tab once.
class PlaceDescriber {
public:
    /// `folder` is that of the game's first cart. What has no place is said of `cart`, a name in it.
    PlaceDescriber(std::filesystem::path folder, std::string cart)
        : m_folder(std::move(folder)), m_cart(std::move(cart)) {}

    /// `file:line:column: text (tab T, line L)`. The first line counts through the whole file, as a text editor does,
    /// and the second within the tab, as the studio does.
    std::string describe(const lang::Position& position, std::string_view text);

private:
    std::filesystem::path m_folder;
    std::string m_cart;
    std::map<std::pair<std::string, int>, std::optional<int>> m_linesBefore;
};

} // namespace project

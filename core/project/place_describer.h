#pragma once

#include "cart/files/file_finder.h"
#include "lang/syntax/diagnostic.h"

#include <filesystem>
#include <map>
#include <optional>

namespace project {

/// Names places in a cart's files. It reads the start of each tab once.
class PlaceDescriber {
public:
    explicit PlaceDescriber(std::filesystem::path cart) : m_cart(std::move(cart)) {}

    /// `file:line:column: text (tab T, line L)`. The first line counts through the whole file, as a text editor does,
    /// and the second within the tab, as the studio does.
    std::string describe(const lang::Position& position, std::string_view text);

private:
    std::filesystem::path includedFile(const std::string& name);

    cart::FileFinder m_finder;
    std::filesystem::path m_cart;
    std::map<std::pair<std::string, int>, std::optional<int>> m_linesBefore;
};

} // namespace project

#pragma once

#include "assets/building/cart_memory.h"
#include "compare/cart_content.h"

#include <filesystem>

namespace cli {

/// A file as git hands it to a driver: under a name that need not say its format, and empty if there is none.
struct GitFile {
    explicit GitFile(const std::filesystem::path& path);

    bool isText() const;
    /// Those among its rows of data, which are no part of `content`.
    std::vector<std::string> comments() const;

    std::string bytes;
    std::filesystem::path name;
    compare::CartContent content;
    /// Its packed assets, which do not mix with another's.
    assets::StoredData stored;
    /// Why it is no cart, if it is none.
    std::optional<cart::Message> fault;
};

} // namespace cli

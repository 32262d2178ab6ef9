#pragma once

#include "compare/cart_content.h"

#include <QString>

#include <filesystem>

namespace document {

/// Every file that a save would write, worked out before any is touched.
struct SavePlan {
    struct File {
        std::filesystem::path path;
        std::string bytes;
        /// What is there now, if anything.
        std::optional<std::string> before;
        /// That holds something which the document has never read or written.
        bool isForeign = false;
        /// The name of the include that it is. Empty for the cart, and for files of other carts that are only copied.
        std::string include{};
    };

    /// Absolute.
    QString path;
    /// Only a copy is written, in a format that cannot hold all of the work.
    bool isCopy = false;
    /// The cart's own comes first, and is written last.
    std::vector<File> files;
    /// The work that is there now.
    compare::CartContent replaced;
};

} // namespace document

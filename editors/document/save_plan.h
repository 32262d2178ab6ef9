#pragma once

#include "compare/cart_content.h"

#include <QString>

#include <filesystem>

namespace lang {
class Source;
}

namespace document {

class Buffer;
class OpenCart;

/// What a file format has no room for.
enum class Loss { None, Includes, Label, Notes };

Loss lossIn(const cart::Cart& cart, const QString& path);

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
        /// The buffer that it holds, if any.
        Buffer* buffer = nullptr;
    };

    OpenCart* cart = nullptr;
    /// Absolute.
    QString path;
    /// Only a copy is written, in a format that cannot hold all of the work.
    bool isCopy = false;
    /// The cart's own comes first, and is written last.
    std::vector<File> files;
    /// What is there now.
    compare::CartContent replaced;
};

/// With its includes in place, as UTF-8. Throws cart::Error if one could not be read.
std::string expandedCode(const lang::Source& source);

/// For SavePlan::File::before. Throws cart::Error.
std::optional<std::string> bytesIfThere(const std::filesystem::path& path);

} // namespace document

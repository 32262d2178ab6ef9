#pragma once

#include "cart/model/cart.h"
#include "cart/model/live_assets.h"
#include "lang/syntax/source.h"

#include <map>

namespace project {

/// A cart's code and that of its includes at one moment, for any thread.
struct CodeSnapshot {
    struct File {
        /// As in lang::Position. Empty for a name that may not be included.
        std::string name;
        /// Null if it could not be read, and `failure` says why.
        std::shared_ptr<const std::string> code;
        cart::Message failure{};
    };

    /// An include that is not among these fails.
    lang::Source expand() const;

    File cart;
    /// As the #include lines spell them.
    std::map<std::string, File> includes;
    /// Rises with each change to any of them.
    int version = 0;
    /// As in vm::Game.
    cart::LiveAssets packedAssets{};
};

/// A cart as it is being edited, which stands in for its file.
struct CartSnapshot {
    /// As in vm::Game.
    std::string name;
    CodeSnapshot code;
    cart::Data data{};
    cart::LiveAssets assets{};
};

} // namespace project

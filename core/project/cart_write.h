#pragma once

#include "cart/model/cart.h"

#include <filesystem>

namespace project {

/// What a running cart writes to a file with printh() or cstore().
struct CartWrite {
    /// The file's path from the folder of the first cart.
    std::string name;
    /// For printh().
    std::string text{};
    bool append = false;
    /// For cstore(): the cart's data as its author had it, and as it is to be.
    std::shared_ptr<const cart::Data> before{}, after{};

    bool isStore() const { return after != nullptr; }
    /// Changes the bytes that cstore() changed.
    void applyTo(cart::Data& data) const;
    /// Takes in a later write to the same file.
    void absorb(const CartWrite& later);
};

/// Makes the file, and its folder, if need be. The rest of a cart stays as it is. Throws cart::Error.
void writeToDisk(const std::filesystem::path& file, const CartWrite& write);

} // namespace project

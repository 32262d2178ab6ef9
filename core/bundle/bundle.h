#pragma once

#include "cart/model/cart.h"

#include <vector>

/// What an exported game holds, and what plays it on the web and on the desktop alike.
namespace bundle {

struct Member {
    /// As vm::Game has it.
    std::string name;
    cart::Data data{};
    /// UTF-8, with its includes expanded.
    std::string code;

    bool operator==(const Member&) const = default;
};

struct Bundle {
    std::string title;
    cart::Picture icon{};
    /// The game starts with the first.
    std::vector<Member> carts;

    bool operator==(const Bundle&) const = default;
};

/// docs/shipping.md has the format.
std::string pack(const Bundle& bundle);
/// Reads the bundle that `bytes` end with; a program may come before it. Empty if there is no whole one.
std::optional<Bundle> unpack(std::string_view bytes);

} // namespace bundle

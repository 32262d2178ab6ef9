#pragma once

#include "compare/cart_content.h"

namespace compare {

/// A part that differs between two works.
struct Change {
    /// A tab is numbered as it is afterwards, or as it would be if it were put back.
    Part part;
    /// For parts that are text; empty where there is no such part.
    std::optional<std::string> before{}, after{};
    /// For parts of the data: the fields that differ.
    std::vector<DataField> fields{};
};

/// Code comes by tab. Includes that only one of the two has are left out.
std::vector<Change> changesBetween(const CartContent& before, const CartContent& after);

/// `after`, with one of those changes taken back.
CartContent withoutChange(const Change& change, const CartContent& before, CartContent after);

} // namespace compare

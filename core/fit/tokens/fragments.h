#pragma once

#include "fit/tokens/round.h"

namespace fit {

/// An expression, or statements in a row.
struct Fragment {
    std::span<const Node> nodes;
    bool isExpression = false;

    uint32_t firstToken() const { return nodes.front().firstToken; }
    uint32_t endToken() const { return nodes.back().endToken; }
};

/// Whether a token is a name or a literal that a parameter could stand for.
bool isLeaf(const Round& round, uint32_t token);

/// Groups of fragments that could be functions, and are spelled alike but for their leaves. Each is in the order of the
/// code; its fragments may overlap.
std::vector<std::vector<Fragment>> likeFragments(const Round& round);

} // namespace fit

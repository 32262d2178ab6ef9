#pragma once

#include "fit/tokens/tokens.h"

namespace fit {

struct PackingRules {
    /// As in SavingRules.
    bool hasPlainGlobals = true;
    /// The report of an error gets a line for each packed function that is running.
    bool isTraced = false;
};

/// What packing a function comes to, the interpreter aside.
struct PackedSize {
    /// Those that stand in its place, and those that it adds to the interpreter's list.
    int tokens = 0;
    int terms = 0;
};

/// For each of the draft's functions; empty where it is past a limit of the packer.
std::vector<std::optional<PackedSize>> packedSizes(const Draft& draft, std::span<const lang::Node* const> functions,
                                                   PackingRules rules);

struct PackedDraft {
    Draft draft;
    /// Without the values in its list.
    int interpreterTokens = 0;
};

/// Packs those functions, with all that is in them. Their globals and fields can get no other names afterwards. The
/// interpreter has the end of the source as its origin.
PackedDraft packed(const Draft& draft, const std::set<FunctionKey>& functions, PackingRules rules);

} // namespace fit

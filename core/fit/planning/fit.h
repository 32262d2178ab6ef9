#pragma once

#include "fit/planning/fit_report.h"
#include "lang/syntax/measure.h"
#include "minify/minify.h"

#include <filesystem>

namespace fit {

/// Code with more tokens than these is only minified. Packed, it would still be too long for a cart.
constexpr int mostFittedTokens = 40'000;

/// A cart, and the game that it is played in.
struct FitSubject {
    const lang::Analysis& source;
    /// With the code of each cart as it is written.
    bundle::Bundle game;
    size_t cart = 0;
    /// The author's own. They start from the game's first cart.
    std::vector<replay::Recording> plays{};
    /// Where the carts are, for the playtest. It may be empty.
    std::filesystem::path folder{};
};

struct FitOptions {
    minify::Options minifying{};
    /// Saves tokens even where there is no need.
    bool focusesOnTokens = false;
    std::optional<int> maxTokens{};
    /// Whether it may pack functions to get under that; and whether it packs all that can be, whatever they cost.
    bool mayPack = true, packsAll = false;
    /// The code goes in a .p8.png or a .p8.rom.
    bool limitsBytes = false;
    /// Told of each step, with the percentage that is done.
    std::function<void(int, const cart::Message&)> onProgress{};
    std::stop_token stop{};
};

struct Fitted {
    minify::Result code;
    cart::Data data{};
    /// As tightly as we can. Empty if the code is too long for a cart.
    std::string compressed{};
    /// It is past a limit if nothing that is allowed gets it under.
    lang::CodeSize size{};
    FitReport report{};
};

/// Code as it is, with its size.
Fitted measured(minify::Result code, const cart::Data& data);

/// Minifies, and does as little more as it takes. What it gives once it is stopped is of no use.
Fitted fitCart(const FitSubject& subject, const FitOptions& options);

/// The fewest tokens that an export can get to without packing, and the characters and bytes that it would have. The
/// game is not played: what is busy is guessed from its loops. Empty if the code is refused.
std::optional<lang::CodeSize> estimateSize(const lang::Analysis& source, const std::stop_token& stop);

} // namespace fit

#pragma once

#include "fit/planning/fit.h"
#include "ship/export_spec.h"
#include "vm/runtime/host.h"

namespace ship {

/// One cart, as it ships.
struct Shrunk {
    bundle::Member cart;
    /// Its code region, packed as tightly as we can. Empty if the code is too long for one.
    std::string packed;
    lang::CodeSize before, after;
    /// Empty unless the spec asks for one, and the code was minified.
    std::string map;
    /// Why its code does not run, if it does not.
    std::optional<cart::Message> fault{};
    fit::FitReport report{};
};

/// From NAME=VALUE, in UTF-8.
std::map<std::string, std::string> constantsOf(const std::vector<std::string>& texts);

/// The game's code, with nothing done to it but that includes are expanded.
bundle::Member memberOf(const vm::Game& game);

/// The checks that are kept with a cart, as far as ten minutes of them go. One that cannot be read is left out.
std::vector<replay::Recording> keptPlays(const std::filesystem::path& cart);

/// One cart of an export.
struct ShrinkJob {
    /// The code of the first must compile, and must have each of the constants. The others may be only data.
    std::span<const vm::Game> games;
    size_t index = 0;
    std::filesystem::path folder;
    /// If it goes to a file of its own, that is a .p8.png or a .p8.rom.
    bool isImage = false;
    std::span<const replay::Recording> plays;
    /// As in fit::FitOptions.
    std::function<void(int, const cart::Message&)> onProgress;
    std::stop_token stop;
};

Shrunk shrink(const ShrinkJob& job, const ExportSpec& spec);

/// Throws if PICO-8 would not take the cart, saying by how much it is over and what would make it fit.
void requireFit(const ShrinkJob& job, const ExportSpec& spec, const Shrunk& shrunk);

/// Says what is in the way of saving more tokens.
cart::Message tokenAdvice(const lang::CodeSize& source, const fit::FitReport& report);

} // namespace ship

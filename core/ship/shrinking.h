#pragma once

#include "bundle/bundle.h"
#include "lang/syntax/measure.h"
#include "minify/minify.h"
#include "ship/export_spec.h"
#include "vm/runtime/host.h"

namespace ship {

/// One cart, as it ships.
struct Shrunk {
    bundle::Member cart;
    /// Its code region, packed as tightly as we can. Empty if the code is too long for one.
    std::string packed;
    lang::CodeSize before, after;
    /// Empty unless the order asks for one, and the code was minified.
    std::string map;
    /// Why its code does not run, if it does not.
    std::optional<cart::Message> fault{};
};

/// From NAME=VALUE, in UTF-8.
std::map<std::string, std::string> constantsOf(const std::vector<std::string>& texts);

/// The game's code, with nothing done to it but that includes are expanded.
bundle::Member memberOf(const vm::Game& game);

/// A cart's place in the export.
struct CartRole {
    /// Its code must compile, and must have each of the constants. Other carts may be only data.
    bool isFirst = false;
    /// If it goes to a file of its own, that is a .p8.png or a .p8.rom.
    bool isImage = false;
};

Shrunk shrink(const vm::Game& game, const std::filesystem::path& folder, const ExportSpec& spec, CartRole role,
              const std::stop_token& stop);

/// Throws if PICO-8 would not take the cart, saying by how much it is over and what would make it fit.
void requireFit(const vm::Game& game, const ExportSpec& spec, const Shrunk& shrunk, bool isImage,
                const std::stop_token& stop);

} // namespace ship

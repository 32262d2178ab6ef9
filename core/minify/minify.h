#pragma once

#include "lang/analysis/analysis.h"

#include <map>
#include <stop_token>

/// Makes the smallest code that plays the same. All text is P8SCII.
namespace minify {

struct Options {
    /// Also renames the fields that provably can be.
    bool renamesFields = false;
    /// Parts tokens with line breaks, so that the line of an error says more about its place.
    bool breaksLines = false;
    /// Globals and top-level locals by name, each with the literal to read in its place.
    std::map<std::string, std::string> constants;
    /// Keeps the comments on the first two lines, which PICO-8 prints on the cartridge when it saves a .p8 as a
    /// picture.
    bool keepsTitle = false;
};

/// Code, and where it came from.
struct Text {
    std::string code;
    /// For each character, an offset into the code that it was made from.
    std::vector<uint32_t> origins;
};

struct Result {
    Text text;
    /// The old name of each renamed global and field, by its new one. A field has a dot before both.
    std::map<std::string, std::string> names;
    /// Set, with nothing else, if the code does not compile or a constant is at fault.
    std::optional<lang::Diagnostic> refusal;
};

/// Whether Options::constants may have this name.
bool hasTopLevelName(const lang::Analysis& source, const std::string& name);

/// As in Result.
std::optional<lang::Diagnostic> refusalOf(const lang::Analysis& source, const Options& options);

/// Takes most of a second for a full cart. Once stopped it returns soon, with code that is right but larger.
Result run(const lang::Analysis& source, const Options& options = {}, const std::stop_token& stop = {});

} // namespace minify

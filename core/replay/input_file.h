#pragma once

#include "replay/recording.h"

/// A recording as text; docs/command-line.md has the format.
namespace replay {

/// The carts that a game loaded are left out: they are read again.
std::string toInputFile(const Recording& recording);
/// Throws cart::Error, naming `file` and the line.
Recording fromInputFile(std::string_view text, const std::string& file);

} // namespace replay

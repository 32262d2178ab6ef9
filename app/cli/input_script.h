#pragma once

#include <cstdint>
#include <filesystem>
#include <map>

namespace cli {

/// The btn() bitfield that is held from each tick on.
using InputScript = std::map<int64_t, uint16_t>;

/// Reads lines of `TICK BUTTONS`; blank ones and comments after `#` are skipped. Throws cart::Error.
InputScript readInputScript(const std::filesystem::path& path);

} // namespace cli

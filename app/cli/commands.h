#pragma once

#include <filesystem>

/// Commands throw cart::Error for a file that they cannot use.
namespace cli {

enum class Exit { Done = 0, CartAtFault = 1, Unusable = 2 };

Exit count(const std::filesystem::path& path, bool asJson);
Exit convert(const std::filesystem::path& from, const std::filesystem::path& to);

} // namespace cli

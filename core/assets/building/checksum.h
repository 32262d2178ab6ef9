#pragma once

#include <cstdint>
#include <string_view>

namespace assets {

/// CRC-32, which is the same on every system.
uint32_t checksumOf(std::string_view bytes);

} // namespace assets

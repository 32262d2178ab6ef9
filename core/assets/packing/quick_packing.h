#pragma once

#include "assets/packing/packing.h"

/// Runs of new bytes, and repeats of what lies up to 255 bytes back in memory.
namespace assets {

PackedBlock packQuick(const cart::MemoryBlock& block);
std::string_view quickDecoder();

} // namespace assets

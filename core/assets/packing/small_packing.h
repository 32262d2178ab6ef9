#pragma once

#include "assets/packing/packing.h"

/// Each 4-bit value is a row of questions, "is it this colour?", with the colours seen last first. Weights that learn
/// as they go turn the neighbours into the odds of a yes, and a range coder spends bits by those odds.
namespace assets {

/// Empty if unpacking would take two seconds or more.
std::optional<PackedBlock> packSmall(const cart::MemoryBlock& block, BlockKind kind);
std::string_view smallDecoder();

} // namespace assets

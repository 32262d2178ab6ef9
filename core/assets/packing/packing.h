#pragma once

#include "cart/model/memory_block.h"
#include "cart/pictures/pictures.h"
#include "project/asset_list.h"

/// Blocks of memory as fewer bytes, and the Lua that unpacks them. docs/assets.md describes the formats.
namespace assets {

using project::Packing;

/// What a small decoder may take. It leaves a tenth of a second for the error of the estimate.
constexpr int mostSmallCycles = (1 << 23) / 10 * 19;

/// It decides which neighbours foretell a value.
enum class BlockKind { Picture, Sound };

struct PackedBlock {
    /// Quick where Small was asked for, but would take two seconds or more.
    Packing packing = Packing::None;
    std::string bytes;
    /// What unpacking takes, within a few percent.
    int cycles = 0;
    /// Of the block.
    int width = 0, height = 0;
};

/// An odd width gets a column of colour 0.
cart::MemoryBlock blockOf(const cart::Bitmap& picture);
/// The patterns and the SFX.
cart::MemoryBlock soundBlockOf(const cart::Data& data);

/// A block has from 1 to 128 rows.
PackedBlock pack(const cart::MemoryBlock& block, Packing packing, BlockKind kind);

/// The function that all blocks with that packing share. Empty for None.
std::string_view decoderOf(Packing packing);
/// A statement that unpacks to `address` the string that `bytes` gives. Both are Lua expressions.
std::string unpackingCode(const PackedBlock& packed, const std::string& bytes, const std::string& address);

} // namespace assets

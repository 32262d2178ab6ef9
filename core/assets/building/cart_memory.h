#pragma once

#include "cart/model/cart.h"
#include "lang/syntax/source.h"

#include <bitset>
#include <vector>

/// Packed bytes in the blank parts of a cart's data. As the cart starts, the generated include takes them out and makes
/// those parts blank again, so the game never meets them. Nor do the editors: the bytes are only in the file.
namespace assets {

/// A part of the data that holds nothing: zeros, or empty SFX of one speed.
struct BlankStretch {
    int address = 0, size = 0;
    uint8_t sfxSpeed = 0;

    int end() const { return address + size; }
    uint8_t blankAt(int at) const;
    bool operator==(const BlankStretch&) const = default;
};

struct StoredBytes {
    BlankStretch place;
    std::string bytes;

    bool operator==(const StoredBytes&) const = default;
};
using StoredData = std::vector<StoredBytes>;

using DataAddresses = std::bitset<cart::layout::dataSize>;

/// What that code may read from a cart with reload(), or write to it with cstore(): there the packed bytes would show,
/// or be lost. `isOwnCode` says that it is the code of that cart.
DataAddresses addressesInUse(const lang::Source& code, const std::string& cartName, bool isOwnCode);

/// Those that are worth the tokens that each takes, largest first.
std::vector<BlankStretch> unusedMemory(const cart::Data& data, const DataAddresses& inUse);
/// Lays out as much of `bytes` as there is room for, at the ends of the stretches, where painting comes last.
StoredData store(std::string_view bytes, const std::vector<BlankStretch>& room);

/// Whether all those places are blank.
bool hasRoomFor(const cart::Data& data, const StoredData& stored);
/// These two change nothing unless there is room. The second notes the places, for takeStoredData().
cart::Data withStoredData(cart::Data data, const StoredData& stored);
cart::Cart withStoredData(cart::Cart cart, const StoredData& stored);
/// Undoes that. If another program has changed any of the bytes, the cart stays as it is.
StoredData takeStoredData(cart::Cart& cart);
/// False for the bytes of a cart's file that surely has none.
bool mayHaveStoredData(std::string_view file);

/// Whether takeStoredData() has had to leave bytes behind.
bool hasEditedStoredData(const cart::Cart& cart);
/// Makes those places blank. If they still hold most of `packed`, the bytes that differ from it stay.
void clearEditedStoredData(cart::Cart& cart, std::string_view packed);

} // namespace assets

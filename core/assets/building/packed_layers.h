#pragma once

#include "assets/packing/packing.h"

#include <map>
#include <vector>

namespace assets {

/// Layers of tiles in one string, each for the same decoder. Those that are alike lie there once.
struct PackedLayers {
    struct Cells {
        std::string_view cells;
        int width = 0;
    };
    struct Part {
        /// As for sub().
        int first = 0, last = 0;
        int cycles = 0;
        /// An earlier one has the same bytes.
        bool isShared = false;

        int ownBytes() const { return isShared ? 0 : last - first + 1; }
    };

    /// Small or Quick. It is Quick if the small decoder would take two seconds for any.
    Packing packing = Packing::Small;
    std::string bytes;
    /// One for each layer.
    std::vector<Part> parts;

    /// What `before` has packed is not packed again.
    static PackedLayers of(const std::vector<Cells>& layers, Packing packing, const PackedLayers& before);
    std::string_view decoder() const;
    std::string_view decoderName() const { return packing == Packing::Small ? "unpack_tiles" : "unpack_quick"; }
    /// Throws cart::Error, naming `file`, if no cart has room for it.
    void checkSize(const std::string& file) const;

private:
    bool add(const std::vector<Cells>& layers, const PackedLayers& before);

    /// By width and cells.
    std::map<std::pair<int, std::string>, Part> m_known;
};

} // namespace assets

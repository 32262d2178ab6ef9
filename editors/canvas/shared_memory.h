#pragma once

#include "canvas/surface.h"

#include <QObject>

#include <bitset>

namespace document {
class Document;
struct DataEdit;
} // namespace document

namespace canvas {

/// Knows whose work is in the bytes that sprites 128-255 share with map rows 32-63, and asks before the other editor
/// writes over it. A cart does not say which they are, so what came from its file may be either's.
class SharedMemory : public QObject {
    Q_OBJECT

public:
    /// A band is one row of sprites, and four of the map.
    static constexpr int bandCount = 8;
    static constexpr int bandSize = 0x200;
    static constexpr int rowsPerBand = bandSize / cart::mapWidth;
    using Bands = std::bitset<bandCount>;

    /// `owner` also gets the questions.
    SharedMemory(document::Document& document, QWidget* owner);

    /// The band of a map row from 32 on.
    static int bandOfRow(int row) { return (row - cart::firstSharedRow) / rowsPerBand; }
    static Bands changed(const cart::Data& before, const cart::Data& after);
    /// Those that only the editor of this surface has written.
    Bands heldBy(Surface surface) const;
    /// Those that are not empty, and may be either's.
    Bands inDoubt() const;
    /// Those that are the map's, or in doubt and made of the tiles that the upper rows use.
    Bands likelyMap() const;
    /// All the others that are not empty.
    Bands likelySprites() const { return heldBy(Surface::Sheet) | (inDoubt() & ~likelyMap()); }
    /// Records whose work these are.
    void assign(Bands bands, Surface surface);
    /// Those where this edit would change what may be the other editor's work, without the user's permission.
    Bands threatened(Surface surface, const cart::Data& before, const cart::Data& after) const;
    /// Whether the cart's data may become `data`. Asks if need be; the permission holds until that edit is undone.
    bool permits(Surface surface, const cart::Data& data);

private:
    struct Band {
        bool isBlank = true;
        bool isFromFile = false;
        /// These two are by Surface.
        std::array<bool, 2> isWritten{};
        /// The length of the history when the user gave permission.
        std::array<std::optional<int>, 2> permittedAt;
    };

    void restart();
    void follow(const document::DataEdit& edit);
    bool ask(Surface surface, Bands bands);

    document::Document& m_document;
    QWidget* m_owner;
    std::array<Band, bandCount> m_bands;
    /// By Surface: the user wants no more questions about this cart.
    std::array<bool, 2> m_trusted{};
};

} // namespace canvas

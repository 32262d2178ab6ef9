#pragma once

#include "canvas/surface.h"
#include "cart/model/palette.h"

#include <QColor>
#include <QImage>
#include <QObject>

namespace document {
class Document;
}

namespace canvas {

/// What each of the 16 colours appears as in the editors. The cart's pixels are not touched.
class Colours : public QObject {
    Q_OBJECT

public:
    using Palette = cart::ColourTable;
    enum class Source { Standard, Hidden, Custom, Game };
    /// Backdrops, besides the indexes of cart::palette.
    static constexpr int noBackdrop = -1, chequers = 32;

    explicit Colours(document::Document& document);

    Source source() const { return m_source; }
    void setSource(Source source);
    const Palette& palette() const { return m_palette; }
    bool isStandard() const;
    /// Makes the palette in view the cart's custom one, with this one change.
    void customise(int colour, uint8_t shown);
    /// Empty while no game runs.
    void setGamePalette(const std::optional<Palette>& palette);

    /// The colour that stands for nothing, as palt() would have it, and what shows in its place. The cart keeps both.
    uint8_t transparent() const { return m_transparent; }
    int backdrop() const { return m_backdrop; }
    void setTransparent(int colour);
    void setBackdrop(int backdrop);

    QRgb rgb(int colour) const;
    /// For each colour, with the backdrop. Chequers are their mean.
    const std::array<QRgb, 16>& seen() const { return m_seen; }
    /// Without `opaque`, the backdrop is left out.
    QImage image(const Block& pixels, bool opaque = true) const;
    QImage sheet(const cart::Data& data) const { return image(cart::sheetBitmap(data)); }

    /// As in PICO-8's sprite editor.
    static QColor ofFlag(int flag);

signals:
    void changed();

private:
    void refresh();

    document::Document& m_document;
    Source m_source = Source::Standard;
    std::optional<Palette> m_game;
    Palette m_palette{};
    uint8_t m_transparent = 0;
    int m_backdrop = noBackdrop;
    std::array<QRgb, 16> m_seen{};
};

} // namespace canvas

#pragma once

#include "canvas/surface.h"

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
    /// Indexes into cart::palette.
    using Palette = std::array<uint8_t, 16>;
    enum class Source { Standard, Hidden, Custom, Game };

    explicit Colours(document::Document& document);

    Source source() const { return m_source; }
    void setSource(Source source);
    const Palette& palette() const { return m_palette; }
    bool isStandard() const;
    /// Makes the palette in view the cart's custom one, with this one change.
    void customise(int colour, uint8_t shown);
    /// Empty while no game runs.
    void setGamePalette(const std::optional<Palette>& palette);

    QRgb rgb(int colour) const;
    /// Colour 0 is transparent, unless `opaque`.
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
};

} // namespace canvas

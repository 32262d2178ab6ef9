#include "canvas/colours.h"

#include "canvas/notes.h"
#include "cart/model/palette.h"

#include <numeric>

namespace canvas {
namespace {

constexpr QLatin1StringView noteKey("palette"), transparentKey("transparent"), backdropKey("backdrop");

Colours::Palette countingFrom(uint8_t first) {
    Colours::Palette palette{};
    std::iota(palette.begin(), palette.end(), first);
    return palette;
}

} // namespace

Colours::Colours(document::Document& document) : m_document(document) {
    onNotesChanged(document, this, [this] { refresh(); });
    connect(&document, &document::Document::opened, this,
            [this] { setSource(m_document.note(noteKey).isEmpty() ? Source::Standard : Source::Custom); });
    refresh();
}

void Colours::setSource(Source source) {
    m_source = source;
    refresh();
    emit changed();
}

bool Colours::isStandard() const {
    return m_palette == countingFrom(0);
}

void Colours::customise(int colour, uint8_t shown) {
    Palette palette = m_palette;
    palette[colour] = shown;
    m_document.setNote(noteKey, palette == countingFrom(0) ? QString() : toHex(palette), tr("Change Preview Palette"));
    setSource(Source::Custom);
}

void Colours::setGamePalette(const std::optional<Palette>& palette) {
    if (std::exchange(m_game, palette) != palette)
        refresh();
}

void Colours::refresh() {
    Palette palette = countingFrom(m_source == Source::Hidden ? 16 : 0);
    if (m_source == Source::Game)
        palette = m_game.value_or(palette);
    if (m_source == Source::Custom) {
        if (const std::vector<uint8_t> kept = fromHex(m_document.note(noteKey)); kept.size() == palette.size())
            std::ranges::transform(kept, palette.begin(), [](uint8_t shown) { return shown % cart::palette.size(); });
    }
    const auto before = std::tuple(m_palette, m_transparent, m_backdrop);
    const QString backdrop = m_document.note(backdropKey);
    m_palette = palette;
    m_transparent = m_document.note(transparentKey).toInt() & 15;
    m_backdrop = backdrop.isEmpty() ? noBackdrop : std::clamp(backdrop.toInt(), 0, chequers);
    std::ranges::transform(cart::plainColours, m_seen.begin(), [this](int colour) { return rgb(colour); });
    if (m_backdrop != noBackdrop)
        m_seen[m_transparent] = m_backdrop == chequers ? 0xff45485a : 0xff000000 | cart::palette[m_backdrop];
    if (before != std::tuple(m_palette, m_transparent, m_backdrop))
        emit changed();
}

void Colours::setTransparent(int colour) {
    m_document.setNote(transparentKey, colour ? QString::number(colour) : QString(), tr("Choose Transparent Colour"));
}

void Colours::setBackdrop(int backdrop) {
    m_document.setNote(backdropKey, backdrop == noBackdrop ? QString() : QString::number(backdrop),
                       tr("Choose Backdrop"));
}

QRgb Colours::rgb(int colour) const {
    return 0xff000000 | cart::palette[m_palette[colour % m_palette.size()] % cart::palette.size()];
}

QImage Colours::image(const Block& pixels, bool opaque) const {
    QImage result(sizeOf(pixels), opaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    std::ranges::transform(pixels.values, reinterpret_cast<QRgb*>(result.bits()),
                           [&](uint8_t colour) { return colour != m_transparent || opaque ? m_seen[colour & 15] : 0; });
    return result;
}

QColor Colours::ofFlag(int flag) {
    return cart::palette[8 + flag];
}

} // namespace canvas

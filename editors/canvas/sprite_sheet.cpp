#include "canvas/sprite_sheet.h"

#include "canvas/context.h"
#include "canvas/notes.h"
#include "canvas/sheet_picker.h"
#include "common/theme.h"

#include <QPainter>

namespace canvas {
namespace {

using cart::spritesPerRow;
using common::Theme;

constexpr int firstSharedRow = spritesPerRow / 2;

void drawSharing(const ArtContext& context, QPainter& painter, const SheetPicker& picker) {
    // The sheet is dark in either theme.
    const Theme theme = Theme::of(Theme::Kind::Dark);
    const SharedMemory::Bands bands = context.memory.likelyMap();
    const SharedMemory::Bands doubtful = context.memory.inDoubt();
    painter.setPen(theme.warning);
    for (int band = 0; band < SharedMemory::bandCount; ++band) {
        if (!bands[band])
            continue;
        const int first = band;
        while (band + 1 < SharedMemory::bandCount && bands[band + 1] && doubtful[band + 1] == doubtful[first])
            ++band;
        const auto mapRow = [](int of) { return cart::firstSharedRow + of * SharedMemory::rowsPerBand; };
        const QRectF box = picker.place({0, firstSharedRow + first, spritesPerRow, band + 1 - first});
        painter.fillRect(box, QColor(0, 0, 0, 170));
        const QString text =
            doubtful[band] ? SheetPicker::tr("Looks like map rows %1–%2") : SheetPicker::tr("Map rows %1–%2");
        painter.drawText(box, Qt::AlignCenter, text.arg(mapRow(first)).arg(mapRow(band + 1) - 1));
    }
    const QRectF shared = picker.place({0, firstSharedRow, spritesPerRow, spritesPerRow - firstSharedRow});
    const auto bytes =
        std::span(context.data()).subspan(cart::layout::sharedMap, bands.size() * SharedMemory::bandSize);
    if (std::ranges::max(bytes) == 0) {
        painter.setPen(theme.faint);
        painter.drawText(shared, Qt::AlignCenter, SheetPicker::tr("Shared with map rows 32–63"));
    }
    painter.setPen(QPen(theme.warning, 1, Qt::DashLine));
    painter.drawLine(shared.topLeft(), shared.topRight());
}

QString spriteTip(const ArtContext& context, int sprite) {
    QStringList lines{SheetPicker::tr("Sprite %1. Drag to pick several.").arg(sprite)};
    for (const auto& [corner, named] : namedSprites(context.document).asKeyValueRange()) {
        if (QRect(placeOf(corner), named.size).contains(placeOf(sprite)))
            lines.prepend(named.name);
    }
    if (placeOf(sprite).y() >= firstSharedRow)
        lines << SheetPicker::tr("Below the dashed line, sprites are the same bytes as map rows 32–63.");
    return lines.join('\n');
}

} // namespace

SheetPicker* newSpriteSheet(const ArtContext& context, bool rearranges) {
    auto* picker = new SheetPicker({.name = SheetPicker::tr("Sprite sheet"),
                                    .picture = [&context] { return context.colours.sheet(context.data()); },
                                    .tip = std::bind_front(spriteTip, std::cref(context)),
                                    .decorate = std::bind_front(drawSharing, std::cref(context)),
                                    .rearranges = rearranges});
    context.onArtChanged(picker, [picker] { picker->viewport()->update(); });
    return picker;
}

} // namespace canvas

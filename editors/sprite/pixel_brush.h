#pragma once

#include "canvas/tools.h"

#include <functional>

namespace sprite {

/// Paints with a round nib of one colour, or with a block of pixels; through a dither pattern, and mirrored.
class PixelBrush : public canvas::Brush {
public:
    static constexpr int maxSize = 16;
    static constexpr uint16_t solid = 0xffff;

    void paint(canvas::DraftData& draft, const canvas::Mark& mark) const override;
    canvas::Block nib() const override;
    /// One pixel becomes the colour.
    void take(const canvas::Block& block) override;
    bool cutsCorners() const override { return isPerfect && size == 1 && !stamp; }

    uint8_t colour = 7;
    int size = 1;
    /// Takes the place of colour and size.
    std::optional<canvas::Block> stamp;
    /// 4x4 pixels, aligned to the sheet, from the top bit on. A set bit is painted.
    uint16_t pattern = solid;
    bool isPerfect = false;
    Qt::Orientations mirrors;
    /// The mirrors go through its middle.
    QRect frame;
    /// Called after take().
    std::function<void()> onTaken;
    /// What each colour becomes when it is shaded.
    std::function<std::vector<uint8_t>(bool lightens)> shading;

private:
    canvas::Cells outline() const;
    /// The cell and its mirror images, as far as the pattern lets them be painted.
    template <typename Visit>
    void forImages(QPoint cell, Visit visit) const;
    void shade(canvas::DraftData& draft, const canvas::Mark& mark) const;
};

} // namespace sprite

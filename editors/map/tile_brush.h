#pragma once

#include "canvas/notes.h"
#include "canvas/tools.h"

#include <functional>

namespace map {

/// Lays a block of tiles as it is, scatters its tiles at random, or fits them together as terrain.
///
/// A terrain's block starts with 3x3 tiles: corners, edges and the middle. A fourth column and row hold the pieces that
/// are one cell wide or high. Two more columns may start with 2x2 inner corners, drawn as they lie around a hole.
class TileBrush : public canvas::Brush {
public:
    /// Whether a block of this size can be a terrain. If it cannot, it is laid as a stamp.
    static bool isTerrain(QSize size);

    void paint(canvas::DraftData& draft, const canvas::Mark& mark) const override;
    canvas::Block nib() const override;
    void take(const canvas::Block& block) override;

    /// How the stamp is really laid.
    canvas::Stamp::Kind kind() const;

    canvas::Stamp stamp;
    /// The eraser refits these, whatever the stamp is. A tile belongs to the first that has it.
    std::vector<canvas::Block> terrains;
    /// The share of cells that a scatter covers, in percent.
    int density = 100;
    /// Called after take().
    std::function<void()> onTaken;

private:
    void erase(canvas::DraftData& draft, const canvas::Mark& mark) const;
    void lay(canvas::DraftData& draft, const canvas::Mark& mark) const;
    void scatter(canvas::DraftData& draft, const canvas::Mark& mark) const;
    void shapeTerrain(canvas::DraftData& draft, const canvas::Mark& mark) const;
};

} // namespace map

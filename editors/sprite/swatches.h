#pragma once

#include "canvas/colour_grid.h"
#include "sprite/ramp.h"

class QComboBox;

namespace canvas {
class Colours;
}

namespace sprite {

/// The colours to paint with, and the ramp to shade along, which Shift+click makes.
class Swatches : public canvas::ColourGrid {
    Q_OBJECT

public:
    /// The sprites' 16, where a right click chooses what one is previewed as. With null, the console's 32.
    explicit Swatches(canvas::Colours* colours);

    /// What each appears as.
    std::vector<uint8_t> shown() const;
    const Ramp& ramp() const { return m_ramp; }
    /// For its owner to place. The ramp is marked on the colours while it is shown.
    QComboBox* rampChoice() const { return m_rampChoice; }
    void setShading(bool isShading);
    /// A pop-up to choose the transparent colour and the backdrop.
    void offerBackdrops();

signals:
    void chosen(int colour);
    void rampEdited();

private:
    void refresh();
    void offerColours(int colour);

    canvas::Colours* m_colours;
    QComboBox* m_rampChoice;
    Ramp m_ramp, m_ownRamp;
    bool m_isShading = false;
};

} // namespace sprite

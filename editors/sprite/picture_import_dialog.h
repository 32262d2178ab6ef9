#pragma once

#include "canvas/surface.h"
#include "cart/pictures/colour_fit.h"
#include "cart/pictures/fitting.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace canvas {
class Colours;
}

namespace sprite {

using cart::Fitting;

/// Shows a picture and what importing would make of it, and lets the user choose how.
class PictureImportDialog : public QDialog {
    Q_OBJECT

public:
    struct Palette {
        QString name;
        std::vector<uint32_t> colours;
    };
    struct Request {
        QString title;
        cart::Image image;
        /// 128x128 pixels.
        canvas::Block beneath;
        /// The first is the one to start with.
        QList<Palette> palettes;
        QPoint corner{};
        /// The file, if it can be followed or kept as an asset.
        QString path{};
        uint8_t clear = 0;
        /// What would be lost with that outcome, if anything.
        std::function<QString(const canvas::Block&)> warning{};
    };

    /// What exec() may give too, if the request has a path.
    enum OtherResult { AsAsset = 2, AsTiles };

    PictureImportDialog(Request request, QWidget* parent);
    /// For the sheet and for pictures: the standard one, and any other that is being previewed.
    static QList<Palette> palettesOf(const canvas::Colours& colours);

    Fitting fitting() const;
    const canvas::Block& outcome() const { return m_outcome; }
    bool follows() const;
    void setFollows(bool follows);

private:
    class Pane;

    void refresh();

    Request m_request;
    cart::Image m_small;
    int m_smallShrink = 0;
    canvas::Block m_outcome;
    Pane* m_before;
    Pane* m_after;
    QSpinBox* m_x;
    QSpinBox* m_y;
    QSpinBox* m_shrink;
    QComboBox* m_palette;
    QComboBox* m_dithering;
    QCheckBox* m_keeps;
    QCheckBox* m_follows;
    QLabel* m_summary;
    QLabel* m_warning;
};

} // namespace sprite

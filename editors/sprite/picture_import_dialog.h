#pragma once

#include "canvas/surface.h"
#include "cart/pictures/colour_fit.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace sprite {

/// How a picture of any size and colours becomes part of the sheet or the label.
struct Fitting {
    QPoint corner;
    int shrink = 1;
    /// 0xRRGGBB.
    std::vector<uint32_t> colours;
    cart::Dithering dithering = cart::Dithering::None;
    /// Otherwise transparent pixels become `clear`.
    bool keepsBeneath = false;
    uint8_t clear = 0;

    /// The part of an image, already shrunk, that lands inside 128x128 pixels.
    cart::Image cropped(const cart::Image& small) const;
    /// `beneath` with that image on it.
    canvas::Block applied(const cart::Image& small, canvas::Block beneath) const;
};

/// Throws cart::Error if the file is no PNG, or too large.
cart::Image readPicture(const QString& path);
/// Empty if the user cancels.
QString askPicturePath(QWidget* parent, const QString& title, const QString& folder);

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
        bool canFollow = false;
        uint8_t clear = 0;
        /// What would be lost with that outcome, if anything.
        std::function<QString(const canvas::Block&)> warning{};
    };

    PictureImportDialog(Request request, QWidget* parent);

    Fitting fitting() const;
    const canvas::Block& outcome() const { return m_outcome; }
    bool follows() const;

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

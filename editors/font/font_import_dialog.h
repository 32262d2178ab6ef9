#pragma once

#include "font/glyphs.h"

#include <QDialog>

class QLabel;
class QSpinBox;

namespace font {

/// Asks how the glyphs lie in a picture, and shows text in the font that results.
class FontImportDialog : public QDialog {
    Q_OBJECT

public:
    FontImportDialog(cart::Image image, QWidget* parent);

    const FontBytes& outcome() const { return m_outcome; }

private:
    void refresh();

    cart::Image m_image;
    FontBytes m_outcome{};
    QSpinBox *m_width, *m_height, *m_first;
    QLabel* m_preview;
};

} // namespace font

#pragma once

#include <QFrame>

namespace code {

/// A pop-up of the P8SCII characters that no keyboard has. A letter picks the glyph that Shift and that letter types
/// in PICO-8. It deletes itself when it closes.
class GlyphPicker : public QFrame {
    Q_OBJECT

public:
    explicit GlyphPicker(QWidget* parent);

    void popUp(QPoint globalPosition);

signals:
    void picked(QChar glyph);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void pick(int code);
};

} // namespace code

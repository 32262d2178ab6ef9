#pragma once

#include <QFrame>

class QLabel;
class QLineEdit;
class QToolButton;

namespace code {

/// A pop-up of the P8SCII characters that no keyboard has, to click or to find by name. Shift and a letter pick the
/// glyph that they type in PICO-8. It deletes itself when it closes.
class GlyphPicker : public QFrame {
    Q_OBJECT

public:
    /// `search` is the start of a name.
    GlyphPicker(QWidget* parent, const QString& search);

    void popUp(QPoint globalPosition);

signals:
    void picked(QChar glyph);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool filterKey(const QKeyEvent& event);
    void search();
    void setCurrent(int cell);
    void pick(int code);

    QLineEdit* m_field;
    QLabel* m_about;
    QList<int> m_codes;
    QList<QToolButton*> m_buttons;
    /// -1 while nothing matches.
    int m_current = -1;
};

} // namespace code

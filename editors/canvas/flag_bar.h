#pragma once

#include <QWidget>

namespace document {
class Document;
}

namespace canvas {

/// The eight flags as buttons, with the names that the cart gives them.
class FlagBar : public QWidget {
    Q_OBJECT

public:
    static constexpr int flagCount = 8;

    /// `keys`, if any, starts the shortcut of each flag, which ends in its number.
    FlagBar(document::Document& document, const QString& keys);

    /// A flag in `some` but not in `all` is half lit.
    void setLit(uint8_t all, uint8_t some);
    /// Asks for the names of all eight, and keeps them as one step.
    void askNames();

    /// Its number, and its name if it has one.
    static QString titleOf(const document::Document& document, int flag);

signals:
    void toggled(int flag);

private:
    class Button;

    document::Document& m_document;
    QList<Button*> m_buttons;
};

} // namespace canvas

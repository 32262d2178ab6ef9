#pragma once

#include <QColor>

class QWidget;

namespace common {

/// Every distance in the studio is a multiple of this.
constexpr int grid = 4;

/// The studio's colours, by purpose.
struct Theme {
    enum class Kind { Dark, Light };

    Kind kind;
    /// Surfaces: bars and dialogs; editors and panels; menus and buttons; behind the game.
    QColor window, base, raised, stage;
    QColor border, hover, selection, currentLine;
    QColor text, muted, faint;
    QColor accent, success, warning, error;

    static Theme of(Kind kind);
    /// The theme last applied. Widgets that paint with it are repainted when it changes.
    static Theme current();

    /// Sets the application's palette and style sheet.
    void apply() const;
};

/// Sets a property that resources/themes/studio.qss selects by, such as tone="muted".
void setLook(QWidget* widget, const char* property, const char* value);

} // namespace common

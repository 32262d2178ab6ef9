#pragma once

#include "debug/place.h"
#include "studio/shell/parts.h"

#include <QObject>

namespace document {
class OpenCart;
}

namespace studio {

/// Finds places of the running game in the editor, whose code may have been edited since.
class PlaceFinder : public QObject {
    Q_OBJECT

public:
    /// The workspace owns it.
    explicit PlaceFinder(const Parts& parts);

    /// `from` is the version of the code that `place` refers to. Line 0 if the editor does not have that line.
    lang::Position find(const debug::Place& place, const lang::Source& from);
    /// Scrolls the editor there, and leaves the keyboard where it is. Otherwise the status bar says why not.
    void show(const debug::Place& place, const lang::Source& from);
    /// The same for a game other than the running one. `cart` is that of the place, or null if the project has none.
    void showIn(document::OpenCart* cart, const debug::Place& place, const lang::Source& from);

private:
    Parts m_parts;
};

} // namespace studio

#pragma once

#include <QRect>
#include <QString>

#include <algorithm>
#include <vector>

namespace document {

/// A change to Cart::data.
struct DataEdit {
    /// Those whose bytes changed, in rising order.
    std::vector<uint16_t> addresses;
    /// The editor that first made the edit, by the name that it gave.
    QString editor;
    /// True for an undo or a redo, which that editor should bring into view.
    bool isReplayed = false;
    /// Where to look then, if the Step said.
    QRect place{};

    bool touches(int first, int size) const {
        const auto found = std::ranges::lower_bound(addresses, first);
        return found != addresses.end() && *found < first + size;
    }
};

/// How an edit stands in the undo history.
struct Step {
    QString name;
    /// The one that shows an undo or a redo of it. For code, empty means the code editor.
    QString editor{};
    /// Edits in a row with the same number from Document::newGesture() are one step, which is dropped if it ends where
    /// it began. 0 is a step of its own.
    int gesture = 0;
    /// For a move, in the editor's own terms: the place to show after an undo, and after a redo.
    QRect from{}, to{};
};

} // namespace document

#pragma once

#include <QLineEdit>

namespace shipping {

/// A path that can be typed, with a button in it that asks `choose` for one.
class PathField : public QLineEdit {
    Q_OBJECT

public:
    /// `choose` returns nothing if the user thought better of it.
    PathField(const char* id, std::function<QString()> choose);
};

} // namespace shipping

#pragma once

#include <QLabel>

namespace common {

/// One line of plain text that asks for no room, and ends in an ellipsis where it has too little.
class ElidingLabel : public QLabel {
public:
    ElidingLabel();

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace common

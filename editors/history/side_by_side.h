#pragma once

#include "compare/cart_content.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QStackedWidget;

namespace history {

/// Two versions of a part of a cart: as text with the lines that differ marked, or as pictures.
class SideBySide : public QWidget {
    Q_OBJECT

public:
    SideBySide(const QString& leftTitle, const QString& rightTitle);

    /// The texts count only for parts that are text.
    void showPart(const compare::Part& part, const std::array<const compare::CartContent*, 2>& works,
                  const std::array<std::string, 2>& texts);
    void clear();

private:
    struct Side {
        QStackedWidget* pages;
        QPlainTextEdit* text;
        QWidget* picture;
        QLabel* caption;
    };

    void showTexts(const std::array<std::string, 2>& texts);

    std::array<Side, 2> m_sides{};
};

} // namespace history

#pragma once

#include "cart/model/cart.h"
#include "code/model/text_index.h"

#include <QCoreApplication>
#include <QImage>

class QPainter;

namespace lang {
class Analysis;
}

namespace code {

/// A small picture before an argument that names a colour, a sprite, a sound or a pattern.
struct Chip {
    enum class Kind { Colour, Sprite, Sfx, Pattern };

    /// The argument.
    TextSpan span;
    Kind kind = Kind::Colour;
    /// A colour is 0-15, or 128-143 for the hidden ones.
    int number = 0;
    /// In sprites.
    int width = 1, height = 1;

    /// How many square cells it takes. A sound has two: the first plays it, and the second leads to it.
    int cells() const { return kind == Kind::Sfx ? 2 : 1; }
    QString name() const;
    /// Of a colour or a sprite, one pixel to a pixel; null for the others.
    QImage picture(const cart::Data& data) const;
    void paint(QPainter& painter, const QRectF& rect, const cart::Data& data) const;

    Q_DECLARE_TR_FUNCTIONS(code::Chip)
};

std::vector<Chip> findChips(const lang::Analysis& analysis);

} // namespace code

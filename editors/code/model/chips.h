#pragma once

#include "cart/model/cart.h"
#include "cart/model/palette.h"
#include "code/model/text_index.h"
#include "lang/analysis/value_flow.h"

#include <QCoreApplication>
#include <QImage>

class QPainter;

namespace code {

/// A small picture before a literal that stands for art or sound, or before an argument that names one.
struct Chip {
    enum class Kind { Colour, Sprite, Sfx, Pattern, Flag, Flags, Fill, Palette, Fade, Text, Font };
    /// What the user wants of it: its picker, its editor, or to hear it.
    enum class Use { Pick, Open, Play };

    /// What it stands before.
    TextSpan span;
    Kind kind = Kind::Colour;
    /// A colour is 0-15, or 128-143 for the hidden ones. A fill pattern has all its 32 bits.
    int number = 0;
    /// In sprites.
    int width = 1, height = 1;
    /// Its colours are those of the screen's palette, which they do not go through again.
    bool isForScreen = false;
    /// Some of those of a palette or a fade, as indexes of cart::palette.
    std::vector<uint8_t> colours{};
    /// These two are of the analysis that it was found in. The call may be null.
    lang::Range literal{};
    const lang::Node* call = nullptr;

    /// How many square cells it takes. A sound has two: the first plays it, and the second leads to it.
    int cells() const { return kind == Kind::Sfx || kind == Kind::Palette || kind == Kind::Fade ? 2 : 1; }
    bool hasPicker() const { return kind != Kind::Sfx && kind != Kind::Pattern && kind != Kind::Font; }
    QString name() const;
    /// One pixel to a pixel; null for those that are drawn as a sign.
    QImage picture(const cart::Data& data, const cart::ColourTable& screen) const;
    void paint(QPainter& painter, const QRectF& rect, const cart::Data& data, const cart::ColourTable& screen) const;

    Q_DECLARE_TR_FUNCTIONS(code::Chip)
};

/// In the order of the code.
std::vector<Chip> findChips(const lang::Analysis& analysis, std::span<const lang::BuiltinCall> calls);

} // namespace code

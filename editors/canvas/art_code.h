#pragma once

#include "canvas/notes.h"

namespace canvas {

/// A thing of the cart's art or sound as code, in plain numbers.
struct ArtCode {
    /// Where one number is wanted. An animation then gives its frame of the moment.
    QString number;
    /// Anywhere else in an expression.
    QString value;
    /// On a line of its own.
    QString statement;
    /// Where flags are wanted, a bit each. Empty unless it is a flag.
    QString bits{};
};

ArtCode codeOfSprites(const QRect& sprites);
ArtCode codeOf(const Animation& animation);
ArtCode codeOf(const Room& room);

} // namespace canvas

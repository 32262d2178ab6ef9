#pragma once

#include "canvas/art_code.h"
#include "cart/model/palette.h"
#include "lang/builtins/builtins.h"

#include <QCoreApplication>
#include <QImage>

namespace code {

/// Something of the cart's art or sound that the user has given a name.
struct NamedThing {
    enum class Kind { Animation, Sprite, Flag, Sfx, Pattern, Room };

    Kind kind;
    QString name;
    canvas::ArtCode code;
    /// Null for a sound.
    QImage picture{};

    /// Whether it can be such an argument.
    bool serves(lang::Role role) const;
    /// Such as "flag 3".
    QString what() const;

    Q_DECLARE_TR_FUNCTIONS(code::NamedThing)
};

/// By kind.
std::vector<NamedThing> namedThings(const document::Document& document, const cart::ColourTable& screen);

/// What stands for it as such an argument.
QString codeAs(const canvas::ArtCode& code, lang::Role role);

} // namespace code

#pragma once

#include "cart/model/palette.h"
#include "lang/analysis/value_flow.h"
#include "lang/literals/number_list.h"

namespace lang {

/// Whether it is a call of pal() that changes the screen's palette, which alone can have the hidden colours.
bool changesScreenPalette(const BuiltinCall& call);

/// As pal() reads it. A colour that it does not name stays itself.
cart::ColourTable coloursOf(const NumberList& list, bool isForScreen);
/// The list's text, changed and lengthened no more than it must be to hold those colours.
std::string paletteCode(const SyntaxTree& tree, const NumberList& list, bool isForScreen,
                        const cart::ColourTable& colours);
/// A new list.
std::string paletteCode(const cart::ColourTable& colours);

/// What the code plainly makes of the screen's palette. A colour that it sets to several others stays itself.
cart::ColourTable screenPaletteOf(const SyntaxTree& tree, std::span<const BuiltinCall> calls);

} // namespace lang

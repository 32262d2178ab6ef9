#pragma once

#include "lang/syntax/source.h"

#include <QString>

namespace panels {

/// Such as "player, line 12". It names the file, unless that is the cart of `source` and `isOpenCart`. With no source,
/// tabs go by number.
QString placeText(const lang::Position& position, const lang::Source* source, bool isOpenCart = true);
/// For a table: without the file's folder.
QString shortPlaceText(const lang::Position& position, const lang::Source* source, bool isOpenCart);

} // namespace panels

#pragma once

#include "lang/syntax/source.h"

#include <QString>

namespace panels {

/// Such as "player, line 14", or "tab 2, line 14" if the tab has no name or there is no `source` to ask. `otherCart` is
/// the cart that it is in, unless that is the open one. Empty for line 0.
QString placeText(const lang::Position& position, const lang::Source* source, const std::string& otherCart = {});

} // namespace panels

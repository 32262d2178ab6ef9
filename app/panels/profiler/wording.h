#pragma once

#include "debug/place.h"

#include <QString>

namespace profiler {

/// Such as "tab 2, line 14". It names the cart unless that is `ownCart`. Empty for no place.
QString placeText(const debug::Place& place, const std::string& ownCart);
/// With as many decimals as a small share needs.
QString percentText(double percent);
QString countText(double count);
/// A tooltip that shows `text` as it is, whatever is in it.
QString plainToolTip(const QString& text);

} // namespace profiler

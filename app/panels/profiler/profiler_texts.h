#pragma once

#include "debug/place.h"

#include <QString>

namespace profiler {

/// As panels::placeText(). It names the cart unless that is `ownCart`.
QString placeText(const debug::Place& place, const lang::Source* source, const std::string& ownCart);
/// With as many decimals as a small share needs.
QString percentText(double percent);
QString countText(double count);

} // namespace profiler

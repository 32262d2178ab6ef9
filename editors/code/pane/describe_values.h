#pragma once

#include "lang/assist/navigation.h"

#include <QString>

namespace code {

/// Rich text on what a name holds: a function's parameters and results, a table's fields, and what was seen in the
/// running game. Empty if nothing is known.
QString describeValues(const lang::Shapes& shapes, const lang::NameAt& name);

} // namespace code

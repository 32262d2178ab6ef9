#pragma once

#include <QIcon>

namespace common {

/// resources/icons/NAME.svg, drawn at the display's own resolution in the colours of whichever theme is current.
QIcon icon(const QString& name);

} // namespace common

#pragma once

#include <QString>

namespace studio {

/// A name that the user gave, as that of a file on any system, without its extension.
QString fileStemOf(const QString& name);
/// The way back.
QString nameOfFileStem(const QString& stem);

} // namespace studio

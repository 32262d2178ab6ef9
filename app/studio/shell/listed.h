#pragma once

#include <QStringList>

namespace studio {

/// The first few, with commas between them.
QString listed(const QStringList& names);

} // namespace studio

#pragma once

#include "studio/shell/parts.h"

namespace studio {

/// The Art workspace.
/// `keepVersion` puts the cart in front into its history.
void addArt(const Parts& parts, QAction* captureLabel, const std::function<void()>& keepVersion);

} // namespace studio

#pragma once

namespace studio {

/// Style, fonts and icon. Call once, after making the QApplication and before any window.
void setUpApplication();

} // namespace studio

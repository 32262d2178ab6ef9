#pragma once

#include <QString>

namespace common {

/// A tooltip that shows the text as it is, line by line, whatever is in it.
inline QString plainTip(const QString& text) {
    return "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace common

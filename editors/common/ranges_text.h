#pragma once

#include <QString>

#include <vector>

namespace common {

/// Such as "1–3, 7", of numbers in rising order.
QString rangesText(const std::vector<int>& numbers);

} // namespace common

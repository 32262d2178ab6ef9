#pragma once

#include "history/part_picture.h"

#include <array>

namespace history {

/// Two versions of a level, around the first cell in which they differ. Empty unless the part is a level, and some do.
std::optional<std::array<PartPicture, 2>> levelPictures(const compare::Part& part,
                                                        const std::array<const compare::CartContent*, 2>& works);

} // namespace history

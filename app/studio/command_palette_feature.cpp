#include "studio/features.h"

namespace studio {

void addCommandPalette(const Parts&) {}

} // namespace studio

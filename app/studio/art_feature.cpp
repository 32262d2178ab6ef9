#include "studio/features.h"

namespace studio {

void addArt(const Parts&) {}

} // namespace studio

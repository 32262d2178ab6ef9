#include "studio/features.h"

namespace studio {

void addSound(const Parts&) {}

} // namespace studio

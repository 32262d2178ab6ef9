#include "studio/features.h"

namespace studio {

void addProfiler(const Parts&) {}

} // namespace studio

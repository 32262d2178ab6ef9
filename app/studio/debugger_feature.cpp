#include "studio/features.h"

namespace studio {

void addDebugger(const Parts&) {}

} // namespace studio

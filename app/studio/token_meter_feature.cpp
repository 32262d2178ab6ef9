#include "studio/features.h"

namespace studio {

void addTokenMeter(const Parts&) {}

} // namespace studio

#pragma once

#include "studio/shell/parts.h"

namespace studio {

class FileController;
class RunController;

/// The project's tree and settings, going from cart to cart, and the writes of tool carts. Its actions' ids start with
/// "project.".
void addProject(const Parts& parts, FileController& files, const RunController& runController);

} // namespace studio

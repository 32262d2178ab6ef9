#include "commands.h"

namespace cli {

Exit exportPicture(const std::filesystem::path&, const std::filesystem::path&, const PictureExport&) {
    return Exit::Unusable;
}

} // namespace cli

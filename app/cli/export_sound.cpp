#include "commands.h"

namespace cli {

Exit exportSound(const std::filesystem::path&, const std::filesystem::path&, const SoundExport&) {
    return Exit::Unusable;
}

} // namespace cli

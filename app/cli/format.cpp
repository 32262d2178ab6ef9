#include "commands.h"

namespace cli {

Exit format(const std::filesystem::path&, bool) {
    return Exit::Unusable;
}

} // namespace cli

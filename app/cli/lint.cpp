#include "commands.h"

namespace cli {

Exit lint(const std::filesystem::path&) {
    return Exit::Unusable;
}

} // namespace cli

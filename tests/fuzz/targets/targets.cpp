#include "fuzz/targets/targets.h"

#include "cart/model/error.h"

#include <stdexcept>

namespace fuzz {

std::map<std::string, Target> allTargets() {
    return {{"p8", p8Target()},           {"compression", compressionTarget()}, {"imports", importsTarget()},
            {"formats", formatsTarget()}, {"language", languageTarget()},       {"api", apiTarget()},
            {"edits", editsTarget()},     {"questions", questionsTarget()},     {"literals", literalsTarget()},
            {"assets", assetsTarget()},   {"worlds", worldsTarget()},           {"fitting", fittingTarget()}};
}

bool feed(const Target& target, std::string_view bytes) try {
    target.read(bytes);
    return true;
} catch (const cart::Error&) {
    return false;
}

void require(bool holds, std::source_location place) {
    if (!holds)
        throw std::logic_error(std::string(place.file_name()) + ':' + std::to_string(place.line()) + " does not hold");
}

} // namespace fuzz

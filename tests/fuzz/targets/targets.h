#pragma once

#include <map>
#include <source_location>
#include <string>
#include <vector>

namespace fuzz {

/// Something that reads untrusted bytes.
struct Target {
    /// Throws cart::Error if the product refuses them. Any other exception is a fault.
    void (*read)(std::string_view bytes);
    /// Good inputs, to be mutated.
    std::vector<std::string> seeds;
};

Target p8Target();
Target compressionTarget();
Target importsTarget();
Target formatsTarget();
Target languageTarget();
Target apiTarget();
Target editsTarget();
Target questionsTarget();
Target literalsTarget();
Target assetsTarget();
Target worldsTarget();
Target fittingTarget();

std::map<std::string, Target> allTargets();

/// Whether the product took the bytes.
bool feed(const Target& target, std::string_view bytes);

/// Throws std::logic_error if not.
void require(bool holds, std::source_location place = std::source_location::current());

} // namespace fuzz

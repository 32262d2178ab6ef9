#include "minify/unique_names.h"

namespace minify {
namespace {

/// Bytes that a name may hold.
constexpr std::string_view uniqueMark = "\x1f\x1e\x1f";

} // namespace

std::string uniqueName(std::string_view name, int number) {
    return std::string(stemOf(name)).append(uniqueMark).append(std::to_string(number));
}

bool isUnique(std::string_view name) {
    return name.find(uniqueMark) != std::string_view::npos;
}

std::string_view stemOf(std::string_view name) {
    return name.substr(0, name.find(uniqueMark));
}

std::string addedName(std::string_view stem) {
    return uniqueName(stem, 0) + "_";
}

} // namespace minify

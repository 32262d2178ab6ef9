#pragma once

#include <string>
#include <string_view>

namespace minify {

/// A name that no other symbol has, and that nothing but the code's plain uses of it can reach. So it may get any
/// other.
std::string uniqueName(std::string_view name, int number);
bool isUnique(std::string_view name);
/// The name that a unique one was made from; any other as it is.
std::string_view stemOf(std::string_view name);
/// A unique name for code that is put before a draft, which no number gives.
std::string addedName(std::string_view stem);

} // namespace minify

#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>

namespace platform {

using LargeBlock = std::unique_ptr<std::byte, decltype(&std::free)>;

/// Memory that costs nothing until it is touched, in large pages where the system offers them. `size` is a multiple of
/// 2 MiB. Throws std::bad_alloc.
LargeBlock allocateLarge(size_t size);

} // namespace platform

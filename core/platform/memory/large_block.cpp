#include "platform/memory/large_block.h"

#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace platform {

LargeBlock allocateLarge(size_t size) {
#ifdef __linux__
    void* const block = std::aligned_alloc(2 << 20, size);
    if (block)
        madvise(block, size, MADV_HUGEPAGE);
#else
    void* const block = std::malloc(size);
#endif
    if (!block)
        throw std::bad_alloc();
    return {static_cast<std::byte*>(block), std::free};
}

} // namespace platform

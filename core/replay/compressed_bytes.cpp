#include "replay/compressed_bytes.h"

#include <new>
#include <zstd.h>

namespace replay {

CompressedBytes::CompressedBytes(std::span<const std::byte> bytes)
    : m_compressed(ZSTD_compressBound(bytes.size())), m_fullSize(bytes.size()) {
    const size_t size = ZSTD_compress(m_compressed.data(), m_compressed.size(), bytes.data(), bytes.size(), 1);
    if (ZSTD_isError(size))
        throw std::bad_alloc();
    m_compressed.resize(size);
    m_compressed.shrink_to_fit();
}

std::vector<std::byte> CompressedBytes::unpack() const {
    std::vector<std::byte> bytes(m_fullSize);
    if (ZSTD_isError(ZSTD_decompress(bytes.data(), bytes.size(), m_compressed.data(), m_compressed.size())))
        throw std::bad_alloc();
    return bytes;
}

} // namespace replay

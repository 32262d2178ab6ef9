#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace replay {

class CompressedBytes {
public:
    explicit CompressedBytes(std::span<const std::byte> bytes);

    std::vector<std::byte> unpack() const;
    size_t size() const { return m_compressed.size(); }

private:
    std::vector<std::byte> m_compressed;
    size_t m_fullSize;
};

} // namespace replay

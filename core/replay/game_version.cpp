#include "replay/game_version.h"

#include <zstd.h>

#include <cstring>

namespace replay {

Packed::Packed(std::span<const std::byte> bytes)
    : m_packed(ZSTD_compressBound(bytes.size())), m_fullSize(bytes.size()) {
    const size_t size = ZSTD_compress(m_packed.data(), m_packed.size(), bytes.data(), bytes.size(), 1);
    if (ZSTD_isError(size))
        throw std::bad_alloc();
    m_packed.resize(size);
    m_packed.shrink_to_fit();
}

std::vector<std::byte> Packed::unpack() const {
    std::vector<std::byte> bytes(m_fullSize);
    if (ZSTD_isError(ZSTD_decompress(bytes.data(), bytes.size(), m_packed.data(), m_packed.size())))
        throw std::bad_alloc();
    return bytes;
}

vm::Game CartVersion::game(const std::string& name) const {
    vm::Game game{name, {}, *source, {}, assets, packedAssets};
    std::memcpy(game.data.data(), data->unpack().data(), game.data.size());
    return game;
}

} // namespace replay

#include "assets/building/checksum.h"

#include <zlib.h>

namespace assets {

uint32_t checksumOf(std::string_view bytes) {
    return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

} // namespace assets

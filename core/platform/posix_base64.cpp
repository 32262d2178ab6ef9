#ifndef _WIN32

#include "platform/system.h"

#include <resolv.h>

namespace platform {

std::string toBase64(std::string_view bytes) {
    std::string text(bytes.size() / 3 * 4 + 5, '\0');
    text.resize(b64_ntop(reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size(), text.data(), text.size()));
    return text;
}

} // namespace platform

#endif

#include "platform/system.h"

#ifdef _WIN32
#include <windows.h>

#include <wincrypt.h>
#else
#include <algorithm>
#include <resolv.h>
#endif

namespace platform {

std::string toBase64(std::string_view bytes) {
    const auto* const data = reinterpret_cast<const uint8_t*>(bytes.data());
    std::string text(bytes.size() / 3 * 4 + 5, '\0');
#ifdef _WIN32
    DWORD size = text.size();
    const bool isDone =
        CryptBinaryToStringA(data, bytes.size(), CRYPT_STRING_BASE64 | CRYPT_STRING_NOCRLF, text.data(), &size);
    text.resize(isDone ? size : 0);
#else
    text.resize(b64_ntop(data, bytes.size(), text.data(), text.size()));
#endif
    return text;
}

std::string fromBase64(const std::string& text) {
    std::string bytes(text.size(), '\0');
    auto* const data = reinterpret_cast<uint8_t*>(bytes.data());
#ifdef _WIN32
    DWORD size = bytes.size();
    const bool isDone =
        CryptStringToBinaryA(text.data(), text.size(), CRYPT_STRING_BASE64, data, &size, nullptr, nullptr);
    bytes.resize(isDone ? size : 0);
#else
    bytes.resize(std::max(b64_pton(text.c_str(), data, bytes.size()), 0));
#endif
    return bytes;
}

} // namespace platform

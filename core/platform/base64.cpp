#include "platform/system.h"

#ifdef _WIN32
#include <windows.h>

#include <wincrypt.h>
#else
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

} // namespace platform

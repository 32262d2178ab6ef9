#include "console/typing.h"

#include "cart/model/p8scii.h"

namespace console {

std::string typedAsText(std::string_view text) {
    std::string typed;
    while (!text.empty()) {
        const auto [length, code] = cart::firstCharacter(text);
        if (code)
            typed += *code >= 'A' && *code <= 'Z' ? typedWithShift(*code - 'A') : static_cast<char>(*code);
        text.remove_prefix(length);
    }
    return typed;
}

} // namespace console

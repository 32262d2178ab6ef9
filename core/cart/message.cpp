#include "cart/message.h"

namespace cart {

Message Message::tr(const char* pattern) {
    Message message;
    message.m_pattern = pattern;
    return message;
}

Message Message::verbatim(std::string_view text) {
    Message message;
    message.m_pattern = "%1";
    return message.arg(text);
}

Message Message::arg(std::string_view value) const {
    Message message = *this;
    message.m_arguments.emplace_back(value);
    return message;
}

std::string Message::fill(std::string_view pattern) const {
    std::string text;
    for (size_t at = 0; at < pattern.size(); ++at) {
        const bool marked = pattern[at] == '%' && at + 1 < pattern.size();
        const size_t index = marked ? static_cast<size_t>(pattern[at + 1] - '1') : m_arguments.size();
        if (index < m_arguments.size()) {
            text += m_arguments[index];
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

} // namespace cart

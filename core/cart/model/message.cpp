#include "cart/model/message.h"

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
    Message plain;
    plain.m_pattern = nullptr;
    plain.m_plain = value;
    return arg(plain);
}

Message Message::arg(const Message& part) const {
    Message message = *this;
    message.m_arguments.push_back(part);
    return message;
}

std::string Message::text(const std::function<std::string(const char*)>& translate,
                          const std::function<std::string(std::string_view)>& quote) const {
    if (!m_pattern)
        return quote ? quote(m_plain) : m_plain;
    const std::string pattern = translate ? translate(m_pattern) : m_pattern;
    std::string text;
    for (size_t at = 0; at < pattern.size(); ++at) {
        const bool marked = pattern[at] == '%' && at + 1 < pattern.size();
        const size_t index = marked ? static_cast<size_t>(pattern[at + 1] - '1') : m_arguments.size();
        if (index < m_arguments.size()) {
            text += m_arguments[index].text(translate, quote);
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

} // namespace cart

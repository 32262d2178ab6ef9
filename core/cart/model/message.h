#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace cart {

/// Text for a user, kept as a pattern and its arguments so that the studio can translate it. The core has no Qt:
/// lupdate finds the patterns by the name `tr`, and files them under `context`.
class Message {
public:
    static constexpr const char* context = "cart::Message";

    Message() = default;

    /// `pattern` is a string literal, in which %1 to %9 stand for the arguments.
    static Message tr(const char* pattern);
    /// Text that is never translated, such as what a cart passed to assert().
    static Message verbatim(std::string_view text);

    Message arg(std::string_view value) const;
    Message arg(const Message& part) const;
    Message arg(std::integral auto value) const { return arg(std::to_string(value)); }

    const char* pattern() const { return m_pattern; }
    /// As UTF-8: in English, or with each pattern as `translate` gives it, and each plain argument as `quote` does.
    std::string text(const std::function<std::string(const char*)>& translate = {},
                     const std::function<std::string(std::string_view)>& quote = {}) const;

private:
    /// Null in an argument that is plain text.
    const char* m_pattern = "";
    std::string m_plain;
    std::vector<Message> m_arguments;
};

} // namespace cart

#pragma once

#include <concepts>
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
    Message arg(std::integral auto value) const { return arg(std::to_string(value)); }

    const char* pattern() const { return m_pattern; }
    /// The text in English, as UTF-8.
    std::string text() const { return fill(m_pattern); }
    /// The text, given a translation of the pattern.
    std::string fill(std::string_view pattern) const;

private:
    const char* m_pattern = "";
    std::vector<std::string> m_arguments;
};

} // namespace cart

#pragma once

#include "cart/model/message.h"

#include <exception>
#include <string>

namespace cart {

/// A file that cannot be read or written. The message names the file, the place if there is one, and the cause.
class Error : public std::exception {
public:
    enum class Kind {
        /// Missing, unreadable, unwritable, damaged or foreign.
        Unusable,
        /// The cart is sound, but the format cannot hold it.
        TooLarge,
        /// Its code does not compile, or is over a limit of PICO-8.
        CartAtFault,
    };

    explicit Error(Message message, Kind kind = Kind::Unusable)
        : m_message(std::move(message)), m_text(m_message.text()), m_kind(kind) {}

    const Message& message() const { return m_message; }
    Kind kind() const { return m_kind; }
    const char* what() const noexcept override { return m_text.c_str(); }

private:
    Message m_message;
    std::string m_text;
    Kind m_kind;
};

} // namespace cart

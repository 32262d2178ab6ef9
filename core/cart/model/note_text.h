#pragma once

#include <string>
#include <string_view>

namespace cart {

/// Any bytes as a cart's note holds them, in percent-encoding, and back. PICO-8 would drop whatever is not P8SCII.
std::string toNoteText(std::string_view text);
std::string fromNoteText(std::string_view note);

} // namespace cart

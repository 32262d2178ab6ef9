#include "cart/model/note_text.h"

#include <charconv>
#include <cstdint>

namespace cart {

std::string toNoteText(std::string_view text) {
    std::string note;
    for (const char letter : text) {
        const auto byte = static_cast<uint8_t>(letter);
        const bool isPlain = (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
                             std::string_view("0123456789-._~,:;=/").find(letter) != std::string_view::npos;
        if (isPlain)
            note += letter;
        else
            note += {'%', "0123456789ABCDEF"[byte >> 4], "0123456789ABCDEF"[byte & 15]};
    }
    return note;
}

std::string fromNoteText(std::string_view note) {
    std::string text;
    for (size_t at = 0; at < note.size(); ++at) {
        uint8_t byte = note[at];
        const char* const digits = note.data() + at + 1;
        if (note[at] == '%' && at + 2 < note.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2)
            at += 2;
        text += static_cast<char>(byte);
    }
    return text;
}

} // namespace cart

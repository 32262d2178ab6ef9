#pragma once

#include "cart/files/p8_rows.h"
#include "cart/model/cart.h"

#include <string>
#include <string_view>
#include <vector>

namespace cart {

/// A .p8 file as it was read, cut into sections. Joined in order, they are the file again.
struct P8Origin {
    struct Section {
        /// In lower case, without the underscores. Empty for the lines before the first heading.
        std::string name;
        /// With its line end.
        std::string heading;
        std::string body;
    };

    /// One line's, in a section of data.
    struct Comment {
        int line = 0;
        std::string text;
    };

    std::vector<Section> sections;
    /// What the file says; it has no origin itself.
    Cart cart;
    std::vector<Comment> comments{};
};

} // namespace cart

/// `file` names the file in the message of any cart::Error.
namespace cart::p8 {

constexpr std::string_view signature = "pico-8 cartridge";
constexpr std::string_view codeSection = "lua";
constexpr std::string_view notesSection = "meta:cartwright";
/// The section's first line. Later versions may only add keys, so any other version is kept as one more note.
constexpr std::string_view notesVersion = "version 1";

Cart read(std::string_view text, const std::string& file);
std::string write(const Cart& cart, const std::string& file);

/// Whether the text starts as a .p8 file does.
bool hasSignature(std::string_view text);

/// The name of the section that the line starts; empty if it starts none.
std::string headingName(std::string_view line);

/// The number, from 1, of the line where the first of git's conflicts starts; 0 if there is none.
int conflictLine(std::string_view text);

/// A line of a file's code as Cart::code holds it: no line end, and the glyphs of old carts in UTF-8.
std::string codeLine(std::string_view line);

const Table* tableNamed(std::string_view name);

} // namespace cart::p8

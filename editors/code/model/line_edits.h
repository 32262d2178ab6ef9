#pragma once

#include <string>
#include <string_view>

/// Edits of whole lines. They work on the cart's own bytes, so the rest of each line keeps its spelling.
namespace code {

std::string_view indentOf(std::string_view line);

/// One level of indentation as `code` has it: a tab or some spaces. A tab, as in PICO-8, if nothing is indented.
std::string indentUnit(std::string_view code);

/// Whether the line after this one belongs one level deeper.
bool opensBlock(std::string_view line);
/// Whether this is just a word that belongs one level out, such as `end`.
bool closesBlock(std::string_view line);

std::string indented(std::string_view lines, std::string_view unit);
std::string unindented(std::string_view lines, std::string_view unit);
/// Comments all the lines out, or back in if all of them are comments.
std::string commentToggled(std::string_view lines, const std::string& marker);

} // namespace code

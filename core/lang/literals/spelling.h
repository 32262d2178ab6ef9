#pragma once

#include "cart/model/fixed.h"
#include "lang/syntax/edits.h"
#include "lang/syntax/syntax_tree.h"

#include <optional>
#include <span>
#include <string>

/// Literals that stand for art: finding them in the code, and writing them back. All text is P8SCII.
namespace lang {

/// In the base of `model`, and in its quotes if it has any.
std::string numeralLike(std::string_view model, cart::fixed::Raw value);

/// Any bytes as a string literal, with as few escapes as can be.
std::string stringLiteral(std::string_view bytes);

/// `body` between those quotes. What would end the string early is escaped. Empty if an escape is unfinished or wrong.
std::optional<std::string> enquoted(std::string_view body, char quote);

/// Of a numeral, or of a glyph such as ▒.
std::optional<cart::fixed::Raw> fillPatternOf(const SyntaxTree& tree, const Node& node);
/// The glyph that has this value, or else a numeral: binary if `model` is.
std::string fillPatternCode(std::string_view model, cart::fixed::Raw pattern);

/// The text of `range` after edits that lie within it.
std::string editedText(const SyntaxTree& tree, Range range, std::vector<TextEdit> edits);

} // namespace lang

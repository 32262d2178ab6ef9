#pragma once

#include "canvas/art_code.h"
#include "code/model/text_index.h"

/// Puts art into the code at the cursor, as one undo step.
namespace code {

class CodePane;

/// Moves a cursor that is between top-level statements to the last line of `_draw`.
void goToDrawing(CodePane& pane);

/// As a statement, where one can stand; otherwise as a value, in place of a numeral at the cursor.
void insertArt(CodePane& pane, const canvas::ArtCode& code);

/// On a line of its own, at the cursor's or after it. Returns where it is.
TextSpan insertStatement(CodePane& pane, const std::string& statement);

/// A table of steps and its function before the top-level statement at the cursor, and a call at the cursor. Returns
/// where the table is.
TextSpan insertFade(CodePane& pane);

/// At the cursor if that is in a function and `isAtStart` is not set; else below the cart's #include of its assets.
void insertUnpacking(CodePane& pane, const std::string& statement, bool isAtStart);

} // namespace code

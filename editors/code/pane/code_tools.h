#pragma once

#include "lang/assist/navigation.h"

/// The commands that rest on the analysis. Each starts from the pane's cursor, and says there why it can do nothing.
namespace code {

class CodePane;

/// Past the end of the code if the cursor's line is not compiled, as an #include line is not.
uint32_t cursorOffset(const CodePane& pane);
std::optional<lang::NameAt> nameAtCursor(CodePane& pane);
/// Whether the cursor is in an argument that holds nothing but the `typed` characters before it.
bool isAtEmptyArgument(const CodePane& pane, qsizetype typed = 0);

void goToDefinition(CodePane& pane);
/// Of the function that the cursor names, or is in.
void showCalls(CodePane& pane);
void goToSymbol(CodePane& pane);
void goToLine(CodePane& pane);
void goToFunction(CodePane& pane, bool backward);
void goToProblem(CodePane& pane, bool backward);
/// To the next of the brackets or keywords that belong together.
void goToPartner(CodePane& pane);
/// At the call, address, `stat` number or control code under the cursor, or else the call around it.
void showReference(CodePane& pane);
/// The reference if the user is at a call, and otherwise the manual.
void showHelp(CodePane& pane);

/// Offers the fixes for the problems on the cursor's line.
void offerFixes(CodePane& pane);
/// Silences the one with that shown message that starts at the cursor.
void ignoreProblem(CodePane& pane, const QString& message);
void stepNumber(CodePane& pane, int steps);

} // namespace code

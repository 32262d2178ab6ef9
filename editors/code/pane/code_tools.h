#pragma once

#include <QPoint>

/// The commands that rest on the analysis. Each starts from the pane's cursor, and says there why it can do nothing.
namespace code {

class CodePane;

void goToDefinition(CodePane& pane);
void findReferences(CodePane& pane);
void goToSymbol(CodePane& pane);
void goToLine(CodePane& pane);
void goToFunction(CodePane& pane, bool backward);
void goToProblem(CodePane& pane, bool backward);
/// To the next of the brackets or keywords that belong together.
void goToPartner(CodePane& pane);
/// At the call under or around the cursor, if there is one.
void showReference(CodePane& pane);
/// The reference if the user is at a call, and otherwise the manual.
void showHelp(CodePane& pane);

void renameSymbol(CodePane& pane);
/// Offers the fixes for the problems on the cursor's line.
void offerFixes(CodePane& pane);
/// The lines of the selection, or else all of the cart's code.
void formatCode(CodePane& pane);
void stepNumber(CodePane& pane, int steps);

} // namespace code

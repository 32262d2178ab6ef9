#pragma once

/// The commands that reach into every cart of the project. They work as those of code_tools.h do.
namespace code {

class CodePane;

void findReferences(CodePane& pane);
/// For a name that the cart in front never sets.
void goToDefinitionElsewhere(CodePane& pane);
void renameSymbol(CodePane& pane);
/// The lines of the selection, or else all of the cart's code or of the included file that is in view.
void formatCode(CodePane& pane);
/// Every cart, and the included files that are not generated.
void formatProject(CodePane& pane);

} // namespace code

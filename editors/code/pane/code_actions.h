#pragma once

namespace common {
class ActionRegistry;
}

namespace code {

class CodePane;

/// The actions whose ids start with "code.".
void registerActions(CodePane& pane, common::ActionRegistry& actions);

} // namespace code

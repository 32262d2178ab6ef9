#pragma once

#include "code/model/chips.h"

#include <QObject>

namespace common {
class ActionRegistry;
}
namespace document {
class Links;
}

namespace code {

class CodePane;

/// Leads from the chips of a pane to their pickers and editors, and brings new art into its code.
class Picking : public QObject {
    Q_OBJECT

public:
    /// Registers "code.pick" and the actions that start with "code.insert". The pane owns it.
    Picking(CodePane& pane, document::Links& links, common::ActionRegistry& actions);

private:
    void use(const Chip& chip, Chip::Use use);
    /// Opens the picker of the first chip that starts within `span`, or else touches it. False if there is none.
    bool pickIn(const TextSpan& span);
    void open(const Chip& chip);
    void pickAtCursor();

    CodePane& m_pane;
    document::Links& m_links;
};

} // namespace code

#pragma once

class QToolBar;

namespace common {
class ActionRegistry;
}
namespace document {
class Document;
}

namespace studio {

/// A button that names the cart in front, in every workspace, and offers the others. A lone cart has none.
void addCartSwitch(QToolBar& bar, document::Document& document, const common::ActionRegistry& actions);

} // namespace studio

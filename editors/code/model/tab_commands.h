#pragma once

#include <QString>

namespace document {
class Document;
}

/// Changes to the cart's tabs, each one undo step.
namespace code {

/// False if the cart has as many as PICO-8 shows.
bool addTab(document::Document& document);
/// The only tab stays.
void deleteTab(document::Document& document, int tab);
/// A place past either end is that end.
void moveTab(document::Document& document, int from, int to);
/// Writes the name, which is shown text, into the comment that starts the tab.
void nameTab(document::Document& document, int tab, const QString& name);

} // namespace code

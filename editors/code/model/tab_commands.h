#pragma once

#include "code/model/text_index.h"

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

/// Why the tab cannot become a file, or a new file cannot have that name. Empty if it can.
QString obstacleToMovingOut(const document::Document& document, int tab);
QString refusalOfInclude(const document::Document& document, const std::string& spelling);
/// The tab keeps its title and an #include line. Gives the file's name in the project.
std::string moveTabToFile(document::Document& document, int tab, const std::string& spelling);
/// Makes an empty file, and includes it after the last that the cart has. Gives its name in the project.
std::string addInclude(document::Document& document, const std::string& spelling);
/// Puts the file's code in place of its #include line, and says where that is. Saving then deletes the file, unless
/// another cart has it too. Empty, with nothing done, unless one line includes all of it.
std::optional<TextSpan> moveFileToTab(document::Document& document, const std::string& file);

} // namespace code

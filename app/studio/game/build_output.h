#pragma once

#include "lang/syntax/diagnostic.h"

#include <QString>

namespace document {
class Project;
}

/// Reads the lines that a build command prints.
namespace studio {

/// Without colours, and without what a carriage return has written over.
QString withoutTerminalCodes(const QString& line);

/// The first place in a file of the project that the line names, as `file:line:column`, `file(line)` or Python's
/// `File "file", line N`. The file is opened. Line 0 if there is none.
lang::Position placeIn(const QString& line, document::Project& project);

} // namespace studio

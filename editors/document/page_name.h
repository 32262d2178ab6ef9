#pragma once

#include "lang/syntax/source.h"

#include <QString>

namespace document {

class Document;

/// The included file that holds the position, or the name of its tab, or else the tab's number.
QString pageName(const Document& document, const lang::Position& position);

} // namespace document

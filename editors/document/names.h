#pragma once

#include "document/document.h"

/// What the user calls the numbered things of a cart. The names are in its notes.
namespace document {

enum class NameKind { Flag, Sfx, Pattern };

constexpr int maxNameLength = 32;

/// Empty if it has none.
QString nameOf(const Document& document, NameKind kind, int number);
void setName(Document& document, NameKind kind, int number, const QString& name, const QString& stepName);

} // namespace document

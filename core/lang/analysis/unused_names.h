#pragma once

#include "lang/analysis/effects.h"

/// Names that are set and never read, and how to take them out.
namespace lang {

/// Whether anything reads a symbol, other than the function that it names.
bool isRead(const Analysis& analysis, const Symbol& symbol);

/// Edits that take out every mention of a symbol that is never read. Empty if one does more than set it.
std::vector<TextEdit> removalOf(const Analysis& analysis, const EffectFinder& effects, const Symbol& symbol);

} // namespace lang

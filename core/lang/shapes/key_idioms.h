#pragma once

#include "lang/analysis/analysis.h"

#include <optional>

/// Ways of using keys that the inference follows more closely than others.
namespace lang {

/// The name in the key of `t["name"]` or `{["name"]=1}`, without its quotes. Empty for any other node.
std::optional<Range> quotedName(const SyntaxTree& tree, const Node& node);
/// Whether an Index gets what `pairs` gave with its key: as in `a[k]=v`, `a[k]=b[k]` or `a[k]=a[k] or v`. A deep
/// copy counts too, since it has the fields of its original.
bool isCopiedWithKey(const Analysis& analysis, const Node& target, const Node& value);
/// Whether a loop over `pairs`, given as the loop or the call, does the same whatever the keys are called and in
/// whichever order they come.
bool onlyCopies(const Analysis& analysis, const Node& site);
/// Whether the value is what its function returns.
bool isReturned(const Analysis& analysis, const Node& value);
/// Whether all that a function in `__index` does with that parameter is to return what other tables have there.
bool onlyForwards(const Analysis& analysis, const Symbol& key);

} // namespace lang

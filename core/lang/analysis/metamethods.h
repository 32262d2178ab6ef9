#pragma once

#include "lang/syntax/token.h"

#include <span>
#include <string_view>

namespace lang {

struct OperatorMetamethod {
    TokenKind symbol;
    bool isUnary;
    std::string_view name;
};

/// A name comes once for each operator that calls it.
std::span<const OperatorMetamethod> operatorMetamethods();

/// Empty for an operator that has none.
std::string_view metamethodOf(TokenKind symbol, bool isUnary);

} // namespace lang

#pragma once

#include "lang/shapes/shapes.h"

namespace lang {

struct VariableUse {
    enum class Kind : uint8_t { Global, Local, Parameter };

    uint32_t offset;
    Kind kind;
};

/// Where each variable is named, in the order of the code. It leaves out built-ins, and what `_ENV` makes a field.
std::vector<VariableUse> variableUses(const Shapes& shapes);

} // namespace lang

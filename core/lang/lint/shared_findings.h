#pragma once

#include "lang/lint/lint.h"

#include <optional>

/// The findings of carts that share files.
namespace lang {

/// What is wrong with a cart after an edit that was not wrong before, if anything.
std::optional<cart::Message> harmDone(const Analysis& before, const Analysis& after);

/// Whether a finding calls something unused that another cart, whose own findings are given, has and does use.
bool isUsedBy(const Finding& finding, const Source& other, std::span<const Finding> othersFindings);

} // namespace lang

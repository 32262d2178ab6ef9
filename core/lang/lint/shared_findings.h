#pragma once

#include "lang/lint/lint.h"

#include <optional>

/// The findings of carts that share files.
namespace lang {

/// What is wrong with a cart after an edit that was not wrong before, if anything.
std::optional<cart::Message> harmDone(const Analysis& before, const Analysis& after);

/// False for a finding that no other cart can excuse.
bool mayBeExcused(const Finding& finding);
/// Whether another cart, whose own findings are given, has that code too and shows it to be no fault: it uses what
/// this one leaves unused, or has the field that this one never sets.
bool isExcusedBy(const Finding& finding, const Source& other, std::span<const Finding> othersFindings);

} // namespace lang

#pragma once

#include "fit/packing/term_graph.h"

namespace fit {

/// Terms, written as the one list that the interpreter reads. It has natives first, then constants, then code.
///
/// Code is an operation's byte followed by its operands. Each operand is more code, or the place of another item: one
/// byte for the commonest, which lie around `firstCode`, and two for the rest.
struct PackedList {
    /// Each byte of a long place is from 1 to this.
    static constexpr int base = 254;

    explicit PackedList(const TermGraph& graph);

    std::vector<std::string> natives;
    /// The other items, with packedSeparator between them.
    std::string text;
    /// Places count from 1.
    int firstCode = 0;
    /// A byte up to this starts a long place. A higher one, below those of the operations, is a place less `offset`.
    int lastLongByte = 0;
    int offset = 0;
    /// Those in use, in order. Their bytes end with `base`.
    std::vector<Operation> operations;
    /// By label.
    std::vector<int> addresses;

    int firstOperationByte() const { return base + 1 - static_cast<int>(operations.size()); }
};

} // namespace fit

#pragma once

#include "cart/model/fixed.h"
#include "lang/compiler/function_index.h"

#include <map>
#include <memory>
#include <optional>
#include <set>

namespace lang {

/// What one place has held, each time that a running game was looked at. Text is P8SCII.
struct SeenValues {
    /// The lowest and the highest.
    std::optional<std::pair<cart::fixed::Raw, cart::fixed::Raw>> numbers;
    bool hasTrue = false, hasFalse = false;
    /// The start of the first few.
    std::set<std::string> strings;
    /// Into SeenHeap::tables, and into the entries of SeenHeap::code.
    std::set<int> tables, functions;

    void add(const SeenValues& other);
    bool operator==(const SeenValues&) const = default;
};

/// It stands for all the tables that were found by the same way from a variable, and look alike.
struct SeenTable {
    std::map<std::string, SeenValues, std::less<>> fields;
    /// Under any key that is not a name.
    SeenValues items;
    SeenValues metatable;

    bool operator==(const SeenTable&) const = default;
};

/// A summary of what a running game has had in its variables.
struct SeenHeap {
    /// Of the version that was running at the last look.
    std::shared_ptr<const FunctionIndex> code;
    /// The first is that of the globals.
    std::vector<SeenTable> tables{1};
    /// The others, by the entry of a function that has them in sight, and their name.
    std::map<std::pair<int, std::string>, SeenValues> variables;
    /// The fields and globals that a version which ran has set by name.
    std::set<std::string, std::less<>> namesInCode;

    /// The other names that were seen, and so came from data.
    std::set<std::string> namesFromData() const;
    bool operator==(const SeenHeap&) const = default;
};

} // namespace lang

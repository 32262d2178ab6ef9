#pragma once

#include "lang/compiler/function_index.h"

#include <set>
#include <string>
#include <variant>
#include <vector>

namespace lang {

/// Something to run so that a game that is under way agrees with its edited code. Nodes are the new tree's.
struct EditStep {
    /// A field's name, a place in a list, or the expression of a key.
    using Key = std::variant<std::string, int, const Node*>;

    /// The top-level statement in whose scope it runs.
    const Node* statement = nullptr;
    /// Null to run the whole statement. Otherwise `target`, with `path` below it, is set to `value`, or else to nil.
    const Node* target = nullptr;
    std::vector<Key> path;
    const Node* value = nullptr;
    /// What a person would call it, in P8SCII; also tells a step apart from others.
    std::string name;
};

/// What an edit asks for besides new code for the functions that exist.
struct EditPlan {
    std::vector<EditStep> steps;
    /// The first change to _init that is not a constant, and so waits for a restart.
    const Node* waitsInInit = nullptr;
    /// Globals whose function is gone, and that the code no longer mentions.
    std::vector<std::string> droppedGlobals;
};

/// Top-level statements run if they are new or changed. Within a table only the changed fields are set, and in _init
/// only changed constants. `retry` names steps that failed before, whose statements count as new.
EditPlan planEdit(const FunctionIndex& before, const FunctionIndex& after, const std::set<std::string>& retry);

/// The new tree's first top-level statement that is part of a loop still running at `offset` of the old one, or after
/// it.
size_t firstRunningStatement(const FunctionIndex& before, uint32_t offset, const FunctionIndex& after);

} // namespace lang

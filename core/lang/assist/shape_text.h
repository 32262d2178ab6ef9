#pragma once

#include "lang/shapes/shapes.h"

/// What is known of values, put for a reader. Text is P8SCII, and types have Lua's names.
namespace lang {

struct FieldSummary {
    std::string_view name;
    ValueSet values{};
    /// Each of the tables has it, or inherits it.
    bool isInAll = false;
    /// The running game had it; and the code alone does not show it.
    bool isSeen = false, isOnlySeen = true;
    /// The numbers, booleans and strings that it had there, such as "0..120".
    std::string seen{};
};

/// Those that say the most: what the code makes, where it shows all their fields; what was seen, where the code is too
/// tangled; or else both.
std::vector<ValueId> tellingOnes(const Shapes& shapes, std::span<const ValueId> tables);
/// Those of the telling tables, with what they inherit, but for the globals and metamethods. In the order in which they
/// are first set.
std::vector<FieldSummary> fieldsOf(const Shapes& shapes, std::span<const ValueId> tables);
/// As Shapes::ownersOf(). If none is tracked, the tables that have all the other fields which the code
/// uses on the same variable.
std::vector<ValueId> likelyOwnersOf(const Shapes& shapes, const Node& access);

/// Such as "number", "{x, y}", "{string}" for a list, or "function(self)". Empty if nothing is known.
std::string typeText(const Shapes& shapes, const ValueSet& values);
/// Such as "(a: number, b) -> {x, y}".
std::string signatureText(const Shapes& shapes, int function);
/// As in FieldSummary, for the variable or field that a node names.
std::string seenText(const Shapes& shapes, const Node& access);

} // namespace lang

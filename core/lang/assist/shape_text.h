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

/// With what they inherit, but for the globals and metamethods. In the order in which they are first set.
std::vector<FieldSummary> fieldsOf(const Shapes& shapes, std::span<const ValueId> tables);
/// The tracked ones of Shapes::ownersOf(). If there are none, the tables that have all the other fields which the code
/// uses on the same variable.
std::vector<ValueId> likelyOwnersOf(const Shapes& shapes, const Node& access);

/// Such as "number", "{x, y}", "{string}" for a list, or "function(self)". Empty if nothing is known.
std::string typeText(const Shapes& shapes, const ValueSet& values);
/// Such as "(a: number, b) -> {x, y}".
std::string signatureText(const Shapes& shapes, int function);
/// As in FieldSummary, for the field or global that a node names.
std::string seenText(const Shapes& shapes, const Node& access);

} // namespace lang

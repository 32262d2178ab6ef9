#include "lang/assist/shape_text.h"

#include "lang/analysis/tree_queries.h"
#include "lang/syntax/numerals.h"
#include "lang/syntax/token_rules.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace lang {
namespace {

constexpr size_t namesInBrief = 4, stringsInBrief = 3;
/// With more, the others add little and take long.
constexpr size_t mostTablesInBrief = 16;

std::string textOfSeen(std::span<const SeenValues* const> places) {
    SeenValues all;
    for (const SeenValues* place : places)
        all.add(*place);
    std::vector<std::string> parts;
    if (const auto& range = all.numbers)
        parts.push_back(numberText(range->first) +
                        (range->first == range->second ? "" : ".." + numberText(range->second)));
    for (const auto& [isThere, text] : {std::pair(all.hasTrue, "true"), {all.hasFalse, "false"}}) {
        if (isThere)
            parts.emplace_back(text);
    }
    for (const std::string& string : all.strings | std::views::take(stringsInBrief))
        parts.push_back('"' + string + '"');
    return listed(parts);
}

/// With those that it inherits, but not from the globals.
void forFields(const Shapes& shapes, ValueId table, const auto& use) {
    const Inferred& inferred = shapes.inferred();
    for (const ValueId holder : shapes.lineageOf(table)) {
        if (holder != values::untracked && !shapes.holdsGlobals(holder))
            inferred.graph.values(inferred.table(holder).setSlots()).forEach([&](SlotId slot) {
                use(inferred.fieldSlots[slot]);
            });
    }
}

std::string briefOf(const Shapes& shapes, const ValueSet& values, int depth);

/// Such as "{x, y, ...}" or "{number}".
std::string briefOfTables(const Shapes& shapes, std::vector<ValueId> tables, int depth) {
    tables.resize(std::min(tables.size(), mostTablesInBrief));
    std::vector<std::string> parts;
    ValueSet items;
    for (const ValueId table : tables) {
        for (const KeyId key : {keys::items, keys::computed}) {
            if (const FieldSlot* slot = shapes.inferred().slot(table, key))
                items.add(shapes.valuesIn(*slot));
        }
    }
    if (std::string text = depth < 2 ? briefOf(shapes, items, depth + 1) : ""; !text.empty())
        parts.push_back(std::move(text));
    for (const FieldSummary& field : fieldsOf(shapes, tables) | std::views::take(namesInBrief + 1))
        parts.emplace_back(parts.size() < namesInBrief ? field.name : "...");
    parts.resize(std::min(parts.size(), namesInBrief + 1));
    return parts.empty() ? "table" : '{' + listed(parts) + '}';
}

std::string briefOf(const Shapes& shapes, const ValueSet& values, int depth) {
    using Kind = Inferred::Kind;
    std::array<bool, 6> has{};
    values.forEach([&](ValueId value) { has[static_cast<int>(shapes.inferred().kindOf(value))] = true; });
    std::vector<std::string> parts;
    for (const auto& [kind, name] : {std::pair(Kind::Number, "number"),
                                     {Kind::String, "string"},
                                     {Kind::Boolean, "boolean"},
                                     {Kind::Coroutine, "thread"}}) {
        if (has[static_cast<int>(kind)])
            parts.emplace_back(name);
    }
    if (std::vector<ValueId> tables = tellingOnes(shapes, shapes.tablesIn(values)); !tables.empty())
        parts.push_back(briefOfTables(shapes, std::move(tables), depth));
    if (const std::vector<int> functions = shapes.functionsIn(values); functions.size() == 1 && depth == 0)
        parts.push_back("function(" +
                        listed(parameterNames(shapes.analysis().tree(), *shapes.functions()[functions[0]].node)) + ')');
    else if (has[static_cast<int>(Kind::Function)])
        parts.emplace_back("function");
    // As of a table that is filled from a string.
    return parts.size() > 2 && has[static_cast<int>(Kind::Number)] && has[static_cast<int>(Kind::String)]
               ? "any"
               : listed(parts, " | ");
}

/// The names of the other fields that the code uses on the object of an access, if that is a variable.
std::unordered_set<std::string_view> namesUsedBeside(const Analysis& analysis, const Node& access) {
    const bool hasObject = access.kind == NodeKind::Field || access.kind == NodeKind::MethodCall;
    const Node* object = hasObject ? &analysis.tree().child(access, 0) : nullptr;
    const Symbol* variable = object && object->kind == NodeKind::Name ? symbolOf(analysis, *object) : nullptr;
    std::unordered_set<std::string_view> names;
    for (const Reference& use : variable ? std::span(variable->references) : std::span<const Reference>()) {
        const Node& user = *analysis.parent(analysis.nodeOf(use.token));
        if (&user != &access && user.firstToken == use.token && symbolOf(analysis, user) &&
            user.kind != NodeKind::Print)
            names.insert(analysis.tree().spelling(user));
    }
    return names;
}

} // namespace

std::vector<ValueId> tellingOnes(const Shapes& shapes, std::span<const ValueId> tables) {
    const Inferred& inferred = shapes.inferred();
    const auto isSeen = [&](ValueId table) { return inferred.table(table).isSeen; };
    const auto isOpen = [&](ValueId table) {
        const auto writesNames = [&](const BlindAccess& access) {
            return access.kind == BlindAccess::Kind::Write && access.string != values::digits;
        };
        return table == values::untracked ||
               (!isSeen(table) && (inferred.table(table).hasEscaped ||
                                   std::ranges::any_of(inferred.table(table).blindAccesses, writesNames)));
    };
    std::vector<ValueId> telling(tables.begin(), tables.end());
    const bool codeSaysAll = !std::ranges::all_of(tables, isSeen) && std::ranges::none_of(tables, [&](ValueId table) {
        return std::ranges::any_of(shapes.lineageOf(table), isOpen);
    });
    const bool gameSaysMore = inferred.isRough && std::ranges::any_of(tables, isSeen);
    std::erase_if(telling, [&](ValueId table) {
        return table == values::untracked ||
               (codeSaysAll ? isSeen(table) : gameSaysMore && !isSeen(table) && isOpen(table));
    });
    return telling;
}

std::vector<FieldSummary> fieldsOf(const Shapes& shapes, std::span<const ValueId> tables) {
    const Inferred& inferred = shapes.inferred();
    struct Tally {
        size_t place = 0;
        /// How many of the tables have it: of those that the code makes, and of those that were seen.
        std::array<size_t, 2> holders{};
        ValueId lastHolder = values::none;
    };
    std::vector<FieldSummary> fields;
    std::unordered_map<KeyId, Tally> tallies;
    std::array<size_t, 2> counts{};
    for (const ValueId table : tellingOnes(shapes, tables)) {
        const int sort = inferred.table(table).isSeen ? 1 : 0;
        ++counts[sort];
        forFields(shapes, table, [&](const FieldSlot& slot) {
            const auto [entry, isNew] = tallies.try_emplace(slot.key, Tally{fields.size()});
            Tally& tally = entry->second;
            if (isNew)
                fields.push_back({inferred.keys[slot.key].text});
            tally.holders[sort] += (sort == 1 && !slot.seen) || std::exchange(tally.lastHolder, table) == table ? 0 : 1;
            fields[tally.place].values.add(shapes.valuesIn(slot));
            fields[tally.place].isOnlySeen &= !slot.isSetByCode;
        });
    }
    for (const auto& [key, tally] : tallies)
        fields[tally.place].isInAll =
            (counts[0] > 0 && tally.holders[0] == counts[0]) || (counts[1] > 0 && tally.holders[1] == counts[1]);
    std::unordered_map<KeyId, std::vector<const SeenValues*>> seen;
    for (const ValueId table : shapes.hasSeen() ? tables : std::span<const ValueId>()) {
        forFields(shapes, table, [&](const FieldSlot& slot) {
            if (slot.seen && tallies.contains(slot.key))
                seen[slot.key].push_back(slot.seen);
        });
    }
    for (const auto& [key, places] : seen) {
        fields[tallies[key].place].isSeen = true;
        fields[tallies[key].place].seen = textOfSeen(places);
    }
    std::erase_if(fields,
                  [](const FieldSummary& field) { return field.name.starts_with("__") || !isName(field.name); });
    return fields;
}

std::vector<ValueId> likelyOwnersOf(const Shapes& shapes, const Node& access) {
    std::vector<ValueId> tables = shapes.ownersOf(access);
    const Inferred& inferred = shapes.inferred();
    const auto says = [&](ValueId table) {
        const bool isOutdone =
            inferred.isRough && shapes.hasSeen() && inferred.table(table).hasEscaped && !inferred.table(table).isSeen;
        return table != values::untracked && !isOutdone;
    };
    const auto names = std::ranges::none_of(tables, says) ? namesUsedBeside(shapes.analysis(), access)
                                                          : std::unordered_set<std::string_view>();
    for (ValueId table = values::globals + 1; table < inferred.values.size() && !names.empty(); ++table) {
        const auto has = [&](std::string_view name) {
            const FieldSlot* slot = shapes.findField(table, name);
            return slot && !shapes.holdsGlobals(slot->table) && (slot->seen || !inferred.table(slot->table).isSeen);
        };
        if (inferred.isTable(table) && says(table) && std::ranges::all_of(names, has))
            tables.push_back(table);
    }
    return tables;
}

std::string typeText(const Shapes& shapes, const ValueSet& values) {
    return briefOf(shapes, values, 0);
}

std::string signatureText(const Shapes& shapes, int function) {
    const FunctionFacts& facts = shapes.functions()[function];
    std::vector<std::string> parameters;
    for (const Symbol* parameter : std::span(facts.variables).first(facts.parameterCount)) {
        const std::string type = isReceiverName(parameter->name) ? "" : briefOf(shapes, shapes.valuesOf(*parameter), 1);
        parameters.push_back(std::string(parameter->name) + (type.empty() ? "" : ": " + type));
    }
    if (facts.takesAnyNumber)
        parameters.emplace_back("...");
    std::vector<std::string> results;
    for (const ValueSet& result : shapes.resultsOf(function))
        results.push_back(briefOf(shapes, result, 0));
    while (!results.empty() && results.back().empty())
        results.pop_back();
    std::ranges::replace(results, std::string(), std::string("?"));
    return '(' + listed(parameters) + ')' + (results.empty() ? "" : " -> " + listed(results));
}

std::string seenText(const Shapes& shapes, const Node& access) {
    std::vector<const SeenValues*> seen;
    if (const auto variable = shapes.inferred().seenVariables.find(symbolOf(shapes.analysis(), access));
        variable != shapes.inferred().seenVariables.end())
        seen.push_back(variable->second);
    for (const ValueId table : shapes.ownersOf(access)) {
        if (const FieldSlot* slot = shapes.findField(table, shapes.analysis().tree().spelling(access));
            slot && slot->seen)
            seen.push_back(slot->seen);
    }
    return textOfSeen(seen);
}

} // namespace lang

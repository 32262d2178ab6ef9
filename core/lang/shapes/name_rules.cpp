#include "lang/shapes/name_rules.h"

#include "cart/model/p8scii.h"
#include "lang/analysis/effects.h"
#include "lang/analysis/tree_queries.h"

#include <algorithm>

namespace lang {
namespace {

using cart::Message;

/// Whether the top level sets a global before any code could have used the built-in of that name.
bool replacesBuiltinFirst(const Analysis& analysis, const Symbol& symbol) {
    const auto write = std::ranges::find(symbol.references, Access::Write, &Reference::access);
    if (write == symbol.references.end() || analysis.symbols().usesEnvironment())
        return false;
    const Node* statement = analysis.parent(analysis.nodeOf(write->token));
    if (statement->kind == NodeKind::List) {
        statement = analysis.parent(*statement);
        if (write + 1 != symbol.references.end() && write[1].token < statement->endToken)
            return false;
    }
    if (analysis.parent(*statement) != &analysis.tree().root)
        return false;
    // Uses that stand earlier do no harm in functions that nothing calls yet.
    const EffectFinder finder(analysis);
    for (const Node& earlier : analysis.tree().children(analysis.tree().root)) {
        const Effects effects = finder.of(earlier);
        if (write != symbol.references.begin() && (effects.runsCode || effects.reads.contains(symbol.name)))
            return false;
        if (&earlier == statement)
            break;
    }
    return true;
}

/// Whether errors might hide or misplace a use of the symbol.
bool isUpsetByErrors(const Analysis& analysis, const Symbol& symbol) {
    const SyntaxTree& tree = analysis.tree();
    if (tree.problems.empty() || (!isShared(symbol) && symbol.scope.end < tree.problems.front().offset))
        return false;
    for (uint32_t token = 0; token < tree.tokens.size(); ++token) {
        const Symbol* other = analysis.symbols().ofToken(token);
        const bool isRival = !other || (other != &symbol && other->isVariable() && symbol.kind != SymbolKind::Field) ||
                             (other->kind == SymbolKind::Global && symbol.isVariable());
        if (isRival && tree.text(tree.tokens[token].range) == symbol.name)
            return true;
    }
    return false;
}

Range placeOf(const SyntaxTree& tree, const BlindAccess& access) {
    // Of a loop or a function, the first word says enough.
    const bool isLong =
        access.node->kind == NodeKind::GenericFor || isFunction(*access.node) || access.node == &tree.root;
    return isLong ? tree.token(*access.node).range : tree.range(*access.node);
}

/// Adds what may reach the fields of a group other than by their name.
void addDoubts(const SyntaxTree& tree, const FieldUses& uses, const FieldGroup& group, std::vector<Doubt>& doubts) {
    using enum Doubt::Kind;
    for (const Range spelling : uses.spellingsOf(group))
        doubts.push_back({tree.text(spelling) == uses.name() ? Spelled : ComputedKey, spelling});
    for (const BlindAccess& access : uses.blindAccessesOf(group))
        doubts.push_back({access.kind == BlindAccess::Kind::Loop ? Loop : ComputedKey, placeOf(tree, access)});
}

/// By group: whether code names it.
std::vector<bool> namedGroups(const FieldUses& uses) {
    std::vector<bool> isNamed(uses.groups().size());
    for (const FieldUse& use : uses.uses()) {
        if (use.group != FieldUse::noGroup)
            isNamed[use.group] = true;
    }
    return isNamed;
}

Doubt::Kind doubtAbout(const FieldUse& use) {
    using enum Doubt::Kind;
    return use.group != FieldUse::noGroup ? OtherTable : use.isUntracked ? Untracked : Unreached;
}

/// Adds the uses that go with `start`, or with none all of them, and what else may reach their tables.
void addPlaces(const SyntaxTree& tree, const FieldUses& uses, const FieldUse* start, NameReach& reach) {
    const std::vector<bool> isNamed = namedGroups(uses);
    const bool isAll = !start || std::ranges::count(isNamed, true) <= 1;
    const bool isPlaced = start && start->group != FieldUse::noGroup;
    // Then it may be one with any other table that is not tracked.
    const bool isWide = !isPlaced || uses.groups()[start->group].isUntracked;
    const auto goesAlong = [&](int group) {
        return isAll || !isPlaced || group == start->group || (isWide && uses.groups()[group].isUntracked);
    };
    for (const FieldUse& use : uses.uses()) {
        if (isAll || use.group == start->group)
            reach.sure.push_back({use.range, use.access});
        else if (use.group != FieldUse::noGroup ? goesAlong(use.group) : isWide || !use.isUntracked)
            reach.doubts.push_back({doubtAbout(use), use.range});
        reach.isUnbounded |= use.isUntracked && (isAll || isWide);
    }
    for (int index = 0; const FieldGroup& group : uses.groups()) {
        if (isNamed[index] ? goesAlong(index) : group.isUntracked && (isWide || reach.isUnbounded)) {
            addDoubts(tree, uses, group, reach.doubts);
            reach.fieldSlots.insert(reach.fieldSlots.end(), group.fieldSlots.begin(), group.fieldSlots.end());
            reach.isUnbounded |= group.isUntracked;
        }
        ++index;
    }
}

} // namespace

Message Doubt::reason(Kind kind) {
    switch (kind) {
    case Kind::Unreached: return Message::tr("No table is known to come here");
    case Kind::Untracked: return Message::tr("Any table may come here");
    case Kind::OtherTable: return Message::tr("Another table, which the same code may use");
    case Kind::Spelled: return Message::tr("This string is used as the key");
    case Kind::ComputedKey: return Message::tr("A computed key may look for the old name");
    case Kind::Loop: return Message::tr("This loop sees the keys, in an order that depends on their names");
    default: return Message::tr("The code is too tangled to tell its tables apart");
    }
}

bool NameRules::isPackSize(const Symbol& symbol, std::string_view name) const {
    return name == "n" && isKey(m_analysis, symbol) && m_analysis.symbols().global("pack");
}

bool NameRules::isReserved(const Symbol& symbol, std::string_view name) const {
    return isKnownToConsole(m_analysis, symbol, name) || isPackSize(symbol, name) ||
           (isGlobal(m_analysis, symbol) && findBuiltin(name)) ||
           (isKey(m_analysis, symbol) && m_analysis.isInString(name));
}

std::optional<Message> NameRules::obstacleTo(const Symbol& symbol, const NameReach& reach) const {
    const auto about = [&](const Message& message) { return message.arg(cart::toUtf8(symbol.name)); };
    if (isKnownToConsole(m_analysis, symbol, symbol.name) || isPackSize(symbol, symbol.name))
        return about(Message::tr("PICO-8 knows '%1' by that name, so it must keep it."));
    const bool isBuiltin = reach.isGlobal && findBuiltin(symbol.name);
    if (isBuiltin && (symbol.kind == SymbolKind::Field || !replacesBuiltinFirst(m_analysis, symbol)))
        return about(Message::tr("'%1' may stand for the built-in of that name, so it cannot be renamed."));
    if (symbol.kind == SymbolKind::Parameter && symbol.count(Access::Declare) == 0)
        return Message::tr("This 'self' comes with the ':' of its function, so it cannot be renamed.");
    for (const Reference& reference : symbol.references) {
        if (m_analysis.tree().tokens[reference.token].kind == TokenKind::Question)
            return about(Message::tr("'?' calls this '%1', so it must keep its name."));
    }
    if (!m_analysis.source().problems().empty() && (isShared(symbol) || !symbol.function))
        return about(Message::tr("An included file is missing, and may use '%1'. Mend the #include first."));
    if (isUpsetByErrors(m_analysis, symbol))
        return about(Message::tr("A syntax error makes it unclear where '%1' is used. Mend that first."));
    return std::nullopt;
}

NameReach NameRules::reachOf(const Symbol& symbol, std::optional<uint32_t> offset) const {
    NameReach reach;
    if (!isKey(m_analysis, symbol) || symbol.name == environmentName) {
        for (const Reference& reference : symbol.references)
            reach.sure.push_back({m_analysis.tree().tokens[reference.token].range, reference.access});
        reach.isGlobal = symbol.kind == SymbolKind::Global;
        return reach;
    }
    const FieldUses uses(*m_shapes, symbol);
    const FieldUse* start = offset && m_shapes->isComplete() ? uses.at(*offset) : nullptr;
    const bool isPlaced = start && start->group != FieldUse::noGroup;
    addPlaces(m_analysis.tree(), uses, start, reach);
    if (reach.isUnbounded)
        addDoubts(m_analysis.tree(), uses, {{}, true}, reach.doubts);
    if (!m_shapes->isComplete())
        reach.doubts.push_back({Doubt::Kind::Tangled, offset ? uses.at(*offset)->range : uses.uses().front().range});
    reach.isUnbounded |= !isPlaced;
    reach.isGlobal = m_analysis.symbols().usesEnvironment() &&
                     (std::ranges::count(reach.fieldSlots, values::globals, &FieldSlot::table) > 0 ||
                      (reach.isUnbounded && (symbol.kind == SymbolKind::Global || twinOf(m_analysis, symbol))));
    const auto order = [](const Doubt& doubt) { return std::pair(doubt.range.begin, doubt.kind); };
    std::ranges::sort(reach.doubts, {}, order);
    reach.doubts.erase(std::ranges::unique(reach.doubts, {}, order).begin(), reach.doubts.end());
    return reach;
}

bool NameRules::isTaken(const Symbol& symbol, const NameReach& reach, std::string_view name) const {
    const Symbols& symbols = m_analysis.symbols();
    if (isReserved(symbol, name))
        return true;
    if (symbol.kind == SymbolKind::Label) {
        return std::ranges::any_of(symbols.all(), [&](const Symbol& other) {
            return other.kind == SymbolKind::Label && other.name == name && other.function == symbol.function;
        });
    }
    if (!isKey(m_analysis, symbol) || reach.isUnbounded)
        return (isGlobal(m_analysis, symbol) && symbols.global(name)) ||
               (isKey(m_analysis, symbol) && symbols.field(name));
    // What an heir asks for has a slot in each of its ancestors.
    return std::ranges::any_of(reach.fieldSlots, [&](const FieldSlot* slot) {
        return m_shapes->inferred().slot(slot->table, name) || m_shapes->findField(slot->table, name);
    });
}

bool NameRules::mayChange(const Symbol& symbol) const {
    const NameReach reach = reachOf(symbol);
    const Symbol* twin = twinOf(m_analysis, symbol);
    return reach.doubts.empty() &&
           reach.sure.size() == symbol.references.size() + (twin ? twin->references.size() : 0) &&
           !obstacleTo(symbol, reach);
}

} // namespace lang

#include "fit/tokens/variable_facts.h"

#include "lang/analysis/compile.h"
#include "minify/unique_names.h"

namespace fit {
namespace {

using lang::Access;

const Node* functionAt(const lang::Analysis& analysis, const lang::Reference& reference) {
    return lang::enclosingFunction(analysis, analysis.nodeOf(reference.token));
}

} // namespace

int assignmentsOf(const Symbol& symbol) {
    return symbol.count(Access::Write) + symbol.count(Access::Update);
}

bool hasUniqueName(const Symbol& symbol) {
    return minify::isUnique(symbol.name) && symbol.kind != lang::SymbolKind::Label;
}

bool isSetElsewhere(const lang::Analysis& analysis, const Symbol& symbol) {
    return std::ranges::any_of(symbol.references, [&](const lang::Reference& reference) {
        return (reference.access == Access::Write || reference.access == Access::Update) &&
               functionAt(analysis, reference) != symbol.function;
    });
}

bool isWithin(const Node& outer, uint32_t token) {
    return token >= outer.firstToken && token < outer.endToken;
}

bool hasLabel(const Round& round, const Node& block) {
    return std::ranges::count(round.tree.children(block), N::Label, &Node::kind) > 0;
}

bool endsFunction(const Round& round, const Node& statement) {
    for (const Node* node = &statement;; node = &round.parent(round.parent(*node))) {
        const Node& block = round.parent(*node);
        const auto isIdle = [](const Node& other) { return other.kind == N::Empty; };
        if (&block == &round.tree.root || !std::all_of(node + 1, &round.tree.children(block).back() + 1, isIdle))
            return false;
        if (const Node& owner = round.parent(block); owner.kind != N::If && owner.kind != N::Do)
            return lang::isFunction(owner);
    }
}

int freeTopLevelLocals(const Round& round) {
    // A loop has three that cannot be seen.
    constexpr int mostOfLoopVariable = 4;
    int lasting = 0;
    int most = 0;
    std::vector<std::pair<uint32_t, int>> open;
    for (const Symbol& symbol : round.analysis.symbols().all()) {
        if (!symbol.isVariable() || symbol.function)
            continue;
        while (!open.empty() && open.back().first < symbol.scope.begin) {
            lasting -= open.back().second;
            open.pop_back();
        }
        open.emplace_back(symbol.scope.end, symbol.kind == lang::SymbolKind::LoopVariable ? mostOfLoopVariable : 1);
        most = std::max(most, lasting += open.back().second);
    }
    return lang::mostTopLevelLocals - most;
}

const Node* laterPartOf(const Round& round, const Node& name) {
    const Node& user = round.parent(name);
    if (user.kind == N::Paren)
        return laterPartOf(round, user);
    if (user.kind == N::Block)
        return nullptr;
    const bool isFirst = &name == &round.child(user, 0);
    const T symbol = round.operatorOf(user);
    if (user.kind == N::CompoundAssign || user.kind == N::Binary) {
        const bool isRead = symbol == T::And || symbol == T::Or || symbol == T::DotDot;
        return isFirst && !isRead ? &round.child(user, 1) : nullptr;
    }
    if (user.kind == N::KeyedItem)
        return isFirst ? &round.child(user, 1) : nullptr;
    if ((user.kind == N::Field || user.kind == N::Index) && lang::isAssigned(round.analysis, user))
        return round.parent(user).kind == N::List ? &round.parent(round.parent(user)) : &round.parent(user);
    return user.kind == N::Index && isFirst ? &round.child(user, 1) : nullptr;
}

LateRead lateReadOf(const Round& round, const Node& name) {
    const Node* later = laterPartOf(round, name);
    if (!later || !round.effects.of(*later).runsCode || !isSetElsewhere(round.analysis, *round.symbolOf(name)))
        return LateRead::None;
    const Node& user = round.parent(name);
    const bool isTable = (user.kind == N::Field || user.kind == N::Index) && &name == &round.child(user, 0);
    return isTable ? LateRead::AsTable : LateRead::AsOperand;
}

bool hasLateRead(const Round& round, const Node& node) {
    bool isFound = false;
    lang::walk(round.tree, node, [&](const Node& part) {
        isFound |=
            part.kind == N::Name && round.symbolOf(part)->isVariable() && lateReadOf(round, part) != LateRead::None;
        return !isFound;
    });
    return isFound;
}

std::optional<KnownFunction> knownFunction(const Round& round, const Symbol& symbol) {
    const Node* function = symbol.functionValue();
    if (!function || !hasUniqueName(symbol) || assignmentsOf(symbol) + symbol.count(Access::Declare) != 1)
        return std::nullopt;
    KnownFunction known{&round.parent(*function), function, {}};
    if (known.definition->kind == N::List)
        return std::nullopt;
    for (const lang::Reference& reference : symbol.references) {
        if (reference.access != Access::Read)
            continue;
        const Node& name = round.analysis.nodeOf(reference.token);
        const Node& call = round.parent(name);
        if (call.kind != N::Call || &name != &round.child(call, 0))
            return std::nullopt;
        known.calls.push_back(&call);
    }
    return known;
}

OrderRules::OrderRules(const Round& round) {
    const lang::Analysis& analysis = round.analysis;
    for (const Symbol& symbol : analysis.symbols().all()) {
        const auto isAtHome = [&](const lang::Reference& use) { return functionAt(analysis, use) == symbol.function; };
        const bool isPlainBuiltin =
            symbol.builtin && !symbol.isSet && !analysis.symbols().field(symbol.name) && round.rules.hasPlainGlobals;
        if (isPlainBuiltin || (hasUniqueName(symbol) && symbol.isVariable() &&
                               (assignmentsOf(symbol) == 0 || std::ranges::all_of(symbol.references, isAtHome))))
            m_private.insert(symbol.name);
    }
}

bool OrderRules::areAllPrivate(const std::unordered_set<std::string_view>& names) const {
    return std::ranges::all_of(names, [this](std::string_view name) { return m_private.contains(name); });
}

bool OrderRules::upsets(const lang::Effects& a, const lang::Effects& b) const {
    const auto isUsed = [&](std::string_view name) { return b.reads.contains(name) || b.writes.contains(name); };
    const bool usesKeys = b.readsAnyKey || b.writesAnyKey;
    const bool usesShared = usesKeys || !areAllPrivate(b.reads) || !areAllPrivate(b.writes);
    const bool usesConsole = b.usesConsole || b.peeks;
    return std::ranges::any_of(a.writes, isUsed) || (a.writesAnyKey && usesShared) ||
           (usesKeys && !areAllPrivate(a.writes)) || (a.usesConsole && usesConsole) ||
           (a.runsCode && (usesShared || usesConsole || b.runsCode));
}

} // namespace fit

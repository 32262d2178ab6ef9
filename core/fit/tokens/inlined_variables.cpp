#include "fit/tokens/passes.h"
#include "fit/tokens/variable_facts.h"

namespace fit {
namespace {

using lang::Access;
using lang::Effects;

/// A use that lies more tokens than these after the value is not looked into.
constexpr uint32_t farthestUse = 600;

class VariableInliner {
public:
    explicit VariableInliner(Round& round) : m_round(round), m_order(round) {}

    void consider(const Symbol& symbol) {
        if (!hasUniqueName(symbol) || symbol.references.size() < 2 || !symbol.references[0].value ||
            assignmentsOf(symbol) + symbol.count(Access::Declare) != 1)
            return;
        const Node& value = *symbol.references[0].value;
        const Node& holder = m_round.parent(value);
        const Node& definition = holder.kind == N::List ? m_round.parent(holder) : holder;
        const bool isAlone =
            holder.kind != N::List || (holder.childCount == 1 && m_round.items(definition, 0).size() == 1);
        std::vector<const Node*> uses;
        for (const lang::Reference& read : std::span(symbol.references).subspan(1))
            uses.push_back(&m_round.analysis.nodeOf(read.token));
        if (!isAlone || uses.front()->token < definition.endToken ||
            !isWithin(m_round.parent(definition), uses.back()->token) || !sharesEnvironment(value, uses) ||
            m_round.holdsMarkedFunction(value) || knownFunction(m_round, symbol))
            return;

        // A global is one for all the runs of its definition, and a call could bring about another.
        const bool isShared = !symbol.isVariable() && (&m_round.parent(definition) != &m_round.tree.root ||
                                                       hasLabel(m_round, m_round.tree.root));
        Effects own = m_round.effects.of(value);
        if (isShared)
            own.reads.insert(symbol.name);
        const bool isAlias = !isShared && isStable(value);
        const bool isMoved = uses.size() == 1 && mayMove(definition, value, own, *uses[0]);
        if (!isAlias && !isMoved && !mayRepeat(definition, value, own, uses))
            return;
        std::vector<Replacement> edits{{m_round.tree.range(definition), ""}};
        const Snippet code = (holder.kind == N::List ? "" : "function") + m_round.copy(value);
        for (const Node* use : uses)
            edits.push_back(m_round.put(*use, value, code));
        const Range reach = m_round.between(definition.firstToken, uses.back()->endToken);
        m_round.offer(std::move(edits), isAlias ? std::vector<Range>() : std::vector{reach});
    }

private:
    bool sharesEnvironment(const Node& value, std::span<const Node* const> uses) {
        if (m_round.rules.hasPlainGlobals)
            return true;
        const Symbol* own = m_round.functions().environmentAt(value.firstToken);
        return !(own ? assignmentsOf(*own) > 0 : m_round.analysis.symbols().setsGlobal(lang::environmentName)) &&
               std::ranges::all_of(
                   uses, [&](const Node* use) { return m_round.functions().environmentAt(use->token) == own; });
    }

    /// Whether it names a variable that never changes.
    bool isStable(const Node& value) const {
        const Symbol* other = value.kind == N::Name ? m_round.symbolOf(value) : nullptr;
        return other && hasUniqueName(*other) && other->isVariable() && assignmentsOf(*other) == 0;
    }

    /// The statements from the one after the definition up to that of a use.
    std::span<const Node> statementsUpTo(const Node& definition, const Node& use) const {
        const Node* last = &definition;
        while (last->endToken <= use.token)
            ++last;
        return {&definition + 1, last + 1};
    }

    bool isNear(const Node& definition, const Node& use) const {
        return use.token - definition.endToken < farthestUse &&
               lang::enclosingFunction(m_round.analysis, use) ==
                   lang::enclosingFunction(m_round.analysis, definition) &&
               std::ranges::count(statementsUpTo(definition, use), N::Label, &Node::kind) == 0;
    }

    /// Whether a name or a field may be read at each use instead.
    bool mayRepeat(const Node& definition, const Node& value, const Effects& own, std::span<const Node* const> uses) {
        const bool isShort = value.kind == N::Name ||
                             (value.kind == N::Field && m_round.child(value, 0).kind == N::Name && uses.size() < 4);
        const auto isPossible = [&](const Node* use) { return isNear(definition, *use) && m_round.mayCost(*use, 4); };
        if (!isShort || !std::ranges::all_of(uses, isPossible))
            return false;
        Effects meanwhile;
        for (const Node& statement : statementsUpTo(definition, *uses.back()))
            meanwhile.add(m_round.effects.of(statement));
        return own.isPure() && m_order.maySwap(own, meanwhile);
    }

    /// Adds what a node works out before one of its children.
    void addEarlierParts(const Node& node, const Node& child, Effects& effects) const {
        for (const Node* part = &m_round.child(node, 0); part != &child; ++part) {
            if (node.kind == N::Local || node.kind == N::NumericFor || node.kind == N::GenericFor)
                return;
            if (node.kind != N::Assign) {
                effects.add(m_round.effects.of(*part));
                continue;
            }
            for (const Node& target : m_round.tree.children(*part)) {
                for (const Node& tableOrKey : m_round.tree.children(target))
                    effects.add(m_round.effects.of(tableOrKey));
            }
        }
        if (node.kind == N::MethodCall && &child != &m_round.child(node, 0)) {
            effects.reads.insert(m_round.tree.spelling(node));
            effects.runsCode |= m_round.effects.hasFieldHooks();
        }
    }

    /// Whether the value may be worked out at its one use instead.
    bool mayMove(const Node& definition, const Node& value, const Effects& own, const Node& use) {
        if (!isNear(definition, use) || (value.kind == N::Name && laterPartOf(m_round, use)))
            return false;
        Effects meanwhile;
        bool isCertain = true;
        const Node* node = &use;
        for (; &m_round.parent(*node) != &m_round.parent(definition); node = &m_round.parent(*node)) {
            const Node& user = m_round.parent(*node);
            const T symbol = m_round.operatorOf(user);
            const bool isFirst = node == &m_round.child(user, 0);
            const bool isRepeated = user.kind == N::While || user.kind == N::Repeat ||
                                    (node->kind == N::Block && user.kind != N::If && user.kind != N::Do) ||
                                    (user.kind == N::Block && hasLabel(m_round, user));
            if (isRepeated)
                return false;
            isCertain &=
                user.kind != N::Block && (isFirst || (user.kind != N::If && symbol != T::And && symbol != T::Or));
            addEarlierParts(user, *node, meanwhile);
        }
        const std::span<const Node> passed(&definition + 1, node);
        for (const Node& statement : passed)
            meanwhile.add(m_round.effects.of(statement));
        return m_order.maySwap(own, meanwhile) &&
               (own.isPure() || (isCertain && lang::exitsOf(m_round.analysis, passed).empty()));
    }

    Round& m_round;
    OrderRules m_order;
};

} // namespace

void inlineVariables(Round& round) {
    VariableInliner inliner(round);
    for (const Symbol& symbol : round.analysis.symbols().all())
        inliner.consider(symbol);
}

} // namespace fit

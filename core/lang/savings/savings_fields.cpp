#include "cart/model/p8scii.h"
#include "lang/analysis/expressions.h"
#include "lang/analysis/tree_queries.h"
#include "lang/savings/saving_list.h"

#include <algorithm>
#include <map>

// A local for a field that a block reads again and again.
namespace lang {
namespace {

using cart::Message;
using N = NodeKind;
using T = TokenKind;

constexpr size_t longestChain = 4;
/// Lua allows 200 in a function; this leaves room for the savings themselves.
constexpr int mostLocals = 120;

/// The symbols of `a.b.c`, from `a` on.
using Chain = std::vector<const Symbol*>;

/// Empty unless the node is a name with a few fields after it.
Chain chainOf(const Analysis& analysis, const Node& field) {
    Chain chain;
    const Node* node = &field;
    for (; node->kind == N::Field && chain.size() < longestChain; node = &analysis.tree().child(*node, 0))
        chain.insert(chain.begin(), symbolOf(analysis, *node));
    if (node->kind != N::Name || chain.empty())
        return {};
    chain.insert(chain.begin(), symbolOf(analysis, *node));
    return chain;
}

struct Use {
    const Node* field = nullptr;
    /// Among the block's statements.
    size_t statement = 0;
};

class FieldFinder {
public:
    explicit FieldFinder(SavingList& list) : m_list(list), m_analysis(list.analysis), m_tree(list.tree) {
        for (const Symbol& symbol : m_analysis.symbols().all()) {
            if (symbol.kind != SymbolKind::Field)
                m_names.emplace(symbol.name, "");
            m_localCounts[symbol.function] += symbol.isVariable() ? 1 : 0;
        }
    }

    void search(const Node& block) {
        const Node* function = enclosingFunction(m_analysis, block);
        // A goto may not jump past a new local.
        if (!function || m_list.hasLabel(block) || isShortForm(m_tree, *m_analysis.parent(block)))
            return;
        std::map<Chain, std::vector<Use>> uses;
        for (size_t index = 0; const Node& statement : m_tree.children(block)) {
            walk(m_tree, statement, [&](const Node& node) {
                if (Chain chain = node.kind == N::Field ? chainOf(m_analysis, node) : Chain(); !chain.empty())
                    uses[std::move(chain)].push_back({&node, index});
                return !isFunction(node);
            });
            ++index;
        }
        for (const auto& [chain, places] : uses) {
            if (m_localCounts[function] < mostLocals && offer(block, chain, places))
                ++m_localCounts[function];
        }
    }

private:
    /// Whether the statement cannot run without reading the field, so that reading it first raises no new error.
    bool isAlwaysRead(const Node& field, const Node& statement) const {
        for (const Node* node = &field; node != &statement; node = m_analysis.parent(*node)) {
            const Node& user = *m_analysis.parent(*node);
            const T symbol = m_tree.token(user).kind;
            const bool isChoice = user.kind == N::If || user.kind == N::Repeat ||
                                  (user.kind == N::Binary && (symbol == T::And || symbol == T::Or));
            if (node->kind == N::Block || (isChoice && node != &m_tree.child(user, 0)))
                return false;
        }
        return true;
    }

    /// Such as "player_pos". Empty if the code has that name for something else.
    std::string nameFor(const std::string& spelling) {
        std::string name = spelling;
        std::ranges::replace(name, '.', '_');
        return m_names.try_emplace(name, spelling).first->second == spelling && !findBuiltin(name) ? name : "";
    }

    bool offer(const Node& block, const Chain& chain, std::span<const Use> uses) {
        const auto length = static_cast<int>(chain.size());
        const auto statements =
            m_tree.children(block).subspan(uses[0].statement, uses.back().statement + 1 - uses[0].statement);
        const Range range{m_tree.range(statements.front()).begin, m_tree.range(statements.back()).end};
        if (std::ssize(uses) * (length - 1) <= length + 2 || !isAlwaysRead(*uses[0].field, statements[0]) ||
            m_tree.tokens[statements[0].firstToken].kind == T::OpenParen ||
            (chain[0]->isVariable() && chain[0]->scope.begin > range.begin))
            return false;
        Saving saving;
        saving.kind = Saving::Kind::RepeatedField;
        saving.subject = compactText(m_tree, *uses[0].field);
        const std::string name = nameFor(saving.subject);
        if (name.empty() || !staysTheSame(chain, statements, saving))
            return false;

        const auto blanks = static_cast<uint32_t>(m_tree.text({0, range.begin}).find_last_not_of(" \t") + 1);
        const std::string_view before = m_tree.text({blanks, range.begin});
        const bool startsLine = blanks == 0 || m_tree.code[blanks - 1] == '\n';
        saving.edits.push_back(
            {{range.begin, range.begin},
             "local " + name + '=' + saving.subject + (startsLine ? '\n' + std::string(before) : " ")});
        for (const Use& use : uses)
            saving.edits.push_back({m_tree.range(*use.field), name});
        saving.claims = {m_list.shapeOf(statements[0])};
        saving.cycles = m_list.cyclesAdded(statements[0], range, saving.edits);
        m_list.add(std::move(saving), statements[0]);
        return true;
    }

    /// False if the statements may plainly change the field. Sets the saving's doubt if they may do so unseen.
    bool staysTheSame(const Chain& chain, std::span<const Node> statements, Saving& saving) const {
        for (const Node& statement : statements) {
            const Effects effects = m_list.effects.of(statement);
            const auto isWritten = [&](const Symbol* symbol) { return effects.writes.contains(symbol->name); };
            if (std::ranges::any_of(chain, isWritten) || (!chain[0]->isVariable() && hasEnvironment(statement)))
                return false;
            if (effects.runsCode || effects.writesAnyKey) {
                saving.doubt =
                    Message::tr("A call or a computed key in between could change %1, and the local would not follow.")
                        .arg(cart::toUtf8(saving.subject));
            }
        }
        return true;
    }

    bool hasEnvironment(const Node& statement) const {
        return m_analysis.symbols().usesEnvironment() &&
               textOf(m_tree, statement).find(environmentName) != std::string_view::npos;
    }

    SavingList& m_list;
    const Analysis& m_analysis;
    const SyntaxTree& m_tree;
    /// With the field that each new one stands for.
    std::unordered_map<std::string, std::string> m_names;
    std::unordered_map<const Node*, int> m_localCounts;
};

} // namespace

void findRepeatedFields(SavingList& list) {
    if (!list.wants(Saving::Kind::RepeatedField))
        return;
    FieldFinder finder(list);
    for (const Node& node : list.tree.nodes) {
        if (node.kind == N::Block)
            finder.search(node);
    }
}

} // namespace lang

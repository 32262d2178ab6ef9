#include "minify/start_order.h"

#include "lang/analysis/tree_queries.h"

#include <utility>

namespace minify {
namespace {

using lang::Node;
using lang::Symbol;
using N = lang::NodeKind;

/// Follows the start of a cart statement by statement, and gathers all that may have been read so far.
class StartWalk {
public:
    explicit StartWalk(const lang::Analysis& analysis) : m_analysis(analysis), m_tree(analysis.tree()) {}

    /// False if it may not get to the block's end.
    bool follow(const Node& block) {
        for (const Node& statement : m_tree.children(block)) {
            run(statement);
            if (m_mayLeave)
                return false;
            for (const Node& target :
                 statement.kind == N::Assign ? m_tree.children(m_tree.child(statement, 0)) : std::span<const Node>()) {
                if (const Symbol* symbol = lang::symbolOf(m_analysis, target); symbol && !m_read.contains(symbol))
                    m_setFirst.insert(symbol);
            }
        }
        return true;
    }

    std::unordered_set<const Symbol*> take() { return std::move(m_setFirst); }

private:
    void run(const Node& statement) {
        visit(statement, true);
        while (m_hasCalled && !m_atHand.empty()) {
            const Node& function = *m_atHand.back();
            m_atHand.pop_back();
            visit(m_tree.child(function, 1), false);
        }
    }

    void visit(const Node& code, bool isOwn) {
        lang::walk(m_tree, code, [&](const Node& node) {
            const lang::Builtin* builtin = lang::calledBuiltin(m_analysis, node);
            m_hasCalled |= (lang::isCall(node) && !builtin) || node.kind == N::GenericFor ||
                           (builtin && builtin->effect == lang::Builtin::Effect::CallsBack) ||
                           (builtin && builtin->name == "menuitem");
            m_mayLeave |= isOwn && (node.kind == N::Return || node.kind == N::Goto);
            if (lang::isFunction(node))
                make(node);
            else if (node.kind == N::Print || (node.kind == N::Name && !isOnlySet(node)))
                read(*lang::symbolOf(m_analysis, node));
            return !lang::isFunction(node);
        });
    }

    bool isOnlySet(const Node& name) const {
        return lang::isAssigned(m_analysis, name) && m_analysis.parent(name)->kind != N::CompoundAssign;
    }

    /// A function in a variable cannot run until that is read. Any other may at the next call.
    void make(const Node& function) {
        const Node* holder = lang::holderOf(m_analysis, function);
        const Symbol* variable = holder && holder->kind == N::Name ? lang::symbolOf(m_analysis, *holder) : nullptr;
        const bool waits = variable && !m_read.contains(variable) &&
                           (!variable->builtin || variable->builtin->kind == lang::Builtin::Kind::Callback);
        (waits ? m_stored[variable] : m_atHand).push_back(&function);
    }

    void read(const Symbol& symbol) {
        if (const auto stored = m_stored.find(&symbol); m_read.insert(&symbol).second && stored != m_stored.end())
            m_atHand.insert(m_atHand.end(), stored->second.begin(), stored->second.end());
    }

    const lang::Analysis& m_analysis;
    const lang::SyntaxTree& m_tree;
    std::unordered_set<const Symbol*> m_read, m_setFirst;
    std::unordered_map<const Symbol*, std::vector<const Node*>> m_stored;
    /// The functions that a call could run, and that have not been looked into.
    std::vector<const Node*> m_atHand;
    bool m_hasCalled = false;
    bool m_mayLeave = false;
};

/// The one function that the console calls after the top level, or null.
const Node* initOf(const lang::Analysis& analysis) {
    const Symbol* init = analysis.symbols().global("_init");
    const Node* function = init && init->count(lang::Access::Write) == 1 ? init->functionValue() : nullptr;
    const auto isHidden = [&](const Symbol& other) { return other.name == "_init" && other.isVariable(); };
    if (!function || std::ranges::any_of(analysis.symbols().all(), isHidden))
        return nullptr;
    const Node* statement = analysis.parent(*function);
    statement = statement->kind == N::List ? analysis.parent(*statement) : statement;
    return analysis.parent(*statement) == &analysis.tree().root ? function : nullptr;
}

} // namespace

std::unordered_set<const Symbol*> globalsSetFirst(const lang::Analysis& analysis) {
    if (analysis.symbols().usesEnvironment())
        return {};
    StartWalk walk(analysis);
    if (const Node* init = initOf(analysis); walk.follow(analysis.tree().root) && init)
        walk.follow(analysis.tree().child(*init, 1));
    return walk.take();
}

} // namespace minify

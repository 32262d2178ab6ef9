#include "cart/model/p8scii.h"
#include "lang/analysis/tree_queries.h"
#include "lang/analysis/unused_names.h"
#include "lang/assist/rename.h"
#include "lang/lint/finding_list.h"

#include <algorithm>

// Variables that are never used, and built-ins that are overwritten.
namespace lang {
namespace {

using cart::Message;
using cart::toUtf8;
using Severity = Finding::Severity;
using N = NodeKind;

class VariableChecker {
public:
    explicit VariableChecker(FindingList& list) : m_list(list), m_analysis(list.analysis), m_tree(list.tree) {}

    void run() {
        for (const Symbol& symbol : m_analysis.symbols().all()) {
            if (!m_list.isExempt(symbol.name))
                checkSymbol(symbol);
        }
    }

private:
    void checkSymbol(const Symbol& symbol) {
        const bool isGlobal = symbol.kind == SymbolKind::Global;
        if (symbol.references.empty() || symbol.kind == SymbolKind::Field || symbol.name == environmentName)
            return;
        if (symbol.builtin)
            return checkOverwritten(symbol);
        if (!m_analysis.source().problems().empty() && !symbol.function)
            return;
        // The checks of fields have those that are never set, and those that `_ENV` makes fields.
        if (isGlobal && (symbol.count(Access::Write) == 0 || m_analysis.symbols().usesEnvironment()))
            return;
        if (m_tree.problems.empty() || isGlobal || symbol.scope.end < m_tree.problems[0].offset)
            checkUnused(symbol);
    }

    /// Whether the code may need the built-in that it overwrites. A cart that counts time in `t` and never calls it
    /// does not; one that defines a function of its own may have meant to replace it, or may not know of it.
    bool isStillWanted(const Symbol& symbol) const {
        return symbol.functionValue() || std::ranges::any_of(symbol.references, [&](const Reference& reference) {
                   const Node& name = m_analysis.nodeOf(reference.token);
                   const Node* user = m_analysis.parent(name);
                   return name.kind == N::Print || (user && user->kind == N::Call && &m_tree.child(*user, 0) == &name);
               });
    }

    void checkOverwritten(const Symbol& symbol) {
        const auto write = std::ranges::find_if(symbol.references, [](const Reference& reference) {
            return reference.access != Access::Read && !reference.isUnderEnvironment;
        });
        if (write == symbol.references.end() || symbol.builtin->kind != Builtin::Kind::Function ||
            !isStillWanted(symbol))
            return;
        const Range range = m_list.rangeOf(write->token);
        std::vector<Fix>& fixes =
            m_list.warn(Finding::Kind::BuiltinOverwritten, range,
                        Message::tr("this overwrites the built-in function '%1'").arg(symbol.name));
        const std::string name = "my_" + std::string(symbol.name);
        // Each try parses the code again.
        if (++m_renames > 4)
            return;
        if (Renaming renaming = rename(m_list.shapes, range.begin, name); !renaming.refusal && renaming.doubts.empty())
            fixes.push_back({Message::tr("Rename to '%1'").arg(name), std::move(renaming.edits)});
    }

    /// Whether a declared name must stay, to hold a place for a later one or because the syntax needs it.
    bool holdsPlace(const Symbol& symbol) const {
        const Node& name = m_analysis.nodeOf(symbol.references.front().token);
        const Node& list = *m_analysis.parent(name);
        if (list.kind != N::List)
            return list.kind == N::NumericFor;
        const Node& statement = *m_analysis.parent(list);
        if (statement.kind == N::GenericFor && &name == &m_tree.child(list, 0))
            return true;
        const bool assigns = statement.kind == N::Local || statement.kind == N::Assign;
        const uint32_t values = m_tree.child(statement, 1).childCount;
        const bool sharesValues = !assigns || (values > 0 && values < list.childCount);
        return sharesValues && std::any_of(&name + 1, &m_tree.children(list).back() + 1, [&](const Node& later) {
                   const Symbol* other = symbolOf(m_analysis, later);
                   return !other || isRead(m_analysis, *other);
               });
    }

    void checkUnused(const Symbol& symbol) {
        if (symbol.name.starts_with('_') || isRead(m_analysis, symbol) || symbol.name == "self")
            return;
        const Range range = m_list.rangeOf(symbol.references.front().token);
        // A library that other carts include too has more than this one needs.
        if (symbol.kind == SymbolKind::Global && m_analysis.source().isInInclude(range.begin))
            return;
        if (symbol.kind != SymbolKind::Label && holdsPlace(symbol))
            return;
        const Message message = symbol.kind == SymbolKind::Label       ? Message::tr("no goto leads to '%1'")
                                : symbol.kind == SymbolKind::Parameter ? Message::tr("the parameter '%1' is never used")
                                : symbol.functionValue()               ? Message::tr("the function '%1' is never used")
                                                                       : Message::tr("'%1' is set but never used");
        std::vector<Fix>& fixes =
            m_list.report(Finding::Kind::Unused, Severity::Hint, range, message.arg(toUtf8(symbol.name)));
        if (symbol.kind != SymbolKind::Label && m_analysis.isWhole() && m_list.mayFix(Finding::Kind::Unused))
            m_list.addRemoval(symbol, fixes);
    }

    FindingList& m_list;
    const Analysis& m_analysis;
    const SyntaxTree& m_tree;
    int m_renames = 0;
};

} // namespace

void checkVariables(FindingList& list) {
    VariableChecker(list).run();
}

} // namespace lang

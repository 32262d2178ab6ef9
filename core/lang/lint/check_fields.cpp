#include "cart/model/p8scii.h"
#include "lang/analysis/shared_names.h"
#include "lang/analysis/tree_queries.h"
#include "lang/lint/finding_list.h"
#include "lang/shapes/field_uses.h"
#include "lang/syntax/numerals.h"

#include <algorithm>
#include <array>
#include <ranges>

// Fields and globals that are read and never set, or set and never read.
namespace lang {
namespace {

using cart::Message;
using cart::toUtf8;
using Severity = Finding::Severity;
using N = NodeKind;
using T = TokenKind;

/// Names that standard Lua has, and what PICO-8 has for them.
constexpr auto luaNames = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"tonumber", "tonum"}, {"floor", "flr"}, {"random", "rnd"}, {"null", "nil"}, {"error", "stop"}});

/// With this many names that nothing spells where computed keys are written, the cart has its keys in its data.
constexpr size_t manyUnspelled = 4;

/// Whether nil there would stop the game.
bool needsValue(const Analysis& analysis, const FieldUse& use) {
    const Node& user = *analysis.parent(*use.node);
    const T symbol = analysis.tree().token(user).kind;
    if (use.access == Access::Update || use.node->kind == N::MethodCall)
        return true;
    if (user.kind == N::Binary || user.kind == N::Unary)
        return symbol >= T::Plus && symbol != T::Equal && symbol != T::NotEqual && symbol != T::Hash;
    return user.kind >= N::Field && user.kind <= N::MethodCall && &analysis.tree().child(user, 0) == use.node;
}

/// Whether the code asks if it is there.
bool isTested(const Analysis& analysis, const FieldUse& use) {
    const Node& user = *analysis.parent(*use.node);
    const T symbol = analysis.tree().token(user).kind;
    return use.node->kind != N::MethodCall && use.access == Access::Read &&
           (user.kind == N::If || user.kind == N::While || user.kind == N::Paren || symbol == T::And ||
            symbol == T::Or || symbol == T::Not || symbol == T::Equal || symbol == T::NotEqual);
}

/// As `x1` and `x2`, or `dx` and `dy`, do.
bool differsOnPurpose(std::string_view a, std::string_view b) {
    const size_t same = std::ranges::mismatch(a, b).in1 - a.begin();
    const bool isSwap = a.size() == b.size() && same + 1 < a.size() && a[same] == b[same + 1] && a[same + 1] == b[same];
    const auto hasDigit = [&](std::string_view name) { return same < name.size() && digitValue(name[same]) < 10; };
    return std::min(a.size(), b.size()) < 4 || hasDigit(a) || hasDigit(b) ||
           (!isSwap && (same == 0 || same + 1 >= std::max(a.size(), b.size())));
}

class FieldChecker {
public:
    explicit FieldChecker(FindingList& list)
        : m_list(list), m_analysis(list.analysis), m_tree(list.tree), m_shapes(list.shapes) {}

    void run() {
        if (!m_analysis.source().problems().empty())
            return;
        for (const Symbol& symbol : m_analysis.symbols().all()) {
            // With `_ENV`, a field and a global of one name are checked together.
            const bool isChecked = symbol.kind == SymbolKind::Global
                                       ? !symbol.builtin
                                       : symbol.kind == SymbolKind::Field && !twinOf(m_analysis, symbol);
            if (isChecked && !m_list.isExempt(symbol.name) && !isKnownToConsole(m_analysis, symbol, symbol.name))
                check(symbol);
        }
        const bool hasKeysInData = m_mayBeData.size() >= manyUnspelled;
        for (const Symbol* symbol : m_mayBeData)
            reportUnset(FieldUses(m_shapes, *symbol), hasKeysInData);
    }

private:
    void check(const Symbol& symbol) {
        if (!isKey(m_analysis, symbol) && symbol.count(Access::Write) > 0)
            return;
        const FieldUses uses(m_shapes, symbol);
        const auto has = [&](Access access) { return std::ranges::count(uses.uses(), access, &FieldUse::access) > 0; };
        const bool isSpelled = isKey(m_analysis, symbol) && m_analysis.isInString(symbol.name);
        const auto isGiven = [&](const FieldGroup& group) {
            return group.isSet && std::ranges::any_of(uses.uses(), [&](const FieldUse& use) {
                       return use.group == &group - uses.groups().data();
                   });
        };
        if (has(Access::Write) || isSpelled || (symbol.name == "n" && m_analysis.symbols().global("pack")) ||
            std::ranges::any_of(uses.groups(), isGiven)) {
            if (m_list.isAllKnown())
                checkTables(uses);
            if (has(Access::Write) && !has(Access::Read) && !isSpelled && m_tree.problems.empty())
                checkUnread(symbol, uses);
        } else if (isKey(m_analysis, symbol) && mayComeFromData(uses)) {
            m_mayBeData.push_back(&symbol);
        } else {
            reportUnset(uses, false);
        }
    }

    bool isReachedBlindly(const FieldUses& uses, const FieldGroup& group, bool byWrite) const {
        return std::ranges::any_of(uses.blindAccessesOf(group), [&](const BlindAccess& access) {
            return (access.kind == BlindAccess::Kind::Write) == byWrite;
        });
    }

    bool mayComeFromData(const FieldUses& uses) const {
        return !m_shapes.isComplete() || std::ranges::any_of(uses.uses(), &FieldUse::isUntracked) ||
               std::ranges::any_of(uses.groups(),
                                   [&](const FieldGroup& group) { return isReachedBlindly(uses, group, true); });
    }

    /// The most used name of those one slip away that `fits`.
    std::string_view nearest(std::string_view name, const auto& fits) const {
        const Symbol* best = nullptr;
        for (const Symbol& other : m_analysis.symbols().all()) {
            if (other.name != name && isOneSlipFrom(name, other.name) &&
                (!best || other.references.size() > best->references.size()) && fits(other))
                best = &other;
        }
        return best ? best->name : "";
    }

    bool isOwnField(const FieldUse& use, std::string_view name) const {
        return std::ranges::any_of(m_shapes.ownersOf(*use.node),
                                   [&](ValueId table) { return m_shapes.findField(table, name); });
    }

    std::string_view likelyField(const FieldUse& use, std::string_view name) const {
        const auto& keys = m_shapes.inferred().keys;
        std::string_view own =
            nearest(name, [&](const Symbol& other) { return isKey(m_analysis, other) && isOwnField(use, other.name); });
        // Those that only strings spell.
        for (auto key = keys.begin(); own.empty() && key != keys.end(); ++key) {
            if (key->text != name && !key->uses.empty() && isOneSlipFrom(name, key->text) && isOwnField(use, key->text))
                own = key->text;
        }
        if (!own.empty() || (use.group != FieldUse::noGroup && !use.isUntracked && m_shapes.isComplete()))
            return own;
        return nearest(name, [&](const Symbol& other) {
            return isKey(m_analysis, other) && (other.isSet || m_analysis.isInString(other.name));
        });
    }

    std::string_view likelyMeant(const FieldUse& use, std::string_view name) const {
        const bool isVariable = use.node->kind == N::Name;
        for (const auto& [lua, pico8] : luaNames) {
            if (isVariable && name == lua)
                return pico8;
        }
        if (name.size() < 3)
            return {};
        const std::string_view variable = !isVariable ? "" : nearest(name, [&](const Symbol& other) {
            return other.isVariable() ? holds(other.scope, use.range.begin)
                                      : other.kind == SymbolKind::Global && (other.isSet || other.builtin);
        });
        if (!variable.empty())
            return variable;
        for (const Builtin& builtin : isVariable ? builtins() : std::span<const Builtin>()) {
            if (builtin.kind == Builtin::Kind::Function && isOneSlipFrom(name, builtin.name))
                return builtin.name;
        }
        return isVariable && !m_analysis.symbols().usesEnvironment() ? "" : likelyField(use, name);
    }

    void reportUnset(const FieldUses& uses, bool onlySlips) {
        const std::string name = toUtf8(uses.name());
        for (const FieldUse& use : uses.uses()) {
            const std::string_view meant = m_list.mayFix(Finding::Kind::Undefined) ? likelyMeant(use, uses.name()) : "";
            const bool isSlip = !meant.empty() && !differsOnPurpose(uses.name(), meant);
            // What a library offers, and this cart does not use, is no fault.
            const bool isOffer =
                use.node->kind != N::Name && m_analysis.source().isInInclude(use.range.begin) && isOptional(uses, use);
            if ((onlySlips || isOffer) && !isSlip)
                continue;
            const Message message = use.node->kind == N::Name ? Message::tr("'%1' is never set, so it is nil")
                                    : isSlip ? Message::tr("field '%1' is never set. Did you mean '%2'?")
                                             : Message::tr("field '%1' is never set, so it is nil");
            std::vector<Fix>& fixes =
                m_list.warn(Finding::Kind::Undefined, use.range, message.arg(name).arg(toUtf8(meant)));
            if (!meant.empty())
                fixes.push_back(m_list.changeTo(use.range, meant));
        }
    }

    bool isOptional(const FieldUses& uses, const FieldUse& use) const {
        return !m_shapes.inferred().isCalled[m_shapes.functions().around(use.node->token)] ||
               std::ranges::any_of(uses.uses() | std::views::take(100),
                                   [&](const FieldUse& other) { return isTested(m_analysis, other); });
    }

    /// For a name that is set, but not in the tables that come to a place which needs it.
    void checkTables(const FieldUses& uses) {
        std::vector<bool> isLacking;
        for (const FieldGroup& group : uses.groups())
            isLacking.push_back(!group.isSet && !group.isUntracked && !isReachedBlindly(uses, group, true));
        for (const FieldUse& use : uses.uses()) {
            if (use.group != FieldUse::noGroup && isTested(m_analysis, use))
                isLacking[use.group] = false;
            else if (use.group == FieldUse::noGroup && use.access == Access::Write && !use.isUntracked)
                return;
        }
        for (const FieldUse& use : uses.uses()) {
            if (use.group == FieldUse::noGroup || !isLacking[use.group] || !needsValue(m_analysis, use) ||
                !m_shapes.inferred().isCalled[m_shapes.functions().around(use.node->token)])
                continue;
            const Message message = use.node->kind == N::Name
                                        ? Message::tr("'%1' is never set where this looks for it, so it is nil")
                                        : Message::tr("field '%1' is never set in this table, so it is nil");
            std::vector<Fix>& fixes =
                m_list.warn(Finding::Kind::Undefined, use.range, message.arg(toUtf8(uses.name())));
            if (const std::string_view meant =
                    m_list.mayFix(Finding::Kind::Undefined) ? likelyMeant(use, uses.name()) : "";
                !meant.empty())
                fixes.push_back(m_list.changeTo(use.range, meant));
        }
    }

    void checkUnread(const Symbol& symbol, const FieldUses& uses) {
        const FieldUse& first = uses.uses().front();
        const bool mayBeRead = !m_shapes.isComplete() ||
                               (first.isUntracked && isReachedBlindly(uses, {{}, true}, false)) ||
                               std::ranges::any_of(uses.groups(), [&](const FieldGroup& group) {
                                   return isReachedBlindly(uses, group, false) || !uses.spellingsOf(group).empty();
                               });
        const bool mayFix = m_list.mayFix(Finding::Kind::Unused);
        // One write of a name that is nearly that of a field beside it.
        const bool isFunction = first.value && lang::isFunction(*first.value);
        const bool mayBeSlip = mayFix && !isFunction && uses.uses().size() == 1 && first.node->kind == N::Field;
        const std::string_view meant = !mayBeSlip ? "" : nearest(symbol.name, [&](const Symbol& other) {
            return isKey(m_analysis, other) && other.count(Access::Read) > 0 &&
                   !differsOnPurpose(symbol.name, other.name) && isOwnField(first, other.name);
        });
        const std::string name = toUtf8(symbol.name);
        if (!meant.empty()) {
            return m_list
                .warn(Finding::Kind::Unused, first.range,
                      Message::tr("field '%1' is never read. Did you mean '%2'?").arg(name).arg(toUtf8(meant)))
                .push_back(m_list.changeTo(first.range, meant));
        }
        // A library has more than one cart needs.
        const bool isName = first.node->kind == N::Name;
        if (mayBeRead || symbol.name.starts_with('_') ||
            ((isFunction || isName) && m_analysis.source().isInInclude(first.range.begin)))
            return;
        const Message message = isFunction ? Message::tr("the function '%1' is never used")
                                : isName   ? Message::tr("'%1' is set but never used")
                                           : Message::tr("field '%1' is set but never read");
        std::vector<Fix>& fixes = m_list.report(Finding::Kind::Unused, Severity::Hint, first.range, message.arg(name));
        if (mayFix && m_analysis.isWhole() && uses.uses().size() == symbol.references.size())
            m_list.addRemoval(symbol, fixes);
    }

    FindingList& m_list;
    const Analysis& m_analysis;
    const SyntaxTree& m_tree;
    const Shapes& m_shapes;
    std::vector<const Symbol*> m_mayBeData;
};

} // namespace

void checkFields(FindingList& list) {
    FieldChecker(list).run();
}

} // namespace lang

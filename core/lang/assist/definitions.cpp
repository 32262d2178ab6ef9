#include "lang/analysis/tree_queries.h"
#include "lang/assist/navigation.h"
#include "lang/assist/shape_text.h"
#include "lang/syntax/token_rules.h"

#include <algorithm>

namespace lang {
namespace {

/// A place that sets a field. One of a lower rank is more likely to be what a person calls its definition.
struct Setting {
    /// From here on it merely assigns.
    static constexpr int weak = 3;

    int rank;
    uint32_t begin, end;

    auto operator<=>(const Setting&) const = default;
};

class DefinitionFinder {
public:
    DefinitionFinder(const Shapes& shapes, const Symbol& symbol)
        : m_shapes(shapes), m_inferred(shapes.inferred()), m_analysis(shapes.analysis()), m_uses(shapes, symbol),
          m_mayBeSpelled(isKey(m_analysis, symbol) && !symbol.builtin) {
        for (const FieldUse& use : m_uses.uses()) {
            for (const ValueId table :
                 use.access == Access::Write ? shapes.ownersOf(*use.node) : std::vector<ValueId>())
                m_settings[table].push_back({rankOf(use, table), use.range.begin, use.range.end});
        }
        const auto key = m_inferred.keysByText.find(symbol.name);
        for (const KeyUse& use :
             key == m_inferred.keysByText.end() ? std::span<const KeyUse>() : m_inferred.keys[key->second].uses) {
            const StringFacts& string = *m_inferred.string(use.string);
            const ValueId table = m_inferred.fieldSlots[use.slot].table;
            if (use.isWrite && string.range)
                m_settings[table].push_back({2, string.range->begin, string.range->end});
            else if (use.isWrite && string.origin != noSlot)
                m_originals[table].push_back(m_inferred.fieldSlots[string.origin].table);
        }
    }

    std::vector<Range> find(const Node& node) {
        std::vector<Setting> found;
        for (const ValueId table : tellingOnes(m_shapes, likelyOwnersOf(m_shapes, node)))
            std::ranges::copy(bestFor(table), std::back_inserter(found));
        const bool mayBeData = found.empty() || std::ranges::count(m_shapes.ownersOf(node), values::untracked) > 0;
        if (found.empty())
            found = byName();
        if (mayBeData &&
            std::ranges::all_of(found, [](const Setting& setting) { return setting.rank >= Setting::weak; }))
            std::ranges::copy(wordsInStrings(), std::back_inserter(found));
        std::ranges::sort(found);
        std::vector<Range> ranges;
        std::unordered_set<uint32_t> listed;
        for (const Setting& setting : found) {
            // Tables that only get the field on the way are beside the point where others are made with it.
            if ((setting.rank < Setting::weak || found.front().rank >= Setting::weak) &&
                listed.insert(setting.begin).second)
                ranges.push_back({setting.begin, setting.end});
        }
        return ranges;
    }

private:
    int rankOf(const FieldUse& write, ValueId table) const {
        const FunctionList& functions = m_shapes.functions();
        const int function = functions.around(write.node->token);
        const Node* holder = function > 0 ? holderOf(m_analysis, *functions[function].node) : nullptr;
        const std::string_view name = holder ? m_analysis.tree().spelling(*holder) : "";
        const bool isAtStart = function == 0 || name.find("init") != std::string_view::npos || name.starts_with("new");
        const Node* maker = m_inferred.table(table).node;
        if (write.node->kind == NodeKind::NamedItem || (write.value && isFunction(*write.value)))
            return isAtStart ? 0 : 1;
        if (isAtStart || (maker && functions.around(maker->token) == function))
            return function == 0 ? 1 : 2;
        return Setting::weak;
    }

    /// The table, those that it is a copy of, and those that they inherit from; the nearest first.
    std::vector<ValueId> sourcesOf(ValueId table) {
        std::vector<ValueId> sources;
        std::unordered_set<ValueId> known{values::untracked};
        const auto add = [&](ValueId source) {
            if (known.insert(source).second)
                sources.push_back(source);
        };
        for (const ValueId ancestor : m_shapes.lineageOf(table)) {
            size_t next = sources.size();
            for (add(ancestor); next < sources.size(); ++next)
                std::ranges::for_each(m_originals[sources[next]], add);
        }
        return sources;
    }

    /// The functions that the running game had there, which the code puts there in ways of its own.
    std::vector<Setting> seenFunctions(const FieldSlot& slot) const {
        std::vector<Setting> found;
        for (const int function : slot.seen ? m_shapes.functionsIn(m_shapes.valuesIn(slot)) : std::vector<int>()) {
            const Range range = nameRangeOf(m_analysis, *m_shapes.functions()[function].node);
            found.push_back({0, range.begin, range.end});
        }
        return found;
    }

    std::vector<Setting> bestFor(ValueId table) {
        std::vector<Setting> weakest;
        for (const ValueId source : sourcesOf(table)) {
            std::vector<Setting> own = m_settings[source];
            const FieldSlot* slot = m_inferred.slot(source, m_uses.name());
            if (own.empty() && slot)
                own = seenFunctions(*slot);
            if (own.empty() || !slot)
                continue;
            // Each function that a field is given is a definition. Of other values, only the first is.
            if (!m_shapes.holdsGlobals(source) && !m_shapes.functionsIn(m_shapes.valuesIn(*slot)).empty()) {
                std::ranges::for_each(own, [](Setting& setting) { setting.rank = std::min(setting.rank, 2); });
                return own;
            }
            const Setting best = std::ranges::min(own);
            if (best.rank < Setting::weak)
                return {best};
            weakest = weakest.empty() ? std::vector{best} : weakest;
        }
        return weakest;
    }

    std::vector<Setting> byName() const {
        std::vector<Setting> found;
        for (const FieldUse& use : m_uses.uses()) {
            if (use.access == Access::Write)
                found.push_back({rankOf(use, values::untracked), use.range.begin, use.range.end});
        }
        return found;
    }

    /// For a field that the code makes no table with, and so may take from a string.
    std::vector<Setting> wordsInStrings() const {
        const SyntaxTree& tree = m_analysis.tree();
        const std::string_view name = m_uses.name();
        std::vector<Setting> words;
        for (const Token& token :
             m_mayBeSpelled&& m_analysis.isInString(name) ? std::span(tree.tokens) : std::span<const Token>()) {
            const std::string_view text = token.kind == TokenKind::String ? tree.text(token.range) : "";
            for (size_t at = text.find(name, 1); at != std::string_view::npos; at = text.find(name, at + 1)) {
                if (!isNameByte(text[at - 1]) && at + name.size() < text.size() && !isNameByte(text[at + name.size()]))
                    words.push_back({2, static_cast<uint32_t>(token.range.begin + at),
                                     static_cast<uint32_t>(token.range.begin + at + name.size())});
            }
        }
        return words;
    }

    const Shapes& m_shapes;
    const Inferred& m_inferred;
    const Analysis& m_analysis;
    FieldUses m_uses;
    bool m_mayBeSpelled;
    /// By table.
    std::unordered_map<ValueId, std::vector<Setting>> m_settings;
    std::unordered_map<ValueId, std::vector<ValueId>> m_originals;
};

} // namespace

std::vector<Range> definitions(const Shapes& shapes, uint32_t offset) {
    const Analysis& analysis = shapes.analysis();
    const auto name = nameAt(analysis, offset);
    if (!name)
        return {};
    const Symbol& symbol = *name->symbol;
    if (isShared(symbol))
        return DefinitionFinder(shapes, symbol).find(analysis.nodeOf(analysis.tokenFrom(name->range.begin)));
    const auto declaration = std::ranges::find(symbol.references, Access::Declare, &Reference::access);
    return {analysis.tree()
                .tokens[declaration != symbol.references.end() ? declaration->token : symbol.function->token]
                .range};
}

} // namespace lang

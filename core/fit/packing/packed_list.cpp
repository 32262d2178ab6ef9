#include "fit/packing/packed_list.h"

#include <algorithm>
#include <ranges>
#include <set>
#include <span>

namespace fit {
namespace {

/// The interpreter reads an item all at once, and by a number of 16 bits.
constexpr int longestItem = 1000;
/// The compressor finds lesser repeats by itself, and for fewer bytes.
constexpr int leastSaving = 20;

class ListWriter {
public:
    ListWriter(const TermGraph& graph, PackedList& list)
        : m_terms(graph.terms()), m_labels(graph.labels()), m_list(list), m_isItem(m_terms.size()),
          m_places(m_terms.size()) {}

    void run() {
        chooseItems();
        std::vector<TermId> items = arrange();
        for (int place = 0; const TermId item : items)
            m_places[item] = ++place;
        for (const TermId label : m_labels)
            m_list.addresses.push_back(m_places[label]);
        for (const TermId item : items) {
            if (m_terms[item].kind == Term::Kind::Native)
                m_list.natives.push_back(m_terms[item].text);
            else
                m_list.text.append(textOf(item)).push_back(packedSeparator);
        }
        m_list.text.pop_back();
    }

private:
    std::span<const TermId> operandsOf(TermId id) const {
        const Term& term = m_terms[id];
        return std::span(term.operands).first(term.kind == Term::Kind::Operation ? fit::operandsOf(term.operation) : 0);
    }

    /// How often each term is written or referred to. If `isWrittenOnce`, as though each were an item.
    std::vector<int> countUses(bool isWrittenOnce) const {
        std::vector<int> uses(m_terms.size());
        std::vector<bool> isLabel(m_terms.size());
        for (const TermId label : m_labels)
            isLabel[label] = true;
        for (auto id = static_cast<TermId>(m_terms.size()) - 1; id >= 0; --id) {
            const int copies = isLabel[id] ? 1 : isWrittenOnce || m_isItem[id] ? std::min(uses[id], 1) : uses[id];
            for (const TermId operand : operandsOf(id))
                uses[operand] += copies;
        }
        return uses;
    }

    /// A term is an item of its own if that takes fewer bytes than writing it out each time.
    void chooseItems() {
        const std::vector<int> uses = countUses(true);
        std::vector<int> sizes(m_terms.size());
        for (const TermId label : m_labels)
            m_isItem[label] = true;
        for (TermId id = 0; id < std::ssize(m_terms); ++id) {
            sizes[id] = 1;
            for (const TermId operand : operandsOf(id))
                sizes[id] += m_isItem[operand] ? 1 : sizes[operand];
            const bool pays = (uses[id] - 1) * (sizes[id] - 1) > leastSaving || sizes[id] > longestItem;
            m_isItem[id] = m_isItem[id] || (uses[id] > 0 && (pays || m_terms[id].kind != Term::Kind::Operation));
        }
    }

    std::vector<TermId> arrange() {
        const std::vector<int> uses = countUses(false);
        std::vector<TermId> items;
        std::set<Operation> operations;
        for (TermId id = 0; id < std::ssize(m_terms); ++id) {
            if (m_isItem[id])
                items.push_back(id);
            if (m_terms[id].kind == Term::Kind::Operation && (m_isItem[id] || uses[id] > 0))
                operations.insert(m_terms[id].operation);
        }
        m_list.operations.assign(operations.begin(), operations.end());
        m_list.lastLongByte = (static_cast<int>(items.size()) + PackedList::base - 1) / PackedList::base;
        if (m_list.lastLongByte >= m_list.firstOperationByte())
            throw std::length_error("too much packed code");

        std::vector<TermId> common = items;
        std::erase_if(common, [&](TermId id) { return m_terms[id].kind == Term::Kind::Native || uses[id] == 0; });
        std::ranges::stable_sort(common, std::greater(), [&](TermId id) { return uses[id]; });
        common.resize(std::min<size_t>(common.size(), m_list.firstOperationByte() - m_list.lastLongByte - 1));
        const std::set<TermId> isCommon(common.begin(), common.end());
        enum Rank { Native, RareConstant, CommonConstant, CommonCode, RareCode };
        const auto rankOf = [&](TermId id) {
            if (m_terms[id].kind == Term::Kind::Operation)
                return isCommon.contains(id) ? CommonCode : RareCode;
            return m_terms[id].kind == Term::Kind::Native ? Native
                   : isCommon.contains(id)                ? CommonConstant
                                                          : RareConstant;
        };
        std::ranges::stable_sort(items, {}, rankOf);
        const auto countBelow = [&](Rank rank) {
            return static_cast<int>(std::ranges::lower_bound(items, rank, {}, rankOf) - items.begin());
        };
        m_list.firstCode = countBelow(CommonCode) + 1;
        m_list.offset = countBelow(CommonConstant) - m_list.lastLongByte;
        return items;
    }

    std::string textOf(TermId item) const {
        const Term& term = m_terms[item];
        if (term.kind != Term::Kind::Operation)
            return term.kind == Term::Kind::Address ? std::to_string(m_list.addresses[term.operands[0]]) : term.text;
        std::string bytes;
        for (std::vector<TermId> waiting{item}; !waiting.empty();) {
            const TermId id = waiting.back();
            waiting.pop_back();
            if (m_isItem[id] && id != item) {
                bytes += bytesOf(m_places[id]);
                continue;
            }
            const auto operation = std::ranges::lower_bound(m_list.operations, m_terms[id].operation);
            bytes += static_cast<char>(m_list.firstOperationByte() + (operation - m_list.operations.begin()));
            std::ranges::copy(operandsOf(id) | std::views::reverse, std::back_inserter(waiting));
        }
        return bytes;
    }

    std::string bytesOf(int place) const {
        if (const int byte = place - m_list.offset; byte > m_list.lastLongByte && byte < m_list.firstOperationByte())
            return {static_cast<char>(byte)};
        return {static_cast<char>((place - 1) / PackedList::base + 1),
                static_cast<char>((place - 1) % PackedList::base + 1)};
    }

    const std::vector<Term>& m_terms;
    const std::vector<TermId>& m_labels;
    PackedList& m_list;
    /// By term.
    std::vector<bool> m_isItem;
    std::vector<int> m_places;
};

} // namespace

PackedList::PackedList(const TermGraph& graph) {
    ListWriter(graph, *this).run();
}

} // namespace fit

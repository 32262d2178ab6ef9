#include "vm/live/list_merge.h"

#include "vm/live/alignment.h"

#include <algorithm>
#include <optional>
#include <unordered_set>

namespace vm {
namespace {

using Items = std::span<const ListItem>;

constexpr int none = Alignment::none;

Alignment alignEqual(Items olds, Items news) {
    constexpr size_t mostComparisons = 1 << 20;
    const auto tokensOf = [](Items items) {
        std::vector<uint64_t> tokens(items.size());
        std::ranges::transform(items, tokens.begin(), &ListItem::token);
        return tokens;
    };
    Alignment alignment(tokensOf(olds), tokensOf(news));
    for (const Alignment::Gap& gap : alignment.gaps())
        alignment.pairByScore(
            gap, [&](int old, int fresh) { return olds[old].token == news[fresh].token ? 1 : 0; }, mostComparisons);
    return alignment;
}

Alignment alignByPlace(size_t count) {
    Alignment alignment(count, count);
    for (int at = 0; at < static_cast<int>(count); ++at)
        alignment.pair(at, at);
    return alignment;
}

bool movesAnObject(const Alignment& alignment, Items olds) {
    for (int old = 0; old < static_cast<int>(olds.size()); ++old) {
        if (olds[old].isObject && alignment.later(old) != none && alignment.later(old) != old)
            return true;
    }
    return false;
}

/// Items that took the place of others count as their partners.
Alignment alignEdit(Items olds, Items news) {
    Alignment alignment = alignEqual(olds, news);
    if (olds.size() == news.size() && !movesAnObject(alignment, olds))
        return alignByPlace(olds.size());
    for (const Alignment::Gap& gap : alignment.gaps())
        alignment.pairByPlace(gap);
    return alignment;
}

/// Where play has left the items. A plain value has no identity, so one that has changed is known by its place.
struct Play {
    Play(Items olds, Items lives) : places(alignEqual(olds, lives)), isUnsure(olds.size()) {
        if (olds.size() == lives.size() && !movesAnObject(places, olds)) {
            if (looksShuffled(olds, lives))
                isUnsure.flip();
            else
                places = alignByPlace(olds.size());
            return;
        }
        for (const Alignment::Gap& gap : places.gaps()) {
            if (gap.olds.size() == gap.news.size()) {
                places.pairByPlace(gap);
                continue;
            }
            for (const int old : gap.olds)
                isUnsure[old] = !olds[old].isObject;
        }
    }

    bool looksShuffled(Items olds, Items lives) const {
        std::unordered_set<uint64_t> tokens;
        int gain = 0;
        for (int at = 0; at < static_cast<int>(olds.size()); ++at) {
            tokens.insert(olds[at].token);
            gain += (places.later(at) != none ? 1 : 0) - (olds[at].token == lives[at].token ? 1 : 0);
        }
        return tokens.size() == olds.size() && gain > 1;
    }

    Alignment places;
    std::vector<bool> isUnsure;
};

class ListMerge {
public:
    ListMerge(Items before, Items after, Items live)
        : m_before(before), m_after(after), m_live(live), m_edit(alignEdit(before, after)), m_play(before, live),
          m_added(live.size() + 1) {
        for (int at = 0; at < static_cast<int>(live.size()); ++at)
            m_kept.emplace_back(Source{true, at});
    }

    MergedList run() {
        for (int old = 0; old < static_cast<int>(m_before.size()); ++old) {
            if (m_edit.later(old) == none)
                remove(old);
        }
        const std::vector<bool> isInOrder = m_edit.inOrder();
        for (int fresh = 0; fresh < static_cast<int>(m_after.size()); ++fresh) {
            const int old = m_edit.earlier(fresh);
            if (old == none)
                add(fresh);
            else if (isInOrder[fresh] || m_before[old].token != m_after[fresh].token)
                keepOrReplace(old, fresh);
            else if (const int place = remove(old); place != none)
                m_added[m_next].push_back({true, place});
        }
        for (size_t at = 0; at <= m_live.size(); ++at) {
            m_result.items.insert(m_result.items.end(), m_added[at].begin(), m_added[at].end());
            if (at < m_live.size() && m_kept[at])
                m_result.items.push_back(*m_kept[at]);
        }
        return std::move(m_result);
    }

private:
    using Source = MergedList::Source;

    /// Of an item that the edit changes. What play has put in the place of an object is not that object.
    int placeOf(int old) {
        m_result.isGuess |= m_play.isUnsure[old];
        const int place = m_play.places.later(old);
        const bool isThere = place != none && !m_live[place].isGone &&
                             (!m_before[old].isObject || m_before[old].token == m_live[place].token);
        return isThere ? place : none;
    }

    int remove(int old) {
        const int place = placeOf(old);
        if (place != none)
            m_kept[place].reset();
        return place;
    }

    void add(int fresh) {
        if (!m_after[fresh].isGone)
            m_added[m_next].push_back({false, fresh});
    }

    void keepOrReplace(int old, int fresh) {
        if (m_before[old].token != m_after[fresh].token) {
            const int place = placeOf(old);
            if (place != none && m_after[fresh].isGone)
                m_kept[place].reset();
            else if (place != none)
                m_kept[place] = {false, fresh};
            else if (m_after[fresh].isObject)
                add(fresh);
            else
                m_result.missesOne = true;
        }
        if (const int place = m_play.places.later(old); place != none)
            m_next = place + 1;
    }

    Items m_before, m_after, m_live;
    Alignment m_edit;
    Play m_play;
    /// By live item: what stands in its place, and what comes before it.
    std::vector<std::optional<Source>> m_kept;
    std::vector<std::vector<Source>> m_added;
    /// The live item before which a new one goes.
    int m_next = 0;
    MergedList m_result;
};

} // namespace

MergedList mergeLists(Items before, Items after, Items live) {
    return ListMerge(before, after, live).run();
}

} // namespace vm

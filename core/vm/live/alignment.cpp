#include "vm/live/alignment.h"

#include <algorithm>
#include <unordered_map>

namespace vm {

Alignment::Alignment(std::span<const uint64_t> olds, std::span<const uint64_t> news)
    : Alignment(olds.size(), news.size()) {
    int first = 0;
    auto oldEnd = static_cast<int>(olds.size());
    auto newEnd = static_cast<int>(news.size());
    for (; first < std::min(oldEnd, newEnd) && olds[first] == news[first]; ++first)
        pair(first, first);
    while (first < std::min(oldEnd, newEnd) && olds[oldEnd - 1] == news[newEnd - 1])
        pair(--oldEnd, --newEnd);

    struct Sightings {
        int olds = 0, news = 0, lastOld = none;
    };
    std::unordered_map<uint64_t, Sightings> seen;
    for (int old = first; old < oldEnd; ++old) {
        ++seen[olds[old]].olds;
        seen[olds[old]].lastOld = old;
    }
    for (int fresh = first; fresh < newEnd; ++fresh)
        ++seen[news[fresh]].news;
    for (int fresh = first; fresh < newEnd; ++fresh) {
        if (const Sightings& token = seen[news[fresh]]; token.olds == 1 && token.news == 1)
            pair(token.lastOld, fresh);
    }
}

std::vector<bool> Alignment::inOrder() const {
    // The longest rising run, by patience: `ends` has the best last item for each length.
    std::vector<int> ends;
    std::vector<int> previous(m_earlier.size(), none);
    for (int fresh = 0; fresh < static_cast<int>(m_earlier.size()); ++fresh) {
        if (earlier(fresh) == none)
            continue;
        const auto place = std::ranges::lower_bound(ends, earlier(fresh), {}, [&](int end) { return earlier(end); });
        previous[fresh] = place == ends.begin() ? none : *std::prev(place);
        if (place == ends.end())
            ends.push_back(fresh);
        else
            *place = fresh;
    }
    std::vector<bool> isInOrder(m_earlier.size());
    for (int fresh = ends.empty() ? none : ends.back(); fresh != none; fresh = previous[fresh])
        isInOrder[fresh] = true;
    return isInOrder;
}

std::vector<Alignment::Gap> Alignment::gaps() const {
    const std::vector<bool> isInOrder = inOrder();
    const auto newCount = static_cast<int>(m_earlier.size());
    std::vector<Gap> found;
    Gap gap;
    for (int fresh = 0, old = 0; fresh <= newCount; ++fresh) {
        if (fresh < newCount && !isInOrder[fresh]) {
            if (earlier(fresh) == none)
                gap.news.push_back(fresh);
            continue;
        }
        for (const int end = fresh < newCount ? earlier(fresh) : static_cast<int>(m_later.size()); old < end; ++old) {
            if (later(old) == none)
                gap.olds.push_back(old);
        }
        if (!gap.olds.empty() && !gap.news.empty())
            found.push_back(gap);
        gap = {};
    }
    return found;
}

void Alignment::pair(int old, int fresh) {
    m_later[old] = fresh;
    m_earlier[fresh] = old;
}

void Alignment::pairByPlace(const Gap& gap) {
    for (size_t at = 0; at < std::min(gap.olds.size(), gap.news.size()); ++at)
        pair(gap.olds[at], gap.news[at]);
}

bool Alignment::pairByScore(const Gap& gap, const Score& score, size_t mostScores) {
    // Only items within a few places of each other are compared, besides what the difference in length asks for.
    constexpr int slack = 4;
    const auto oldCount = static_cast<int>(gap.olds.size());
    const auto newCount = static_cast<int>(gap.news.size());
    const int leastShift = std::min(0, newCount - oldCount) - slack;
    const int mostShift = std::max(0, newCount - oldCount) + slack;
    const auto firstOf = [&](int old) { return std::max(0, old + leastShift); };
    const auto endOf = [&](int old) { return std::min(newCount, old + mostShift + 1); };
    const size_t width = std::min(newCount, mostShift - leastShift + 1);
    if (width * oldCount > mostScores)
        return false;

    enum class Move : uint8_t { Pair, SkipOld, SkipNew };
    struct Cell {
        double sum = 0;
        Move move = Move::SkipOld;
    };
    std::vector<Cell> cells(width * oldCount);
    const auto cell = [&](int old, int fresh) -> Cell& { return cells[old * width + fresh - firstOf(old)]; };
    const auto sumFrom = [&](int old, int fresh) {
        fresh = std::max(fresh, firstOf(old));
        return old < oldCount && fresh < endOf(old) ? cell(old, fresh).sum : 0;
    };
    constexpr double rounding = 1e-9;
    for (int old = oldCount; old-- > 0;) {
        for (int fresh = endOf(old); fresh-- > firstOf(old);) {
            Cell best{sumFrom(old + 1, fresh), Move::SkipOld};
            if (sumFrom(old, fresh + 1) > best.sum)
                best = {sumFrom(old, fresh + 1), Move::SkipNew};
            const double gain = score(gap.olds[old], gap.news[fresh]);
            if (gain > 0 && gain + sumFrom(old + 1, fresh + 1) + rounding >= best.sum)
                best = {gain + sumFrom(old + 1, fresh + 1), Move::Pair};
            cell(old, fresh) = best;
        }
    }
    for (int old = 0, fresh = 0; old < oldCount && fresh < newCount;) {
        fresh = std::max(fresh, firstOf(old));
        const Move move = cell(old, fresh).move;
        if (move == Move::Pair)
            pair(gap.olds[old], gap.news[fresh]);
        old += move == Move::SkipNew ? 0 : 1;
        fresh += move == Move::SkipOld ? 0 : 1;
    }
    return true;
}

} // namespace vm

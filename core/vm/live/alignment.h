#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace vm {

/// Which items of an earlier list are which of a later one. Items are given as tokens, equal for those that are alike.
class Alignment {
public:
    static constexpr int none = -1;

    /// The items without a partner between two pairs that are in order.
    struct Gap {
        std::vector<int> olds, news;
    };
    /// Above 0 for an earlier and a later item that may be partners, and the higher the better.
    using Score = std::function<double(int, int)>;

    /// Pairs nothing.
    Alignment(size_t oldCount, size_t newCount) : m_later(oldCount, none), m_earlier(newCount, none) {}
    /// Pairs the equal items at both ends, and those that stand once in each list, wherever that is.
    Alignment(std::span<const uint64_t> olds, std::span<const uint64_t> news);

    int later(int old) const { return m_later[old]; }
    int earlier(int fresh) const { return m_earlier[fresh]; }
    /// By later item: whether it is among the most pairs that keep their order.
    std::vector<bool> inOrder() const;
    /// Those that have items on both sides.
    std::vector<Gap> gaps() const;

    void pair(int old, int fresh);
    /// The first with the first, and so on.
    void pairByPlace(const Gap& gap);
    /// For the highest sum of scores, keeping the order. Does nothing and returns false if that would take more than
    /// `mostScores`.
    bool pairByScore(const Gap& gap, const Score& score, size_t mostScores);

private:
    std::vector<int> m_later, m_earlier;
};

} // namespace vm

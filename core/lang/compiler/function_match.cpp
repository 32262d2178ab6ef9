#include "lang/compiler/function_index.h"

#include <algorithm>
#include <map>
#include <utility>

namespace lang {
namespace {

/// Past this many pairs of look-alikes, they are paired in order instead.
constexpr size_t maxComparisons = 10'000;

/// Whether a label is one place, which a later definition would overwrite.
bool namesOnePlace(const std::string& label) {
    return !label.empty() && label.find("[]") == std::string::npos && label.find("()") == std::string::npos;
}

/// Functions are matched only within parents that match, and only by the same label.
class Matcher {
public:
    Matcher(const FunctionIndex& before, const FunctionIndex& after)
        : m_before(before.entries()), m_after(after.entries()) {
        m_match.successor.resize(m_before.size(), FunctionMatch::none);
        m_match.origin.resize(m_after.size(), FunctionMatch::none);
    }

    FunctionMatch run() {
        pair(0, 0);
        return std::move(m_match);
    }

private:
    struct Group {
        std::vector<int> olds;
        std::vector<int> news;
    };

    void pair(int old, int fresh) {
        m_match.successor[old] = fresh;
        if (m_match.origin[fresh] == FunctionMatch::none)
            m_match.origin[fresh] = old;
        std::map<std::string_view, Group> groups;
        for (const int inner : m_before[old].inner)
            groups[m_before[inner].label].olds.push_back(inner);
        for (const int inner : m_after[fresh].inner)
            groups[m_after[inner].label].news.push_back(inner);
        for (auto& [label, group] : groups) {
            if (!group.news.empty())
                matchGroup(std::move(group));
        }
    }

    bool same(int old, int fresh) const {
        return m_before[old].body == m_after[fresh].body && m_before[old].context == m_after[fresh].context;
    }

    void matchGroup(Group group) {
        const int last = group.news.back();
        auto& [olds, news] = group;
        size_t start = 0;
        for (; start < std::min(olds.size(), news.size()) && same(olds[start], news[start]); ++start)
            pair(olds[start], news[start]);
        for (; start < std::min(olds.size(), news.size()) && same(olds.back(), news.back());
             olds.pop_back(), news.pop_back())
            pair(olds.back(), news.back());
        olds.erase(olds.begin(), olds.begin() + static_cast<std::ptrdiff_t>(start));
        news.erase(news.begin(), news.begin() + static_cast<std::ptrdiff_t>(start));
        matchByLikeness(group);
        for (const int old : olds) {
            if (old != FunctionMatch::none && namesOnePlace(m_before[old].label))
                pair(old, last);
        }
    }

    /// Those that are paired become `none`.
    void matchByLikeness(Group& group) {
        struct Candidate {
            double score;
            size_t old;
            size_t fresh;
        };
        auto& [olds, news] = group;
        std::vector<Candidate> candidates;
        const bool compares = olds.size() * news.size() <= maxComparisons;
        for (size_t old = 0; old < olds.size(); ++old) {
            for (size_t fresh = compares ? 0 : old; fresh < (compares ? news.size() : std::min(old + 1, news.size()));
                 ++fresh) {
                const FunctionIndex::Entry& a = m_before[olds[old]];
                const FunctionIndex::Entry& b = m_after[news[fresh]];
                const double score =
                    likeness(a.body, b.body) + likeness(a.context, b.context) + (a.body == b.body ? 0.5 : 0);
                candidates.push_back(
                    {score - 1e-6 * std::abs(static_cast<double>(old) - static_cast<double>(fresh)), old, fresh});
            }
        }
        std::ranges::stable_sort(candidates, std::greater(), &Candidate::score);
        for (const Candidate& candidate : candidates) {
            if (olds[candidate.old] != FunctionMatch::none && news[candidate.fresh] != FunctionMatch::none)
                pair(std::exchange(olds[candidate.old], FunctionMatch::none),
                     std::exchange(news[candidate.fresh], FunctionMatch::none));
        }
    }

    const std::vector<FunctionIndex::Entry>& m_before;
    const std::vector<FunctionIndex::Entry>& m_after;
    FunctionMatch m_match;
};

} // namespace

double likeness(FunctionIndex::Shape a, FunctionIndex::Shape b) {
    std::ranges::sort(a);
    std::ranges::sort(b);
    FunctionIndex::Shape common;
    std::ranges::set_intersection(a, b, std::back_inserter(common));
    return 2.0 * static_cast<double>(common.size()) / static_cast<double>(std::max<size_t>(a.size() + b.size(), 1));
}

FunctionMatch matchFunctions(const FunctionIndex& before, const FunctionIndex& after) {
    return Matcher(before, after).run();
}

} // namespace lang

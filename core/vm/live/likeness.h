#pragma once

#include "vm/live/alignment.h"
#include "vm/live/heap_image.h"
#include "vm/live/successors.h"

#include <set>

namespace vm {

/// What is known of an edit, beyond the two heaps that it lies between.
struct EditHints {
    bool changesCode = true;
    /// Only one numeral differs, and both start-ups made as many objects. So they made the same ones.
    bool keepsSerials = false;
    /// The start-ups drew different amounts of random numbers.
    bool shiftsRandom = false;
    /// The numbers of the tiles that were painted over, each with what took its place.
    std::set<std::pair<int, int>> repainted;
};

/// Whether two objects are both tables, say, or closures or new coroutines of the same function.
bool areOfOneKind(const HeapImage& before, int old, const HeapImage& after, int fresh, Successors& successors);

/// Judges by their contents which objects of one image are versions of which in another.
class Likeness {
public:
    using Value = HeapImage::Value;

    struct Items {
        Alignment alignment;
        /// The earlier items whose partner could as well be another.
        std::vector<int> unsure;
    };

    /// All three outlive it.
    Likeness(const HeapImage& before, const HeapImage& after, const EditHints& hints)
        : m_before(before), m_after(after), m_hints(hints) {}

    /// 0 if they are different things; a little over 1 if they look the same.
    double of(Value old, Value fresh) const { return score(old, fresh, {}, 1); }
    Items align(std::span<const Value> olds, std::span<const Value> news) const;

private:
    using Keys = std::set<Value>;

    /// The fields under `weakKeys` count for little. Tables are opened `depth` levels further.
    double score(Value old, Value fresh, const Keys& weakKeys, int depth) const;
    double scoreTables(int old, int fresh, const Keys& weakKeys, int depth) const;
    bool isRepainted(Value old, Value fresh) const;
    Keys keysThatGoByPlace(std::span<const Value> olds, std::span<const Value> news, const Alignment::Gap& gap) const;
    void alignGap(std::span<const Value> olds, std::span<const Value> news, const Alignment::Gap& gap,
                  Items& items) const;

    const HeapImage& m_before;
    const HeapImage& m_after;
    const EditHints& m_hints;
};

} // namespace vm

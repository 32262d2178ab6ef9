#include "vm/live/likeness.h"

#include <algorithm>

namespace vm {
namespace {

using Value = HeapImage::Value;
using Kind = HeapImage::Object::Kind;

/// What having the same keys is worth, and the least share of them that two versions of a table have in common.
constexpr double shapeWorth = 0.05;
constexpr double leastShape = 0.3;
/// A number with a fraction is often one of rnd(), and a field that goes by place in a list always may be.
constexpr double fractionWeight = 0.4;
constexpr double weakWeight = 0.1;
constexpr size_t mostComparedFields = 2'000'000;
constexpr size_t mostRivals = 16;
constexpr uint32_t largestPart = 32;

bool isTable(const HeapImage& image, Value value) {
    return value.isObject() && image[value.index()].kind == Kind::Table;
}

bool hasFraction(Value value) {
    return value.isNumber() && value.raw() % fixed::one != 0;
}

/// Whether it has a named field, or is a function. Anything else is known by its place alone.
bool isThing(const HeapImage& image, Value value) {
    if (!isTable(image, value))
        return value.isObject();
    const auto fields = image.fields(value.index());
    return !fields.empty() && !fields.back().key.isNumber();
}

/// Whether `rival` has a value in common with `item` that its partner has not.
bool hasClaim(const HeapImage& image, Value item, const HeapImage& others, Value partner, Value rival,
              const std::set<Value>& weakKeys) {
    return isTable(image, item) && isTable(others, rival) &&
           std::ranges::any_of(image.fields(item.index()), [&](const HeapImage::Field& field) {
               return !field.value.isObject() && !hasFraction(field.value) && !weakKeys.contains(field.key) &&
                      others.find(rival.index(), field.key) == field.value &&
                      others.find(partner.index(), field.key) != field.value;
           });
}

std::vector<uint64_t> looksOf(const HeapImage& image, std::span<const Value> values) {
    std::vector<uint64_t> looks(values.size());
    std::ranges::transform(values, looks.begin(), [&](Value value) { return image.looks(value); });
    return looks;
}

} // namespace

bool areOfOneKind(const HeapImage& before, int old, const HeapImage& after, int fresh, Successors& successors) {
    const HeapImage::Object& a = before[old];
    const HeapImage::Object& b = after[fresh];
    if (a.kind != b.kind)
        return false;
    if (a.kind == Kind::Coroutine) {
        const Value oldBody = before.find(old, Value::contentKey());
        const Value newBody = after.find(fresh, Value::contentKey());
        return !oldBody.isObject() || !newBody.isObject() ||
               areOfOneKind(before, oldBody.index(), after, newBody.index(), successors);
    }
    return a.kind != Kind::Closure ||
           successors.of(before.programOf(a), a.routine) == successors.of(after.programOf(b), b.routine);
}

double Likeness::score(Value old, Value fresh, const Keys& weakKeys, int depth) const {
    if (!old.isObject() || !fresh.isObject())
        return old == fresh ? 1 : 0;
    if (m_before[old.index()].kind != m_after[fresh.index()].kind)
        return 0;
    if (m_before.looks(old) == m_after.looks(fresh) && weakKeys.empty())
        return 1 + shapeWorth;
    if (isTable(m_before, old) && depth >= 0)
        return scoreTables(old.index(), fresh.index(), weakKeys, depth);
    return m_before.looks(old) == m_after.looks(fresh) ? 1 : shapeWorth;
}

bool Likeness::isRepainted(Value old, Value fresh) const {
    return old.isNumber() && fresh.isNumber() && old != fresh &&
           m_hints.repainted.contains({pico8::arrayIndex(old.raw()), pico8::arrayIndex(fresh.raw())});
}

double Likeness::scoreTables(int old, int fresh, const Keys& weakKeys, int depth) const {
    // A large table is judged by its first fields, since it may be compared many times.
    constexpr uint32_t mostFields = 256;
    const auto olds = m_before.fields(old).first(std::min(m_before[old].fieldCount, mostFields));
    const auto news = m_after.fields(fresh).first(std::min(m_after[fresh].fieldCount, mostFields));
    if (olds.empty() || news.empty())
        return shapeWorth * leastShape;
    size_t shared = 0;
    double agreement = 0;
    auto other = news.begin();
    for (const auto& [key, value] : olds) {
        other = std::ranges::lower_bound(other, news.end(), key, {}, &HeapImage::Field::key);
        if (other == news.end() || other->key != key || key.isObject())
            continue;
        if (!key.isNumber() && isRepainted(value, other->value))
            return 0;
        ++shared;
        const bool isPart = value.isObject() && m_before[value.index()].holders == 1 &&
                            m_before[value.index()].fieldCount <= largestPart;
        const double weight = weakKeys.contains(key) ? weakWeight : hasFraction(value) ? fractionWeight : 1;
        agreement += weight * std::min(1.0, score(value, other->value, {}, isPart ? depth - 1 : -1));
    }
    const auto keys = static_cast<double>(olds.size() + news.size() - shared);
    const double shape = static_cast<double>(shared) / keys;
    return shape < leastShape && isThing(m_before, Value::object(old)) ? 0 : shapeWorth * shape + agreement / keys;
}

/// When an item is put in, the later ones get their neighbours' random numbers and counts, which must not make them
/// pass for those neighbours.
Likeness::Keys Likeness::keysThatGoByPlace(std::span<const Value> olds, std::span<const Value> news,
                                           const Alignment::Gap& gap) const {
    Keys agreeing;
    Keys differing;
    for (size_t at = 0; at < std::min(gap.olds.size(), gap.news.size()); ++at) {
        const Value old = olds[gap.olds[at]];
        const Value fresh = news[gap.news[at]];
        if (!isTable(m_before, old) || !isTable(m_after, fresh))
            continue;
        for (const auto& [key, value] : m_before.fields(old.index())) {
            if (const Value other = m_after.find(fresh.index(), key); !other.isNil())
                (m_before.looks(value) == m_after.looks(other) ? agreeing : differing).insert(key);
        }
    }
    std::erase_if(agreeing, [&](Value key) { return differing.contains(key); });
    return agreeing;
}

void Likeness::alignGap(std::span<const Value> olds, std::span<const Value> news, const Alignment::Gap& gap,
                        Items& items) const {
    const bool isEven = gap.olds.size() == gap.news.size();
    const bool mayShift = !m_hints.changesCode || (!isEven && m_hints.shiftsRandom);
    const Keys weakKeys = mayShift ? keysThatGoByPlace(olds, news, gap) : Keys();
    const auto scoreOf = [&](int old, int fresh) { return score(olds[old], news[fresh], weakKeys, 1); };
    size_t fields = 0;
    for (const int old : gap.olds)
        fields += 1 + (olds[old].isObject() ? m_before[olds[old].index()].fieldCount : 0);

    Alignment& alignment = items.alignment;
    if (!alignment.pairByScore(gap, scoreOf, mostComparedFields * gap.olds.size() / fields)) {
        alignment.pairByPlace(gap);
        if (!isEven)
            items.unsure.insert(items.unsure.end(), gap.olds.begin(), gap.olds.end());
        return;
    }
    Alignment::Gap rest = gap;
    std::erase_if(rest.olds, [&](int old) { return alignment.later(old) != Alignment::none; });
    std::erase_if(rest.news, [&](int fresh) { return alignment.earlier(fresh) != Alignment::none; });
    rest.olds.resize(std::min(rest.olds.size(), mostRivals));
    rest.news.resize(std::min(rest.news.size(), mostRivals));
    for (const int old : gap.olds) {
        const int fresh = alignment.later(old);
        if (fresh == Alignment::none)
            continue;
        const double best = scoreOf(old, fresh);
        const auto isRivalOld = [&](int other) {
            return m_before.looks(olds[other]) != m_before.looks(olds[old]) &&
                   (scoreOf(other, fresh) >= best ||
                    (m_hints.changesCode &&
                     hasClaim(m_after, news[fresh], m_before, olds[old], olds[other], weakKeys)));
        };
        const auto isRivalNew = [&](int other) {
            return m_after.looks(news[other]) != m_after.looks(news[fresh]) &&
                   (scoreOf(old, other) >= best ||
                    (m_hints.changesCode &&
                     hasClaim(m_before, olds[old], m_after, news[fresh], news[other], weakKeys)));
        };
        const auto rival = std::ranges::find_if(rest.olds, isRivalOld);
        if (rival != rest.olds.end())
            items.unsure.push_back(*rival);
        if (rival != rest.olds.end() || std::ranges::any_of(rest.news, isRivalNew))
            items.unsure.push_back(old);
    }
}

Likeness::Items Likeness::align(std::span<const Value> olds, std::span<const Value> news) const {
    const auto count = static_cast<int>(olds.size());
    const bool isEven = olds.size() == news.size();
    if (isEven && std::ranges::none_of(olds, [&](Value value) { return isThing(m_before, value); })) {
        Items items{{olds.size(), news.size()}, {}};
        for (int at = 0; at < count; ++at)
            items.alignment.pair(at, at);
        return items;
    }
    Items items{{looksOf(m_before, olds), looksOf(m_after, news)}, {}};
    for (const Alignment::Gap& gap : items.alignment.gaps())
        alignGap(olds, news, gap, items);

    // One item gone and another come, with those between moved up, might also be a change to each in its place.
    std::vector<int> moved;
    bool hasLostOne = false;
    for (int old = 0; isEven && m_hints.changesCode && old < count; ++old) {
        const int fresh = items.alignment.later(old);
        hasLostOne |= fresh == Alignment::none;
        if (fresh != Alignment::none && fresh != old)
            moved.push_back(old);
    }
    if (hasLostOne && std::ranges::all_of(moved, [&](int old) { return of(olds[old], news[old]) > 0; }))
        items.unsure.insert(items.unsure.end(), moved.begin(), moved.end());
    return items;
}

} // namespace vm

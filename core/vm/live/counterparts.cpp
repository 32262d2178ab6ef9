#include "vm/live/counterparts.h"

#include "vm/live/likeness.h"

#include <algorithm>
#include <queue>

namespace vm {
namespace {

using Value = HeapImage::Value;
using Kind = HeapImage::Object::Kind;

enum class Resemblance { None, Likely, Sure };

class CounterpartFinder {
public:
    CounterpartFinder(const HeapImage& start, const LiveSerials& serials, const HeapImage& live, Successors& successors)
        : m_start(start), m_serials(serials), m_live(live), m_successors(successors), m_likeness(start, live, m_hints),
          m_found(start.size()), m_isTaken(live.size()) {}

    std::vector<Counterpart> run() {
        take(HeapImage::root, HeapImage::root, false, false);
        findBySerial();
        for (; !m_open.empty(); m_open.pop())
            follow(m_open.front().first, m_open.front().second);
        return std::move(m_found);
    }

private:
    void take(int start, int live, bool isRemake, bool isGuess) {
        (isRemake ? m_found[start].remake : m_found[start].original) = live;
        m_found[start].isGuess |= isGuess;
        m_isTaken[live] = true;
        m_open.emplace(start, live);
    }

    void findBySerial() {
        std::unordered_map<uint32_t, int> bySerial;
        for (int live = 0; live < m_live.size(); ++live) {
            // A call that goes on with old code has a closure of its own, with the same serial number.
            const auto [known, isNew] = bySerial.try_emplace(m_live[live].serial, live);
            if (!isNew && m_live[live].version > m_live[known->second].version)
                known->second = live;
        }
        for (int start = 0; start < m_start.size(); ++start) {
            const auto live = bySerial.find(m_serials[start]);
            if (m_serials[start] != noSerial && live != bySerial.end() &&
                m_live[live->second].kind == m_start[start].kind)
                take(start, live->second, false, false);
        }
    }

    bool isUnknown(Value start) const { return start.isObject() && m_serials[start.index()] == unknownSerial; }

    /// The two stand in the same place. `hasEvidence` if that place alone makes one a version of the other.
    void consider(Value startValue, Value liveValue, bool isInRemake, bool isGuess, bool hasEvidence) {
        if (!startValue.isObject() || !liveValue.isObject() || m_isTaken[liveValue.index()])
            return;
        const int start = startValue.index();
        const int live = liveValue.index();
        const bool isRemake = isInRemake || (m_start[start].serial != 0 && !isUnknown(startValue));
        if ((isRemake ? m_found[start].remake : m_found[start].original) != Counterpart::none ||
            !areOfOneKind(m_start, start, m_live, live, m_successors))
            return;
        if (!isRemake || hasEvidence)
            take(start, live, isRemake, isGuess);
        else if (const Resemblance found = resemblance(start, live); found != Resemblance::None)
            take(start, live, true, isInRemake ? isGuess : found != Resemblance::Sure);
    }

    void follow(int start, int live) {
        const auto fields = m_start.fields(start);
        if (std::ranges::none_of(fields, &Value::isObject, &HeapImage::Field::value))
            return;
        const bool isRemake = live == m_found[start].remake;
        const bool isGuess = m_found[start].isGuess && live == m_found[start].current();
        const auto items = m_start.items(start);
        // In a list that the start-up made, an item of play's making is a newcomer, and not a remake.
        if (items && (isRemake || std::ranges::any_of(*items, [&](Value item) { return isUnknown(item); })))
            followItems(*items, m_live.items(live, items->size()).value_or(std::vector<Value>()), isRemake, isGuess);
        for (const auto& [key, value] : fields.subspan(items ? items->size() : 0)) {
            if (value.isObject() && !key.isObject())
                consider(value, m_live.find(live, key), isRemake, isGuess, false);
        }
    }

    void followItems(const std::vector<Value>& starts, const std::vector<Value>& lives, bool isRemake, bool isGuess) {
        const Likeness::Items items = m_likeness.align(starts, lives);
        const std::set<int> unsure(items.unsure.begin(), items.unsure.end());
        for (int at = 0; at < static_cast<int>(starts.size()); ++at) {
            if (const int other = items.alignment.later(at);
                other != Alignment::none && (isRemake || isUnknown(starts[at])))
                consider(starts[at], lives[other], isRemake, isGuess || unsure.contains(at), true);
        }
    }

    Resemblance resemblance(int start, int live) const {
        if (m_start[start].hash == m_live[live].hash)
            return Resemblance::Sure;
        if (m_start[start].kind != Kind::Table)
            return Resemblance::Likely;
        const auto fields = m_start.fields(start);
        if (const auto items = m_start.items(start); items && items->size() == fields.size())
            return resemblanceOfLists(*items, m_live.items(live, items->size()).value_or(std::vector<Value>()));
        const size_t kept = std::ranges::count_if(
            fields, [&](const HeapImage::Field& field) { return !m_live.find(live, field.key).isNil(); });
        return 4 * kept >= 3 * fields.size() ? Resemblance::Likely : Resemblance::None;
    }

    /// Another level has things of the same kinds. It is the same one if most of them have a value that no other has.
    Resemblance resemblanceOfLists(const std::vector<Value>& starts, const std::vector<Value>& lives) const {
        std::map<std::pair<Value, Value>, int> counts;
        for (const Value item : starts) {
            if (!item.isObject())
                continue;
            for (const auto& [key, value] : m_start.fields(item.index()))
                ++counts[{key, value}];
        }
        const auto sharesMark = [&](Value start, Value live) {
            return std::ranges::any_of(m_start.fields(start.index()), [&](const HeapImage::Field& field) {
                return !field.value.isObject() && counts[{field.key, field.value}] == 1 &&
                       m_live.find(live.index(), field.key) == field.value;
            });
        };
        const Alignment alignment = m_likeness.align(starts, lives).alignment;
        size_t same = 0;
        size_t things = 0;
        for (int at = 0; at < static_cast<int>(lives.size()); ++at) {
            if (alignment.earlier(at) == Alignment::none)
                continue;
            const Value start = starts[alignment.earlier(at)];
            const bool areObjects = start.isObject() && lives[at].isObject();
            if (m_start.looks(start) == m_live.looks(lives[at]) || (areObjects && sharesMark(start, lives[at]))) {
                ++same;
                things += areObjects ? 1 : 0;
            }
        }
        if (2 * same <= lives.size())
            return Resemblance::None;
        return things > 1 ? Resemblance::Sure : Resemblance::Likely;
    }

    const HeapImage& m_start;
    const LiveSerials& m_serials;
    const HeapImage& m_live;
    Successors& m_successors;
    const EditHints m_hints;
    Likeness m_likeness;
    std::vector<Counterpart> m_found;
    std::vector<bool> m_isTaken;
    std::queue<std::pair<int, int>> m_open;
};

} // namespace

std::vector<Counterpart> findCounterparts(const HeapImage& start, const LiveSerials& serials, const HeapImage& live,
                                          Successors& successors) {
    return CounterpartFinder(start, serials, live, successors).run();
}

} // namespace vm

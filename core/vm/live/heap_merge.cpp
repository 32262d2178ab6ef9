#include "vm/live/heap_merge.h"

#include "vm/live/list_merge.h"

#include <algorithm>

namespace vm {
namespace {

using Value = HeapImage::Value;
using Field = HeapImage::Field;
using Kind = HeapImage::Object::Kind;
using Operand = HeapChanges::Operand;

class HeapMerge : private ThreeHeaps {
public:
    explicit HeapMerge(const ThreeHeaps& heaps) : ThreeHeaps(heaps), m_firstLost(before.size()) {}

    HeapChanges run() {
        for (int old = 0; old < before.size(); ++old) {
            const int parent = before[old].parent;
            m_firstLost[old] = counterparts[parent].current() == Counterpart::none ? m_firstLost[parent] : old;
            if (match.later[old] != ImageMatch::none && differs(old))
                mergeObject(old);
        }
        for (const int old : match.unsure) {
            if (isTouched(old))
                m_changes.unsureItems.add(before, before[old].parent);
        }
        return std::move(m_changes);
    }

private:
    /// A field in which the two start-ups differ. Each key is nil if its image has no such object.
    struct Difference {
        Value oldKey, newKey, old, fresh;
    };
    /// An object of the running game that gets the differences of one of the start-up.
    struct Target {
        int old, fresh, live;
        bool isGuess;
    };

    static Value across(Value value, const std::vector<int>& partners) {
        if (!value.isObject())
            return value;
        return partners[value.index()] == ImageMatch::none ? Value() : Value::object(partners[value.index()]);
    }

    bool differs(int old) const {
        return !std::ranges::equal(before.fields(old), after.fields(match.later[old]), [&](Field a, Field b) {
            return match.isSame(a.key, b.key) && match.isSame(a.value, b.value);
        });
    }

    bool isAsItStarted(Value old, Value now) const {
        return old.isObject() ? counterparts[old.index()].is(now) : old == now;
    }

    bool isTouched(int old) const {
        const int now = counterparts[old].current();
        return now == Counterpart::none ||
               !std::ranges::equal(before.fields(old), live.fields(now), [&](Field a, Field b) {
                   return isAsItStarted(a.key, b.key) && isAsItStarted(a.value, b.value);
               });
    }

    std::vector<Difference> differencesOf(int old) const {
        const int fresh = match.later[old];
        std::vector<Difference> found;
        for (const auto& [key, value] : after.fields(fresh)) {
            const Value oldKey = across(key, match.earlier);
            if (const Value was = before.find(old, oldKey); !match.isSame(was, value))
                found.push_back({oldKey, key, was, value});
        }
        // The code that used a variable which is gone has gone with it.
        if (before[old].kind == Kind::Closure)
            return found;
        for (const auto& [key, value] : before.fields(old)) {
            const Value newKey = across(key, match.later);
            if (after.find(fresh, newKey).isNil() && (old != HeapImage::root || key.isNumber()))
                found.push_back({key, newKey, value, {}});
        }
        return found;
    }

    void mergeObject(int old) {
        const std::vector<Difference> differences = differencesOf(old);
        if (differences.empty())
            return;
        const Counterpart& counterpart = counterparts[old];
        if (counterpart.current() == Counterpart::none)
            return noteLoss(m_firstLost[old]);
        if (before[old].kind == Kind::Coroutine || isLoopControl(old))
            return m_changes.underWay.add(before, old);
        for (const int now : {counterpart.original, counterpart.remake}) {
            if (now == Counterpart::none)
                continue;
            const Target target{old, match.later[old], now, counterpart.isGuess && now == counterpart.current()};
            const size_t writes = m_changes.writes.size();
            const bool isList = mergeItems(target);
            for (const Difference& difference : differences) {
                if (!isList || !(difference.oldKey.isNumber() || difference.newKey.isNumber()))
                    mergeField(target, difference);
            }
            if (target.isGuess && m_changes.writes.size() > writes)
                m_changes.unsureTables.add(before, old);
        }
    }

    bool isLoopControl(int old) const {
        const HeapImage::Object& object = before[old];
        return object.kind == Kind::Variable && before.text(object.keyInParent).find("(for ") != std::string::npos;
    }

    /// `old` is gone from the running game, and what held it is not.
    void noteLoss(int old) {
        const HeapImage::Object& lost = before[old];
        const Value standIn = lost.keyInParent.isObject() || lost.keyInParent.isNumber()
                                  ? Value()
                                  : live.find(counterparts[lost.parent].current(), lost.keyInParent);
        (standIn.isObject() ? m_changes.replaced : m_changes.removed).add(before, old);
    }

    void mergeField(const Target& target, const Difference& difference) {
        Operand key{difference.newKey, false};
        Value now;
        if (!difference.oldKey.isObject()) {
            now = live.find(target.live, difference.oldKey);
        } else if (const int liveKey = counterparts[difference.oldKey.index()].current();
                   liveKey != Counterpart::none) {
            key = {Value::object(liveKey), true};
            now = live.find(target.live, key.value);
        } else {
            return;
        }
        if (difference.fresh.isNil()) {
            if (now.isNil())
                return;
            key = {key.isLive ? key.value : difference.oldKey, true};
        }
        // A variable that a closure holds is never removed, though it may be new to it.
        const bool holdsVariables = before[target.old].kind == Kind::Closure;
        if (now.isNil() && !difference.old.isNil() && !holdsVariables)
            return m_changes.removed.add(after, target.fresh, difference.newKey);
        if (target.isGuess && target.live == counterparts[target.old].remake && !holdsVariables &&
            !isAsItStarted(difference.old, now))
            return m_changes.replaced.add(before, target.old);
        m_changes.writes.push_back({target.live, key, {difference.fresh, false}});
        if (difference.fresh.isNil())
            m_changes.changed.add(before, target.old, difference.oldKey);
        else if (!holdsVariables)
            m_changes.changed.add(after, target.fresh, difference.newKey);
    }

    /// False if it is no list in all three heaps.
    bool mergeItems(const Target& target) {
        const auto olds = before.items(target.old);
        const auto news = after.items(target.fresh);
        const auto lives = olds && news ? live.items(target.live, olds->size()) : std::nullopt;
        if (!lives)
            return false;
        if (std::ranges::equal(*olds, *news, [&](Value a, Value b) { return match.isSame(a, b); }))
            return true;

        const MergedList merged = mergeLists(itemsOf(*olds, [&](Value old) { return startItem(old); }),
                                             itemsOf(*news, [&](Value fresh) { return newItem(fresh); }),
                                             itemsOf(*lives, [&](Value now) { return liveItem(now); }));
        const auto count = static_cast<int>(merged.items.size());
        for (int at = 0; at < std::max(count, static_cast<int>(lives->size())); ++at) {
            const Value key = Value::number(fixed::fromInt(at + 1));
            const MergedList::Source source = at < count ? merged.items[at] : MergedList::Source{true, -1};
            if (source == MergedList::Source{true, at})
                continue;
            const Value item = at < count ? (source.isLive ? *lives : *news)[source.index] : Value();
            m_changes.writes.push_back({target.live, {key, false}, {item, source.isLive}});
            m_changes.changed.add(after, target.fresh, olds->size() == news->size() ? key : Value());
        }
        if (merged.missesOne)
            m_changes.removed.add(after, target.fresh);
        if (merged.isGuess)
            m_changes.unsureItems.add(after, target.fresh);
        return true;
    }

    static std::vector<ListItem> itemsOf(const std::vector<Value>& values, const auto& itemOf) {
        std::vector<ListItem> items(values.size());
        std::ranges::transform(values, items.begin(), itemOf);
        return items;
    }

    /// An object's token is its number in the old start-up, or else past all those.
    ListItem startItem(Value old) const {
        return {old.bits(), old.isObject(), old.isObject() && counterparts[old.index()].current() == Counterpart::none};
    }

    ListItem newItem(Value fresh) const {
        const Value old = across(fresh, match.earlier);
        return old.isNil() ? ListItem{Value::object(before.size() + fresh.index()).bits(), true, false}
                           : startItem(old);
    }

    ListItem liveItem(Value now) {
        if (!now.isObject())
            return {now.bits(), false, now.isNil()};
        if (m_startOfLive.empty()) {
            m_startOfLive.assign(live.size(), Counterpart::none);
            for (int old = 0; old < before.size(); ++old) {
                for (const int found : {counterparts[old].original, counterparts[old].remake}) {
                    if (found != Counterpart::none)
                        m_startOfLive[found] = old;
                }
            }
        }
        const int old = m_startOfLive[now.index()];
        return {Value::object(old != Counterpart::none ? old : before.size() + after.size() + now.index()).bits(), true,
                false};
    }

    /// By old object that the running game lacks: the first on the way to it from the root that it lacks.
    std::vector<int> m_firstLost;
    std::vector<int> m_startOfLive;
    HeapChanges m_changes;
};

} // namespace

HeapChanges mergeHeaps(const ThreeHeaps& heaps) {
    return HeapMerge(heaps).run();
}

} // namespace vm

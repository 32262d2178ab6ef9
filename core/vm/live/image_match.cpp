#include "vm/live/image_match.h"

#include <algorithm>
#include <queue>

namespace vm {
namespace {

using Value = HeapImage::Value;

class Matcher {
public:
    Matcher(const HeapImage& before, const HeapImage& after, const EditHints& hints, Successors& successors)
        : m_before(before), m_after(after), m_likeness(before, after, hints), m_successors(successors),
          m_match{std::vector(before.size(), ImageMatch::none), std::vector(after.size(), ImageMatch::none), {}} {
        pair(HeapImage::root, HeapImage::root);
        pair(before.find(HeapImage::root, Value::contentKey()).index(),
             after.find(HeapImage::root, Value::contentKey()).index());
        if (hints.keepsSerials)
            pairBySerial();
    }

    ImageMatch run() {
        while (!m_open.empty() || !m_candidates.empty() || !m_keyedByObjects.empty()) {
            if (!m_open.empty()) {
                follow(take(m_open));
            } else if (!m_candidates.empty()) {
                const Candidate best = m_candidates.top();
                m_candidates.pop();
                pair(best.old, best.fresh);
            } else {
                followObjectKeys(take(m_keyedByObjects));
            }
        }
        return std::move(m_match);
    }

private:
    /// An object that several fields hold may be offered several partners: `boss=foes[1]` may have become `foes[2]`.
    struct Candidate {
        bool looksTheSame;
        bool isOnlyOffer;
        double likeness;
        int64_t nearness;
        int old, fresh;

        auto operator<=>(const Candidate&) const = default;
    };

    static int take(std::queue<int>& queue) {
        const int first = queue.front();
        queue.pop();
        return first;
    }

    bool isFree(int old, int fresh) const {
        return m_match.later[old] == ImageMatch::none && m_match.earlier[fresh] == ImageMatch::none;
    }

    bool areOfOneKind(int old, int fresh) { return vm::areOfOneKind(m_before, old, m_after, fresh, m_successors); }

    void pair(int old, int fresh) {
        if (!isFree(old, fresh))
            return;
        m_match.later[old] = fresh;
        m_match.earlier[fresh] = old;
        m_open.push(old);
    }

    void pairBySerial() {
        std::unordered_map<uint32_t, int> olds;
        for (int old = 0; old < m_before.size(); ++old)
            olds[m_before[old].serial] = old;
        for (int fresh = 0; fresh < m_after.size(); ++fresh) {
            const auto old = olds.find(m_after[fresh].serial);
            if (m_after[fresh].serial != 0 && old != olds.end() && areOfOneKind(old->second, fresh))
                pair(old->second, fresh);
        }
    }

    bool isOpen(Value old) const { return old.isObject() && m_match.later[old.index()] == ImageMatch::none; }

    void offer(Value oldValue, Value newValue) {
        if (!oldValue.isObject() || !newValue.isObject())
            return;
        const int old = oldValue.index();
        const int fresh = newValue.index();
        if (!isFree(old, fresh) || !areOfOneKind(old, fresh))
            return;
        const HeapImage::Object& a = m_before[old];
        const HeapImage::Object& b = m_after[fresh];
        if (a.holders == 1 && b.holders == 1)
            pair(old, fresh);
        else if (m_offered.emplace(old, fresh).second)
            m_candidates.push({a.hash == b.hash, a.holders == 1 || b.holders == 1, m_likeness.of(oldValue, newValue),
                               -std::abs(int64_t{a.serial} - b.serial), old, fresh});
    }

    void offerItems(const std::vector<Value>& olds, const std::vector<Value>& news) {
        if (std::ranges::none_of(olds, [&](Value old) { return isOpen(old); }))
            return;
        const Likeness::Items items = m_likeness.align(olds, news);
        for (const int old : items.unsure) {
            if (isOpen(olds[old]))
                m_match.unsure.push_back(olds[old].index());
        }
        for (int old = 0; old < static_cast<int>(olds.size()); ++old) {
            if (const int fresh = items.alignment.later(old); fresh != Alignment::none)
                offer(olds[old], news[fresh]);
        }
    }

    void follow(int old) {
        const int fresh = m_match.later[old];
        const auto fields = m_before.fields(old);
        if (std::ranges::any_of(fields, &Value::isObject, &HeapImage::Field::key))
            m_keyedByObjects.push(old);
        if (std::ranges::none_of(fields, [&](const HeapImage::Field& field) { return isOpen(field.value); }))
            return;
        const auto olds = m_before.items(old);
        const auto news = olds ? m_after.items(fresh) : std::nullopt;
        if (news)
            offerItems(*olds, *news);
        for (const auto& [key, value] : fields.subspan(news ? olds->size() : 0)) {
            if (!key.isObject())
                offer(value, m_after.find(fresh, key));
        }
    }

    /// In the order in which they were made.
    static std::vector<Value> keysWithoutPartner(const HeapImage& image, int table, const std::vector<int>& partners) {
        std::vector<Value> keys;
        for (const auto& [key, value] : image.fields(table)) {
            if (key.isObject() && partners[key.index()] == ImageMatch::none)
                keys.push_back(key);
        }
        std::ranges::sort(keys, {}, [&](Value key) { return image[key.index()].serial; });
        return keys;
    }

    /// It comes last, since most such keys are also held by something that says more of them.
    void followObjectKeys(int old) {
        const int fresh = m_match.later[old];
        const std::vector<Value> olds = keysWithoutPartner(m_before, old, m_match.later);
        const std::vector<Value> news = keysWithoutPartner(m_after, fresh, m_match.earlier);
        const Alignment alignment = m_likeness.align(olds, news).alignment;
        for (int at = 0; at < static_cast<int>(olds.size()); ++at) {
            if (const int other = alignment.later(at);
                other != Alignment::none && areOfOneKind(olds[at].index(), news[other].index()))
                pair(olds[at].index(), news[other].index());
        }
        for (const auto& [key, value] : m_before.fields(old)) {
            if (key.isObject() && !isOpen(key))
                offer(value, m_after.find(fresh, Value::object(m_match.later[key.index()])));
        }
    }

    const HeapImage& m_before;
    const HeapImage& m_after;
    Likeness m_likeness;
    Successors& m_successors;
    ImageMatch m_match;
    /// Old objects that have a partner, and whose fields are yet to be followed.
    std::queue<int> m_open, m_keyedByObjects;
    std::priority_queue<Candidate> m_candidates;
    std::set<std::pair<int, int>> m_offered;
};

} // namespace

ImageMatch matchImages(const HeapImage& before, const HeapImage& after, const EditHints& hints,
                       Successors& successors) {
    return Matcher(before, after, hints, successors).run();
}

} // namespace vm

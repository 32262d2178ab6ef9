#include "replay/stretch.h"

#include <algorithm>
#include <utility>

namespace replay {
namespace {

size_t bytesAdded(const cart::LiveAssets& now, const cart::LiveAssets& before) {
    size_t total = 0;
    for (const auto& [name, block] : now.blocks)
        total += before.blocks.contains(name) && before.blocks.at(name) == block ? 0 : block->bytes.size();
    for (const auto& [name, world] : now.worlds) {
        const auto old = before.worlds.find(name);
        for (size_t index = 0; index < world->levels.size(); ++index) {
            const auto& level = world->levels[index];
            if (old == before.worlds.end() || index >= old->second->levels.size() ||
                old->second->levels[index] != level)
                total += level->bytes();
        }
    }
    return total;
}

} // namespace
namespace {

constexpr size_t sourceBytesPerCharacter = 2;

auto firstAfter(const std::deque<FrameRecord>& frames, Tick tick) {
    return std::ranges::upper_bound(frames, tick, {}, &FrameRecord::end);
}

auto firstAfter(const std::deque<TimelineMark>& marks, Tick tick) {
    return std::ranges::upper_bound(marks, tick, {}, &TimelineMark::tick);
}

} // namespace

void Stretch::dropAfter(Tick tick) {
    keyframes.splice(tick + 1, {});
    edits.erase(edits.upper_bound(tick), edits.end());
    changes.erase(changes.upper_bound(tick), changes.end());
    frames.erase(firstAfter(frames, tick), frames.cend());
    marks.erase(firstAfter(marks, tick), marks.cend());
}

void Stretch::trim() {
    const Tick first = keyframes.first();
    edits.erase(edits.begin(), edits.lower_bound(first));
    changes.erase(changes.begin(), changes.lower_bound(first));
    frames.erase(frames.cbegin(), firstAfter(frames, first));
    marks.erase(marks.cbegin(), firstAfter(marks, first));
}

void Stretch::append(Stretch later) {
    if (!later.keyframes.empty())
        keyframes.splice(later.start == 0 ? 0 : later.start + 1, std::move(later.keyframes));
    edits.merge(later.edits);
    frames.insert(frames.end(), later.frames.begin(), later.frames.end());
    marks.insert(marks.end(), later.marks.begin(), later.marks.end());
}

void Stretch::collect(Tick from, Tick to, std::vector<FrameRecord>& found) const {
    if (from < to)
        found.insert(found.end(), firstAfter(frames, from), firstAfter(frames, to));
}

void Stretch::collect(Tick from, Tick to, std::vector<TimelineMark>& found) const {
    if (from >= to)
        return;
    found.insert(found.end(), firstAfter(marks, from), firstAfter(marks, to));
    for (auto edit = edits.lower_bound(std::max<Tick>(from, 1)); edit != edits.end() && edit->first < to; ++edit)
        found.push_back({edit->first + 1, TimelineMark::Kind::Edit});
    for (auto change = changes.upper_bound(from); change != changes.upper_bound(to); ++change)
        found.push_back({change->first, TimelineMark::Kind::Change});
}

Tick Stretch::frameBefore(Tick tick) const {
    const auto after = firstAfter(frames, tick - 1);
    return after == frames.begin() ? 0 : std::prev(after)->end;
}

size_t Stretch::bytes() const {
    size_t total = keyframes.bytes() + frames.size() * sizeof(FrameRecord) + marks.size() * sizeof(TimelineMark);
    for (const auto& [tick, change] : changes)
        total += change.bytes();
    GameVersion before;
    for (const auto& [tick, carts] : edits) {
        for (const auto& [name, version] : carts) {
            const CartVersion last = std::exchange(before[name], version);
            total += version.data != last.data ? version.data->size() : 0;
            total += bytesAdded(version.assets, last.assets);
            total += version.source != last.source ? version.source->text().size() * sourceBytesPerCharacter : 0;
        }
    }
    return total;
}

} // namespace replay

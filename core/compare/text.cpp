#include "compare/text.h"

#include "cart/model/lines.h"

#include <utility> // dtl uses std::pair without including it.

#include <dtl/dtl.hpp>

#include <unordered_map>

namespace compare {
namespace {

/// Comparing takes up to the product of the two lengths. Past this, all that lies between the first and the last
/// difference is one hunk.
constexpr size_t mostWork = 400'000'000;

Lines slice(const Lines& lines, size_t start, size_t end) {
    const auto part = std::span(lines).subspan(start, end - start);
    return {part.begin(), part.end()};
}

std::vector<Hunk> differencesWithin(const Hunk& whole, const Lines& before, const Lines& after) {
    std::unordered_map<std::string_view, int> numbers;
    const auto numbered = [&](const Lines& lines) {
        std::vector<int> result;
        for (const std::string_view line : lines)
            result.push_back(numbers.try_emplace(line, numbers.size()).first->second);
        return result;
    };
    const std::vector<int> olds = numbered(slice(before, whole.oldStart, whole.oldEnd));
    dtl::Diff<int> diff(olds, numbered(slice(after, whole.newStart, whole.newEnd)));
    diff.compose();

    std::vector<Hunk> hunks;
    size_t oldAt = whole.oldStart;
    size_t newAt = whole.newStart;
    for (const auto& [line, step] : diff.getSes().getSequence()) {
        if (step.type != dtl::SES_COMMON && (hunks.empty() || hunks.back().oldEnd != oldAt))
            hunks.push_back({oldAt, oldAt, newAt, newAt});
        oldAt += step.type != dtl::SES_ADD ? 1 : 0;
        newAt += step.type != dtl::SES_DELETE ? 1 : 0;
        if (step.type != dtl::SES_COMMON)
            hunks.back() = {hunks.back().oldStart, oldAt, hunks.back().newStart, newAt};
    }
    return hunks;
}

/// As many new lines as old ones count as a change to each, so that a conflict in one leaves the others alone.
std::vector<Hunk> lineByLine(const std::vector<Hunk>& hunks) {
    std::vector<Hunk> parts;
    for (const Hunk& hunk : hunks) {
        const size_t count = hunk.oldEnd - hunk.oldStart;
        if (count != hunk.newEnd - hunk.newStart) {
            parts.push_back(hunk);
            continue;
        }
        for (size_t at = 0; at < count; ++at)
            parts.push_back({hunk.oldStart + at, hunk.oldStart + at + 1, hunk.newStart + at, hunk.newStart + at + 1});
    }
    return parts;
}

/// One side of a merge, read from start to end.
class Side {
public:
    Side(const Lines& base, const Lines& lines) : m_lines(lines), m_hunks(lineByLine(differences(base, lines))) {}

    const Hunk* next() const { return m_next < m_hunks.size() ? &m_hunks[m_next] : nullptr; }

    /// Takes the next hunk if it belongs to the base's lines from `start` to `end`, and extends `end` over it.
    bool takeInto(size_t start, size_t& end) {
        const Hunk* const hunk = next();
        if (!hunk || (hunk->oldStart >= end && (hunk->oldStart != start || hunk->oldEnd != end)))
            return false;
        end = std::max(end, hunk->oldEnd);
        ++m_next;
        return true;
    }

    /// This side's lines from where the last call ended up to that line of the base, with the hunks taken since.
    Lines readTo(size_t baseLine) {
        const size_t end = m_next == 0 ? baseLine : baseLine - m_hunks[m_next - 1].oldEnd + m_hunks[m_next - 1].newEnd;
        return slice(m_lines, std::exchange(m_read, end), end);
    }

private:
    const Lines& m_lines;
    std::vector<Hunk> m_hunks;
    size_t m_next = 0;
    size_t m_read = 0;
};

/// The markers' lines end as the first of `model` does.
std::string marked(const std::vector<TextStretch>& stretches, std::string_view model) {
    const size_t cut = cart::takeLine(model).ends_with("\r\n") ? 0 : 1;
    const auto marker = [cut](std::string_view line) { return line.substr(0, line.size() - cut); };
    Lines lines;
    for (const TextStretch& stretch : stretches) {
        if (stretch.isConflict())
            lines.push_back(marker("<<<<<<< ours\r"));
        lines.insert(lines.end(), stretch.ours.begin(), stretch.ours.end());
        if (stretch.isConflict()) {
            lines.push_back(marker("=======\r"));
            lines.insert(lines.end(), stretch.theirs.begin(), stretch.theirs.end());
            lines.push_back(marker(">>>>>>> theirs\r"));
        }
    }
    return joinLines(lines);
}

} // namespace

Lines splitLines(std::string_view text) {
    Lines lines;
    for (size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
        lines.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    lines.push_back(text);
    return lines;
}

std::string joinLines(std::span<const std::string_view> lines) {
    std::string text;
    for (const std::string_view line : lines)
        text.append(line).push_back('\n');
    if (!text.empty())
        text.pop_back();
    return text;
}

std::vector<Hunk> differences(const Lines& before, const Lines& after) {
    const auto start = static_cast<size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    Hunk whole{start, before.size(), start, after.size()};
    while (whole.oldEnd > start && whole.newEnd > start && before[whole.oldEnd - 1] == after[whole.newEnd - 1])
        whole = {start, whole.oldEnd - 1, start, whole.newEnd - 1};
    if (whole.oldEnd == start && whole.newEnd == start)
        return {};
    const size_t content = (whole.oldEnd - start) * (whole.newEnd - start);
    return content == 0 || content > mostWork ? std::vector{whole} : differencesWithin(whole, before, after);
}

std::vector<TextStretch> mergeLines(const Lines& base, const Lines& ours, const Lines& theirs) {
    Side our(base, ours);
    Side their(base, theirs);
    const auto place = [](const Hunk* hunk) {
        return hunk ? std::pair(hunk->oldStart, hunk->oldEnd) : std::pair(SIZE_MAX, SIZE_MAX);
    };
    std::vector<TextStretch> stretches;
    while (our.next() || their.next()) {
        auto [start, end] = std::min(place(our.next()), place(their.next()));
        stretches.push_back({our.readTo(start), their.readTo(start)});
        while (our.takeInto(start, end) || their.takeInto(start, end)) {
        }
        TextStretch changed{our.readTo(end), their.readTo(end)};
        if (const Lines old = slice(base, start, end); changed.ours == old)
            changed.ours = changed.theirs;
        else if (changed.theirs == old)
            changed.theirs = changed.ours;
        const bool followsConflict =
            stretches.size() > 1 && stretches.back().ours.empty() && stretches.end()[-2].isConflict();
        if (changed.isConflict() && followsConflict) {
            stretches.pop_back();
            std::ranges::copy(changed.ours, std::back_inserter(stretches.back().ours));
            std::ranges::copy(changed.theirs, std::back_inserter(stretches.back().theirs));
        } else {
            stretches.push_back(std::move(changed));
        }
    }
    stretches.push_back({our.readTo(base.size()), their.readTo(base.size())});
    return stretches;
}

std::vector<TextStretch> mergeLines(const Lines& ours, const Lines& theirs) {
    std::vector<TextStretch> stretches;
    size_t read = 0;
    for (const Hunk& hunk : differences(ours, theirs)) {
        stretches.push_back({slice(ours, read, hunk.oldStart), slice(ours, read, hunk.oldStart)});
        stretches.push_back({slice(ours, hunk.oldStart, hunk.oldEnd), slice(theirs, hunk.newStart, hunk.newEnd)});
        read = hunk.oldEnd;
    }
    stretches.push_back({slice(ours, read, ours.size()), slice(ours, read, ours.size())});
    return stretches;
}

std::string withConflictMarkers(std::string_view ours, std::string_view theirs) {
    return marked(mergeLines(splitLines(ours), splitLines(theirs)), ours);
}

MergedText mergeText(std::string_view base, std::string_view ours, std::string_view theirs) {
    const std::vector<TextStretch> stretches = mergeLines(splitLines(base), splitLines(ours), splitLines(theirs));
    return {marked(stretches, ours), std::ranges::any_of(stretches, &TextStretch::isConflict)};
}

std::pair<std::string, std::string> sidesOfConflict(std::string_view marked) {
    enum class Place { Outside, Ours, Base, Theirs };
    std::pair<std::string, std::string> sides;
    for (Place place = Place::Outside; !marked.empty();) {
        const std::string_view line = cart::takeLine(marked);
        if (place == Place::Outside && line.starts_with("<<<<<<< ")) {
            place = Place::Ours;
        } else if (place == Place::Ours && line.starts_with("||||||| ")) {
            place = Place::Base;
        } else if ((place == Place::Ours || place == Place::Base) && cart::withoutLineEnd(line) == "=======") {
            place = Place::Theirs;
        } else if (place == Place::Theirs && line.starts_with(">>>>>>> ")) {
            place = Place::Outside;
        } else {
            sides.first += place == Place::Outside || place == Place::Ours ? line : "";
            sides.second += place == Place::Outside || place == Place::Theirs ? line : "";
        }
    }
    return sides;
}

} // namespace compare

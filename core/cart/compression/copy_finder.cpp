#include "cart/compression/copy_finder.h"

#include "cart/compression/pxa.h"

#include <cstring>

namespace cart::pxa {
namespace {

constexpr int hashBits = 14;
constexpr int longWidth = 8;

/// Distances that PICO-8 gives the same cost in bits.
struct SearchWindow {
    int farthest, nearest, cost;
};

constexpr std::array<SearchWindow, 3> searchWindows{{{32767, 1024, 21}, {1023, 32, 16}, {31, 1, 10}}};

} // namespace

CopyFinder::Index::Index(std::string_view text, int width) : m_width(width), m_groupStarts((1 << hashBits) + 1) {
    m_places.resize(std::max<ptrdiff_t>(0, std::ssize(text) - width + 1));
    for (size_t at = 0; at < m_places.size(); ++at)
        ++m_groupStarts[hash(&text[at])];
    std::partial_sum(m_groupStarts.begin(), m_groupStarts.end(), m_groupStarts.begin());
    for (int at = static_cast<int>(m_places.size()) - 1; at >= 0; --at)
        m_places[--m_groupStarts[hash(&text[at])]] = at;
}

uint32_t CopyFinder::Index::hash(const char* characters) const {
    uint64_t word = 0;
    if (m_width == longWidth)
        std::memcpy(&word, characters, longWidth);
    else
        word = characters[0] + characters[1] * 0x100 + characters[2] * 0x10000;
    return word * 0x9e3779b97f4a7c15 >> (64 - hashBits);
}

std::span<const int> CopyFinder::Index::placesLike(const char* characters) const {
    const uint32_t group = hash(characters);
    return {m_places.begin() + m_groupStarts[group], m_places.begin() + m_groupStarts[group + 1]};
}

CopyFinder::CopyFinder(std::string_view text) : m_text(text), m_short(text, minCopy), m_long(text, longWidth) {}

int CopyFinder::firstMatch(int position, int length, int from, int to) const {
    // Looking up the end of the wanted text, not its start, skips the many places that match only a part of it.
    const Index& index = length >= longWidth ? m_long : m_short;
    const int offset = length - index.width();
    const std::span<const int> places = index.placesLike(&m_text[position + offset]);
    for (auto place = std::ranges::lower_bound(places, from + offset); place != places.end(); ++place) {
        const int start = *place - offset;
        if (start >= to)
            break;
        if (m_text[start] == m_text[position] && m_text.substr(start, length) == m_text.substr(position, length))
            return start;
    }
    return to;
}

Copy CopyFinder::longest(int position, int length, int nearest, int farthest) const {
    const int room = static_cast<int>(m_text.size()) - position;
    const int end = position - nearest + 1;
    Copy found;
    for (int start = std::max(0, position - farthest); start < end && length <= room; ++start, ++length) {
        start = firstMatch(position, length, start, end);
        if (start == end)
            break;
        while (length < room && m_text[start + length] == m_text[position + length])
            ++length;
        found = {length, position - start, 0};
    }
    return found;
}

Copy CopyFinder::best(int position) const {
    Copy best;
    for (const SearchWindow& reach : searchWindows) {
        const int length = std::max(minCopy, static_cast<int>(((best.score + 1LL) * reach.cost + 255) / 256));
        if (const Copy copy = longest(position, length, reach.nearest, reach.farthest); copy.length > 0)
            best = {copy.length, copy.distance, static_cast<int>(256LL * copy.length / reach.cost)};
    }
    return best;
}

} // namespace cart::pxa

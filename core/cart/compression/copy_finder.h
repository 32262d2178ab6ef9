#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace cart::pxa {

struct Copy {
    int length = 0;
    int distance = 0;
    /// Characters for 256 bits, by PICO-8's estimate; 0 if there is no copy.
    int score = 0;
};

/// Picks the copy that PICO-8's compressor picks, without trying every earlier start as it does.
class CopyFinder {
public:
    explicit CopyFinder(std::string_view text);

    /// The highest score; of equals, the earliest start.
    Copy best(int position) const;

    /// The longest that starts from `nearest` to `farthest` characters back, if it has at least `length` characters. It
    /// has no score.
    Copy longest(int position, int length, int nearest, int farthest) const;

private:
    /// Every position of the text, grouped by a hash of the `width` characters there.
    class Index {
    public:
        Index(std::string_view text, int width);

        int width() const { return m_width; }
        /// Ascending.
        std::span<const int> placesLike(const char* characters) const;

    private:
        uint32_t hash(const char* characters) const;

        int m_width;
        std::vector<int> m_groupStarts;
        std::vector<int> m_places;
    };

    /// The first start in [from, to) that matches at least `length` characters at `position`, or else `to`.
    int firstMatch(int position, int length, int from, int to) const;

    std::string_view m_text;
    Index m_short;
    Index m_long;
};

} // namespace cart::pxa

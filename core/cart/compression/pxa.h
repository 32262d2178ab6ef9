#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <string_view>

/// What the writer and the reader of PICO-8's current compression share.
namespace cart::pxa {

constexpr std::string_view magic{"\0pxa", 4};
constexpr int headerSize = 8;
constexpr int minCopy = 3;

/// Literals are written as their place in this list, so recent characters are cheap.
class RecentCharacters {
public:
    RecentCharacters() { std::iota(m_list.begin(), m_list.end(), 0); }

    int indexOf(char character) const {
        return static_cast<int>(std::string_view(m_list.data(), m_list.size()).find(character));
    }

    /// Whether the cheapest characters are the same and in the same order.
    bool startsLike(const RecentCharacters& other) const {
        return std::equal(m_list.begin(), m_list.begin() + 16, other.m_list.begin());
    }

    /// Moves a character to the front and returns it.
    char use(int index) {
        const char character = m_list[index];
        std::copy_backward(m_list.begin(), m_list.begin() + index, m_list.begin() + index + 1);
        return m_list[0] = character;
    }

private:
    std::array<char, 256> m_list{};
};

/// The first index of those that are written with `extraBits` more than four bits.
constexpr int firstIndex(int extraBits) {
    return 16 * ((1 << extraBits) - 1);
}

} // namespace cart::pxa

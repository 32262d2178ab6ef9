#pragma once

#include "console/canvas.h"

#include <cstdlib>

namespace console {

/// Whether both ends of a line lie beyond the same edge of the box.
inline bool liesBeyond(const Box& box, Point from, Point to) {
    return std::max(from.x, to.x) < box.left || std::min(from.x, to.x) >= box.right ||
           std::max(from.y, to.y) < box.top || std::min(from.y, to.y) >= box.bottom;
}

/// The pixels of a line that lie within a box, from the top down. line() and tline() share them.
class LineWalk {
public:
    LineWalk(const Box& box, Point from, Point to) : m_isReversed(from.y > to.y) {
        if (m_isReversed)
            std::swap(from, to);
        const int64_t width = to.x - from.x;
        const int64_t height = to.y - from.y;
        m_length = static_cast<int>(std::max(std::abs(width), height));
        m_last = m_length;
        m_x = {from.x * one + one / 2, m_length ? width * one / m_length : 0};
        m_y = {from.y * one + one / 2, m_length ? height * one / m_length : 0};
        if (!box.contains(from.x, from.y) || !box.contains(to.x, to.y)) {
            keepWithin(m_x, box.left, box.right);
            keepWithin(m_y, box.top, box.bottom);
        }
    }

    int count() const { return std::max(0, m_last - m_first + 1); }
    /// How many steps the first visible pixel is from the line's own start, and how that changes with each pixel.
    int firstStep() const { return m_isReversed ? m_length - m_first : m_first; }
    int direction() const { return m_isReversed ? -1 : 1; }

    template <class Visit>
    void forEach(Visit visit) const {
        auto x = static_cast<int>(m_x.start + m_first * m_x.step);
        auto y = static_cast<int>(m_y.start + m_first * m_y.step);
        const auto stepX = static_cast<int>(m_x.step);
        const auto stepY = static_cast<int>(m_y.step);
        for (int left = count(); left > 0; --left, x += stepX, y += stepY)
            visit(x >> 16, y >> 16);
    }

private:
    static constexpr int64_t one = 0x10000;

    /// A coordinate in 16.16.
    struct Axis {
        int64_t start = 0, step = 0;
    };

    /// Both ends are open: PICO-8 drops a pixel that falls exactly on the left or top edge.
    void keepWithin(Axis axis, int low, int high) {
        int64_t above = low * one - axis.start;
        int64_t below = high * one - axis.start;
        if (axis.step < 0) {
            std::swap(above, below);
            above = -above, below = -below, axis.step = -axis.step;
        }
        if (below <= 0 || above >= m_length * axis.step) {
            m_last = -1;
            return;
        }
        if (above >= 0)
            m_first = std::max(m_first, static_cast<int>(above / axis.step + 1));
        if (below <= m_length * axis.step)
            m_last = std::min(m_last, static_cast<int>((below - 1) / axis.step));
    }

    bool m_isReversed;
    int m_length = 0;
    int m_first = 0, m_last = 0;
    Axis m_x, m_y;
};

} // namespace console

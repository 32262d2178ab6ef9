#include "console/rectangles.h"
#include "console/shapes.h"

#include <cmath>

namespace console {
namespace {

/// How many points a quadrant has, and how many of them have u = 0 and v = 0.
struct Curve {
    int points = 0, inFirstColumn = 0, inFirstRow = 0;
};

/// Circles, ovals and rounded rectangles are all four quadrants of one curve, joined by straight edges. A point (u, v)
/// of the curve lies u columns and v rows outward from its quadrant's centre.
class RoundShape {
public:
    /// `box` holds the whole shape, and `radii` is the size of a quadrant without its centre.
    RoundShape(const PatternBrush& brush, const Box& box, Point radii, Style style)
        : m_brush(brush), m_box(box), m_style(style), m_left(box.left + radii.x), m_right(box.right - 1 - radii.x),
          m_top(box.top + radii.y), m_bottom(box.bottom - 1 - radii.y), m_lastRow(radii.y) {}

    /// The least and the greatest v that may be visible.
    int nearestRow() const { return std::max({0, m_top - (m_brush.clip().bottom - 1), m_brush.clip().top - m_bottom}); }
    int farthestRow() const {
        return std::min(m_lastRow, std::max(m_top - m_brush.clip().top, m_brush.clip().bottom - 1 - m_bottom));
    }

    /// Paints the two rows at `v`, in which the curve runs from u = `inner` to `outer`.
    void paintRows(int v, int inner, int outer) {
        if (v > 0 || m_top <= m_bottom)
            paintRow(m_top - v, inner, outer, v == m_lastRow);
        if (v > 0 || m_top < m_bottom)
            paintRow(m_bottom + v, inner, outer, v == m_lastRow);
    }

    /// Paints what is straight, and returns the cost of the shape.
    Cycles finish(const Curve& curve) {
        const Box& clip = m_brush.clip();
        const Box middle{m_box.left, m_top + 1, m_box.right, m_bottom};
        if (m_style == Style::Outline) {
            if (!middle.isEmpty()) {
                m_brush.fill({middle.left, middle.top, middle.left + 1, middle.bottom});
                m_brush.fill({middle.right - 1, middle.top, middle.right, middle.bottom});
            }
            return 2 * ((outlinePixels(curve) + curve.points) / 2);
        }
        if (m_style == Style::Filled) {
            m_pixels += middle.isEmpty() ? 0 : m_brush.fill(middle);
        } else {
            m_pixels += m_brush.fill({clip.left, clip.top, clip.right, m_box.top});
            m_pixels += m_brush.fill({clip.left, middle.top, middle.left, middle.bottom});
            m_pixels += m_brush.fill({middle.right, middle.top, clip.right, middle.bottom});
            m_pixels += m_brush.fill({clip.left, m_box.bottom, clip.right, clip.bottom});
        }
        return 2 * ((m_pixels + 8 * curve.points) / 16);
    }

private:
    void paintRow(int y, int inner, int outer, bool isEnd) {
        const Box& clip = m_brush.clip();
        if (y < clip.top || y >= clip.bottom)
            return;
        const int left = m_left - outer;
        const int right = m_right + outer + 1;
        if (m_style == Style::Inverted) {
            m_pixels += m_brush.span(y, clip.left, left) + m_brush.span(y, right, clip.right);
        } else if (m_style == Style::Filled || isEnd) {
            m_pixels += m_brush.span(y, left, right);
        } else if (inner == outer) {
            for (const int x : {left, right - 1})
                if (x >= clip.left && x < clip.right)
                    m_brush.plot(x, y);
        } else {
            m_brush.span(y, left, m_left - inner + 1);
            m_brush.span(y, m_right + inner, right);
        }
    }

    /// The curve is charged for whole, and the straight edges where they are visible.
    int outlinePixels(const Curve& curve) const {
        const auto visible = [&](const Box& box) { return (box & m_brush.clip()).area(); };
        const int shared = 2 * curve.inFirstColumn * std::clamp(m_left - m_right + 1, 0, 2) +
                           2 * curve.inFirstRow * std::clamp(m_top - m_bottom + 1, 0, 2);
        return 4 * curve.points - shared + visible({m_left + 1, m_box.top, m_right, m_box.top + 1}) +
               visible({m_left + 1, m_box.bottom - 1, m_right, m_box.bottom}) +
               visible({m_box.left, m_top + 1, m_box.left + 1, m_bottom}) +
               visible({m_box.right - 1, m_top + 1, m_box.right, m_bottom});
    }

    PatternBrush m_brush;
    Box m_box;
    Style m_style;
    /// The centres.
    int m_left, m_right, m_top, m_bottom;
    int m_lastRow;
    int m_pixels = 0;
};

bool isInCircle(int64_t u, int64_t v, int64_t radius) {
    return u * u + v * v - std::max(u, v) < radius * radius;
}

Curve circleCurve(int radius) {
    // The last point of the first octant, which is either on the diagonal or beside it.
    int v = static_cast<int>(radius * 0.7071067811865476) + 1;
    while (v > 0 && !isInCircle(v, v, radius))
        --v;
    return {2 * v + (isInCircle(v + 1, v, radius) ? 2 : 1), 1, 1};
}

[[gnu::flatten]] Cycles paintCircular(const PatternBrush& brush, const Box& box, int radius, Style style) {
    RoundShape shape(brush, box, {radius, radius}, style);
    const int first = shape.nearestRow();
    const int last = shape.farthestRow();
    // The outermost u of row v, or -1, searching inward from `u`.
    const auto outermost = [radius](int v, int u) {
        if (v > radius)
            return -1;
        while (u > 0 && !isInCircle(u, v, radius))
            --u;
        return u;
    };
    int outer = radius;
    if (first > 0 && first <= last)
        outer = outermost(first, static_cast<int>(std::sqrt(1.0 * radius * radius - first * (first - 1.0))) + 1);
    for (int v = first; v <= last; ++v) {
        const int next = outermost(v + 1, outer);
        shape.paintRows(v, std::min(next + 1, outer), outer);
        outer = next;
    }
    return shape.finish(circleCurve(radius));
}

/// McIlroy's walk, from the top of the ellipse to its side.
[[gnu::flatten]] Cycles paintElliptic(const PatternBrush& brush, const Box& box, Point radii, Style style) {
    RoundShape shape(brush, box, radii, style);
    const int64_t aa = int64_t{radii.x} * radii.x;
    const int64_t bb = int64_t{radii.y} * radii.y;
    // Takes half pixels.
    const auto isInside = [&](int64_t u, int64_t v) { return bb * (u * u - 4 * aa) + aa * v * v <= 0; };
    Curve curve;
    int inner = 0;
    for (int u = 0, v = radii.y; v >= 0 && u <= radii.x;) {
        ++curve.points;
        curve.inFirstColumn += u == 0;
        curve.inFirstRow += v == 0;
        const bool staysInRow = isInside(2 * u + 2, 2 * v - 1) || isInside(2 * u + 1, 2 * v);
        if (!staysInRow || u == radii.x)
            shape.paintRows(v, inner, u);
        if (staysInRow) {
            ++u;
            continue;
        }
        --v;
        if (isInside(2 * u + 1, 2 * v))
            ++u;
        inner = u;
    }
    return shape.finish(curve);
}

/// A round shape with no curve.
Cycles paintSquare(const PatternBrush& brush, const Box& box, Style style) {
    return stepCost(paintBox(brush, box, style), style == Style::Outline ? 2 : 16);
}

/// A round shape that either covers the clip box or misses it.
Cycles paintAllOrNothing(const PatternBrush& brush, bool covers, Style style) {
    const bool paints = style == (covers ? Style::Filled : Style::Inverted);
    return paints ? stepCost(brush.fill(brush.clip()), 16) : 2;
}

/// Whether the clip box lies within a rectangle that surely fits in the ellipse.
bool surrounds(const Box& box, Point radii, const Box& clip) {
    const Point centre{box.left + radii.x, box.top + radii.y};
    const Point reach{radii.x * 7 / 10, radii.y * 7 / 10};
    return centre.x - reach.x < clip.left && centre.x + reach.x >= clip.right && centre.y - reach.y < clip.top &&
           centre.y + reach.y >= clip.bottom;
}

} // namespace

Cycles drawCircle(Memory& memory, Point centre, cart::fixed::Raw radius, Style style) {
    const PatternBrush brush(memory);
    if (radius < 0)
        return style == Style::Inverted ? paintAllOrNothing(brush, false, style) : 0;
    const int whole = cart::fixed::toInt(radius);
    const bool isEven = (radius & 0x8000) && (memory.bytes[reg::features] & reg::feature::evenCircles);
    const auto [x, y] = onScreen(memory, centre);
    const int reach = whole + (isEven ? 2 : 1);
    const Box box{x - whole, y - whole, x + reach, y + reach};
    if ((box & brush.clip()).isEmpty())
        return paintAllOrNothing(brush, false, style);
    if (whole == 0)
        return paintSquare(brush, box, style);
    if (surrounds(box, {whole, whole}, brush.clip()))
        return paintAllOrNothing(brush, true, style);
    return paintCircular(brush, box, whole, style);
}

Cycles drawOval(Memory& memory, Point corner, Point opposite, Style style) {
    const PatternBrush brush(memory);
    const Box box = boxBetween(memory, corner, opposite);
    const Point radii{(box.right - 1 - box.left) / 2, (box.bottom - 1 - box.top) / 2};
    if ((box & brush.clip()).isEmpty())
        return paintAllOrNothing(brush, false, style);
    if (radii.x == 0 || radii.y == 0)
        return style == Style::Outline ? stepCost(brush.fill(box), 2) : paintSquare(brush, box, style);
    if (surrounds(box, radii, brush.clip()))
        return paintAllOrNothing(brush, true, style);
    return paintElliptic(brush, box, radii, style);
}

Cycles drawRoundedRect(Memory& memory, Point corner, Point size, int radius, Style style) {
    const PatternBrush brush(memory);
    if (size.x <= 0 || size.y <= 0)
        return style == Style::Inverted ? paintAllOrNothing(brush, false, style) : 0;
    const auto [x, y] = onScreen(memory, corner);
    const Box box{x, y, x + size.x, y + size.y};
    if ((box & brush.clip()).isEmpty() && style != Style::Inverted)
        return 2;
    radius = std::min(radius, std::min(size.x, size.y) / 2 - 1);
    return radius > 0 ? paintCircular(brush, box, radius + 1, style) : paintSquare(brush, box, style);
}

} // namespace console

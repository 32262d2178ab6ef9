#include "console/random.h"
#include "fixture.h"
#include "plain_pipeline.h"

#include <QTest>
#include <rapidcheck.h>

#include <map>
#include <set>

using namespace console;

namespace {

int between(int low, int high) {
    return *rc::gen::resize(100, rc::gen::inRange(low, high + 1));
}

bool oneIn(int chances) {
    return between(1, chances) == chances;
}

/// Mostly on or near the screen.
Point anyPoint() {
    const int reach = oneIn(12) ? 32000 : 40;
    return {between(-reach, 128 + reach), between(-reach, 128 + reach)};
}

Style anyStyle() {
    return static_cast<Style>(between(0, 2));
}

/// Noise in all memory, and each group of registers either as usual or at random.
std::unique_ptr<Console> anyConsole() {
    auto console = freshConsole();
    Memory& memory = console->memory;
    seedRandom(memory, between(0, 9999));
    const auto scramble = [&](int from, int length, int mask = 255) {
        for (int at = from; at < from + length; ++at)
            memory.bytes[at] = nextRandom(memory) >> 8 & mask;
    };
    scramble(0, cart::layout::dataSize);
    scramble(reg::screen, Memory::size - reg::screen);
    scramble(reg::pen, 1);
    scramble(reg::secondaryPalette, 16);
    scramble(reg::outsideMap, 1);
    scramble(reg::features, 1, reg::feature::drawTileZero | reg::feature::outsideValues);
    scramble(reg::drawPalette, oneIn(2) ? 16 : 0, 0x2f);
    scramble(reg::pattern, oneIn(2) ? 3 : 0);
    scramble(reg::bitplanes, oneIn(3) ? 1 : 0);
    scramble(reg::mapPage, oneIn(4) ? 2 : 0);
    scramble(reg::sheetPage, oneIn(3) ? 2 : 0, 0xe0);
    scramble(reg::clip, oneIn(10) ? 4 : 0);
    if (oneIn(2))
        for (int edge = 0; edge < 4; ++edge)
            memory.poke(reg::clip + edge, edge < 2 ? between(0, 70) : between(50, 160));
    memory.poke2(reg::cameraX, between(-20, 20));
    memory.poke2(reg::cameraY, between(-20, 20));
    return console;
}

/// `draw` takes a console and a plain pipeline over its twin, and draws the same on both.
template <class Draw>
bool agree(Draw draw) {
    return rc::check([&] {
        const auto fast = anyConsole();
        const auto twin = std::make_unique<Console>(*fast);
        PlainPipeline plain(twin->memory);
        draw(*fast, plain);
        twin->memory.store(reg::lineEndX, fast->memory.load<int32_t>(reg::lineEndX));
        const bool same = fast->memory.bytes == twin->memory.bytes;
        RC_ASSERT(same);
    });
}

/// Paints a shape whose four quadrants, points (u, v) of `curve`, lie around the corners of `centres`.
void paintQuadrants(PlainPipeline& plain, const std::set<std::pair<int, int>>& curve, Box centres, Style style) {
    std::map<int, int> outermost;
    for (const auto& [u, v] : curve)
        outermost[v] = std::max(outermost[v], u);
    plain.everywhere([&](int x, int y) {
        const int u = std::max({0, centres.left - x, x - centres.right});
        const int v = std::max({0, centres.top - y, y - centres.bottom});
        const bool inside = outermost.contains(v) && u <= outermost[v];
        if (style == Style::Outline ? curve.contains({u, v}) : inside == (style == Style::Filled))
            plain.pen(x, y);
    });
}

std::set<std::pair<int, int>> circle(int radius) {
    std::set<std::pair<int, int>> curve{{radius, 0}, {0, radius}};
    for (int u = radius, v = 1; radius > 0; ++v) {
        while (u >= v && u * (u - 1) + v * v >= radius * radius)
            --u;
        if (u < v)
            break;
        curve.insert({{u, v}, {v, u}});
    }
    return curve;
}

/// The sheet coordinate that one axis of sspr() shows at `position`, or -1.
int stretched(int position, int source, int sourceSize, int start, int size, bool flip) {
    const int index = position - std::min(start, start + size);
    if (index < 0 || index >= std::abs(size))
        return -1;
    const int step = 65536 * sourceSize / std::abs(size);
    const int sample = source + (step / 2 + index * step) / 65536;
    if (sample < 0 || sample > 127)
        return -1;
    return flip != (size < 0) ? std::max(source, 0) + std::min(source + sourceSize - 1, 127) - sample : sample;
}

/// Whatever the registers hold, the fast paths paint what the plain rules do, and touch nothing else.
class PipelineTest : public QObject {
    Q_OBJECT

private slots:
    void extremeArgumentsStayOnTheScreen() {
        const auto console = freshConsole();
        Memory& memory = console->memory;
        const auto dice = freshConsole();
        const auto roll = [&](int sides) { return randomIndex(dice->memory, sides); };
        const auto number = [&] {
            return std::array{-32768, 32767, 0, 1, -1, 128, roll(65536) - 32768, roll(160) - 16, roll(9)}[roll(9)];
        };
        const auto point = [&] { return Point{number(), number()}; };
        const auto raw = [&] { return cart::fixed::fromInt(number()) | roll(65536); };
        for (int round = 0; round < 1500; ++round) {
            (*console).reset();
            for (int pokes = roll(60); pokes > 0; --pokes)
                memory.poke(reg::first + roll(0x70), roll(2) ? number() : roll(8) * 32);
            memory.fill(0, round, cart::layout::dataSize);
            console->tlinePrecision = number();
            Memory expected = memory;
            const auto style = static_cast<Style>(roll(3));
            const Flip flip{roll(2) == 0, roll(2) == 0};
            for (const Cycles cycles :
                 {drawLine(memory, point(), point()), drawRect(memory, point(), point(), style),
                  drawOval(memory, point(), point(), style), drawCircle(memory, point(), raw(), style),
                  drawRoundedRect(memory, point(), point(), number(), style),
                  drawSprite(memory, roll(256), point(), {raw() >> 13, raw() >> 13}, flip),
                  drawStretched(memory, point(), point(), point(), point(), flip),
                  drawMap(memory, point(), point(), point(), number()),
                  drawTexturedLine(*console, point(), point(), {raw(), raw(), raw(), raw(), number()})})
                QVERIFY(cycles >= 0 && cycles < 1 << 20);
            std::copy_n(&memory.bytes[memory.screenBase()], reg::pageSize, &expected.bytes[memory.screenBase()]);
            expected.store(reg::lineEndX, memory.load<int32_t>(reg::lineEndX));
            expected.bytes[reg::lineEndInvalid] = 0;
            QVERIFY(memory.bytes == expected.bytes);
        }
    }

    void pixels() {
        QVERIFY(agree([](Console& console, PlainPipeline& plain) {
            const Point at = anyPoint();
            drawPixel(console.memory, at);
            plain.pen(at.x, at.y);
        }));
    }

    void lines() {
        QVERIFY(agree([](Console& console, PlainPipeline& plain) {
            const Point from = anyPoint();
            const Point to{oneIn(6) ? from.x : anyPoint().x, oneIn(6) ? from.y : anyPoint().y};
            drawLine(console.memory, from, to);
            plain.line(from, to, [&](int x, int y, int) { plain.pen(x, y); });
        }));
    }

    void rectangles() {
        QVERIFY(agree([](Console& console, PlainPipeline& plain) {
            const Point a = anyPoint();
            const Point b{oneIn(6) ? a.x : anyPoint().x, oneIn(4) ? a.y : anyPoint().y};
            const Style style = anyStyle();
            drawRect(console.memory, a, b, style);
            plain.everywhere([&](int x, int y) {
                const bool inside = int64_t{x - a.x} * (x - b.x) <= 0 && int64_t{y - a.y} * (y - b.y) <= 0;
                const bool onEdge = inside && (x == a.x || x == b.x || y == a.y || y == b.y);
                if (style == Style::Outline ? onEdge : inside == (style == Style::Filled))
                    plain.pen(x, y);
            });
        }));
    }

    void circles() {
        QVERIFY(agree([](Console& console, PlainPipeline& plain) {
            const Point centre{between(-150, 280), between(-150, 280)};
            const int radius = between(0, oneIn(2) ? 70 : 300);
            const Style style = anyStyle();
            drawCircle(console.memory, centre, cart::fixed::fromInt(radius), style);
            paintQuadrants(plain, circle(radius), {centre.x, centre.y, centre.x, centre.y}, style);
        }));
    }

    void roundedRectangles() {
        QVERIFY(agree([](Console& console, PlainPipeline& plain) {
            const Point at{between(-20, 120), between(-20, 120)};
            const Point size{between(4, 90), between(4, 90)};
            const int asked = between(1, 50);
            const int radius = std::min(asked + 1, std::min(size.x, size.y) / 2);
            const Style style = anyStyle();
            drawRoundedRect(console.memory, at, size, asked, style);
            paintQuadrants(plain, circle(radius),
                           {at.x + radius, at.y + radius, at.x + size.x - 1 - radius, at.y + size.y - 1 - radius},
                           style);
        }));
    }

    void sprites() {
        QVERIFY(agree([](Console& console, PlainPipeline& plain) {
            const int sprite = between(0, 255);
            const Point at = anyPoint();
            const Point size{between(1, 140), between(1, 140)};
            const Flip flip{oneIn(2), oneIn(2)};
            drawSprite(console.memory, sprite, at, size, flip);
            const Point source{sprite % 16 * 8, sprite / 16 * 8};
            const Point cut{std::min(size.x, 128 - source.x), std::min(size.y, 128 - source.y)};
            for (int y = 0; y < cut.y; ++y)
                for (int x = 0; x < cut.x; ++x)
                    plain.sheet(at.x + x, at.y + y,
                                {source.x + (flip.x ? cut.x - 1 - x : x), source.y + (flip.y ? cut.y - 1 - y : y)});
        }));
    }

    void stretchedSprites() {
        QVERIFY(agree([](Console& console, PlainPipeline& plain) {
            const Point source{between(-20, 127), between(-20, 127)};
            const Point sourceSize{between(1, 128), between(1, 128)};
            const Point at{between(-20, 140), between(-20, 140)};
            const Point size = oneIn(5) ? sourceSize : Point{between(-60, 150), between(-60, 150)};
            const Flip flip{oneIn(2), oneIn(2)};
            drawStretched(console.memory, source, sourceSize, at, size, flip);
            plain.everywhere([&](int x, int y) {
                const int u = stretched(x, source.x, sourceSize.x, at.x, size.x, flip.x);
                const int v = stretched(y, source.y, sourceSize.y, at.y, size.y, flip.y);
                if (u >= 0 && v >= 0)
                    plain.sheet(x, y, {u, v});
            });
        }));
    }

    void maps() {
        QVERIFY(agree([](Console& console, PlainPipeline& plain) {
            // A map that draws over its own cells or sprites goes tile by tile, and the plain one row by row.
            RC_PRE(console.memory.screenBase() != 0 && console.memory.screenBase() != console.memory.sheetBase());
            const Point cell{between(-5, 130), between(-5, 66)};
            const Point at = anyPoint();
            const Point size{between(0, 24), between(0, 24)};
            const int layers = oneIn(2) ? 0 : between(1, 256);
            drawMap(console.memory, cell, at, size, layers);
            plain.everywhere([&](int x, int y) {
                if (Box{at.x, at.y, at.x + 8 * size.x, at.y + 8 * size.y}.contains(x, y))
                    plain.map(x, y, {cell.x * 8 + x - at.x, cell.y * 8 + y - at.y}, layers);
            });
        }));
    }

    void texturedLines() {
        QVERIFY(agree([](Console& console, PlainPipeline& plain) {
            const Point from = anyPoint();
            const Point to{oneIn(4) ? from.x : anyPoint().x, oneIn(2) ? from.y : anyPoint().y};
            const Texture texture{between(-99999, 9000000), between(-99999, 4000000), between(-30000, 30000),
                                  between(-30000, 30000), oneIn(2) ? 0 : between(1, 255)};
            drawTexturedLine(console, from, to, texture);
            plain.line(from, to, [&](int x, int y, int64_t k) {
                const auto pixel = [k](int start, int step) {
                    return static_cast<int>((start + k * step) >> 13 & 2047);
                };
                plain.map(x, y, {pixel(texture.x, texture.stepX), pixel(texture.y, texture.stepY)}, texture.layers,
                          true);
            });
        }));
    }
};

} // namespace

QTEST_APPLESS_MAIN(PipelineTest)
#include "pipeline_test.moc"

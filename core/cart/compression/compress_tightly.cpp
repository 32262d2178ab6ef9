#include "cart/compression/compress.h"
#include "cart/compression/copy_finder.h"
#include "cart/compression/pxa_writer.h"

#include <memory>
#include <ranges>

namespace cart {
namespace {

/// What a literal costs depends on the literals before it, so the cheapest way to a place is not always the start of
/// the cheapest way on from there. This many are kept for each.
constexpr int waysKept = 4;
/// A copy this long is taken without looking for better within it.
constexpr int longCopy = 128;
constexpr int rawRunBits = 13 + 8;

struct Reach {
    int nearest, farthest, bits;
};

constexpr std::array<Reach, 3> reaches{{{1, 32, 8}, {33, 1024, 13}, {1025, 32768, 17}}};

/// A way to write the text up to some place, and its last item.
struct Way {
    static constexpr int literal = 0;
    static constexpr int raw = -1;

    int bits = INT32_MAX;
    /// The place where the item starts, and which of the ways to there it follows.
    int start = 0;
    int follows = 0;
    /// Or one of the two above.
    int distance = literal;
    /// Null once every way on from here is known.
    std::shared_ptr<const pxa::RecentCharacters> recent;
};

/// From the cheapest on.
using Ways = std::array<Way, waysKept>;

class Search {
public:
    explicit Search(std::string_view text) : m_text(text), m_finder(text), m_ways(text.size() + 1) {}

    std::string run() {
        m_ways[0][0] = {0, 0, 0, Way::literal, std::make_shared<pxa::RecentCharacters>()};
        for (int at = 0; at < std::ssize(m_text); ++at) {
            if (at >= m_skipTo) {
                addLiterals(at);
                addCopies(at);
            }
            extendRawRun(at);
            for (Way& way : m_ways[at])
                way.recent.reset();
        }
        return write();
    }

private:
    void offer(int place, Way way) {
        Ways& ways = m_ways[place];
        // Of two that leave the recent characters alike, only the cheaper can lead anywhere.
        auto rival = std::find_if(ways.begin(), ways.end() - 1, [&](const Way& kept) {
            return kept.recent && (kept.recent == way.recent || kept.recent->startsLike(*way.recent));
        });
        if (way.bits >= rival->bits)
            return;
        for (; rival != ways.begin() && way.bits < (rival - 1)->bits; --rival)
            *rival = std::move(*(rival - 1));
        *rival = std::move(way);
    }

    void addLiterals(int at) {
        for (int rank = 0; rank < waysKept && m_ways[at][rank].recent; ++rank) {
            const Way& way = m_ways[at][rank];
            const int index = way.recent->indexOf(m_text[at]);
            const int bits = way.bits + pxa::literalBits(index);
            if (bits >= m_ways[at + 1].back().bits)
                continue;
            auto recent = std::make_shared<pxa::RecentCharacters>(*way.recent);
            recent->use(index);
            offer(at + 1, {bits, at, rank, Way::literal, std::move(recent)});
        }
    }

    void addCopies(int at) {
        int length = pxa::minCopy;
        for (const Reach& reach : reaches) {
            const pxa::Copy copy = m_finder.longest(at, length, reach.nearest, reach.farthest);
            if (copy.length >= longCopy) {
                length = copy.length;
                m_skipTo = at + length;
            }
            for (; length <= copy.length; ++length) {
                const int cost = reach.bits + 3 * ((length - pxa::minCopy) / 7 + 1);
                for (int rank = 0; rank < waysKept && m_ways[at][rank].recent; ++rank) {
                    const Way& way = m_ways[at][rank];
                    if (way.bits + cost < m_ways[at + length].back().bits)
                        offer(at + length, {way.bits + cost, at, rank, copy.distance, way.recent});
                }
            }
        }
    }

    void extendRawRun(int at) {
        if (const Way& best = m_ways[at][0]; best.recent && best.bits + rawRunBits < m_rawRun.bits)
            m_rawRun = {best.bits + rawRunBits, at, 0, Way::raw, best.recent};
        if (m_text[at] == '\0') {
            m_rawRun = {};
        } else if (m_rawRun.recent) {
            m_rawRun.bits += 8;
            offer(at + 1, m_rawRun);
        }
    }

    std::string write() const {
        std::vector<std::pair<const Way*, int>> items;
        for (int end = static_cast<int>(m_text.size()), rank = 0; end > 0;) {
            const Way& way = m_ways[end][rank];
            items.emplace_back(&way, end - way.start);
            end = way.start;
            rank = way.follows;
        }
        pxa::Writer out;
        pxa::RecentCharacters recent;
        for (const auto& [way, length] : std::views::reverse(items)) {
            if (way->distance == Way::raw) {
                out.openRawRun();
                out.putRaw(m_text.substr(way->start, length));
            } else if (way->distance == Way::literal) {
                const int index = recent.indexOf(m_text[way->start]);
                out.putLiteral(index);
                recent.use(index);
            } else {
                out.putCopy(way->distance, length);
            }
        }
        return out.bytes();
    }

    std::string_view m_text;
    pxa::CopyFinder m_finder;
    /// By place.
    std::vector<Ways> m_ways;
    /// The cheapest that is still open, with its end paid for.
    Way m_rawRun;
    int m_skipTo = 0;
};

} // namespace

std::string packCodeTightly(std::string_view p8scii) {
    std::string tight = pxa::region(p8scii, Search(p8scii).run());
    std::string usual = packCode(p8scii);
    return tight.size() < usual.size() ? std::move(tight) : std::move(usual);
}

} // namespace cart

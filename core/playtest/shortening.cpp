#include "playtest/shortening.h"

#include "playtest/heap_reader.h"

#include <algorithm>

namespace playtest {
namespace {

/// Where some moves show a cause.
struct Showing {
    size_t moves = 0;
    replay::Tick tick = 0;
    Cause cause;
};

/// Tries moves from one start.
class Trial {
public:
    Trial(TestPlayer& player, const Cause& cause, vm::Seed seed) : m_player(player), m_cause(cause) {
        player.start(seed);
        m_atOnce = shown(0);
        m_start = player.save();
    }

    std::optional<Showing> play(std::span<const Move> moves, const std::function<bool()>& isLate) {
        if (m_atOnce)
            return m_atOnce;
        m_player.restore(*m_start);
        // A game may be slow all along, and each profile plays it again.
        int profilesLeft = 2;
        for (size_t at = 0; at < moves.size() && !m_player.isOver() && !isLate(); ++at) {
            m_player.play(moves[at]);
            if (std::optional<Showing> showing = shown(at + 1))
                return showing;
            const std::optional<replay::Tick> slow =
                m_cause.kind == Cause::Kind::Slow ? m_player.slowFrame() : std::nullopt;
            if (!slow || (--profilesLeft < 0 && at + 1 < moves.size()))
                continue;
            m_player.restore(*m_start);
            if (const auto cause = m_player.profile(moves.first(at + 1), *slow); cause && cause->isSameAs(m_cause))
                return Showing{at + 1, *slow, *cause};
        }
        return std::nullopt;
    }

    /// Hashes of the game before a move: of its variables, and of how long the buttons have been held.
    struct Mark {
        uint64_t variables = 0, buttons = 0;

        bool operator==(const Mark&) const = default;
    };

    std::vector<Mark> marksOf(std::span<const Move> moves, const std::function<bool()>& isLate) {
        m_player.restore(*m_start);
        HeapReader reader;
        std::vector<Mark> marks;
        for (size_t at = 0; at < moves.size() && !m_player.isOver() && !isLate(); m_player.play(moves[at++])) {
            reader.read(m_player.machine().runtime());
            Mark& mark = marks.emplace_back();
            for (const HeapReader::Reading& reading : reader.readings())
                mark.variables += mixed(reading.variable, reading.value);
            for (const std::byte byte : std::as_bytes(std::span(m_player.machine().runtime().console.heldFrames)))
                mark.buttons = mixed(mark.buttons, static_cast<uint64_t>(byte));
        }
        return marks;
    }

private:
    std::optional<Showing> shown(size_t moves) const {
        const std::optional<Cause> cause = m_player.cause();
        return cause && cause->isSameAs(m_cause) ? std::optional(Showing{moves, m_player.course().now, *cause})
                                                 : std::nullopt;
    }

    TestPlayer& m_player;
    const Cause& m_cause;
    std::optional<Showing> m_atOnce;
    std::optional<TestPlayer::State> m_start;
};

Moves withoutDetours(const Moves& moves, const std::vector<Trial::Mark>& marks, const std::function<bool()>& isLate) {
    Moves direct;
    for (size_t at = 0; at < marks.size() && !isLate(); ++at) {
        at = marks.rend() - std::ranges::find(marks.rbegin(), marks.rend(), marks[at]) - 1;
        direct.push_back(moves[at]);
    }
    return direct;
}

void shorten(Trial& trial, Moves& moves, Showing& showing, const std::function<bool()>& isLate) {
    const auto attempt = [&](Moves other) {
        const std::optional<Showing> shorter = trial.play(other, isLate);
        if (shorter) {
            showing = *shorter;
            other.resize(showing.moves);
            moves = std::move(other);
        }
        return shorter.has_value();
    };
    const auto without = [&](size_t at, size_t count) {
        Moves fewer = moves;
        const auto first = fewer.begin() + static_cast<ptrdiff_t>(at);
        fewer.erase(first, first + static_cast<ptrdiff_t>(std::min(count, fewer.size() - at)));
        return fewer;
    };

    // Detours go first, the moves between two at which the game is the same: all at once, and then one by one.
    std::vector<Trial::Mark> marks = trial.marksOf(moves, isLate);
    const Moves direct = withoutDetours(moves, marks, isLate);
    if (direct.size() < marks.size() && attempt(direct))
        marks = trial.marksOf(moves, isLate);
    for (size_t at = 0; at < std::min(marks.size(), moves.size()) && !isLate(); ++at) {
        for (size_t back = marks.size() - 1; back > at && !isLate(); --back) {
            if (marks[back].variables != marks[at].variables || !attempt(without(at, back - at)))
                continue;
            marks.erase(marks.begin() + static_cast<ptrdiff_t>(at), marks.begin() + static_cast<ptrdiff_t>(back));
            break;
        }
    }
    // Ever smaller runs of moves go, and then each that is left is cut to one frame.
    for (size_t size = moves.size() / 2 + 1; size > 0 && !isLate(); size = size * 2 / 3) {
        for (size_t at = 0; at < moves.size() && !isLate();)
            at += attempt(without(at, size)) ? 0 : size > 3 ? size : 1;
    }
    for (size_t at = 0; at < moves.size() && !isLate(); ++at) {
        Moves quicker = moves;
        if (std::exchange(quicker[at].heldTicks, 2) > 2)
            attempt(std::move(quicker));
    }
}

} // namespace

std::optional<PlaytestFinding> makeFinding(TestPlayer& player, const Cause& cause, vm::Seed seed, vm::Seed firstSeed,
                                           Moves moves, const std::function<bool()>& isLate) {
    const auto never = [] { return false; };
    Trial trial(player, cause, seed);
    std::optional<Showing> showing = trial.play(moves, never);
    if (!showing)
        return std::nullopt;
    moves.resize(showing->moves);
    shorten(trial, moves, *showing, isLate);

    // What chance it does not need, it goes without.
    const auto showsWith = [&](vm::Seed other) {
        const std::optional<Showing> too = Trial(player, cause, other).play(moves, never);
        if (too) {
            showing = too;
            seed = other;
        }
        return too.has_value();
    };
    PlaytestFinding finding;
    finding.needsOrder = seed.order != firstSeed.order && !showsWith({seed.random, firstSeed.order});
    finding.needsSeed = seed.random != firstSeed.random && !showsWith({firstSeed.random, seed.order});

    finding.recording = player.record(seed, std::span(moves).first(showing->moves));
    finding.cause =
        cause.kind == Cause::Kind::Slow ? showing->cause : player.cause().value_or(Cause{Cause::Kind::Slow});
    const std::shared_ptr<const vm::Program>& program = player.machine().runtime().program;
    finding.source = {program, &program->game().source};
    if (cause.kind == Cause::Kind::Slow) {
        finding.recording.length = showing->tick;
        finding.recording.input.dropFrom(showing->tick);
        finding.recording.expected = {.maxCpu = 100, .hang = {}, .pictures = {}};
    }
    const bool isShown = cause.kind == Cause::Kind::Slow || (player.isOver() && finding.cause.kind == cause.kind);
    return isShown ? std::optional(std::move(finding)) : std::nullopt;
}

} // namespace playtest

#include "fit/playing/play_check.h"

#include "replay/judge.h"
#include "vm/runtime/runtime.h"

#include <random>

namespace fit {
namespace {

using replay::Tick;

constexpr Tick madeUpLength = Tick{10} * vm::ticksPerSecond;
/// A start-up that takes this much longer is taken never to end.
constexpr Tick longestDelay = Tick{20} * vm::ticksPerSecond;

PlayTrace::Moment momentOf(BundlePlayer& player, CpuFigures& cpu) {
    vm::Machine& machine = player.machine();
    replay::PictureHash picture;
    picture.add(machine.picture());
    const std::optional<vm::FrameCost> frame = machine.finishedFrame();
    const bool isWhole = frame && frame->isWhole;
    if (isWhole && !frame->isFirst)
        cpu.add({frame->cpu, frame->cpu, 1});
    return {picture.value(), machine.state(), isWhole ? frame->rate : 0, player.isStarting(),
            machine.runtime().pacer.sixtieths()};
}

class Follower {
public:
    /// If it `sharesClock`, t() is put right after a start-up that took another time.
    Follower(const PlayTrace& model, const bundle::Bundle& copy, const replay::Recording& play, bool sharesClock)
        : m_model(model.moments), m_play(play), m_player(copy, play), m_sharesClock(sharesClock) {
        m_check.matching = m_check.length = std::ssize(m_model);
        m_check.cpuBefore = model.cpu;
    }

    PlayCheck run(const PlayProgress& goesOn) {
        bool keepsPace = true;
        bool showsOtherTime = false;
        for (Tick tick = 0; tick < m_check.length && goesOn(tick); ++tick) {
            const Tick end = endOfStartUp(tick);
            const bool isStartUp = end < m_check.length;
            const PlayTrace::Moment own = isStartUp ? startUp(tick, end) : perform(tick);
            tick = isStartUp ? end : own.rate > 0 ? endOfFrame(tick) : tick;
            const PlayTrace::Moment& wanted = m_model[tick];
            // The first frame may show the time.
            showsOtherTime = isStartUp ? own.clock != wanted.clock : showsOtherTime && wanted.rate == 0;
            if ((!showsOtherTime && own.picture != wanted.picture) || own.state != wanted.state)
                m_check.matching = std::min(m_check.matching, tick);
            // Once the two have parted, a game that drops frames by itself may do so at other times.
            const bool isTelling = m_check.matching >= tick || m_check.cpuBefore.peak <= 1;
            if (own.rate != wanted.rate && std::exchange(keepsPace, false))
                m_check.isSlower = isTelling && own.rate < wanted.rate && own.state == wanted.state;
        }
        m_check.missing = m_player.missing();
        return m_check;
    }

    bool hasMovedClock() const { return m_hasMovedClock; }

private:
    PlayTrace::Moment perform(Tick tick) {
        m_player.perform(tick, m_play.input.at(tick));
        return momentOf(m_player, m_check.cpuAfter);
    }

    /// If a cart of the model's starts with this tick, the one that finishes its first frame. Else the length.
    Tick endOfStartUp(Tick tick) {
        if (tick < m_searchedUpTo || (tick > 0 && !m_model[tick - 1].isStarting))
            return m_check.length;
        m_searchedUpTo = std::find_if(m_model.begin() + tick, m_model.end(),
                                      [](const PlayTrace::Moment& moment) { return !moment.isStarting; }) -
                         m_model.begin();
        return m_searchedUpTo;
    }

    /// The tick that finishes the model's frame. A copy that is quicker over a long one waits for it.
    Tick endOfFrame(Tick tick) const {
        const auto end = std::find_if(m_model.begin() + tick, m_model.end(), [](const PlayTrace::Moment& moment) {
            return moment.rate > 0 || moment.isStarting || moment.state != vm::Machine::State::Running;
        });
        return end != m_model.end() && end->rate > 0 ? end - m_model.begin() : tick;
    }

    /// Plays up to the end of the copy's own first frame.
    PlayTrace::Moment startUp(Tick tick, Tick end) {
        PlayTrace::Moment own = perform(tick);
        for (; own.isStarting && own.state == vm::Machine::State::Running && tick < end + longestDelay; ++tick)
            own = perform(std::min(tick + 1, end));
        m_check.delay = std::max(m_check.delay, tick - end);
        m_hasMovedClock |= own.clock != m_model[end].clock;
        if (m_sharesClock)
            m_player.machine().runtime().pacer.setSixtieths(m_model[end].clock);
        return own;
    }

    const std::vector<PlayTrace::Moment>& m_model;
    const replay::Recording& m_play;
    BundlePlayer m_player;
    bool m_sharesClock;
    bool m_hasMovedClock = false;
    Tick m_searchedUpTo = 0;
    PlayCheck m_check;
};

} // namespace

void CpuFigures::add(const CpuFigures& more) {
    peak = std::max(peak, more.peak);
    sum += more.sum;
    frames += more.frames;
}

void PlayCheck::add(const PlayCheck& next) {
    matching += matches() ? next.matching : 0;
    length += next.length;
    delay = std::max(delay, next.delay);
    isSlower |= next.isSlower;
    cpuBefore.add(next.cpuBefore);
    cpuAfter.add(next.cpuAfter);
    missing.insert(next.missing.begin(), next.missing.end());
}

replay::Recording madeUpPlay() {
    constexpr Tick ticksPerPress = 12;
    replay::Recording play;
    play.length = madeUpLength;
    std::minstd_rand random(1);
    for (Tick tick = vm::ticksPerSecond; tick < madeUpLength; tick += ticksPerPress) {
        console::Input input;
        input.buttons[0] = random() % console::Pause;
        play.input.set(tick, input);
    }
    return play;
}

Tick lengthOf(const replay::Recording& play) {
    return play.length.value_or(std::max(madeUpLength, play.input.end()));
}

PlayTrace tracePlay(BundlePlayer& player, const replay::Recording& play, const PlayProgress& goesOn) {
    PlayTrace trace;
    for (Tick tick = 0; tick < lengthOf(play);) {
        player.perform(tick, play.input.at(tick));
        trace.moments.push_back(momentOf(player, trace.cpu));
        if (!goesOn(++tick))
            break;
    }
    return trace;
}

PlayCheck checkPlay(const PlayTrace& model, const bundle::Bundle& copy, const replay::Recording& play,
                    const PlayProgress& goesOn) {
    // A game may go by the time since it began, or since its start-up looked at the clock.
    Follower follower(model, copy, play, false);
    PlayCheck check = follower.run(goesOn);
    if (check.matches() || !follower.hasMovedClock())
        return check;
    const PlayCheck second = Follower(model, copy, play, true).run(goesOn);
    return second.matching > check.matching ? second : check;
}

cart::Picture openingPicture(const bundle::Bundle& game) {
    BundlePlayer player(game, {});
    for (Tick tick = 0; tick < Tick{3} * vm::ticksPerSecond; ++tick)
        player.perform(tick, {});
    return player.machine().picture();
}

} // namespace fit

#include "player/console_thread.h"

#include "player/session.h"
#include "player/sound_queue.h"

#include <deque>
#include <utility>

namespace player {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::duration<double> tickLength(1.0 / vm::ticksPerSecond);
/// After a longer stall the game goes on from where it was, and does not race to catch up.
constexpr std::chrono::milliseconds mostLateness(34);
/// The frame after an edit is played up to this much before its time, and the game then waits for the clock.
constexpr std::chrono::milliseconds mostHaste(34);

/// Plays each tick when it is due, and passes on its sound no sooner than that.
class Metronome {
public:
    explicit Metronome(SoundQueue& sound) : m_sound(sound) {}

    Clock::time_point nextWork(const Session& session) const {
        return m_held.empty() ? nextTick(session) : std::min(nextTick(session), m_held.front().due);
    }

    void work(Session& session) {
        const Clock::time_point now = Clock::now();
        if (session.isTicking() && now >= nextTick(session)) {
            session.tick();
            if (session.slowness() == 1)
                m_held.push_back({m_due, {session.sound().begin(), session.sound().end()}});
            const auto length = tickLength * (session.slowness() == 1 ? m_sound.pace() : session.slowness());
            m_due = (now - m_due > mostLateness ? now : m_due) + std::chrono::duration_cast<Clock::duration>(length);
        }
        for (; !m_held.empty() && (m_held.front().due <= now || !session.isTicking()); m_held.pop_front())
            m_sound.push(m_held.front().samples);
    }

private:
    struct HeldSound {
        Clock::time_point due;
        std::vector<int16_t> samples;
    };

    Clock::time_point nextTick(const Session& session) const {
        return session.hasUnseenEdit() ? m_due - mostHaste : m_due;
    }

    SoundQueue& m_sound;
    Clock::time_point m_due;
    std::deque<HeldSound> m_held;
};

} // namespace

ConsoleThread::ConsoleThread(SoundQueue& sound, std::function<void()> reportReady)
    : m_sound(sound), m_reportReady(std::move(reportReady)),
      m_thread([this](const std::stop_token& stop) { run(stop); }) {}

void ConsoleThread::restart(std::optional<Launch> launch) {
    const std::scoped_lock lock(m_mutex);
    m_inbox = {true, std::move(launch), {}};
    m_report = {};
    m_wake.notify_one();
}

void ConsoleThread::send(std::function<void(Session&)> command) {
    const std::scoped_lock lock(m_mutex);
    m_inbox.commands.push_back(std::move(command));
    m_wake.notify_one();
}

Report ConsoleThread::takeReport() {
    const std::scoped_lock lock(m_mutex);
    m_announced = false;
    return std::exchange(m_report, {});
}

void ConsoleThread::publish(Report report) {
    std::unique_lock lock(m_mutex);
    if (m_inbox.restart)
        return;
    m_report.append(std::move(report));
    const bool announced = std::exchange(m_announced, true);
    lock.unlock();
    if (!announced)
        m_reportReady();
}

void ConsoleThread::run(const std::stop_token& stop) {
    std::unique_ptr<Session> session;
    Metronome metronome(m_sound);
    const auto hasMail = [this] { return m_inbox.restart || !m_inbox.commands.empty(); };
    while (!stop.stop_requested()) {
        std::unique_lock lock(m_mutex);
        if (session && session->isTicking())
            m_wake.wait_until(lock, stop, metronome.nextWork(*session), hasMail);
        else if (!session || !session->isBusy())
            m_wake.wait(lock, stop, hasMail);
        const Inbox inbox = std::exchange(m_inbox, {});
        lock.unlock();

        if (inbox.restart)
            session.reset(); // First, so that the next run finds this one's cartdata.
        if (inbox.launch)
            session = std::make_unique<Session>(*inbox.launch);
        if (!session)
            continue;
        for (const auto& command : inbox.commands)
            command(*session);

        session->settle();
        metronome.work(*session);
        publish(session->takeReport());
    }
}

} // namespace player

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
constexpr int mostTicksInARow = 3;

/// What a game has written must reach its files even if the game is stopped straight afterwards.
Report withWritesOnly(Report report) {
    Report writes;
    writes.writes = std::move(report.writes);
    return writes;
}

/// Plays each tick when it is due, and passes on its sound no sooner than that.
class Metronome {
public:
    explicit Metronome(SoundQueue& sound) : m_sound(sound) {}

    Clock::time_point nextWork(const Session& session) const {
        return m_held.empty() ? nextTick(session) : std::min(nextTick(session), m_held.front().due);
    }

    bool isDue(const Session& session) const { return session.isTicking() && Clock::now() >= nextTick(session); }

    void work(Session& session) {
        const Clock::time_point now = Clock::now();
        if (isDue(session)) {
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

void ConsoleThread::restart(std::optional<Launch> launch, std::deque<Command> commands) {
    const std::scoped_lock lock(m_mutex);
    m_inbox = {true, std::move(launch), std::move(commands)};
    m_report = withWritesOnly(std::move(m_report));
    m_wake.notify_one();
}

void ConsoleThread::send(Command command) {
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
    if (m_inbox.restart && report.writes.empty())
        return;
    m_report.append(m_inbox.restart ? withWritesOnly(std::move(report)) : std::move(report));
    const bool announced = std::exchange(m_announced, true);
    lock.unlock();
    if (!announced)
        m_reportReady();
}

std::optional<Command> ConsoleThread::nextCommand(const Session& session) {
    const std::scoped_lock lock(m_mutex);
    if (m_inbox.restart || m_inbox.commands.empty() || (session.isStopped() && m_inbox.commands.front().finishesTick))
        return std::nullopt;
    Command command = std::move(m_inbox.commands.front());
    m_inbox.commands.pop_front();
    return command;
}

void ConsoleThread::serveStop(Session& session, const std::stop_token& stop) try {
    while (session.isStopped()) {
        publish(session.takeReport());
        std::unique_lock lock(m_mutex);
        m_wake.wait(lock, stop, [this] { return hasMail(); });
        lock.unlock();
        if (const std::optional<Command> command = nextCommand(session))
            command->run(session);
        else
            session.finishTick();
    }
} catch (...) {
    m_thrown = std::current_exception();
    session.finishTick();
}

void ConsoleThread::run(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        Report report;
        try {
            serve(stop);
        } catch (const std::exception& error) {
            report.breakdown = error.what();
        } catch (...) {
            report.breakdown = cart::Message::tr("an unknown exception").text();
        }
        if (report.breakdown)
            publish(std::move(report));
    }
}

void ConsoleThread::serve(const std::stop_token& stop) {
    std::unique_ptr<Session> session;
    Metronome metronome(m_sound);
    while (!stop.stop_requested()) {
        std::unique_lock lock(m_mutex);
        if (!session || (!session->isBusy() && !session->isTicking()))
            m_wake.wait(lock, stop, [this] { return hasMail(); });
        else if (!session->isBusy())
            m_wake.wait_until(lock, stop, metronome.nextWork(*session), [this] { return hasMail(); });
        const bool restarts = std::exchange(m_inbox.restart, false);
        const std::optional<Launch> launch = std::exchange(m_inbox.launch, std::nullopt);
        if (!launch && (restarts || !session))
            m_inbox.commands.clear();
        // Those that come meanwhile wait for the next turn, so that a stream of them cannot starve the game.
        size_t commands = m_inbox.commands.size();
        lock.unlock();

        if (restarts)
            session.reset(); // First, so that the next run finds this one's cartdata.
        if (launch)
            session = std::make_unique<Session>(*launch, [&] { serveStop(*session, stop); });
        if (!session)
            continue;
        for (std::optional<Command> command; commands > 0 && (command = nextCommand(*session)); --commands)
            command->run(*session);

        session->catchUp();
        // The ticks that an edit has held up come before the next edit.
        for (int ticks = 0; ticks == 0 || (ticks < mostTicksInARow && metronome.isDue(*session)); ++ticks) {
            metronome.work(*session);
            if (m_thrown)
                std::rethrow_exception(std::exchange(m_thrown, nullptr));
            publish(session->takeReport());
        }
    }
}

} // namespace player

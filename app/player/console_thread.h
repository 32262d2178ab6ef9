#pragma once

#include "player/report.h"

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace player {

class Session;
class SoundQueue;

/// A request of requests.h, whatever its type.
struct Command {
    std::function<void(Session&)> run;
    /// As in Handling.
    bool finishesTick = false;
};

/// The thread that owns the console, and ticks it sixty times a second. No call here waits for the console.
class ConsoleThread {
public:
    /// `reportReady` is called on that thread, and not again until takeReport() has been.
    ConsoleThread(SoundQueue& sound, std::function<void()> reportReady);

    /// Ends the session that there is, of which only writes are still reported, and starts another if given one.
    /// `commands` come before its first tick.
    void restart(std::optional<Launch> launch, std::deque<Command> commands = {});
    /// Runs `command` if there is a session.
    void send(Command command);
    Report takeReport();

private:
    struct Inbox {
        bool restart = false;
        std::optional<Launch> launch;
        std::deque<Command> commands;
    };

    void run(const std::stop_token& stop);
    /// Plays one session after another, until one throws.
    void serve(const std::stop_token& stop);
    /// Takes the next command, unless the session is to end, or is stopped and the command cannot run then.
    std::optional<Command> nextCommand(const Session& session);
    void serveStop(Session& session, const std::stop_token& stop);
    bool hasMail() const { return m_inbox.restart || !m_inbox.commands.empty(); }
    void publish(Report report);

    SoundQueue& m_sound;
    std::function<void()> m_reportReady;

    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    Inbox m_inbox;
    Report m_report;
    bool m_announced = false;
    /// Thrown while the debugger had stopped the game, and held until Lua, which would swallow it, has returned.
    std::exception_ptr m_thrown;

    std::jthread m_thread;
};

} // namespace player

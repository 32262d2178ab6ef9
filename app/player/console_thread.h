#pragma once

#include "player/report.h"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace player {

class Session;
class SoundQueue;

/// The thread that owns the console, and ticks it sixty times a second. No call here waits for the console.
class ConsoleThread {
public:
    /// `reportReady` is called on that thread, and not again until takeReport() has been.
    ConsoleThread(SoundQueue& sound, std::function<void()> reportReady);

    /// Ends the session that there is, of which nothing more is reported, and starts another if given one.
    void restart(std::optional<Launch> launch);
    /// Runs `command` between two ticks, if there is a session.
    void send(std::function<void(Session&)> command);
    Report takeReport();

private:
    struct Inbox {
        bool restart = false;
        std::optional<Launch> launch;
        std::vector<std::function<void(Session&)>> commands;
    };

    void run(const std::stop_token& stop);
    void publish(Report report);

    SoundQueue& m_sound;
    std::function<void()> m_reportReady;

    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    Inbox m_inbox;
    Report m_report;
    bool m_announced = false;

    std::jthread m_thread;
};

} // namespace player

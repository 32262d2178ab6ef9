#pragma once

#include "common/condition.h"
#include "player/console_thread.h"
#include "player/requests.h"
#include "player/sound_queue.h"

#include <QObject>
#include <QPointer>

#include <typeindex>

namespace player {

class AudioOutput;

/// The running game, as the UI sees it.
class Player : public QObject {
    Q_OBJECT

public:
    using State = player::State;

    Player();
    ~Player() override;

    State state() const { return m_state; }
    /// Null when idle, and until the first tick.
    const std::shared_ptr<const Frame>& frame() const { return m_frame; }

    const Progress& progress() const { return m_progress; }
    /// As in vm::Game: the cart that the game was started with, and the one that runs now.
    const std::string& cartName() const { return m_cartName; }
    const std::string& runningCart() const { return m_runningCart; }
    /// Set while the debugger has stopped the game on a line. The state is then Paused.
    const std::shared_ptr<const debug::Stop>& debugStop() const { return m_stop; }

    /// For actions: there is a game, even one that has ended; there is one that is running or paused.
    common::Condition whileLoaded() const;
    common::Condition whileAlive() const;

    void run(Launch launch);
    void setPaused(bool paused);
    void stop();
    void setMuted(bool muted) { m_sound.setMuted(muted); }
    void addInput(console::Input input);

    /// Has the console's thread run a request of requests.h, if there is a game.
    template <typename Request>
    void send(Request request) {
        const Command command = commandOf(std::move(request));
        if (Request::handling.stands)
            m_standing.insert_or_assign(typeid(Request), command);
        m_thread.send(command);
    }
    /// The same, and gives its answer to `use` on this thread, if `receiver` is still there.
    template <typename Request, typename Use>
    void ask(Request request, QObject* receiver, const Use& use) {
        const auto run = [this, request = std::move(request), game = m_game, receiver = QPointer(receiver),
                          use](Session& session) {
            QMetaObject::invokeMethod(this, [this, game, receiver, use, answer = request.run(session)] {
                if (receiver && (game == m_game || Request::handling.outlivesGame))
                    use(answer);
            });
        };
        m_thread.send({run, Request::handling.finishesTick});
    }
    /// Has the console's thread work on a search between its ticks. `use` is called on this thread after each part,
    /// with the progress or at last with nothing, and returns false to give up. Only then may the search be read.
    void pursue(const std::shared_ptr<past::Search>& search, QObject* receiver,
                const std::function<bool(std::optional<double>)>& use);

signals:
    /// Also sent when a running game is started again.
    void stateChanged(player::State state);
    /// The last chance for a request that stands; cartName() is already the new one.
    void aboutToStart();
    void started();
    /// The last chance for an edit that the game is to go on with.
    void aboutToPlayOn();
    /// The game has loaded another cart, or been wound to one.
    void runningCartChanged();
    /// Also sent for a game that has been stopped since.
    void wrote(const std::vector<player::FileWrite>& writes);
    /// The player is pressing a button or a key.
    void played();
    void progressed();
    void edited(const replay::EditOutcome& outcome);
    void frameChanged();
    void frameCosted(const vm::FrameCost& cost);
    /// `cut` says that there was too much, and the start is missing.
    void printed(const std::string& text, bool cut);
    void logged(const std::vector<debug::LogRow>& rows, bool cut);
    void warned(const cart::Message& message);
    void failed(const vm::Fault& fault);
    /// The console itself has failed, and the game has been stopped.
    void brokeDown(const QString& cause);
    void labelCaptured(const cart::Picture& label);
    void titleChanged(const QString& title);
    void profiled(const std::shared_ptr<const debug::Profile>& profile);
    /// Also sent when the game goes from one stop to the next.
    void debugStopChanged();

private:
    template <typename Request>
    static Command commandOf(Request request) {
        return {[request = std::move(request)](Session& session) { request.run(session); },
                Request::handling.finishesTick};
    }
    void setState(State state);
    void setStop(std::shared_ptr<const debug::Stop> stop);
    void readReport();

    State m_state = State::Idle;
    std::shared_ptr<const Frame> m_frame;
    Progress m_progress;
    std::string m_cartName, m_runningCart;
    std::shared_ptr<const debug::Stop> m_stop;
    /// Counts the games that have been started or stopped.
    int m_game = 0;
    std::map<std::type_index, Command> m_standing;
    SoundQueue m_sound;
    /// Made at the first run, so that starting the studio does not wait for a sound device.
    std::unique_ptr<AudioOutput> m_audio;
    ConsoleThread m_thread;
};

} // namespace player

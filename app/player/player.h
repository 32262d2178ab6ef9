#pragma once

#include "player/console_thread.h"
#include "player/sound_queue.h"

#include <QObject>
#include <QPointer>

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
    /// The running game's name, as places in its code have it.
    const std::string& cartName() const { return m_cartName; }
    /// Set while the debugger has stopped the game on a line. The state is then Paused.
    const std::shared_ptr<const debug::Stop>& debugStop() const { return m_stop; }

    void run(Launch launch);
    void setPaused(bool paused);
    void stop();
    void setMuted(bool muted) { m_sound.setMuted(muted); }
    /// As for InputLatch::add().
    void addInput(console::Input input);

    /// Runs `command` on the console's thread between two ticks, if there is a game.
    void send(std::function<void(Session&)> command, When when = When::BetweenTicks) {
        m_thread.send(std::move(command), when);
    }
    /// Sends `command`, for any time, and again before each later game starts. It replaces the last of that name.
    void setStanding(const std::string& name, std::function<void(Session&)> command);
    /// Does the same with `question`, and gives its result to `use` on this thread, if `receiver` is still there.
    template <typename Question, typename Use>
    void ask(const Question& question, QObject* receiver, const Use& use, When when = When::BetweenTicks) {
        send(
            [this, question, receiver = QPointer(receiver), use](Session& session) {
                QMetaObject::invokeMethod(this, [receiver, use, result = question(session)] {
                    if (receiver)
                        use(result);
                });
            },
            when);
    }

signals:
    /// Also sent when a running game is started again.
    void stateChanged(player::State state);
    /// The last chance for setStanding(); cartName() is already the new one.
    void aboutToStart();
    void started();
    void progressed();
    void edited(const vm::EditReport& report);
    void frameChanged();
    void frameCosted(const vm::FrameCost& cost);
    /// `cut` says that there was too much, and the start is missing.
    void printed(const std::string& text, bool cut);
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
    void setState(State state);
    void setStop(std::shared_ptr<const debug::Stop> stop);
    void readReport();

    State m_state = State::Idle;
    std::shared_ptr<const Frame> m_frame;
    Progress m_progress;
    std::string m_cartName;
    std::shared_ptr<const debug::Stop> m_stop;
    std::map<std::string, std::function<void(Session&)>> m_standing;
    SoundQueue m_sound;
    /// Made at the first run, so that starting the studio does not wait for a sound device.
    std::unique_ptr<AudioOutput> m_audio;
    ConsoleThread m_thread;
};

} // namespace player

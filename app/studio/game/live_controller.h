#pragma once

#include "replay/transport.h"
#include "studio/shell/parts.h"
#include "studio/shell/running_carts.h"

#include <QTimer>

namespace studio {

class LiveStatus;

/// Carries edits from the project to the running game and says what came of them. Its actions' ids start with "live.".
class LiveController : public QObject {
    Q_OBJECT

public:
    explicit LiveController(const Parts& parts);

signals:
    void lastCallChanged();

private:
    enum class Trigger { Typing, Saving, Never };

    void addReplayActions();
    void addActions();
    void setTrigger(Trigger trigger);
    void followProject();
    /// Whether a cart has the file in its code, or is generated from it.
    bool isCode(const std::string& file) const;
    void send(bool withCode, const RunningCarts::Filter& isWanted = {});
    void showOutcome(const replay::EditOutcome& outcome);
    void replayFrom(replay::Tick tick);
    void setLastCall(std::optional<replay::Tick> tick);

    Parts m_parts;
    Trigger m_trigger = Trigger::Typing;
    QTimer m_pause;
    std::string m_lastEdited;
    LiveStatus* m_status = nullptr;
    /// Of the function that was edited last, if the game has stopped calling it.
    std::optional<replay::Tick> m_lastCall;
    /// The console is not told the same thing twice in a row.
    QString m_lastWarning;
};

} // namespace studio

#pragma once

#include "studio/shell/parts.h"
#include "studio/shell/running_carts.h"
#include "vm/live/edit_report.h"

#include <QTimer>

class QLabel;

namespace studio {

/// Carries edits from the project to the running game and says what came of them, and carries what the game made
/// back. Its actions' ids start with "live.".
class LiveController : public QObject {
    Q_OBJECT

public:
    explicit LiveController(const Parts& parts);

private:
    enum class Trigger { Typing, Saving, Never };

    void addActions();
    void addKeepActions();
    void setTrigger(Trigger trigger);
    void followProject();
    void send(bool withCode, const RunningCarts::Filter& isWanted = {});
    void showReport(const vm::EditReport& report);
    void say(const QString& text, const char* tone);
    void keep(const QList<std::pair<int, int>>& ranges, const QString& name);

    Parts m_parts;
    Trigger m_trigger = Trigger::Typing;
    QTimer m_pause;
    QLabel* m_status;
    /// The console is not told the same thing twice in a row.
    QString m_lastWarning;
};

} // namespace studio

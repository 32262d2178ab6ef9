#pragma once

#include "replay/transport.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QToolButton;

namespace studio {

/// The line in the status bar that says what came of an edit, with a button for the replay that would complete it.
class LiveStatus : public QWidget {
    Q_OBJECT

public:
    /// The actions replay from the start, and from the last call of an edited function.
    LiveStatus(QAction* replay, QAction* replayCall);

    /// `now` is the game's tick.
    void showOutcome(const replay::EditOutcome& outcome, replay::Tick now, bool hasEnded, bool isEditInGame);
    void clear() { say({}, "muted"); }

    /// With its line, if it has one.
    static QString describe(const lang::Diagnostic& diagnostic);

private:
    /// What was reloaded; empty if nothing was.
    static QString changesOf(const vm::EditReport& report);
    static QString listOf(QStringList names);
    /// What a replay would bring in, the most telling first.
    static QStringList shortfallsOf(const vm::EditReport& report, replay::Tick now);
    /// `more` is for the tooltip alone.
    void say(const QString& text, const char* tone, QAction* offer = nullptr, const QStringList& more = {});

    QAction* m_replay;
    QAction* m_replayCall;
    QAction* m_offer = nullptr;
    QToolButton* m_button;
    QLabel* m_text;
    /// Good news goes after a while. What needs doing stays.
    QTimer m_expiry;
};

} // namespace studio

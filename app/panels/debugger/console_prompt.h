#pragma once

#include <QLineEdit>

class QCompleter;
class QStringListModel;

namespace panels {
class ConsolePanel;
}

namespace debugger {

class DebuggerModel;

/// A line of code with completion from the running game's own names.
class CodeField : public QLineEdit {
    Q_OBJECT

public:
    explicit CodeField(DebuggerModel& model);

protected:
    /// Tab completes a name. Where there is none it moves on, as elsewhere.
    bool event(QEvent* event) override;

    DebuggerModel& model() const { return m_model; }
    bool isCompleting() const;

private:
    /// Where the chain of names before the cursor starts, and where its last name does.
    std::pair<int, int> chainStart() const;
    void complete();
    void insertName(const QString& name);

    DebuggerModel& m_model;
    QStringListModel* m_names;
    QCompleter* m_completer;
};

/// The console's prompt. It runs what is typed in the game, at the chosen call if there is one.
class ConsolePrompt : public CodeField {
    Q_OBJECT

public:
    static constexpr int longestHistory = 200;

    ConsolePrompt(DebuggerModel& model, panels::ConsolePanel& console);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void run();
    void showScope();

    panels::ConsolePanel& m_console;
    /// The last entry is what is being typed.
    QStringList m_history{QString()};
    qsizetype m_recalled = 0;
};

} // namespace debugger

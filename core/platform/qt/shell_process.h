#pragma once

#include <QProcess>

namespace platform {

/// Runs a line as the user's terminal would: with /bin/sh, or on Windows with cmd.exe.
class ShellProcess : public QProcess {
public:
    ShellProcess();
    ~ShellProcess() override;

    void run(const QString& line);
    /// Kills it with all that it has started.
    void endAll();

private:
    /// Windows's job object, which the processes belong to.
    [[maybe_unused]] void* m_job = nullptr;
};

} // namespace platform

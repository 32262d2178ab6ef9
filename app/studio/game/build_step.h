#pragma once

#include "common/condition.h"
#include "platform/qt/shell_process.h"
#include "studio/shell/parts.h"

#include <QElapsedTimer>

namespace studio {

class FileController;

/// Runs the project's build command, once the user has agreed to it, with its output in the console.
class BuildStep : public QObject {
    Q_OBJECT

public:
    BuildStep(const Parts& parts, FileController& files);
    ~BuildStep() override;

    /// Calls `goOn` at once if there is nothing to build, and else once the command has succeeded. It is told which.
    void runThen(std::function<void(bool wasBuilt)> goOn);
    bool isRunning() const { return m_process != nullptr; }
    /// Also ends whatever the command has started.
    void stop();

signals:
    void runningChanged();

private:
    enum class Answer { Run, Skip, Cancel };
    /// The code of each file, by its name.
    using Texts = std::map<std::string, std::shared_ptr<const std::string>>;

    Answer askAbout(const std::string& command);
    void start(const std::string& command);
    void showOutput();
    void finish();
    Texts textsNow() const;
    /// Takes in what the command has written, and warns where that has undone the user's edits.
    void takeResults();
    void endProcess();

    Parts m_parts;
    FileController& m_files;
    std::unique_ptr<platform::ShellProcess> m_process;
    QElapsedTimer m_clock;
    std::function<void(bool)> m_goOn;
    /// The user has chosen to go on without this command, until the project is closed.
    std::string m_skipped;
    /// As the last build left them, or as they were opened.
    Texts m_built;
    QByteArray m_line;
    int m_linksLeft = 0;
};

} // namespace studio

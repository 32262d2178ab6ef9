#include "platform/qt/shell_process.h"

#ifdef _WIN32
#include <QDir>

#include <windows.h>
#else
#include <csignal>
#include <unistd.h>
#endif

namespace platform {

#ifdef _WIN32

ShellProcess::ShellProcess() : m_job(CreateJobObjectW(nullptr, nullptr)) {}

ShellProcess::~ShellProcess() {
    CloseHandle(m_job);
}

void ShellProcess::run(const QString& line) {
    // cmd.exe would start in the Windows folder instead of one on the network; pushd lends that a drive letter.
    const bool isOnNetwork = workingDirectory().startsWith("//");
    const QString way =
        isOnNetwork ? "pushd \"" + QDir::toNativeSeparators(workingDirectory()) + "\" || exit 1 & " : "";
    setNativeArguments("/d /s /c \"" + way + line + '"');
    // It waits until it is in the job, so that nothing that it starts gets away.
    PROCESS_INFORMATION* started = nullptr;
    setCreateProcessArgumentsModifier([&started](CreateProcessArguments* arguments) {
        arguments->flags |= CREATE_SUSPENDED | CREATE_NO_WINDOW;
        started = arguments->processInformation;
    });
    start(qEnvironmentVariable("ComSpec"), QStringList());
    setCreateProcessArgumentsModifier({});
    if (state() == NotRunning)
        return;
    AssignProcessToJobObject(m_job, started->hProcess);
    ResumeThread(started->hThread);
}

void ShellProcess::endAll() {
    TerminateJobObject(m_job, 1);
    kill();
}

#else

ShellProcess::ShellProcess() = default;
ShellProcess::~ShellProcess() = default;

void ShellProcess::run(const QString& line) {
    setChildProcessModifier([] { setpgid(0, 0); });
    start("/bin/sh", {"-c", line});
}

void ShellProcess::endAll() {
    if (processId() > 1)
        ::kill(-static_cast<pid_t>(processId()), SIGKILL);
    kill();
}

#endif

} // namespace platform

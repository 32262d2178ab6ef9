#pragma once

#include <QProcess>

/// What a program prints by the time it ends.
inline QString outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished(120'000);
    return process.readAllStandardOutput().trimmed();
}

inline QString activeWindowTitle() {
    return outputOf("xdotool", {"getactivewindow", "getwindowname"});
}

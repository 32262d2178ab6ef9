#pragma once

#include <QFont>
#include <QKeySequence>

namespace platform {

enum class WindowSystem { X11, Wayland, Windows, Cocoa, Other };

WindowSystem windowSystem();

/// Tells Qt which of its platforms to use, unless the user has. Keep it only until the application is made, or the
/// programs that the studio starts would be told the same.
class PlatformChoice {
public:
    PlatformChoice();
    ~PlatformChoice();
    PlatformChoice(const PlatformChoice&) = delete;
    PlatformChoice& operator=(const PlatformChoice&) = delete;

private:
    bool m_isOurs;
};

/// On macOS, Qt takes Ctrl to mean Cmd. Keys that macOS keeps for itself, such as Cmd+Space, use Control instead.
QKeySequence usableKeys(const QKeySequence& keys, WindowSystem system = windowSystem());

/// The one that the system's own code editors use.
QFont fixedWidthFont();

} // namespace platform

#include "platform/qt/window_system.h"

#include <QFontDatabase>
#include <QGuiApplication>

#include <algorithm>
#include <array>

namespace platform {
namespace {

constexpr const char* platformVariable = "QT_QPA_PLATFORM";

const char* preferredPlatforms() {
#ifdef Q_OS_WIN
    // Otherwise AltGr comes as Ctrl with Alt, and a Polish ś or a German [ would run a command.
    return "windows:altgr";
#elif defined(Q_OS_MACOS)
    return "cocoa";
#else
    // Under Wayland itself, Qt can neither lock the pointer nor place a floating panel.
    return qEnvironmentVariableIsEmpty("DISPLAY") ? "wayland;xcb" : "xcb;wayland";
#endif
}

} // namespace

WindowSystem windowSystem() {
    const QString name = QGuiApplication::platformName();
    return name == "xcb"                ? WindowSystem::X11
           : name.startsWith("wayland") ? WindowSystem::Wayland
           : name == "windows"          ? WindowSystem::Windows
           : name == "cocoa"            ? WindowSystem::Cocoa
                                        : WindowSystem::Other;
}

PlatformChoice::PlatformChoice() : m_isOurs(qEnvironmentVariableIsEmpty(platformVariable)) {
    if (m_isOurs)
        qputenv(platformVariable, preferredPlatforms());
}

PlatformChoice::~PlatformChoice() {
    if (m_isOurs)
        qunsetenv(platformVariable);
}

QKeySequence usableKeys(const QKeySequence& keys, WindowSystem system) {
    constexpr std::array taken{Qt::CTRL | Qt::Key_H,
                               Qt::CTRL | Qt::Key_M,
                               Qt::CTRL | Qt::Key_Space,
                               Qt::CTRL | Qt::Key_Tab,
                               Qt::CTRL | Qt::Key_QuoteLeft,
                               Qt::CTRL | Qt::SHIFT | Qt::Key_Tab,
                               Qt::CTRL | Qt::SHIFT | Qt::Key_Backtab};
    if (system != WindowSystem::Cocoa || keys.count() != 1 || std::ranges::count(taken, keys[0]) == 0)
        return keys;
    return QKeyCombination(keys[0].keyboardModifiers() ^ (Qt::ControlModifier | Qt::MetaModifier), keys[0].key());
}

QFont fixedWidthFont() {
    // On Windows, Qt's choice is the thin Courier New. Wine has neither that nor Consolas.
    for (const QString family : {"Consolas", "DejaVu Sans Mono", "Liberation Mono"}) {
        if (windowSystem() == WindowSystem::Windows && QFontDatabase::hasFamily(family))
            return {family};
    }
    return QFontDatabase::systemFont(QFontDatabase::FixedFont);
}

} // namespace platform

#include "player/key_positions.h"

#include <QCoreApplication>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QKeySequence>

#include <algorithm>
#include <array>

namespace player {
namespace {

struct Key {
    KeyPosition position;
    /// Linux's number for the position.
    uint8_t evdev;
    /// What a US layout has there.
    Qt::Key legend;
};

constexpr auto keys = std::to_array<Key>({
    {4, 30, Qt::Key_A},
    {5, 48, Qt::Key_B},
    {6, 46, Qt::Key_C},
    {7, 32, Qt::Key_D},
    {8, 18, Qt::Key_E},
    {9, 33, Qt::Key_F},
    {10, 34, Qt::Key_G},
    {11, 35, Qt::Key_H},
    {12, 23, Qt::Key_I},
    {13, 36, Qt::Key_J},
    {14, 37, Qt::Key_K},
    {15, 38, Qt::Key_L},
    {16, 50, Qt::Key_M},
    {17, 49, Qt::Key_N},
    {18, 24, Qt::Key_O},
    {19, 25, Qt::Key_P},
    {20, 16, Qt::Key_Q},
    {21, 19, Qt::Key_R},
    {22, 31, Qt::Key_S},
    {23, 20, Qt::Key_T},
    {24, 22, Qt::Key_U},
    {25, 47, Qt::Key_V},
    {26, 17, Qt::Key_W},
    {27, 45, Qt::Key_X},
    {28, 21, Qt::Key_Y},
    {29, 44, Qt::Key_Z},
    {30, 2, Qt::Key_1},
    {31, 3, Qt::Key_2},
    {32, 4, Qt::Key_3},
    {33, 5, Qt::Key_4},
    {34, 6, Qt::Key_5},
    {35, 7, Qt::Key_6},
    {36, 8, Qt::Key_7},
    {37, 9, Qt::Key_8},
    {38, 10, Qt::Key_9},
    {39, 11, Qt::Key_0},
    {40, 28, Qt::Key_Return},
    {41, 1, Qt::Key_Escape},
    {42, 14, Qt::Key_Backspace},
    {43, 15, Qt::Key_Tab},
    {44, 57, Qt::Key_Space},
    {45, 12, Qt::Key_Minus},
    {46, 13, Qt::Key_Equal},
    {47, 26, Qt::Key_BracketLeft},
    {48, 27, Qt::Key_BracketRight},
    {49, 43, Qt::Key_Backslash},
    {51, 39, Qt::Key_Semicolon},
    {52, 40, Qt::Key_Apostrophe},
    {53, 41, Qt::Key_QuoteLeft},
    {54, 51, Qt::Key_Comma},
    {55, 52, Qt::Key_Period},
    {56, 53, Qt::Key_Slash},
    {57, 58, Qt::Key_CapsLock},
    {58, 59, Qt::Key_F1},
    {59, 60, Qt::Key_F2},
    {60, 61, Qt::Key_F3},
    {61, 62, Qt::Key_F4},
    {62, 63, Qt::Key_F5},
    {63, 64, Qt::Key_F6},
    {64, 65, Qt::Key_F7},
    {65, 66, Qt::Key_F8},
    {66, 67, Qt::Key_F9},
    {67, 68, Qt::Key_F10},
    {68, 87, Qt::Key_F11},
    {69, 88, Qt::Key_F12},
    {73, 110, Qt::Key_Insert},
    {74, 102, Qt::Key_Home},
    {75, 104, Qt::Key_PageUp},
    {76, 111, Qt::Key_Delete},
    {77, 107, Qt::Key_End},
    {78, 109, Qt::Key_PageDown},
    {79, 106, Qt::Key_Right},
    {80, 105, Qt::Key_Left},
    {81, 108, Qt::Key_Down},
    {82, 103, Qt::Key_Up},
    {84, 98, Qt::Key_Slash},
    {85, 55, Qt::Key_Asterisk},
    {86, 74, Qt::Key_Minus},
    {87, 78, Qt::Key_Plus},
    {88, 96, Qt::Key_Enter},
    {89, 79, Qt::Key_1},
    {90, 80, Qt::Key_2},
    {91, 81, Qt::Key_3},
    {92, 75, Qt::Key_4},
    {93, 76, Qt::Key_5},
    {94, 77, Qt::Key_6},
    {95, 71, Qt::Key_7},
    {96, 72, Qt::Key_8},
    {97, 73, Qt::Key_9},
    {98, 82, Qt::Key_0},
    {99, 83, Qt::Key_Period},
    {100, 86, Qt::Key_Less},
    {224, 29, Qt::Key_Control},
    {225, 42, Qt::Key_Shift},
    {226, 56, Qt::Key_Alt},
    {227, 125, Qt::Key_Meta},
    {228, 97, Qt::Key_Control},
    {229, 54, Qt::Key_Shift},
    {230, 100, Qt::Key_Alt},
    {231, 126, Qt::Key_Meta},
});

constexpr KeyPosition firstKeypadKey = 84, lastKeypadKey = 99, firstLeftModifier = 224, firstRightModifier = 228;

/// X11 and Wayland both number keys as Linux does, plus this.
constexpr quint32 xkbOffset = 8;

bool hasXkbCodes() {
    const QString platform = QGuiApplication::platformName();
    return platform == "xcb" || platform.startsWith("wayland");
}

} // namespace

KeyPosition positionOf(const QKeyEvent& event) {
    const quint32 code = event.nativeScanCode();
    const auto* key = code > xkbOffset && hasXkbCodes() ? std::ranges::find(keys, code - xkbOffset, &Key::evdev)
                                                        : std::ranges::find(keys, event.key(), &Key::legend);
    return key == keys.end() ? 0 : key->position;
}

QString nameOf(KeyPosition position) {
    const auto* key = std::ranges::find(keys, position, &Key::position);
    if (key == keys.end())
        return QString::number(position);
    QString name = QKeySequence(key->legend).toString(QKeySequence::NativeText);
    if (position >= firstRightModifier)
        return QCoreApplication::translate("player::Keys", "Right %1").arg(name);
    if (position >= firstLeftModifier)
        return QCoreApplication::translate("player::Keys", "Left %1").arg(name);
    if (position >= firstKeypadKey && position <= lastKeypadKey)
        return QCoreApplication::translate("player::Keys", "Keypad %1").arg(name);
    return name;
}

} // namespace player

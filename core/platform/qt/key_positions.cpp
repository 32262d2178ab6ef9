#include "platform/qt/key_positions.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QKeySequence>

#include <algorithm>
#include <array>

namespace platform {
namespace {

struct Key {
    KeyPosition position;
    /// Linux's, Windows's and macOS's numbers for the position.
    uint8_t evdev;
    uint16_t scanCode;
    uint8_t virtualKey;
    /// What a US layout has there.
    Qt::Key legend;
};

constexpr auto keys = std::to_array<Key>({
    {4, 30, 0x1e, 0, Qt::Key_A},
    {5, 48, 0x30, 11, Qt::Key_B},
    {6, 46, 0x2e, 8, Qt::Key_C},
    {7, 32, 0x20, 2, Qt::Key_D},
    {8, 18, 0x12, 14, Qt::Key_E},
    {9, 33, 0x21, 3, Qt::Key_F},
    {10, 34, 0x22, 5, Qt::Key_G},
    {11, 35, 0x23, 4, Qt::Key_H},
    {12, 23, 0x17, 34, Qt::Key_I},
    {13, 36, 0x24, 38, Qt::Key_J},
    {14, 37, 0x25, 40, Qt::Key_K},
    {15, 38, 0x26, 37, Qt::Key_L},
    {16, 50, 0x32, 46, Qt::Key_M},
    {17, 49, 0x31, 45, Qt::Key_N},
    {18, 24, 0x18, 31, Qt::Key_O},
    {19, 25, 0x19, 35, Qt::Key_P},
    {20, 16, 0x10, 12, Qt::Key_Q},
    {21, 19, 0x13, 15, Qt::Key_R},
    {22, 31, 0x1f, 1, Qt::Key_S},
    {23, 20, 0x14, 17, Qt::Key_T},
    {24, 22, 0x16, 32, Qt::Key_U},
    {25, 47, 0x2f, 9, Qt::Key_V},
    {26, 17, 0x11, 13, Qt::Key_W},
    {27, 45, 0x2d, 7, Qt::Key_X},
    {28, 21, 0x15, 16, Qt::Key_Y},
    {29, 44, 0x2c, 6, Qt::Key_Z},
    {30, 2, 0x02, 18, Qt::Key_1},
    {31, 3, 0x03, 19, Qt::Key_2},
    {32, 4, 0x04, 20, Qt::Key_3},
    {33, 5, 0x05, 21, Qt::Key_4},
    {34, 6, 0x06, 23, Qt::Key_5},
    {35, 7, 0x07, 22, Qt::Key_6},
    {36, 8, 0x08, 26, Qt::Key_7},
    {37, 9, 0x09, 28, Qt::Key_8},
    {38, 10, 0x0a, 25, Qt::Key_9},
    {39, 11, 0x0b, 29, Qt::Key_0},
    {40, 28, 0x1c, 36, Qt::Key_Return},
    {41, 1, 0x01, 53, Qt::Key_Escape},
    {42, 14, 0x0e, 51, Qt::Key_Backspace},
    {43, 15, 0x0f, 48, Qt::Key_Tab},
    {44, 57, 0x39, 49, Qt::Key_Space},
    {45, 12, 0x0c, 27, Qt::Key_Minus},
    {46, 13, 0x0d, 24, Qt::Key_Equal},
    {47, 26, 0x1a, 33, Qt::Key_BracketLeft},
    {48, 27, 0x1b, 30, Qt::Key_BracketRight},
    {49, 43, 0x2b, 42, Qt::Key_Backslash},
    {51, 39, 0x27, 41, Qt::Key_Semicolon},
    {52, 40, 0x28, 39, Qt::Key_Apostrophe},
    {53, 41, 0x29, 50, Qt::Key_QuoteLeft},
    {54, 51, 0x33, 43, Qt::Key_Comma},
    {55, 52, 0x34, 47, Qt::Key_Period},
    {56, 53, 0x35, 44, Qt::Key_Slash},
    {57, 58, 0x3a, 57, Qt::Key_CapsLock},
    {58, 59, 0x3b, 122, Qt::Key_F1},
    {59, 60, 0x3c, 120, Qt::Key_F2},
    {60, 61, 0x3d, 99, Qt::Key_F3},
    {61, 62, 0x3e, 118, Qt::Key_F4},
    {62, 63, 0x3f, 96, Qt::Key_F5},
    {63, 64, 0x40, 97, Qt::Key_F6},
    {64, 65, 0x41, 98, Qt::Key_F7},
    {65, 66, 0x42, 100, Qt::Key_F8},
    {66, 67, 0x43, 101, Qt::Key_F9},
    {67, 68, 0x44, 109, Qt::Key_F10},
    {68, 87, 0x57, 103, Qt::Key_F11},
    {69, 88, 0x58, 111, Qt::Key_F12},
    {73, 110, 0xe052, 114, Qt::Key_Insert},
    {74, 102, 0xe047, 115, Qt::Key_Home},
    {75, 104, 0xe049, 116, Qt::Key_PageUp},
    {76, 111, 0xe053, 117, Qt::Key_Delete},
    {77, 107, 0xe04f, 119, Qt::Key_End},
    {78, 109, 0xe051, 121, Qt::Key_PageDown},
    {79, 106, 0xe04d, 124, Qt::Key_Right},
    {80, 105, 0xe04b, 123, Qt::Key_Left},
    {81, 108, 0xe050, 125, Qt::Key_Down},
    {82, 103, 0xe048, 126, Qt::Key_Up},
    {84, 98, 0xe035, 75, Qt::Key_Slash},
    {85, 55, 0x37, 67, Qt::Key_Asterisk},
    {86, 74, 0x4a, 78, Qt::Key_Minus},
    {87, 78, 0x4e, 69, Qt::Key_Plus},
    {88, 96, 0xe01c, 76, Qt::Key_Enter},
    {89, 79, 0x4f, 83, Qt::Key_1},
    {90, 80, 0x50, 84, Qt::Key_2},
    {91, 81, 0x51, 85, Qt::Key_3},
    {92, 75, 0x4b, 86, Qt::Key_4},
    {93, 76, 0x4c, 87, Qt::Key_5},
    {94, 77, 0x4d, 88, Qt::Key_6},
    {95, 71, 0x47, 89, Qt::Key_7},
    {96, 72, 0x48, 91, Qt::Key_8},
    {97, 73, 0x49, 92, Qt::Key_9},
    {98, 82, 0x52, 82, Qt::Key_0},
    {99, 83, 0x53, 65, Qt::Key_Period},
    {100, 86, 0x56, 10, Qt::Key_Less},
    {224, 29, 0x1d, 59, Qt::Key_Control},
    {225, 42, 0x2a, 56, Qt::Key_Shift},
    {226, 56, 0x38, 58, Qt::Key_Alt},
    {227, 125, 0xe05b, 55, Qt::Key_Meta},
    {228, 97, 0xe01d, 62, Qt::Key_Control},
    {229, 54, 0x36, 60, Qt::Key_Shift},
    {230, 100, 0xe038, 61, Qt::Key_Alt},
    {231, 126, 0xe05c, 54, Qt::Key_Meta},
});

constexpr KeyPosition firstKeypadKey = 84, lastKeypadKey = 99, firstLeftModifier = 224, firstRightModifier = 228;

/// X11 and Wayland both number keys as Linux does, plus this.
constexpr quint32 xkbOffset = 8;

const Key* keyOf(const QKeyEvent& event, WindowSystem system) {
    const quint32 code = event.nativeScanCode();
    if ((system == WindowSystem::X11 || system == WindowSystem::Wayland) && code > xkbOffset)
        return std::ranges::find(keys, code - xkbOffset, &Key::evdev);
    if (system == WindowSystem::Windows && code != 0)
        return std::ranges::find(keys, code, &Key::scanCode);
    // There A is number 0. An event from a real key is told from a made-up one by its modifiers' flags.
    if (system == WindowSystem::Cocoa && (event.nativeVirtualKey() != 0 || event.nativeModifiers() != 0))
        return std::ranges::find(keys, event.nativeVirtualKey(), &Key::virtualKey);
    return std::ranges::find(keys, event.key(), &Key::legend);
}

} // namespace

KeyPosition positionOf(const QKeyEvent& event, WindowSystem system) {
    const Key* const key = keyOf(event, system);
    return key == keys.end() ? 0 : key->position;
}

QString nameOf(KeyPosition position) {
    const auto* key = std::ranges::find(keys, position, &Key::position);
    if (key == keys.end())
        return QString::number(position);
    QString name = QKeySequence(key->legend).toString(QKeySequence::NativeText);
    if (position >= firstRightModifier)
        return QCoreApplication::translate("platform::Keys", "Right %1").arg(name);
    if (position >= firstLeftModifier)
        return QCoreApplication::translate("platform::Keys", "Left %1").arg(name);
    if (position >= firstKeypadKey && position <= lastKeypadKey)
        return QCoreApplication::translate("platform::Keys", "Keypad %1").arg(name);
    return name;
}

} // namespace platform

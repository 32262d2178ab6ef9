#pragma once

#include "player/gamepads.h"
#include "player/key_bindings.h"

#include <QPoint>

class QKeyEvent;
class QMouseEvent;

namespace player {

class GameView;
class Player;

/// Passes to the player what happens in its view, and on the gamepads.
class GameInput : public QObject {
    Q_OBJECT

public:
    static constexpr qint64 largestDroppedFile = 4 << 20;
    static constexpr int largestDroppedImage = 1024;

    GameInput(Player& player, GameView& view);

    const KeyBindings& bindings() const { return m_bindings; }
    void setBindings(const KeyBindings& bindings) { m_bindings = bindings; }
    bool isPointerLocked() const { return m_locked; }
    /// Shift+Esc then does what Esc otherwise does.
    bool givesEscapeToCart() const { return m_cartReadsKeyboard && !m_locked; }

signals:
    /// The player has asked to leave the game.
    void escaped();
    /// Where the keyboard and the mouse go may be different.
    void focusChanged();
    /// A cart dropped on the game is for the studio to open.
    void cartDropped(const QString& path);
    /// Plain text.
    void noticed(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Sends what is held now, along with `events`.
    void send(console::Input events = {});
    /// Whether a key goes to the cart, although the studio may have a command on it.
    bool takesFromStudio(const QKeyEvent& event);
    void pressKey(const QKeyEvent& event);
    void moveMouse(const QMouseEvent& event);
    void drop(const QString& path);
    void followFrame();
    void updatePointer();
    QPoint lockPoint() const;

    Player& m_player;
    GameView& m_view;
    KeyBindings m_bindings;
    Gamepads m_gamepads;
    std::bitset<256> m_keys;
    console::Mouse m_mouse;
    int m_wheel = 0;
    bool m_locked = false;
    bool m_cartReadsKeyboard = false;
    /// Where the pointer was last seen while locked, on the desktop.
    QPoint m_pointer;
};

} // namespace player

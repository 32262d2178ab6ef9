#pragma once

#include "player/key_bindings.h"

#include <QObject>
#include <QTimer>

struct SDL_Gamepad;

namespace player {

/// Gamepads, through SDL. Each one plugged in takes the first free player, and keeps it until it is unplugged.
class Gamepads : public QObject {
    Q_OBJECT

public:
    Gamepads();
    ~Gamepads() override;

    /// SDL is started the first time that this is true.
    void setPolling(bool polling);
    const Buttons& buttons() const { return m_buttons; }

signals:
    void buttonsChanged();
    /// Players count from 0.
    void plugged(const QString& name, int player);
    void unplugged(int player);

private:
    void poll();
    void plug(uint32_t id);
    void unplug(uint32_t id);

    QTimer m_timer;
    bool m_started = false;
    std::array<SDL_Gamepad*, console::playerCount> m_pads{};
    Buttons m_buttons{};
};

} // namespace player

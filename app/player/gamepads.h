#pragma once

#include "pads/pad_set.h"
#include "player/key_bindings.h"

#include <QObject>
#include <QTimer>

namespace player {

/// Polls the gamepads for the studio.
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
    /// Empty until SDL is started.
    std::optional<pads::PadSet> m_pads;
    Buttons m_buttons{};
};

} // namespace player

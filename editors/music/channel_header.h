#pragma once

#include "sound/context.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QToolButton;

namespace sound {
class NumberBox;
}

namespace music {

/// Says which sfx a channel of the open pattern plays, and whether it is heard.
class ChannelHeader : public QWidget {
    Q_OBJECT

public:
    ChannelHeader(sound::SoundContext& context, int channel);

    void refresh();
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void makeCurrent();

    sound::SoundContext& m_context;
    int m_channel;
    QCheckBox* m_on;
    sound::NumberBox* m_sfx;
    QToolButton *m_open, *m_shared, *m_mute, *m_solo;
    QLabel* m_name;
};

} // namespace music

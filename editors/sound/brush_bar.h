#pragma once

#include "sound/context.h"

#include <QWidget>

class QButtonGroup;
class QToolButton;

namespace sound {

/// Chooses the instrument, volume and effect of new notes, and gives them to those that are selected.
class BrushBar : public QWidget {
    Q_OBJECT

public:
    explicit BrushBar(SoundContext& context);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void choose(const audio::Note& from, int parts);
    void refresh();

    SoundContext& m_context;
    QButtonGroup *m_instruments, *m_volumes, *m_effects;
    QToolButton* m_custom;
    QList<QIcon> m_waveIcons;
};

/// The icon that stands for an effect.
QIcon effectIcon(audio::Effect effect);

} // namespace sound

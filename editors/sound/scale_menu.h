#pragma once

#include "sound/sound_model.h"

#include <QMenu>

class QToolButton;

namespace sound {

/// Chooses the scale that notes snap to: by name, note by note, or by moving or inverting it.
class ScaleMenu : public QMenu {
    Q_OBJECT

public:
    ScaleMenu(SoundModel& model, QWidget* parent);

    /// Such as "C minor pentatonic".
    QString scaleName() const;

private:
    QWidget* newKeyboard();
    void setScale(audio::Scale scale);
    void refresh();

    SoundModel& m_model;
    int m_root = 0;
    QList<QToolButton*> m_keys;
};

} // namespace sound

#pragma once

#include "sound/context.h"

#include <QThreadPool>

namespace studio {

/// Imports MIDI, and exports WAV and MIDI. The model hears how it went.
class SoundFiles : public QObject {
    Q_OBJECT

public:
    /// `parent` is also that of the dialogs.
    SoundFiles(sound::SoundContext& context, QWidget* parent);

    void importMidi();
    void exportSound(bool isMidi);

private:
    QString folder() const;

    sound::SoundContext& m_context;
    QWidget* m_dialogParent;
    /// Last, so that an export ends before the rest goes.
    QThreadPool m_pool;
};

} // namespace studio

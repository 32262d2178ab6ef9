#pragma once

#include "audio/editing/midi_song.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QSpinBox;

namespace sound {
class SoundModel;
}

namespace music {

/// Lets the user fit a MIDI song to four channels, and shows what would be lost, before anything changes.
class MidiImportDialog : public QDialog {
    Q_OBJECT

public:
    MidiImportDialog(const sound::SoundModel& model, audio::MidiSong song, QWidget* parent);

    const audio::Clip& clip() const { return m_fit.clip; }
    int firstPattern() const;
    /// Of the part that each channel plays.
    QStringList channelNames() const;

private:
    QComboBox* newPartBox(int channel, int part);
    QComboBox* newWaveformBox(int channel);
    void refit();
    QString summary() const;

    const sound::SoundModel& m_model;
    audio::MidiSong m_song;
    audio::MidiFit m_fit;
    QList<QComboBox*> m_parts, m_waveforms;
    QSpinBox *m_beatRows, *m_transpose, *m_firstPattern;
    QWidget* m_picture;
    QLabel* m_summary;
    QPushButton* m_import = nullptr;
};

} // namespace music

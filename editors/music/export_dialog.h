#pragma once

#include "sound/sound_model.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QSpinBox;

namespace music {

/// Asks what to export and how often its loop is played, and says how long that will be.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    struct Choice {
        sound::Kind kind;
        int number, turns;
        /// Each sfx that has notes, to a file of its own.
        bool isEverySfx;
        /// Each channel of the song, likewise.
        bool isEveryChannel;
    };

    /// MIDI holds only songs.
    ExportDialog(const sound::SoundModel& model, bool isMidi, QWidget* parent);

    Choice choice() const;

private:
    void chooseNumber();
    void refresh();

    const sound::SoundModel& m_model;
    QComboBox* m_what;
    QSpinBox *m_number, *m_turns;
    QLabel* m_length;
    QPushButton* m_export = nullptr;
};

} // namespace music

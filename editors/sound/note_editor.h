#pragma once

#include "sound/playback.h"

#include <QCoreApplication>

class QMimeData;

namespace sound {

/// Changes the notes at the cursor, or those that are selected.
class NoteEditor {
    Q_DECLARE_TR_FUNCTIONS(sound::NoteEditor)

public:
    using Change = std::function<void(audio::Rows&)>;

    NoteEditor(SoundModel& model, Cursor& cursor, Playback& playback)
        : m_model(model), m_cursor(cursor), m_playback(playback) {}

    /// Silence for a channel that is off.
    audio::Rows rows(int lane) const;
    /// A channel that is off is turned on if it gains a note.
    bool editLane(const QString& stepName, int lane, const Change& change, int gesture = 0);
    /// Lets a note be heard, unless it is silent.
    void audition(int lane, int row);
    /// The brush's note at that pitch, moved into the scale if the brush snaps or Ctrl is held, but not both.
    audio::Note brushed(int pitch, Qt::KeyboardModifiers modifiers = {}) const;

    /// Gives the selected notes those parts of `from`; with `everyRow`, all the notes of their lanes.
    void setParts(const audio::Note& from, int parts, bool everyRow = false);
    /// As typed into the cursor's field, which is not the first.
    void typeDigit(int digit);
    void clear();
    /// Without a selection, clears the cursor's note, or else the one before.
    void backspace();
    void insertRows();
    void removeRows();
    void transpose(int semitones);
    void interpolate();
    void snapToScale();

    void copy() const;
    /// False if the clipboard holds no notes.
    bool paste(const QMimeData& clipboard);

private:
    using LaneChange = std::function<void(int lane, audio::Rows&)>;

    bool editLanes(const QString& stepName, IndexSpan lanes, const LaneChange& change, int gesture = 0);
    bool editSelection(const QString& stepName, const std::function<void(std::span<audio::Note>)>& change);

    SoundModel& m_model;
    Cursor& m_cursor;
    Playback& m_playback;
};

} // namespace sound

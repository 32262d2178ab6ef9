#pragma once

#include "sound/note_editor.h"

class QKeyEvent;

namespace sound {

/// Turns keys, the computer's or a MIDI keyboard's, into notes: step by step at the cursor, or live at the playhead.
class NoteEntry : public QObject {
    Q_OBJECT

public:
    /// A key's USB usage id, which tells its place whatever the layout.
    using PositionOf = std::function<int(const QKeyEvent&)>;

    NoteEntry(SoundModel& model, Cursor& cursor, Playback& playback, NoteEditor& editor, PositionOf positionOf);

    /// Whether press() would take the key, which must then not act as a shortcut.
    bool wants(const QKeyEvent& event) const;
    bool press(const QKeyEvent& event);
    void release(const QKeyEvent& event);
    void releaseAll() { m_held.reset(); }

    /// As MIDI counts them; a velocity of 0 lets the key go.
    void midiNote(int key, int velocity);

private:
    /// A note that is being recorded, and goes on for as long as its key is down.
    struct Held {
        int key;
        audio::Note note;
        /// Where the playhead was last seen.
        int playedRow;
    };

    std::optional<int> semitonesOf(const QKeyEvent& event) const;
    std::optional<int> digitOf(const QKeyEvent& event) const;
    void enter(int key, const audio::Note& note);
    std::optional<int> liveRow(bool nearest) const;
    bool record(int row, const audio::Note& note);
    void sustain();

    SoundModel& m_model;
    Cursor& m_cursor;
    Playback& m_playback;
    NoteEditor& m_editor;
    PositionOf m_positionOf;
    std::optional<Held> m_held;
    /// All that is recorded between a start and a stop is one undo step.
    int m_take = 0;
};

} // namespace sound

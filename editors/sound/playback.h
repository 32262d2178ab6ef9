#pragma once

#include "audio/editing/preview.h"
#include "sound/cursor.h"

#include <QTimer>

namespace sound {

/// Plays what the editors have open, and tells them where it has got to. Something else must render the preview.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback(SoundModel& model, const Cursor& cursor);

    audio::Preview& preview() { return m_preview; }
    /// As of the last frame.
    const audio::Preview::Place& place() const { return m_place; }
    bool isPlaying() const { return m_place.playing; }
    /// How far into its sfx a lane of the open page is, if it is being played.
    std::optional<int> tickIn(int lane) const;

    /// Starts the open sfx or pattern at a row of the cursor's lane, or stops.
    void toggle(int row = 0);
    void playSfx(int sfx, int row = 0);
    void stop();
    void playNote(int sfx, int row);
    /// A note that is in no sfx.
    void playAlone(const audio::Note& note);

    /// Repeats the selected rows, or else the sfx or the selected patterns.
    void setLooping(bool looping);
    void setFollowing(bool following) { m_following = following; }
    bool isFollowing() const { return m_following || m_recording; }
    /// While something plays, notes go in at the playhead.
    void setRecording(bool recording) { m_recording = recording; }
    bool isRecording() const { return m_recording && tickIn(m_cursor.cell().lane); }

    bool isMuted(int channel) const { return m_muted >> channel & 1; }
    bool isSolo(int channel) const { return m_solo >> channel & 1; }
    bool isHeard(int channel) const { return m_solo ? isSolo(channel) : !isMuted(channel); }
    void toggleMute(int channel);
    void toggleSolo(int channel);

signals:
    /// Something is about to sound.
    void woke();
    /// Each frame, for as long as anything sounds.
    void advanced();
    void playingChanged(bool playing);
    void mixChanged();

private:
    int speedOf(int lane) const;
    std::optional<audio::Preview::Loop> loop() const;
    void applyMix();
    void jumpToSelection();
    void wake();
    void advance();

    SoundModel& m_model;
    const Cursor& m_cursor;
    audio::Preview m_preview;
    audio::Preview::Place m_place;
    QTimer m_frames;
    bool m_looping = false, m_following = true, m_recording = false;
    int m_muted = 0, m_solo = 0;
};

} // namespace sound

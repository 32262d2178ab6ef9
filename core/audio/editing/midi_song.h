#pragma once

#include "audio/editing/clip.h"
#include "audio/editing/midi_file.h"
#include "audio/synth/song.h"

/// From MIDI notes to patterns, and back.
namespace audio {

/// The MIDI key of pitch 0.
constexpr int lowestKey = 36;

/// Never 0.
int volumeOfVelocity(int velocity);
/// Moved by whole octaves into PICO-8's range.
int pitchOfKey(int key);

/// One part for each channel that has notes. A loop is played `turns` times. Throws cart::Error as checkSong() does.
MidiSong songAsMidi(const Bank& bank, int firstPattern, int turns);

struct MidiPlan {
    static constexpr int noPart = -1;

    /// What each channel plays. A part that has several channels can play chords.
    std::array<int, channelCount> parts{noPart, noPart, noPart, noPart};
    int beatRows = rowsPerBeat;
    int transpose = 0;
    int firstPattern = 0;
    /// For each channel, in place of the one that is most like the part's instrument.
    std::array<std::optional<int>, channelCount> waveforms{};
};

/// The busiest parts, with spare channels for chords, in the longest run of empty patterns.
MidiPlan suggestPlan(const MidiSong& song, const Bank& bank);

/// What a plan makes of a song.
struct MidiFit {
    enum class Fate { Kept, MovedOctave, NoChannel, InChord, NoPattern, NoSfx };

    struct Placed {
        int64_t row, endRow;
        int pitch;
        Fate fate;
        /// If it is heard.
        int channel = 0;
    };

    int count(Fate fate) const;

    /// As much of the song as fits; for pastePatterns().
    Clip clip;
    /// Every note of the song.
    std::vector<Placed> notes;
    int speed = 1;
    /// How many of the notes that are heard start between two rows.
    int offGrid = 0;
};

/// Uses only empty patterns, and no more sfx than are `free`.
MidiFit fitMidi(const MidiSong& song, const MidiPlan& plan, const Bank& bank, const Slots& free);

} // namespace audio

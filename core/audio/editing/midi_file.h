#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// Standard MIDI files, as far as their notes and tempo go.
namespace audio {

struct MidiNote {
    /// In the file's ticks.
    int64_t start = 0, end = 0;
    int key = 0, velocity = 0;

    bool operator==(const MidiNote&) const = default;
};

/// The notes that one track plays on one MIDI channel, in the order in which they start.
struct MidiPart {
    static constexpr int drumChannel = 9;

    /// As the file spells it, which may be any bytes.
    std::string name;
    int channel = 0;
    /// The General MIDI instrument, from 0.
    int program = 0;
    std::vector<MidiNote> notes;
};

struct MidiSong {
    int ticksPerBeat = 96;
    /// The tempo at the first note.
    int microsecondsPerBeat = 500000;
    /// How often it changes after that.
    int tempoChanges = 0;
    std::vector<MidiPart> parts;
};

constexpr int maxMidiNotes = 100000;
constexpr int maxMidiParts = 256;

/// Also reads RMID. Throws cart::Error for a file that is broken, has no notes, or is past the limits above.
MidiSong readMidi(std::string_view bytes);
/// Format 1, with a track for the tempo and one for each part.
std::string writeMidi(const MidiSong& song);

} // namespace audio

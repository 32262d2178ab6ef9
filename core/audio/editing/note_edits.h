#pragma once

#include "audio/editing/bank.h"

/// Changes to runs of notes.
namespace audio {

constexpr int octaveSize = 12;

/// Parts of a note, as the bits that Note::pack() gives them.
namespace part {
constexpr int pitch = 0x003f, instrument = 0x81c0, volume = 0x0e00, effect = 0x7000, all = 0xffff;
}

/// `note` with those parts of `from`.
constexpr Note withParts(const Note& note, const Note& from, int parts) {
    return Note::unpack((note.pack() & ~parts) | (from.pack() & parts));
}

/// Which of the twelve notes belong; C is the lowest bit.
struct Scale {
    static constexpr int everyNote = 0xfff;

    bool has(int pitch) const { return notes >> pitch % octaveSize & 1; }
    /// The nearest pitch that belongs, and the lower of two.
    int snap(int pitch) const;
    Scale transposed(int semitones) const;

    /// C minor pentatonic, as in PICO-8.
    int notes = 0b0100'1010'1001;
};

/// Of the audible notes. Throws cart::Error, and changes none, if one would leave the range.
void transpose(std::span<Note> notes, int semitones);
/// Runs pitch and volume, where `parts` has them, evenly from the first note to the last. With the pitch, silent rows
/// between them become notes.
void interpolate(std::span<Note> notes, int parts);

} // namespace audio

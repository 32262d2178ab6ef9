#include "audio/editing/note_edits.h"

#include "cart/model/error.h"

#include <cmath>

namespace audio {

int Scale::snap(int pitch) const {
    for (int distance = 0; distance < octaveSize; ++distance) {
        for (const int near : {pitch - distance, pitch + distance}) {
            if (near >= 0 && near < pitchCount && has(near))
                return near;
        }
    }
    return pitch;
}

Scale Scale::transposed(int semitones) const {
    const int up = (semitones % octaveSize + octaveSize) % octaveSize;
    return {(notes << up | notes >> (octaveSize - up)) & everyNote};
}

void transpose(std::span<Note> notes, int semitones) {
    for (const Note& note : notes) {
        if (note.volume > 0 && (note.pitch + semitones < 0 || note.pitch + semitones >= pitchCount))
            throw cart::Error(cart::Message::tr("A note would leave PICO-8's range, which is C0 to D#5."));
    }
    for (Note& note : notes)
        note.pitch += note.volume > 0 ? semitones : 0;
}

void interpolate(std::span<Note> notes, int parts) {
    if (notes.size() < 3)
        throw cart::Error(cart::Message::tr("Select three rows or more: the first and the last give the values."));
    const Note first = notes.front();
    const Note last = notes.back();
    // A silent end has no pitch to aim for.
    const Note& start = first.volume > 0 ? first : last;
    const Note& end = last.volume > 0 ? last : first;
    const bool fills = (parts & part::pitch) && start.volume > 0;
    for (size_t at = 1; at + 1 < notes.size(); ++at) {
        const double share = static_cast<double>(at) / static_cast<double>(notes.size() - 1);
        const auto between = [share](int from, int to) {
            return static_cast<int>(std::lround(from + (to - from) * share));
        };
        Note& note = notes[at];
        if (note.volume == 0 && !fills)
            continue;
        if (note.volume == 0)
            note = start;
        if (fills && first.volume > 0 && last.volume > 0)
            note.pitch = between(start.pitch, end.pitch);
        if (parts & part::volume)
            note.volume = between(first.volume, last.volume);
    }
}

} // namespace audio

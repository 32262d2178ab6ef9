#pragma once

#include "audio/synth/sound_data.h"

#include <optional>
#include <vector>

/// How patterns follow one another, and how long things last.
namespace audio {

/// The channel that sets a pattern's length.
struct Leader {
    int channel, ticks;
};

/// The first that does not loop, else the slowest; empty if every channel is off.
std::optional<Leader> leaderOf(Ram ram, const Pattern& pattern);
/// 0 if every channel is off.
int patternTicks(Ram ram, int pattern);
/// cart::layout::patternCount if the music stops.
int patternAfter(Ram ram, int pattern);

/// The row that is heard so many ticks after the sfx started. It may lie past the last.
int rowAt(const Sfx& sfx, int tick);
/// Up to the end of the last row that can be heard, or of the first turn of the loop.
int soundingTicks(const Sfx& sfx);

double secondsOf(int64_t ticks);
/// The studio counts four rows to the beat.
constexpr int rowsPerBeat = 4;
double beatsPerMinute(int speed);

/// What music() plays.
struct Song {
    Song(Ram ram, int firstPattern);

    /// The patterns as they are played, if a loop is played `turns` times.
    std::vector<int> order(int turns) const;
    int64_t ticks(Ram ram, int turns) const;

    std::vector<int> intro;
    /// Empty if the song ends.
    std::vector<int> loop;
};

/// The first of the patterns that run on into this one.
int songStart(Ram ram, int pattern);

} // namespace audio

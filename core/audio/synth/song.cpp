#include "audio/synth/song.h"

#include "audio/synth/engine.h"

namespace audio {

using cart::layout::patternCount;

std::optional<Leader> leaderOf(Ram ram, const Pattern& pattern) {
    std::optional<Leader> slowest;
    for (int channel = 0; channel < channelCount; ++channel) {
        if (!pattern.plays(channel))
            continue;
        const Sfx sfx(ram, pattern.sfx(channel));
        const Leader leader{channel, sfx.length() * sfx.speed()};
        if (!sfx.loops())
            return leader;
        if (!slowest || leader.ticks > slowest->ticks)
            slowest = leader;
    }
    return slowest;
}

int patternTicks(Ram ram, int pattern) {
    return leaderOf(ram, Pattern(ram, pattern)).value_or(Leader{}).ticks;
}

int patternAfter(Ram ram, int pattern) {
    if (Pattern(ram, pattern).stops())
        return patternCount;
    if (!Pattern(ram, pattern).loopsBack())
        return pattern + 1;
    while (pattern > 0 && !Pattern(ram, pattern).startsLoop())
        --pattern;
    return pattern;
}

int rowAt(const Sfx& sfx, int tick) {
    const int row = tick / sfx.speed();
    if (!sfx.loops() || row < sfx.loopEnd())
        return row;
    return sfx.loopStart() + (row - sfx.loopStart()) % (sfx.loopEnd() - sfx.loopStart());
}

int soundingTicks(const Sfx& sfx) {
    if (sfx.loops())
        return sfx.loopEnd() * sfx.speed();
    int rows = std::min(sfx.length(), rowCount);
    while (rows > 0 && sfx.note(rows - 1).volume == 0)
        --rows;
    return rows * sfx.speed();
}

double secondsOf(int64_t ticks) {
    return static_cast<double>(ticks) * tickSamples / sampleRate;
}

double beatsPerMinute(int speed) {
    return 60 / secondsOf(rowsPerBeat * speed);
}

Song::Song(Ram ram, int firstPattern) {
    for (int at = firstPattern; at < patternCount && patternTicks(ram, at) > 0; at = patternAfter(ram, at)) {
        if (const auto again = std::ranges::find(intro, at); again != intro.end()) {
            loop.assign(again, intro.end());
            intro.erase(again, intro.end());
            return;
        }
        intro.push_back(at);
    }
}

std::vector<int> Song::order(int turns) const {
    std::vector<int> patterns = intro;
    for (int turn = 0; turn < turns; ++turn)
        patterns.insert(patterns.end(), loop.begin(), loop.end());
    return patterns;
}

int64_t Song::ticks(Ram ram, int turns) const {
    int64_t sum = 0;
    for (const int pattern : order(turns))
        sum += patternTicks(ram, pattern);
    return sum;
}

int songStart(Ram ram, int pattern) {
    while (pattern > 0 && patternTicks(ram, pattern - 1) > 0 && patternAfter(ram, pattern - 1) == pattern)
        --pattern;
    return pattern;
}

} // namespace audio

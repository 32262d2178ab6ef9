#pragma once

#include "audio/editing/bank.h"

#include <string>
#include <vector>

/// Whole sounds as WAV files, with the very samples that a cart gives if it starts them as it boots. A loop is played
/// `turns` times. They throw cart::Error if there is nothing to hear, or more than maxMinutes.
namespace audio {

constexpr int maxMinutes = 30;
constexpr int maxTurns = 16;

std::string sfxAsWav(const Bank& bank, int sfx, int turns);
std::string songAsWav(const Bank& bank, int firstPattern, int turns);
/// One channel of that, as long as the whole.
std::string channelAsWav(const Bank& bank, int firstPattern, int turns, int channel);
/// Those in which the song has a note.
std::vector<int> channelsOfSong(const Bank& bank, int firstPattern);

/// How many ticks an export would last. They throw as above.
int64_t checkSfx(const Bank& bank, int sfx, int turns);
int64_t checkSong(const Bank& bank, int firstPattern, int turns);

} // namespace audio

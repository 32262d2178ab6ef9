#pragma once

#include "audio/bank.h"

#include <string>

/// Whole sounds as WAV files, with the very samples that a cart gives if it starts them as it boots. A loop is played
/// `turns` times. They throw cart::Error if there is nothing to hear, or more than maxMinutes.
namespace audio {

constexpr int maxMinutes = 30;
constexpr int maxTurns = 16;

std::string sfxAsWav(const Bank& bank, int sfx, int turns);
std::string songAsWav(const Bank& bank, int firstPattern, int turns);

/// Of a song that is to be exported: throws as above.
void checkSong(const Bank& bank, int firstPattern, int turns);

} // namespace audio

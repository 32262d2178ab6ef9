#pragma once

#include "audio/editing/bank.h"

#include <vector>

/// Who uses which sfx, and changes that move sfx and patterns about. What cannot be done throws cart::Error, and may
/// leave the bank half changed.
namespace audio {

std::vector<int> patternsUsing(const Bank& bank, int sfx);
/// How many channels of all patterns play it.
int timesUsed(const Bank& bank, int sfx);
/// The sfx that are the instruments of its audible notes.
Slots instrumentsOf(const Bank& bank, int sfx);
std::vector<int> sfxUsing(const Bank& bank, int instrument);

/// Those that are blank, and that neither a pattern nor a note uses.
Slots freeSlots(const Bank& bank);
/// Removes one from `free`. Those that can be instruments go last.
int takeSlot(Slots& free);

/// Gives notes that had instrument N the instrument `to[N]`.
using InstrumentMap = std::array<int, instrumentCount>;
constexpr InstrumentMap sameInstruments{0, 1, 2, 3, 4, 5, 6, 7};
void changeInstruments(Bank& bank, int sfx, const InstrumentMap& to);

/// The two change places, and every pattern and note goes on sounding as it did.
void swapSfx(Bank& bank, int first, int second);

/// Turns a channel on with a free sfx that keeps time with the pattern, or else with the pattern before.
int openChannel(Bank& bank, int pattern, int channel, Slots& free);
/// Gives the channel a copy of its sfx.
int makeUnique(Bank& bank, int pattern, int channel, Slots& free);
/// Of each pattern's leading channel. The other channels keep their ratio to it, as nearly as they can.
void setPatternSpeed(Bank& bank, int first, int count, int speed);

/// For each pattern, where it was before a change; `newPattern` if it was nowhere.
using Origins = std::array<int, patternCount>;
constexpr int newPattern = -1;

/// `to` is where the first of them ends up.
Origins movePatterns(Bank& bank, int first, int count, int to);
/// Empty ones. As many fall off the end, and those must be empty.
Origins insertPatterns(Bank& bank, int at, int count);
/// The copies follow the originals, and take over their loop-back and stop marks.
Origins duplicatePatterns(Bank& bank, int first, int count);
Origins removePatterns(Bank& bank, int first, int count);

} // namespace audio

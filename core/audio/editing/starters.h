#pragma once

#include "audio/editing/bank.h"

namespace audio {

enum class Starter { Jump, Coin, Hit, Laser, Explosion, PowerUp, Blip, Step, Win, Lose };
constexpr int starterCount = 10;

/// A sound effect of that kind. Each seed gives another, and always the same.
Record rollStarter(Starter kind, uint32_t seed);

/// Nudges the pitches and the speed of any sfx, so that it is a near relative of what it was.
void vary(Bank& bank, int sfx, uint32_t seed);

enum class Shape { Sine, Triangle, Saw, Square };

/// Makes the sfx a drawn waveform of that shape.
void drawShape(Bank& bank, int sfx, Shape shape);

} // namespace audio

#pragma once

#include "audio/editing/bank.h"

#include <string>
#include <string_view>
#include <vector>

/// Sounds and patterns on their way from one cart to another. What cannot be done throws cart::Error, and may leave
/// the bank half changed.
namespace audio {

struct Clip {
    struct Sound {
        /// The number by which the clip's patterns and notes know it.
        int index;
        Record record;
    };

    std::vector<Sound> sounds;
    std::vector<PatternBytes> patterns;
};

Clip copySfx(const Bank& bank, int sfx);
/// With the sfx that they play, and the instruments of those.
Clip copyPatterns(const Bank& bank, int first, int count);

/// PICO-8's `[sfx]` clipboard text.
std::string clipText(const Clip& clip);
/// Blanks, and text around the tags, are passed over.
Clip parseClip(std::string_view text);

/// Overwrites the sfx from `first` on.
void pasteSfx(Bank& bank, const Clip& clip, int first);
/// Overwrites the patterns from `first` on. Each sfx that the bank does not already have goes to a slot of `free`.
void pastePatterns(Bank& bank, const Clip& clip, int first, Slots free);

} // namespace audio

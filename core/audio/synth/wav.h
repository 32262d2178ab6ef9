#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

/// The console's sound as a WAV file: 22,050 Hz, mono, 16 bit.
namespace audio {

/// What stands before that many samples.
std::string wavHeader(size_t sampleCount);

inline std::string_view wavBytes(std::span<const int16_t> samples) {
    return {reinterpret_cast<const char*>(samples.data()), samples.size_bytes()};
}

} // namespace audio

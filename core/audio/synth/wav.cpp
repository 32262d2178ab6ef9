#include "audio/synth/wav.h"

#include "audio/synth/engine.h"

#include <algorithm>

namespace audio {
namespace {

std::string littleEndian(size_t value, int size) {
    std::string bytes;
    for (int at = 0; at < size; ++at)
        bytes += static_cast<char>(value >> 8 * at);
    return bytes;
}

} // namespace

std::string wavHeader(size_t sampleCount) {
    constexpr size_t headerRest = 36;
    constexpr int pcm = 1;
    constexpr int channels = 1;
    constexpr int sampleSize = 2;
    const size_t size = std::min<size_t>(sampleCount * sampleSize, UINT32_MAX - headerRest - 1);
    const std::string format = littleEndian(pcm, 2) + littleEndian(channels, 2) + littleEndian(sampleRate, 4) +
                               littleEndian(sampleRate * sampleSize, 4) + littleEndian(sampleSize, 2) +
                               littleEndian(8 * sampleSize, 2);
    return "RIFF" + littleEndian(headerRest + size, 4) + "WAVEfmt " + littleEndian(format.size(), 4) + format + "data" +
           littleEndian(size, 4);
}

} // namespace audio

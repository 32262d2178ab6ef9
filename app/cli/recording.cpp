#include "recording.h"

#include "audio/engine.h"
#include "cart/error.h"

#include <cerrno>

namespace cli {
namespace {

constexpr uint32_t headerRest = 36;
/// What a WAV file says when its length is not known, or does not fit.
constexpr size_t longest = UINT32_MAX - headerRest;

std::string littleEndian(uint32_t value, int bytes) {
    std::string text;
    for (int at = 0; at < bytes; ++at)
        text += static_cast<char>(value >> 8 * at);
    return text;
}

std::string wavHeader(size_t dataBytes) {
    const auto size = static_cast<uint32_t>(std::min(dataBytes, longest));
    const std::string integerMono = littleEndian(1, 2) + littleEndian(1, 2);
    const std::string format = integerMono + littleEndian(audio::sampleRate, 4) +
                               littleEndian(2 * audio::sampleRate, 4) + littleEndian(2, 2) + littleEndian(16, 2);
    return "RIFF" + littleEndian(headerRest + size, 4) + "WAVEfmt " + littleEndian(format.size(), 4) + format + "data" +
           littleEndian(size, 4);
}

} // namespace

Recording::Recording(std::filesystem::path path) : m_path(std::move(path)), m_file(m_path, std::ios::binary) {
    check();
}

void Recording::append(std::string_view bytes) {
    m_file << bytes;
    check();
}

void Recording::rewriteStart(std::string_view bytes) {
    if (m_file.tellp() < 0)
        return;
    m_file.seekp(0);
    m_file << bytes;
    m_file.seekp(0, std::ios::end);
    check();
}

void Recording::flush() {
    m_file.flush();
    check();
}

void Recording::check() const {
    if (!m_file)
        throw cart::Error(cart::Message::tr("%1: cannot write the file: %2")
                              .arg(m_path.string())
                              .arg(std::generic_category().message(errno)));
}

WavRecording::WavRecording(std::filesystem::path path) : m_file(std::move(path)) {
    m_file.append(wavHeader(longest));
}

void WavRecording::append(std::span<const int16_t> samples) {
    m_file.append({reinterpret_cast<const char*>(samples.data()), samples.size_bytes()});
    m_bytes += samples.size_bytes();
}

void WavRecording::flush() {
    m_file.rewriteStart(wavHeader(m_bytes));
    m_file.flush();
}

} // namespace cli

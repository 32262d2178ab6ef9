#include "recording.h"

#include "audio/wav.h"
#include "cart/error.h"

#include <cerrno>

namespace cli {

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
    // A pipe keeps this header, so it claims all the length it can.
    m_file.append(audio::wavHeader(UINT32_MAX));
}

void WavRecording::append(std::span<const int16_t> samples) {
    m_file.append(audio::wavBytes(samples));
    m_samples += samples.size();
}

void WavRecording::flush() {
    m_file.rewriteStart(audio::wavHeader(m_samples));
    m_file.flush();
}

} // namespace cli

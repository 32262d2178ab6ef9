#include "streamed_file.h"

#include "audio/synth/wav.h"
#include "cart/files/files.h"

#include <cerrno>

namespace cli {

StreamedFile::StreamedFile(std::filesystem::path path) : m_path(std::move(path)), m_file(m_path, std::ios::binary) {
    check();
}

void StreamedFile::append(std::string_view bytes) {
    m_file << bytes;
    check();
}

void StreamedFile::rewriteStart(std::string_view bytes) {
    if (m_file.tellp() < 0)
        return;
    m_file.seekp(0);
    m_file << bytes;
    m_file.seekp(0, std::ios::end);
    check();
}

void StreamedFile::flush() {
    m_file.flush();
    check();
}

void StreamedFile::check() const {
    if (!m_file)
        throw cart::unwritable(m_path, std::system_error(errno, std::generic_category()));
}

StreamedWav::StreamedWav(std::filesystem::path path) : m_file(std::move(path)) {
    // A pipe keeps this header, so it claims all the length it can.
    m_file.append(audio::wavHeader(UINT32_MAX));
}

void StreamedWav::append(std::span<const int16_t> samples) {
    m_file.append(audio::wavBytes(samples));
    m_samples += samples.size();
}

void StreamedWav::flush() {
    m_file.rewriteStart(audio::wavHeader(m_samples));
    m_file.flush();
}

} // namespace cli

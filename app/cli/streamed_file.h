#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <span>
#include <string_view>

/// Files that grow while a cart runs. They throw cart::Error if they cannot be written.
namespace cli {

class StreamedFile {
public:
    explicit StreamedFile(std::filesystem::path path);

    void append(std::string_view bytes);
    /// Replaces the first bytes, unless the file is a pipe.
    void rewriteStart(std::string_view bytes);
    void flush();

private:
    void check() const;

    std::filesystem::path m_path;
    std::ofstream m_file;
};

/// Mono, 16 bits, at the console's rate.
class StreamedWav {
public:
    explicit StreamedWav(std::filesystem::path path);

    void append(std::span<const int16_t> samples);
    /// Makes the file complete as it stands. More may follow.
    void flush();

private:
    StreamedFile m_file;
    size_t m_samples = 0;
};

} // namespace cli

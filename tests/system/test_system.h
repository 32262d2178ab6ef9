#pragma once

#include <cstdint>
#include <filesystem>

namespace test_system {

#ifdef _WIN32
constexpr bool isWindows = true;
/// The exit code after QProcess::kill().
constexpr int killedStatus = 0xf291;
#else
constexpr bool isWindows = false;
constexpr int killedStatus = 9;
#endif

/// A symbolic link. False where a program may make none: under Wine, and on Windows outside its developer mode.
bool makeLink(const std::filesystem::path& target, const std::filesystem::path& link);
/// False on Windows, which has none among files.
bool makePipe(const std::filesystem::path& path);
/// Whether two files of that folder may differ only in the case of their letters.
bool tellsCasesApart(const std::filesystem::path& folder);
bool isRunning(int process);

/// While it lives, the disk has no room for a file of more than that many bytes. Not on Windows.
class SmallDisk {
public:
    explicit SmallDisk(uint64_t bytes);
    ~SmallDisk(); // NOLINT(performance-trivially-destructible): only on Windows
    SmallDisk(const SmallDisk&) = delete;
    SmallDisk& operator=(const SmallDisk&) = delete;

private:
    [[maybe_unused]] uint64_t m_before = 0;
};

/// Holds a file open for reading, as another program would. Only Windows can keep others from writing it.
class HeldFile {
public:
    enum class Keeps { OnlyName, SecondByte, All };

    HeldFile(const std::filesystem::path& path, Keeps keeps);
    ~HeldFile();
    HeldFile(const HeldFile&) = delete;
    HeldFile& operator=(const HeldFile&) = delete;

private:
    intptr_t m_handle;
};

} // namespace test_system

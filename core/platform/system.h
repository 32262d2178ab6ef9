#pragma once

#include <ctime>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace platform {

/// This folder holds all the code that knows the operating system.

std::filesystem::path programFile();
/// Where the package has its players and examples.
std::filesystem::path sharedFolder();

enum class Purpose { Data, Settings };

/// Where the user's programs keep such files. Empty if the user has no home.
std::filesystem::path usersFolder(Purpose purpose);
/// Cartwright's own folder there, or in XDG_DATA_HOME or XDG_CONFIG_HOME if that is set.
std::filesystem::path ownFolder(Purpose purpose);

/// Empty if it is not set.
std::optional<std::string> environmentVariable(const char* name);

int processId();
bool isOutputATerminal();

/// While it lives, standard output and error pass bytes on as they are, and a terminal shows them as UTF-8.
class Utf8Output {
public:
    Utf8Output();
    ~Utf8Output(); // NOLINT(performance-trivially-destructible): on Windows it is not
    Utf8Output(const Utf8Output&) = delete;
    Utf8Output& operator=(const Utf8Output&) = delete;

private:
    /// The code page that a terminal on Windows had.
    [[maybe_unused]] unsigned m_before = 0;
};

/// Lets the window and the game go before the calling thread from now on.
void lowerThreadPriority();

/// In the user's time zone, or else in UTC.
std::tm calendarTime(bool isLocal);

/// Each system has a call of its own for this.
std::string toBase64(std::string_view bytes);
/// Blanks and line ends in it are passed over. Empty if it is damaged.
std::string fromBase64(const std::string& text);

} // namespace platform

#pragma once

#include <cstdint>
#include <ctime>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace platform {

/// This folder holds all the code that knows the operating system. For Windows, whose player needs no more, it has
/// only programFile().

std::filesystem::path programFile();

/// Cartwright's own folders among the user's. Empty if the user has no home.
std::filesystem::path dataFolder();
std::filesystem::path settingsFolder();

/// Empty if it is not set.
std::optional<std::string> environmentVariable(const char* name);

int processId();
bool isOutputATerminal();

/// Lets the window and the game go before the calling thread from now on.
void lowerThreadPriority();

/// The program and arguments that run a line as the user's terminal would.
std::vector<std::string> shellCommand(const std::string& line);
/// For a new process, before it starts its program. endProcessGroup() then ends it with all that it has started.
void leadProcessGroup();
void endProcessGroup(int64_t leader);

/// In the user's time zone, or else in UTC.
std::tm calendarTime(bool isLocal);

/// Each system has a call of its own for this.
std::string toBase64(std::string_view bytes);

} // namespace platform

#pragma once

#include "bundle/bundle.h"
#include "cart/model/message.h"
#include "ship/export_spec.h"

#include <filesystem>
#include <optional>

/// Joins a game to a ready player. `players` is the folder that has those.
namespace ship {

/// That of the package, unless CARTWRIGHT_PLAYERS names another.
std::filesystem::path playersFolder();
/// Why that target cannot be exported for now: scripts/studio is still building the players, or has failed to.
std::optional<cart::Message> whyNotReady(Target target, const std::filesystem::path& players);

/// A build from source has the players for other systems only if it was asked to.
bool lacksPlayer(Target target, const std::filesystem::path& players);

/// The copyright notices and licences of all that the target's player holds, as plain text. Every export has them.
std::string noticesOf(Target target, const std::filesystem::path& players);

/// An empty `plate` stands for our own.
std::string pageOf(const bundle::Bundle& game, const std::filesystem::path& plate,
                   const std::filesystem::path& players);
std::string zipOf(const bundle::Bundle& game, const std::filesystem::path& plate, const std::filesystem::path& players);
std::string linuxProgramOf(Target target, const bundle::Bundle& game, const std::filesystem::path& players);
std::string windowsProgramOf(const bundle::Bundle& game, const std::filesystem::path& players);

} // namespace ship

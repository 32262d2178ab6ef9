#pragma once

#include "vm/runtime/host.h"

#include <chrono>
#include <filesystem>
#include <map>
#include <set>

namespace vm {

/// A host on the file system: it reads only in the cart's folder and the data folder, and writes only in the latter.
/// What it refuses or fails to do, it reports through warn(), once.
class FolderHost : public Host {
public:
    /// For one run. Saved games, stored carts and printh() files each have an allowance of their own, so that a
    /// runaway log never costs the player a save.
    static constexpr size_t maxFiles = 64;
    static constexpr size_t maxBytes = 64 << 20;
    static constexpr size_t maxListed = 1000;

    /// `cartFolder` is empty for a cart that was not saved yet. `dataFolder` is made when first written to.
    FolderHost(std::filesystem::path cartFolder, std::filesystem::path dataFolder);

    /// Returns the game to start with: `game`, plus what cstore() wrote to it in earlier runs. From now on it also
    /// stands in for the file of its name, so it may hold edits that are not saved.
    Game begin(Game game);

    CivilTime now(bool local) override;
    std::optional<Game> loadCart(const std::string& name) override;
    void storeCart(const std::string& name, const cart::Data& data) override;
    std::vector<std::string> listCarts(const std::string& folder) override;
    std::optional<std::string> encodeCapture(std::span<const cart::Picture> pictures, int scale, bool isVideo) override;
    std::optional<std::string> readData(const std::string& name) override;
    void writeData(const std::string& name, std::string_view bytes, bool append) override;

private:
    /// The bytes that this run has left in each file.
    using Allowance = std::map<std::filesystem::path, size_t>;

    /// As its author has it, without what was stored.
    std::optional<Game> original(const std::string& name) const;
    /// With what was stored. These three take tidy names.
    std::optional<Game> cartNamed(const std::string& name);
    std::string folderAsOnDisk(const std::string& folder) const;
    std::vector<std::string> namesIn(const std::string& folder, size_t most) const;
    std::filesystem::path storePath(const std::string& name) const;
    /// False if nothing was stored.
    bool addStored(Game& game) const;
    void warnOnce(const cart::Message& message);
    /// Turns whatever `action` throws about a file into a warning.
    template <class Action>
    void attempt(Action action);

    std::filesystem::path m_cartFolder;
    std::filesystem::path m_dataFolder;
    std::optional<Game> m_first;
    /// The data of each cart's file when it was last loaded.
    std::map<std::string, cart::Data> m_loaded;
    Allowance m_saves, m_stores, m_logs;
    std::chrono::steady_clock::time_point m_nextSync;
    std::set<std::string> m_warnings;
};

/// Where running carts keep their files, for the studio and the command line alike. Empty if the user has no home.
std::filesystem::path usualDataFolder();

} // namespace vm

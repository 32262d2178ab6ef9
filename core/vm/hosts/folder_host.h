#pragma once

#include "project/cart_snapshot.h"
#include "project/cart_write.h"
#include "project/write_rules.h"
#include "vm/hosts/stored_data.h"
#include "vm/runtime/host.h"

#include <chrono>
#include <filesystem>
#include <map>
#include <set>

namespace vm {

/// A host on the file system: it reads only in the cart's folder and the data folder, and until it is told to trust
/// the cart it writes only in the latter. What it refuses or fails to do, it reports through warn(), once.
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
    /// The same for any cart. Its includes are expanded only if the game asks for it.
    void standIn(project::CartSnapshot cart);
    /// From now on printh() and cstore() write the project's own files, where the rules let them. Empty to stop that.
    void trust(std::optional<project::WriteRules> rules) { m_rules = std::move(rules); }

    CivilTime now(bool local) override;
    std::optional<Game> loadCart(const std::string& name) override;
    void storeCart(const std::string& name, const cart::Data& data) override;
    void printTo(const std::string& name, std::string_view text, bool append) override;
    bool isTrusting() const override { return m_rules.has_value(); }
    std::vector<std::string> listCarts(const std::string& folder) override;
    std::optional<std::string> encodeCapture(std::span<const cart::Picture> pictures, int scale, bool isVideo) override;
    std::optional<std::string> readData(const std::string& name) override;
    void writeData(const std::string& name, std::string_view bytes, bool append) override;

protected:
    /// Why the cart may not write that file of the project, although it is trusted.
    virtual std::optional<cart::Message> refusalOf(const project::CartWrite& write) const;
    /// Does a write that is allowed in the project. May throw cart::Error.
    virtual void writeInProject(const project::CartWrite& write);
    /// A write has gone to that file in the data folder.
    virtual void keptAside(const project::CartWrite&, const std::filesystem::path&) {}

    /// As its author has it, without what was stored. Names are tidy, here and below.
    std::optional<Game> original(const std::string& name);
    /// Null if none stands in for that cart.
    const project::CartSnapshot* snapshotOf(const std::string& name) const;
    /// Makes nothing stand in for that cart.
    void withdraw(const std::string& name);
    /// Whether the game has loaded or read it.
    bool hasUsed(const std::string& name) const { return m_loaded.contains(name); }
    /// In the carts that stand in.
    void rewriteInclude(const std::string& file, std::string_view text, bool append);
    void warnOnce(const cart::Message& message);

private:
    /// The bytes that this run has left in each file.
    using Allowance = std::map<std::filesystem::path, size_t>;
    /// Where a name that printh() was given leads.
    struct LogFile {
        std::string nameInProject;
        /// In the data folder; empty until it is needed.
        std::filesystem::path aside;
    };

    /// With what was stored.
    std::optional<Game> cartNamed(const std::string& name);
    std::string folderAsOnDisk(const std::string& folder) const;
    std::vector<std::string> namesIn(const std::string& folder, size_t most) const;
    /// Warns if it is only the rules that forbid it.
    bool mayWrite(const project::CartWrite& write);
    void storeInProject(const project::CartWrite& write);
    LogFile& logFile(const std::string& name);
    void keepData(const std::filesystem::path& path, std::string_view bytes, bool append);
    /// Turns whatever `action` throws about a file into a warning.
    template <class Action>
    void attempt(Action action);

    std::filesystem::path m_cartFolder;
    std::filesystem::path m_dataFolder;
    StoredData m_stored;
    std::optional<project::WriteRules> m_rules;
    /// What stands in for files, and as much of it as is ready to run.
    std::map<std::string, project::CartSnapshot> m_snapshots;
    std::map<std::string, Game> m_games;
    /// The carts that hold all that was stored for them.
    std::set<std::string> m_storedInProject;
    /// The data of each cart's file when it was last loaded.
    std::map<std::string, cart::Data> m_loaded;
    Allowance m_saves, m_stores, m_logs;
    std::chrono::steady_clock::time_point m_nextSync, m_nextLookUp;
    std::map<std::string, LogFile> m_logFiles;
    std::set<std::string> m_warnings;
};

/// Where running carts keep their files, for the studio and the command line alike. Empty if the user has no home.
std::filesystem::path usualDataFolder();

} // namespace vm

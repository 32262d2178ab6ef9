#pragma once

#include "vm/hosts/folder_host.h"

namespace playtest {

/// A game, and where its other carts are.
struct GameFiles {
    vm::Game game;
    /// As for vm::FolderHost. Both are only read.
    std::filesystem::path cartFolder, dataFolder;
    /// They stand in for their files.
    std::vector<project::CartSnapshot> carts{};
};

/// A host that writes nothing: what a cart saves or stores is kept in memory, and its output is dropped.
class Sandbox : public vm::FolderHost {
public:
    /// What the cart has written.
    struct Kept {
        std::map<std::string, std::string> saves;
        std::map<std::string, cart::Data> stores;
    };

    explicit Sandbox(const GameFiles& files);

    const vm::Game& firstGame() const { return m_first; }
    const std::shared_ptr<const Kept>& kept() const { return m_kept; }
    void setKept(std::shared_ptr<const Kept> kept) { m_kept = std::move(kept); }
    /// What the clock shows, from the start of a day.
    void setSeconds(int64_t seconds) { m_seconds = seconds; }

    void print(std::string_view) override {}
    void warn(const cart::Message&) override {}
    void setClipboard(std::string_view) override {}
    void setLabel(const cart::Picture&) override {}
    void setTitle(std::string_view) override {}
    void printTo(const std::string&, std::string_view, bool) override {}
    std::optional<std::string> encodeCapture(std::span<const cart::Picture>, int, bool) override {
        return std::nullopt;
    }
    vm::CivilTime now(bool local) override;
    std::optional<vm::Game> loadCart(const std::string& name) override;
    void storeCart(const std::string& name, const cart::Data& data) override;
    std::optional<std::string> readData(const std::string& name) override;
    void writeData(const std::string& name, std::string_view bytes, bool append) override;

private:
    /// Each is read once, so that a cart which is saved meanwhile stays the same.
    const std::optional<vm::Game>& cartOnDisk(const std::string& name);
    std::string nameOfStore(const std::string& name);

    vm::Game m_first;
    std::map<std::string, std::optional<vm::Game>> m_carts;
    std::shared_ptr<const Kept> m_kept = std::make_shared<const Kept>();
    int64_t m_seconds = 0;
};

} // namespace playtest

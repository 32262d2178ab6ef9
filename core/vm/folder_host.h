#pragma once

#include "vm/host.h"

#include <filesystem>

namespace vm {

/// A host on the file system: it reads only in the cart's folder and the data folder, and writes only in the latter.
class FolderHost : public Host {
public:
    /// `cartFolder` is empty for a cart that was not saved yet. `dataFolder` is made when first written to.
    FolderHost(std::filesystem::path cartFolder, std::filesystem::path dataFolder);

    CivilTime now(bool local) override;
    std::optional<Game> loadCart(const std::string& name) override;
    void storeCart(const std::string& name, const cart::Data& data) override;
    std::vector<std::string> listCarts(const std::string& folder) override;
    std::optional<std::string> readData(const std::string& name) override;
    void writeData(const std::string& name, std::string_view bytes, bool append) override;

private:
    std::filesystem::path m_cartFolder;
    std::filesystem::path m_dataFolder;
};

} // namespace vm

#pragma once

#include "cart/model/cart.h"

#include <filesystem>

namespace vm {

/// What cstore() wrote where it may not change the carts themselves, as files in the data folder. Names are tidy, and
/// from the carts' folder. Whatever fails throws cart::Error or std::filesystem::filesystem_error.
class StoredData {
public:
    static constexpr std::string_view folderName = "cstore";
    static constexpr std::string_view extension = ".cstore";

    /// `cartFolder` is empty for a cart that was not saved yet.
    StoredData(std::filesystem::path cartFolder, std::filesystem::path dataFolder)
        : m_cartFolder(std::move(cartFolder)), m_dataFolder(std::move(dataFolder)) {}

    /// Where the files for the carts in that folder are.
    std::filesystem::path folderFor(const std::string& folder) const;
    std::filesystem::path fileFor(const std::string& cart) const;
    /// The carts that have such a file, in the carts' folder itself.
    std::vector<std::string> carts() const;
    /// Lays it over the author's data. False if nothing was stored.
    bool addTo(cart::Data& data, const std::string& cart) const;

    /// What such a file holds.
    static std::string bytesOf(const cart::Data& authored, const cart::Data& stored);

private:
    std::filesystem::path m_cartFolder;
    std::filesystem::path m_dataFolder;
};

} // namespace vm

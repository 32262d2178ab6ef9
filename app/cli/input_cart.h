#pragma once

#include "cart/model/cart.h"
#include "lang/syntax/measure.h"
#include "playtest/sandbox.h"
#include "project/asset_list.h"
#include "project/output_guard.h"
#include "replay/recording.h"

#include <filesystem>

namespace cli {

/// A cart named on the command line, with its includes read.
class InputCart {
public:
    explicit InputCart(std::filesystem::path path);

    const cart::Cart& cart() const { return m_cart; }
    const lang::Source& source() const { return m_source; }
    /// Absolute.
    std::filesystem::path folder() const;

    /// With its worlds, in which a recording may start.
    vm::Game game() const;
    /// `dataFolder` may be empty, for the usual one.
    playtest::GameFiles gameFiles(const std::filesystem::path& dataFolder) const;
    project::OutputGuard outputGuard() const { return {m_path, m_source}; }

    /// Says which includes failed. True if all of the code is there.
    bool checkComplete() const;
    bool hasAssets() const { return !project::AssetList::of(m_cart.notes).paths().empty(); }
    /// Warns of each of PICO-8's limits that the code is over.
    lang::CodeSize checkSize() const;

private:
    std::filesystem::path m_path;
    cart::Cart m_cart;
    lang::Source m_source;
};

/// Where running carts keep their files: the folder that --data-dir has given, or if that is empty the usual one.
std::filesystem::path chooseDataFolder(const std::filesystem::path& given);

/// The file that --input names.
replay::Recording readRecording(const std::filesystem::path& file);

} // namespace cli

#pragma once

#include "lang/syntax/source.h"

namespace project {

/// Keeps what is made from a game off the files that the game is made from: its first cart, the carts that it loads or
/// reads, the includes of all of them, and its assets. Whatever writes a file that a user names, other than to save,
/// asks here.
class OutputGuard {
public:
    /// Only a cart may have the name of one.
    enum class Kind { Cart, Other };

    /// `cart` is empty if it was never saved.
    OutputGuard(const std::filesystem::path& cart, lang::Source source);

    /// Adds a file that the job reads, such as a plate. An empty path is ignored.
    void protect(const std::filesystem::path& file);
    /// Adds another cart, with its includes.
    void protect(const std::filesystem::path& cart, const lang::Source& source);
    bool isSource(const std::filesystem::path& out);

    /// Throws cart::Error if the file may not be written, or was claimed before.
    void claim(const std::filesystem::path& out, Kind kind = Kind::Other);
    /// Claims it, and writes it atomically.
    void write(const std::filesystem::path& out, std::string_view bytes, Kind kind = Kind::Other);

private:
    void findSources();

    std::filesystem::path m_cart;
    /// Until its files have been looked for, which is needed only if an output is there already.
    std::optional<lang::Source> m_source;
    std::vector<std::filesystem::path> m_sources;
    std::vector<std::filesystem::path> m_claimed;
};

} // namespace project

#pragma once

#include "cart/message.h"
#include "lang/diagnostic.h"

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

/// What the command line says on standard error.
namespace cli {

/// Replaces control characters, which a cart could use to command the terminal.
std::string printable(std::string_view text);

/// Makes the text printable, and adds a line end.
void say(std::string_view text);

void warn(const std::filesystem::path& cart, const cart::Message& message);

/// `file:line:column: text (tab T, line L)`. The first line counts through the whole file, as a text editor does, and
/// the second within the tab, as the studio does.
std::string describe(const std::filesystem::path& cart, const lang::Position& position, std::string_view text);

/// As describe(), for many places: it reads the start of each tab once.
class Describer {
public:
    explicit Describer(std::filesystem::path cart) : m_cart(std::move(cart)) {}

    std::string describe(const lang::Position& position, std::string_view text);

private:
    std::filesystem::path m_cart;
    std::map<std::pair<std::string, int>, std::optional<int>> m_linesBefore;
};

} // namespace cli

#include "project/place_describer.h"

#include "cart/files/cart_file.h"
#include "cart/model/error.h"
#include "cart/model/tabs.h"

#include <algorithm>

namespace project {
namespace {

using cart::Message;

/// Empty for a file that is not a cart, and so has no tabs.
std::optional<int> linesBeforeTab(const std::filesystem::path& file, size_t tab) try {
    const cart::Cart cart = cart::load(file);
    const std::vector<std::string_view> tabs = cart::splitTabs(cart.code);
    const char* const start = tabs[std::min(tab, tabs.size() - 1)].data();
    return cart::linesBeforeCode(cart) + static_cast<int>(std::count(cart.code.data(), start, '\n'));
} catch (const cart::Error&) {
    return std::nullopt;
}

} // namespace

std::string PlaceDescriber::describe(const lang::Position& position, std::string_view text) {
    const std::filesystem::path file = m_folder / (position.line == 0 ? m_cart : position.file);
    if (position.line == 0)
        return file.string() + ": " + std::string(text);
    const auto [entry, isNew] = m_linesBefore.try_emplace({position.file, position.tab});
    if (isNew)
        entry->second = linesBeforeTab(file, position.tab);
    const std::optional<int> before = entry->second;
    const std::string line = file.string() + ':' + std::to_string(before.value_or(0) + position.line) + ':' +
                             std::to_string(position.column) + ": " + std::string(text);
    return before ? Message::tr("%1 (tab %2, line %3)").arg(line).arg(position.tab).arg(position.line).text() : line;
}

} // namespace project

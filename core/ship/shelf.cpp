#include "ship/shelf.h"

#include "cart/error.h"
#include "project/named_carts.h"

namespace ship {

Shelf::Shelf(const Original& original)
    : FolderHost(original.folder, original.dataFolder),
      m_first(begin({original.name, original.cart.data, original.source})) {}

vm::Game Shelf::take(const std::string& name) {
    m_warning.reset();
    if (std::optional<vm::Game> game = loadCart(name))
        return std::move(*game);
    throw cart::Error(m_warning.value_or(cart::Message::tr("%1: there is no such cart beside this one").arg(name)));
}

std::vector<std::string> Shelf::siblings() {
    const auto open = [this](const std::string& name) {
        std::optional<vm::Game> game = loadCart(name);
        return game ? std::optional(std::pair(game->name, std::move(game->source))) : std::nullopt;
    };
    return project::namedCarts(m_first.name, m_first.source,
                               {[this](const std::string& folder) { return listCarts(folder); }, open}, maxSiblings);
}

} // namespace ship

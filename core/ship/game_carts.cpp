#include "ship/game_carts.h"

#include "cart/model/error.h"
#include "project/named_carts.h"

namespace ship {

GameCarts::GameCarts(const StartCart& startCart)
    : FolderHost(startCart.folder, startCart.dataFolder),
      m_first(begin({startCart.name, startCart.cart.data, startCart.source})) {
    for (const EditedCart& other : startCart.others)
        standIn(other.snapshot);
}

vm::Game GameCarts::take(const std::string& name) {
    m_warning.reset();
    if (std::optional<vm::Game> game = loadCart(name))
        return std::move(*game);
    throw cart::Error(m_warning.value_or(cart::Message::tr("%1: there is no such cart beside this one").arg(name)));
}

std::vector<std::string> GameCarts::siblings() {
    const auto open = [this](const std::string& name) {
        std::optional<vm::Game> game = loadCart(name);
        return game ? std::optional(std::pair(game->name, std::move(game->source))) : std::nullopt;
    };
    return project::namedCarts(m_first.name, m_first.source,
                               {[this](const std::string& folder) { return listCarts(folder); }, open}, maxSiblings);
}

} // namespace ship

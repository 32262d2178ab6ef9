#include "playtest/sandbox.h"

#include "cart/model/format.h"

namespace playtest {

Sandbox::Sandbox(const GameFiles& files) : FolderHost(files.cartFolder, files.dataFolder) {
    for (const project::CartSnapshot& cart : files.carts)
        standIn(cart);
    m_first = begin(files.game);
}

vm::CivilTime Sandbox::now(bool) {
    return {2026,
            1,
            1,
            static_cast<int>(m_seconds / 3600 % 24),
            static_cast<int>(m_seconds / 60 % 60),
            static_cast<int>(m_seconds % 60)};
}

const std::optional<vm::Game>& Sandbox::cartOnDisk(const std::string& name) {
    if (m_carts.size() > 4 * maxFiles)
        m_carts.clear();
    const auto [entry, isNew] = m_carts.try_emplace(name);
    if (isNew)
        entry->second = FolderHost::loadCart(name);
    return entry->second;
}

std::string Sandbox::nameOfStore(const std::string& name) {
    const std::optional<vm::Game>& game = cartOnDisk(name);
    return game ? game->name : cart::formatOf(name) ? name : name + ".p8";
}

std::optional<vm::Game> Sandbox::loadCart(const std::string& name) {
    std::optional<vm::Game> game = cartOnDisk(name);
    if (const auto stored = m_kept->stores.find(nameOfStore(name)); stored != m_kept->stores.end()) {
        game = game.value_or(vm::Game{stored->first, {}, {}});
        game->data = stored->second;
    }
    return game;
}

void Sandbox::storeCart(const std::string& name, const cart::Data& data) {
    const std::string full = nameOfStore(name);
    if (m_kept->stores.size() == maxFiles && !m_kept->stores.contains(full))
        return;
    Kept kept = *m_kept;
    kept.stores[full] = data;
    m_kept = std::make_shared<const Kept>(std::move(kept));
}

std::optional<std::string> Sandbox::readData(const std::string& name) {
    const auto found = m_kept->saves.find(name);
    return found == m_kept->saves.end() ? std::nullopt : std::optional(found->second);
}

void Sandbox::writeData(const std::string& name, std::string_view bytes, bool) {
    if (!name.starts_with(vm::saveFolder) || (m_kept->saves.size() == maxFiles && !m_kept->saves.contains(name)))
        return;
    Kept kept = *m_kept;
    kept.saves[name] = bytes;
    m_kept = std::make_shared<const Kept>(std::move(kept));
}

} // namespace playtest

#include "bundle/bundle_host.h"

#include "cart/model/cart_names.h"
#include "cart/model/format.h"
#include "cart/model/lines.h"

#include <algorithm>
#include <filesystem>

namespace bundle {
namespace {

std::string tidyName(std::string name) {
    std::ranges::replace(name, '\\', '/');
    const std::string tidy = std::filesystem::path(name).lexically_normal().generic_string();
    return tidy == "." ? std::string() : tidy;
}

/// FNV-1a, since keys must be the same on every platform and in every release.
std::string fingerprint(std::string_view bytes) {
    uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : bytes)
        hash = (hash ^ static_cast<uint8_t>(byte)) * 0x100000001b3;
    return std::to_string(hash);
}

/// Empty unless `name` is a file of cartdata().
std::string saveKey(const std::string& name) {
    const bool isSave =
        name.starts_with(vm::saveFolder) && name.ends_with(vm::saveEnding) &&
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-.", vm::saveFolder.size()) == std::string::npos;
    return isSave ? name.substr(vm::saveFolder.size()) : std::string();
}

} // namespace

vm::Game BundleHost::firstCart() {
    return *cartNamed(m_bundle.carts.front().name);
}

std::string BundleHost::storeKey(const std::string& name) const {
    std::string identity = m_bundle.title + '\0' + name + '\0';
    if (const auto found = std::ranges::find(m_bundle.carts, name, &Member::name); found != m_bundle.carts.end())
        identity.append(found->data.begin(), found->data.end());
    return fingerprint(identity) + ".cstore";
}

std::optional<vm::Game> BundleHost::cartNamed(const std::string& name) {
    std::optional<vm::Game> game;
    if (const auto found = std::ranges::find(m_bundle.carts, name, &Member::name); found != m_bundle.carts.end())
        game = {name, found->data, lang::Source(name, found->code)};
    if (const auto stored = recall(storeKey(name)); stored && stored->size() == cart::layout::dataSize) {
        if (!game)
            game = {name, {}, {}};
        std::ranges::copy(*stored, game->data.begin());
    }
    return game;
}

std::optional<vm::Game> BundleHost::loadCart(const std::string& name) try {
    const std::string mark = name.starts_with('#') ? "#" : "";
    const std::string tidy = tidyName(name.substr(mark.size()));
    // What only cstore() has made is in no list.
    if (auto game = cart::findWithExtension(tidy, [this](const std::string& file) { return cartNamed(file); }))
        return game;
    std::vector<std::string> names;
    std::ranges::transform(m_bundle.carts, std::back_inserter(names), &Member::name);
    const std::optional<std::string> meant = cart::cartMeant(mark + tidy, names);
    return meant ? cartNamed(*meant) : std::nullopt;
} catch (const cart::Error& error) {
    warn(error.message());
    return std::nullopt;
}

void BundleHost::storeCart(const std::string& name, const cart::Data& data) {
    std::string full = tidyName(name);
    if (!cartNamed(full) && !cart::formatOf(full))
        full += ".p8";
    keepWithinLimit(storeKey(full), std::string(data.begin(), data.end()));
}

std::vector<std::string> BundleHost::listCarts(const std::string& folder) {
    std::string start = cart::lowerCase(tidyName(folder));
    if (!start.empty() && !start.ends_with('/'))
        start += '/';
    std::set<std::string> names;
    for (const Member& cart : m_bundle.carts) {
        const size_t slash = cart.name.find('/', start.size());
        if (cart::lowerCase(cart.name).starts_with(start))
            names.insert(cart.name.substr(start.size(), slash == std::string::npos ? slash : slash + 1 - start.size()));
    }
    return {names.begin(), names.end()};
}

std::optional<std::string> BundleHost::readData(const std::string& name) {
    const std::string key = saveKey(name);
    return key.empty() ? std::nullopt : recall(key);
}

void BundleHost::writeData(const std::string& name, std::string_view bytes, bool append) {
    if (const std::string key = saveKey(name); !key.empty() && !append)
        keepWithinLimit(key, bytes.substr(0, cart::layout::dataSize));
}

void BundleHost::keepWithinLimit(const std::string& key, std::string_view bytes) {
    if (m_keys.size() < maxKeys)
        m_keys.insert(key);
    if (m_keys.contains(key))
        keep(key, bytes);
    else
        warn(cart::Message::tr("the cart has written %1 files, and may start no more").arg(maxKeys));
}

} // namespace bundle

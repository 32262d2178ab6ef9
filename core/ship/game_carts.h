#pragma once

#include "ship/export_spec.h"
#include "vm/hosts/folder_host.h"

namespace ship {

/// A game's carts, as it finds them when it runs in the studio.
class GameCarts : private vm::FolderHost {
public:
    explicit GameCarts(const StartCart& startCart);

    const vm::Game& first() const { return m_first; }
    /// Throws cart::Error if there is no such cart.
    vm::Game take(const std::string& name);
    /// As project::namedCarts() finds them, and at most maxSiblings.
    std::vector<std::string> siblings();

private:
    void print(std::string_view) override {}
    void warn(const cart::Message& message) override { m_warning = message; }
    void setClipboard(std::string_view) override {}
    void setLabel(const cart::Picture&) override {}
    void setTitle(std::string_view) override {}

    vm::Game m_first;
    std::optional<cart::Message> m_warning;
};

} // namespace ship

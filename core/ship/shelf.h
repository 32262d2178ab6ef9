#pragma once

#include "ship/order.h"
#include "vm/folder_host.h"

namespace ship {

/// A game's carts, as it finds them when it runs in the studio.
class Shelf : private vm::FolderHost {
public:
    explicit Shelf(const Original& original);

    const vm::Game& first() const { return m_first; }
    /// Throws cart::Error if there is no such cart.
    vm::Game take(const std::string& name);
    /// The other carts that the code, or the code of those, seems to load or read: in order of name, and at most
    /// maxSiblings.
    std::vector<std::string> siblings();

private:
    void print(std::string_view) override {}
    void warn(const cart::Message& message) override { m_warning = message; }
    void setClipboard(std::string_view) override {}
    void setLabel(const cart::Picture&) override {}
    void setTitle(std::string_view) override {}

    /// The carts that a name, or with `isStart` the start of a name, may mean.
    std::vector<std::string> namesLike(const std::string& text, bool isStart);

    vm::Game m_first;
    std::optional<cart::Message> m_warning;
    std::map<std::string, std::vector<std::string>> m_listings;
};

} // namespace ship

#pragma once

#include "cart/model/cart.h"
#include "console/canvas.h"

#include <string_view>
#include <type_traits>

namespace console {

/// The pause menu's entries, navigation and picture. What a choice does is up to the caller.
class PauseMenu {
public:
    static constexpr int itemCount = 5;
    static constexpr int labelLength = 16;
    static constexpr int fullVolume = 8;

    struct Choice {
        enum class Kind { None, Continue, Item, ResetCart, Breadcrumb };
        Kind kind = Kind::None;
        /// For an Item: its index, 1-5, and the argument of its callback.
        int item = 0, buttons = 0;
        /// For an Item: whether to close() the menu unless the callback returns true. Left and right leave it open.
        bool closes = false;
    };

    /// menuitem(). `index` is 1-5, and others are ignored. `ignoredButtons` are those that the item does not answer.
    void setItem(int index, std::string_view label, int ignoredButtons = 0);
    void removeItem(int index);
    bool hasItems() const { return m_items != decltype(m_items)(); }
    /// Takes the items in which `after` differs from `before`, and says whether there were any.
    bool applyDifference(const PauseMenu& before, const PauseMenu& after);
    /// Adds the entry that leads back to the previous cart; an empty label removes it.
    void setBreadcrumb(std::string_view label);
    /// For a new cart: closes the menu and removes the items. Volume and breadcrumb stay.
    void clear();

    bool isOpen() const { return m_page != Page::Closed; }
    /// `buttons` are those held now, which do nothing until they are pressed again.
    void open(int buttons);
    void close() { m_page = Page::Closed; }

    /// Takes the Buttons held in this tick, while open. Every choice but an Item closes the menu.
    Choice update(int buttons);

    /// Draws over the game's picture; give it a fresh one each time.
    void draw(cart::Picture& picture) const;
    /// Where the menu lies. stat(12) to stat(15) are its left, top, right - 1 and bottom - 1.
    Box box() const;
    /// What the player chose under "options": 0 to fullVolume.
    int volume() const { return m_isMuted ? 0 : m_volume; }

private:
    enum class Page { Closed, Main, Options };
    enum class Action { Continue, Item, Options, ResetCart, Breadcrumb, Sound, Volume, Back };

    struct Label {
        Label() = default;
        Label(std::string_view text);
        std::array<char, labelLength> characters{};
        int length = 0;

        bool operator==(const Label&) const = default;
    };

    struct Item {
        bool exists = false;
        Label label;
        int ignoredButtons = 0;

        bool operator==(const Item&) const = default;
    };

    struct Entry {
        Action action = Action::Continue;
        Label label;
        int item = 0;
    };

    struct Entries {
        std::array<Entry, itemCount + 4> list;
        int count = 0;
    };

    Entries entries() const;
    Label volumeLabel() const;
    int takePresses(int buttons);
    Choice choose(const Entry& entry, int presses);
    void turnTo(Page page);

    std::array<Item, itemCount> m_items;
    Label m_breadcrumb;
    Page m_page = Page::Closed;
    int m_selected = 0;
    int m_held = 0, m_heldTicks = 0;
    int m_volume = fullVolume;
    bool m_isMuted = false;
};

static_assert(std::is_trivially_copyable_v<PauseMenu>);

} // namespace console

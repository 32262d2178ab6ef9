#include "console/pause_menu.h"

#include "cart/model/font.h"
#include "console/input.h"

#include <string>

namespace console {
namespace {

using cart::layout::side;

constexpr int confirm = ButtonO | ButtonX | Pause;
constexpr int directions = Left | Right | Up | Down;
constexpr int repeatDelay = 30;
constexpr int repeatInterval = 8;
constexpr int entryHeight = 8;
constexpr uint8_t white = 7;
constexpr char fullBar = 16, mutedBar = 18, pointer = 23;

/// Bright colours show through the menu as dark blue, and the rest as black.
uint8_t dimmed(uint8_t colour) {
    constexpr unsigned bright = 1 << 6 | 1 << 7 | 1 << 9 | 1 << 10 | 1 << 15;
    return bright >> (colour & 15) & 1;
}

void write(cart::Picture& picture, std::string_view text, Point at) {
    for (const char character : text) {
        const auto code = static_cast<uint8_t>(character);
        cart::font::forEachPixel(code, [&](int x, int y) {
            if (at.x + x < side)
                picture[(at.y + y) * side + at.x + x] = white;
        });
        at.x += code < 16 ? 0 : cart::font::advance(code);
    }
}

} // namespace

PauseMenu::Label::Label(std::string_view text) : length(static_cast<int>(std::min<size_t>(text.size(), labelLength))) {
    std::copy_n(text.begin(), length, characters.begin());
}

void PauseMenu::setItem(int index, std::string_view label, int ignoredButtons) {
    if (index >= 1 && index <= itemCount)
        m_items[index - 1] = {true, label, ignoredButtons};
}

bool PauseMenu::applyDifference(const PauseMenu& before, const PauseMenu& after) {
    for (int at = 0; at < itemCount; ++at) {
        if (before.m_items[at] != after.m_items[at])
            m_items[at] = after.m_items[at];
    }
    return before.m_items != after.m_items;
}

void PauseMenu::removeItem(int index) {
    if (index >= 1 && index <= itemCount)
        m_items[index - 1] = {};
}

void PauseMenu::setBreadcrumb(std::string_view label) {
    m_breadcrumb = label;
}

void PauseMenu::clear() {
    m_items = {};
    close();
}

void PauseMenu::open(int buttons) {
    turnTo(Page::Main);
    m_held = buttons;
    m_heldTicks = 0;
}

PauseMenu::Choice PauseMenu::update(int buttons) {
    const int presses = takePresses(buttons);
    const Entries shown = entries();
    // A callback may have removed entries.
    m_selected = std::min(m_selected, shown.count - 1);
    m_selected = (m_selected + shown.count + (presses & Down ? 1 : 0) - (presses & Up ? 1 : 0)) % shown.count;
    if (!(presses & (confirm | Left | Right)))
        return {};
    const Choice choice = choose(shown.list[m_selected], presses);
    if (choice.kind != Choice::Kind::None && choice.kind != Choice::Kind::Item)
        close();
    return choice;
}

void PauseMenu::draw(cart::Picture& picture) const {
    const Box outer = box();
    const Box frame{outer.left + 1, outer.top + 1, outer.right - 1, outer.bottom - 1};
    const Box inner{frame.left + 1, frame.top + 1, frame.right - 1, frame.bottom - 1};
    for (int y = outer.top; y < outer.bottom; ++y) {
        for (int x = outer.left; x < outer.right; ++x) {
            uint8_t& pixel = picture[y * side + x];
            pixel = frame.contains(x, y) && !inner.contains(x, y) ? white : dimmed(pixel);
        }
    }
    const Entries shown = entries();
    for (int row = 0; row < shown.count; ++row) {
        const Label& label = shown.list[row].label;
        const bool isSelected = row == std::min(m_selected, shown.count - 1);
        const int y = frame.top + 6 + row * entryHeight;
        if (isSelected)
            write(picture, {&pointer, 1}, {frame.left + 4, y});
        write(picture, {label.characters.data(), static_cast<size_t>(label.length)},
              {frame.left + (isSelected ? 11 : 10), y});
    }
}

Box PauseMenu::box() const {
    const int reach = 5 + entries().count * entryHeight / 2;
    return {23, side / 2 - reach, 105, side / 2 + reach};
}

PauseMenu::Entries PauseMenu::entries() const {
    Entries shown;
    const auto add = [&](Action action, const Label& label, int item = 0) {
        shown.list[shown.count++] = {action, label, item};
    };
    if (m_page == Page::Options) {
        add(Action::Sound, Label(m_isMuted ? "sound:off" : "sound:on"));
        add(Action::Volume, volumeLabel());
        add(Action::Back, Label("back"));
        return shown;
    }
    add(Action::Continue, Label("continue"));
    for (int index = 1; index <= itemCount; ++index)
        if (m_items[index - 1].exists)
            add(Action::Item, m_items[index - 1].label, index);
    add(Action::Options, Label("options"));
    add(Action::ResetCart, Label("reset cart"));
    if (m_breadcrumb.length > 0)
        add(Action::Breadcrumb, m_breadcrumb);
    return shown;
}

PauseMenu::Label PauseMenu::volumeLabel() const {
    std::string text = "volume: ";
    text.append(m_volume, m_isMuted ? mutedBar : fullBar).append(fullVolume - m_volume, '-');
    return {text};
}

int PauseMenu::takePresses(int buttons) {
    const int fresh = buttons & ~m_held;
    m_heldTicks = buttons == m_held ? m_heldTicks + 1 : 0;
    m_held = buttons;
    if (m_heldTicks < repeatDelay)
        return fresh;
    m_heldTicks -= repeatInterval;
    return buttons & directions;
}

PauseMenu::Choice PauseMenu::choose(const Entry& entry, int presses) {
    using Kind = Choice::Kind;
    if (entry.action == Action::Item) {
        presses &= ~m_items[entry.item - 1].ignoredButtons;
        const int buttons = presses & confirm ? confirm : presses & (Left | Right);
        return buttons ? Choice{Kind::Item, entry.item, buttons, buttons == confirm} : Choice{};
    }
    if (entry.action == Action::Volume) {
        m_volume = std::clamp(m_volume + (presses & Right ? 1 : 0) - (presses & Left ? 1 : 0), 0, fullVolume);
        m_isMuted = m_isMuted && (presses & confirm);
    } else if (entry.action == Action::Sound) {
        m_isMuted = !m_isMuted;
    } else if (presses & confirm) {
        switch (entry.action) {
        case Action::Options: turnTo(Page::Options); break;
        case Action::Back: turnTo(Page::Main); break;
        case Action::ResetCart: return {Kind::ResetCart};
        case Action::Breadcrumb: return {Kind::Breadcrumb};
        default: return {Kind::Continue};
        }
    }
    return {};
}

void PauseMenu::turnTo(Page page) {
    m_page = page;
    m_selected = 0;
}

} // namespace console

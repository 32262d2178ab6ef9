#include "studio/game/keep_in_cart.h"

#include "common/action_registry.h"
#include "common/question.h"
#include "document/document.h"
#include "player/player.h"
#include "studio/shell/running_carts.h"

#include <QMenu>
#include <QStatusBar>

namespace studio {
namespace {

/// Of addresses, each up to its second.
using AddressRanges = QList<std::pair<int, int>>;

struct KeepInCart {
    Q_DECLARE_TR_FUNCTIONS(studio::KeepInCart)
};

/// Asks first if the game has rewritten so much that it was probably unpacking.
bool mayReplace(const cart::Data& before, const cart::Data& after, QWidget* window) {
    constexpr int plausibleBytes = 2048;
    int overwritten = 0;
    for (size_t at = 0; at < before.size(); ++at)
        overwritten += before[at] != 0 && before[at] != after[at] ? 1 : 0;
    return overwritten <= plausibleBytes ||
           common::ask(window, KeepInCart::tr("This would replace %1 bytes of the cart.").arg(overwritten),
                       KeepInCart::tr("If the game unpacks its data as it starts, it will no longer run."),
                       {{KeepInCart::tr("&Replace"), QMessageBox::AcceptRole}}) == QMessageBox::AcceptRole;
}

/// The generated include blanks the packed bytes of assets as it runs. This does so for a game that has not come that
/// far.
void blankStoredData(cart::Data& memory, const assets::StoredData& stored) {
    const auto isSame = [](char packed, uint8_t held) { return static_cast<uint8_t>(packed) == held; };
    for (const auto& [place, bytes] : stored) {
        if (!std::equal(bytes.begin(), bytes.end(), memory.begin() + place.address, isSame))
            continue;
        for (int at = place.address; at < place.end(); ++at)
            memory[at] = place.blankAt(at);
    }
}

void keepMemory(const Parts& parts, const std::string& cartName, cart::Data memory, const AddressRanges& ranges,
                const QString& step) {
    document::OpenCart* const cart = parts.runningCarts.cartNamed(cartName);
    if (!cart) {
        common::ask(&parts.workspace, KeepInCart::tr("The game has loaded %1.").arg(QString::fromStdString(cartName)),
                    KeepInCart::tr("Its memory holds that cart's art and sound, so nothing was copied into %1.")
                        .arg(parts.document.name()),
                    {});
        return;
    }
    parts.document.show(*cart);
    blankStoredData(memory, parts.runningCarts.storedDataOf(cartName));
    cart::Data data = cart->cart().data;
    for (const auto& [from, to] : ranges)
        std::copy(memory.begin() + from, memory.begin() + to, data.begin() + from);
    const bool differs = data != cart->cart().data;
    if (!mayReplace(cart->cart().data, data, &parts.workspace))
        return;
    parts.document.editData(data, {step});
    parts.statusBar.showMessage(differs ? KeepInCart::tr("Copied from the game into the cart. Undo takes it back.")
                                        : KeepInCart::tr("The game has not changed that part of the cart."),
                                noticeMilliseconds);
}

} // namespace

void addKeepInCart(const Parts& parts) {
    namespace layout = cart::layout;
    QMenu* menu = parts.menus.menu(Menus::Game)->addMenu(KeepInCart::tr("&Keep in Cart"));
    const auto add = [&](const char* id, const QString& text, const AddressRanges& ranges) {
        const auto keep = [parts, ranges, text](const std::pair<std::string, cart::Data>& answer) {
            keepMemory(parts, answer.first, answer.second, ranges, text);
        };
        menu->addAction(parts.actions.add({id, text}, parts.player.whileLoaded(), &parts.workspace, [parts, keep] {
            parts.player.ask(player::request::ReadData{}, &parts.workspace, keep);
        }));
    };
    add("live.keepSprites", KeepInCart::tr("Keep the Game's Sprites"),
        {{layout::sheet, layout::map}, {layout::flags, layout::music}});
    add("live.keepMap", KeepInCart::tr("Keep the Game's Map"), {{layout::sharedMap, layout::flags}});
    add("live.keepSound", KeepInCart::tr("Keep the Game's Sound"), {{layout::music, layout::dataSize}});
}

} // namespace studio

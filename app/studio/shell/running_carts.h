#pragma once

#include "assets/building/cart_memory.h"
#include "debug/place.h"
#include "document/project.h"
#include "player/player.h"

namespace studio {

/// Knows which of the project's carts is which in the running game, and what the game has heard of each.
class RunningCarts : public QObject {
    Q_OBJECT

public:
    using Filter = std::function<bool(document::OpenCart&)>;

    RunningCarts(document::Project& project, player::Player& player);

    /// A run that starts with that cart, and has the whole project as it is now.
    player::Launch launch(document::OpenCart& first);
    /// These give null if no game is loaded, or the project has no such cart. Names are as in vm::Game.
    document::OpenCart* first() const { return cartNamed(m_player.cartName()); }
    document::OpenCart* current() const { return cartNamed(m_player.runningCart()); }
    document::OpenCart* cartNamed(const std::string& name) const;
    /// first(), or else the start cart.
    document::OpenCart& lastStarted() const { return first() ? *first() : m_project.startCart(); }
    /// The code, as it is now, of the carts that have run.
    debug::Sources sources() const;
    /// The packed assets in the memory of one that cartNamed() knows, as the game has last heard of them.
    const assets::StoredData& storedDataOf(const std::string& name) const;

    /// What the game has not heard yet. Taking it makes it heard.
    std::vector<player::CartEdit> edits(bool withCode, const Filter& isWanted = {}) const;
    std::vector<player::CartEdit> takeEdits(bool withCode, const Filter& isWanted = {});
    /// Makes the cart's code count as not heard.
    void forgetCode(document::OpenCart* cart);
    /// `apply` makes a write of the game's in the project, which is then no live edit. `isKnown` says that the game
    /// already takes it as done.
    void takeOwnWrite(const std::function<void()>& apply, bool isKnown);

signals:
    void currentChanged();

private:
    struct Heard {
        document::OpenCart* cart;
        std::string name;
        cart::Data data;
        int codeVersion;
        /// Otherwise the game has only its file.
        bool hasSnapshot;
        bool hasRun = false;
        cart::LiveAssets assets{};
        /// The code that reads them must come with them.
        assets::StoredData stored{};
    };

    void addNewCarts();
    void followFiles();
    void followLoad();
    player::CartEdit editOf(const Heard& heard, bool withCode) const;

    document::Project& m_project;
    player::Player& m_player;
    std::filesystem::path m_folder;
    std::vector<Heard> m_heard;
    bool m_isWriting = false;
};

} // namespace studio

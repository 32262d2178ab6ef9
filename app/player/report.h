#pragma once

#include "debug/debugger.h"
#include "project/cart_snapshot.h"
#include "project/cart_write.h"
#include "project/write_rules.h"
#include "replay/ghosts.h"
#include "replay/transport.h"

#include <filesystem>

namespace player {

/// All that the console's thread needs to start a cart.
struct Launch {
    vm::Game game;
    /// Empty for a cart that was not saved yet.
    std::filesystem::path cartFolder;
    std::filesystem::path dataFolder;
    int seed = 0;
    /// Played first, as fast as it goes. Its seed counts, if it has one.
    replay::Recording recording{};
    /// It pauses once the recording has been played.
    bool pauses = false;
    /// The debugger stops there, even if it is the first line.
    std::optional<lang::Position> runTo{};
    /// The project's carts, which stand in for their files.
    std::vector<project::CartSnapshot> carts{};
    /// Set if the user trusts the project's folder.
    std::optional<project::WriteRules> trust{};
};

/// What the user has done to one cart since the game last heard of it.
struct CartEdit {
    /// As in vm::Game.
    std::string name;
    /// Only the bytes in which these differ change.
    cart::Data before{}, after{};
    /// Empty to leave the code as it is.
    std::optional<project::CodeSnapshot> code{};
    cart::LiveAssets assets{};
};

/// A write by the game to a file of its project.
struct FileWrite {
    project::CartWrite write;
    /// That of the game's first cart.
    std::filesystem::path folder;
    /// Where it went in the data folder. Empty if the game takes it as done, and the window is to do it.
    std::filesystem::path keptIn{};
    /// It went there since its name was typed as the game ran.
    bool isNewlyNamed = false;
};

enum class State { Idle, Running, Paused, Ended, Failed };

/// Where the game stands in its timeline.
struct Progress {
    replay::Tick first = 0, end = 0, now = 0;
    std::optional<replay::TickSpan> loop;
    /// Set while a replay is hurrying there.
    std::optional<replay::Tick> goal;
    /// As the timeline has them.
    int revision = 0;
    std::vector<replay::Timeline::Fork> oldFutures{};

    /// Changes whenever the game stands at another state, even at the same tick.
    std::pair<replay::Tick, int> moment() const { return {now, revision}; }
};

struct Frame {
    cart::Picture picture{};
    bool usesDevkit = false;
    bool wantsPointerLock = false;
    bool readsKeyboard = false;
    /// As Machine has them.
    std::array<uint8_t, 16> palette{};
    std::optional<console::Point> mapView{};
    /// Of a loop.
    std::shared_ptr<const replay::Ghosts> ghosts{};
    std::array<uint8_t, 16> screenPalette{};
    /// As Machine has it.
    uint32_t level = 0;

    bool operator==(const Frame&) const = default;
};

/// What happened since the UI last looked. Its size is bounded, however long ago that was.
struct Report {
    std::shared_ptr<const Frame> frame;
    std::optional<vm::FrameCost> cost;
    /// The newest part of what was printed, as UTF-8.
    std::string output;
    bool outputCut = false;
    /// The newest that log points have logged.
    std::vector<debug::LogRow> logs;
    bool logsCut = false;
    std::vector<cart::Message> warnings;
    std::optional<std::string> clipboard;
    std::optional<std::string> title;
    std::optional<cart::Picture> label;
    /// The cart in the slot.
    std::optional<std::string> cart;
    /// One for each file, since a later write is taken into an earlier one.
    std::vector<FileWrite> writes;
    std::optional<vm::Fault> fault;
    std::optional<replay::EditOutcome> edit;
    std::optional<State> state;
    /// What the exception said that has ended the session: a fault of ours or of the machine, and not of the cart.
    std::optional<std::string> breakdown;
    std::optional<Progress> progress;
    /// Of the last half second, while profiling is on.
    std::shared_ptr<const debug::Profile> profile;
    /// Set when the debugger has stopped the game, and null when it has let it go on.
    std::optional<std::shared_ptr<const debug::Stop>> stop;

    void print(std::string_view text);
    void log(debug::LogRow row);
    void warn(const cart::Message& message);
    void add(const FileWrite& write);
    /// Adds what happened after this.
    void append(Report later);
};

} // namespace player

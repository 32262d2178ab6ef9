#pragma once

#include "vm/live/counterparts.h"
#include "vm/live/main_loop.h"

#include <set>

namespace vm {

/// All that an edit can change about a start of the running cart.
struct StartConditions {
    std::shared_ptr<const Program> program;
    /// With what cstore() had written to the cart by then.
    std::shared_ptr<const cart::Data> data;
    /// The data of the carts that have been edited since, as their author has it, for reload().
    std::map<std::string, std::shared_ptr<const cart::Data>> editedCarts;
};

/// What the top level and _init of a cart came to, when they were run unseen up to the main loop.
struct StartUp {
    enum class Outcome { ReachedLoop, Failed, Ended, TookTooLong };

    StartConditions conditions;
    /// Empty if that code has no such loop.
    std::optional<MainLoop::Place> loop;
    Outcome outcome = Outcome::TookTooLong;
    std::optional<Fault> fault;
    int ticks = 0;
    int64_t cycles = 0;
    std::set<std::string> cartsRead;
    /// By routine.
    std::vector<bool> hasRun;

    /// The rest is as it reached the loop.
    HeapImage heap;
    uint32_t lastSerial = 0;
    ByteState state;
    SaveSlot saveSlot;
    std::vector<BorrowedData> borrowed;
    UnpackedBlocks unpacked;
    EnteredLevel level;

    /// Whether it would come to the same under those conditions, since no code that it ran and no data differs.
    bool standsFor(const StartConditions& other, const MainLoop& mainLoop) const;
};

/// The start-up that the running game agrees with, but for what play has done.
struct Baseline {
    std::shared_ptr<const StartUp> startUp;
    /// The latest that it stands for.
    StartConditions conditions;
    std::shared_ptr<const LiveSerials> serials;
    /// The tick in which the running game came to its main loop.
    int64_t endTick = 0;
};

} // namespace vm

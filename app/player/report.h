#pragma once

#include "vm/machine.h"

#include <filesystem>

namespace player {

/// All that the console's thread needs to start a cart.
struct Launch {
    std::string name;
    cart::Cart cart;
    /// Empty for a cart that was not saved yet.
    std::filesystem::path cartFolder;
    std::filesystem::path dataFolder;
    int seed = 0;
};

struct Frame {
    cart::Picture picture{};
    bool usesDevkit = false;
    bool wantsPointerLock = false;

    bool operator==(const Frame&) const = default;
};

/// What happened since the UI last looked. Its size is bounded, however long ago that was.
struct Report {
    std::shared_ptr<const Frame> frame;
    std::optional<vm::FrameCost> cost;
    /// The newest part of what was printed, as UTF-8.
    std::string output;
    bool outputCut = false;
    std::vector<cart::Message> warnings;
    std::optional<std::string> clipboard;
    std::optional<std::string> title;
    std::optional<cart::Picture> label;
    std::optional<vm::Fault> fault;
    bool ended = false;

    void print(std::string_view text);
    void warn(const cart::Message& message);
    /// Adds what happened after this.
    void append(Report later);
};

} // namespace player

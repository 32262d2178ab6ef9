#pragma once

#include "replay/recording.h"
#include "vm/machine/machine.h"

#include <QString>

#include <filesystem>

namespace reference {

/// All that a cart put out as it ran, with seed 0 and an empty data folder.
struct Played {
    QString printed;
    /// Empty unless it stopped with an error.
    QString fault;
    /// The CRC-32 of each tick's picture, a byte a pixel.
    std::vector<uint32_t> frames;
    std::vector<int16_t> sound;
    /// The tick in which the console's main loop began, if it did.
    std::optional<int> loopStart;
    /// Of the live edit.
    vm::EditReport report;
};

struct Play {
    vm::Game game;
    /// Where it finds other carts, if anywhere.
    std::filesystem::path folder;
    int ticks = 0;
    /// An input file, if there is one at that path.
    std::filesystem::path input{};
    /// Taken as a live edit before that tick.
    std::optional<std::pair<int, vm::Game>> edit{};

    /// The cart in that file. Throws cart::Error.
    static Play of(const std::filesystem::path& cart, int ticks);
    /// The same for 600 ticks, with the buttons of play.input.
    static Play withButtons(const std::filesystem::path& cart);
    Played run() const;
};

} // namespace reference

#pragma once

#include "vm/runtime/host.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace vm {

/// The screenshots, GIFs and sound recordings that a cart asks for with extcmd(). They go to captures/ in the data
/// folder.
class Recorder {
public:
    explicit Recorder(Host& host) : m_host(host) {}

    /// Pictures are kept only for a cart that could ask for them.
    void setGame(const Game& game);
    /// `flipped` if the cart finished a frame in this tick.
    void addTick(const cart::Picture& picture, bool flipped, std::span<const int16_t> sound);

    /// Names the next capture. A "%d" in it counts up to a name that is free.
    void setFileName(std::string name) { m_nextName = std::move(name); }
    /// Drops the pictures so far. From now on one is kept for each flip, or else thirty a second.
    void startVideo(bool everyFlip);
    void startSound() { m_sound.emplace(); }

    /// A `scale` of 0 or less means PICO-8's default.
    void saveScreen(const cart::Picture& picture, int scale);
    void saveVideo(int scale);
    void saveSound();

private:
    /// Whether the minute has room for another capture.
    bool takeTurn();
    void save(std::string_view extension, std::string_view bytes);

    Host& m_host;
    std::string m_cartName;
    std::string m_nextName;
    bool m_keepsPictures = false;
    bool m_everyFlip = false;
    /// A ring, once it is full.
    std::vector<cart::Picture> m_pictures;
    size_t m_oldest = 0;
    size_t m_capacity = 0;
    std::optional<std::vector<int16_t>> m_sound;
    int64_t m_ticks = 0;
    int m_capturesThisMinute = 0;
};

} // namespace vm

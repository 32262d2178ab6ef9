#pragma once

#include "audio/editing/bank.h"
#include "audio/synth/engine.h"

#include <mutex>

namespace audio {

/// What the editors play: an sfx or a song, and single notes on top. It is the game's engine on a copy of the cart's
/// sound. One thread may render while another commands.
class Preview {
public:
    static constexpr int none = Sequencer::none;

    /// What to repeat, whatever the marks say.
    struct Loop {
        int firstPattern = 0, lastPattern = 0;
        /// Within an sfx, or within the first pattern. Whole patterns have an end of 0.
        int firstTick = 0, endTick = 0;

        bool operator==(const Loop&) const = default;
    };

    struct Place {
        bool playing = false;
        int pattern = none, patternTick = 0;
        /// For each channel, the sfx that it plays and the tick within that.
        std::array<int, channelCount> sfx{none, none, none, none}, tick{};

        bool operator==(const Place&) const = default;
    };

    /// The latest samples, the oldest first.
    using Trace = std::array<int16_t, 6 * tickSamples>;

    Preview();

    /// What is playing goes on, with the new notes.
    void load(const Bank& bank);
    void setLoop(const std::optional<Loop>& loop);
    void muteChannels(int channels);

    void playSfx(int sfx, int row = 0);
    void playSong(int pattern, int tick = 0);
    /// Lets a looping sfx run on to its end.
    void release();
    void stop();

    /// One row of an sfx, long enough to be heard.
    void playNote(const Bank& bank, int sfx, int row);

    void render(std::span<int16_t> out);

    Place place() const;
    Trace trace() const;
    /// Single notes are in none of them.
    std::array<Trace, channelCount> channelTraces() const;
    /// Whether anything plays, or is still in the trace.
    bool isBusy() const;

private:
    void applyLoop();
    void seek(int pattern, int tick);
    void repeatIfDue();
    void mixTick();

    mutable std::mutex m_mutex;
    Bank m_loaded;
    /// With the loop's marks.
    Bank m_played;
    Bank m_noteBank;
    Engine m_engine, m_noteEngine;
    std::optional<Loop> m_loop;
    /// The sfx that was started, and its ticks since row 0.
    int m_sfx = none, m_sfxTick = 0;
    /// Its last tick is the one that is being handed out.
    Trace m_trace{};
    std::array<Trace, channelCount> m_channelTraces{};
    int m_delivered = tickSamples;
};

} // namespace audio

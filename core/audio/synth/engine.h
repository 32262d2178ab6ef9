#pragma once

#include "audio/synth/pcm_queue.h"
#include "audio/synth/sequencer.h"
#include "audio/synth/voice.h"

#include <optional>
#include <span>
#include <string_view>
#include <type_traits>

namespace audio {

constexpr int sampleRate = 22050;

/// PICO-8's sound. It holds no pointer, so its bytes are a snapshot, and it is a function of the calls made to it and
/// the RAM that they are given. Any argument is safe.
class Engine {
public:
    /// As the cart's sfx(), with whole numbers; the result is what that returns, if anything.
    std::optional<int> sfx(Ram ram, int index, int channel = -1, int offset = 0, int length = 0);
    /// As the cart's music().
    void music(Ram ram, int pattern, int fadeMs = 0, int reservedChannels = 0);
    /// Plays what follows `\a` in a printed string, up to the first space. That may overwrite an sfx.
    void playText(std::span<uint8_t, Ram::extent> ram, std::string_view p8scii);
    /// As serial(0x808).
    void queuePcm(std::span<const uint8_t> bytes) { m_pcm.push(bytes); }

    /// As the cart's stat(), with 1 and 0 for the true and false of 57. Empty for a number that is not about sound.
    std::optional<int> stat(Ram ram, int number) const;

    /// Fills `out` with the next samples. While the pause menu is open, or 0x5f2f says so, they are silence.
    void render(Ram ram, std::span<int16_t> out, bool menuOpen = false);
    /// What each channel has of a tick.
    using ChannelTicks = std::array<std::array<int16_t, tickSamples>, channelCount>;
    /// For the editors, which render a tick at a time once leadSamples are past.
    void renderTick(Ram ram, std::span<int16_t, tickSamples> out, ChannelTicks& channels);
    /// Lets the same time pass without making the samples, so that stat() is as after render().
    void skip(Ram ram, std::span<int16_t> out, bool menuOpen);

    /// For the editors. The music runs on unheard in the channels whose bits are set.
    void muteMusic(int channels) { m_mutedMusic = channels; }
    const Sequencer& sequencer() const { return m_sequencer; }

    /// The silence that a new engine gives before its first tick.
    static constexpr int leadSamples = tickSamples / 2;

private:
    struct Track {
        Voice voice;
        /// At half clock, the second half of a tick waits here for the next.
        Block stretched{};
        bool owesHalf = false;

        /// Returns false for silence, which is all that there is without `out`.
        bool play(Ram ram, Playhead& head, int volume, const ChannelSwitches& switches, Block* out);
    };

    /// In the order of stat(46) to stat(56).
    enum Place { SfxOfChannel = 0, RowOfChannel = 4, CurrentPattern = 8, PatternsPlayed = 9, TickInPattern = 10 };
    using Progress = std::array<int, TickInPattern + 1>;

    Progress progress(Ram ram) const;
    void advance(Ram ram, std::span<int16_t> out, bool menuOpen, bool isHeard, ChannelTicks* channels = nullptr);
    void mixTick(Ram ram, bool isHeard, ChannelTicks* channels);

    Sequencer m_sequencer;
    std::array<Track, channelCount> m_sfxTracks;
    std::array<Track, channelCount> m_musicTracks;
    PcmQueue m_pcm;
    Progress m_heard{-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1};
    std::array<int16_t, tickSamples + 1> m_mixed{};
    /// How much of m_mixed was handed out. Starting halfway, a call takes effect at the nearest tick of sound, not the
    /// next.
    int m_delivered = tickSamples - leadSamples;
    int m_mutedMusic = 0;
    /// Thousandths of a sample that are not yet counted as a millisecond.
    int64_t m_sampleMillis = 0;
};

static_assert(std::is_trivially_copyable_v<Engine>);

} // namespace audio

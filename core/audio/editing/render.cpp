#include "audio/editing/render.h"

#include "audio/synth/engine.h"
#include "audio/synth/song.h"
#include "audio/synth/wav.h"
#include "cart/model/error.h"

#include <cmath>

namespace audio {
namespace {

using cart::Message;

int64_t checked(int64_t ticks) {
    if (secondsOf(ticks) > maxMinutes * 60) {
        throw cart::Error(Message::tr("This would last %1 minutes, and an export may last %2. Ask for fewer turns.")
                              .arg(static_cast<int64_t>(std::ceil(secondsOf(ticks) / 60)))
                              .arg(maxMinutes));
    }
    return ticks;
}

/// With `ringsOut`, it goes on after those ticks until the last note has faded and its echo has died.
std::string record(Engine& engine, const Bank& bank, int64_t ticks, bool ringsOut) {
    std::vector<int16_t> samples(Engine::leadSamples + ticks * tickSamples);
    engine.render(bank.ram(), samples);
    if (ringsOut) {
        const size_t least = samples.size();
        for (bool last = false; !last;) {
            last = !engine.sequencer().audibleHead(0).playing();
            samples.resize(samples.size() + tickSamples);
            engine.render(bank.ram(), std::span(samples).last(tickSamples));
        }
        while (samples.size() > least && samples.back() == 0)
            samples.pop_back();
    }
    return wavHeader(samples.size()).append(wavBytes(samples));
}

} // namespace

int64_t checkSfx(const Bank& bank, int sfx, int turns) {
    const Sfx view = bank.sfx(sfx);
    if (view.isDrawnWave())
        throw cart::Error(Message::tr("SFX %1 is a drawn waveform. Export an SFX that plays it.").arg(sfx));
    if (std::ranges::none_of(bank.rows(sfx), &Note::volume))
        throw cart::Error(Message::tr("SFX %1 has no notes, so there is nothing to export.").arg(sfx));
    const int64_t turnTicks = view.loops() ? (view.loopEnd() - view.loopStart()) * view.speed() : 0;
    return checked(soundingTicks(view) + (turns - 1) * turnTicks);
}

std::string sfxAsWav(const Bank& bank, int sfx, int turns) {
    const int64_t ticks = checkSfx(bank, sfx, turns);
    Engine engine;
    engine.sfx(bank.ram(), sfx);
    return record(engine, bank, ticks, !bank.sfx(sfx).loops());
}

int64_t checkSong(const Bank& bank, int firstPattern, int turns) {
    if (bank.isEmpty(firstPattern))
        throw cart::Error(Message::tr("Pattern %1 is empty, so no song starts there.").arg(firstPattern));
    return checked(Song(bank.ram(), firstPattern).ticks(bank.ram(), turns));
}

std::string songAsWav(const Bank& bank, int firstPattern, int turns) {
    checkSong(bank, firstPattern, turns);
    const Song song(bank.ram(), firstPattern);
    Engine engine;
    engine.music(bank.ram(), firstPattern);
    return record(engine, bank, song.ticks(bank.ram(), turns), song.loop.empty());
}

std::string channelAsWav(const Bank& bank, int firstPattern, int turns, int channel) {
    const size_t bytes = songAsWav(bank, firstPattern, turns).size() - wavHeader(0).size();
    std::vector<int16_t> samples(bytes / sizeof(int16_t));
    Engine engine;
    engine.muteMusic(~(1 << channel));
    engine.music(bank.ram(), firstPattern);
    engine.render(bank.ram(), samples);
    return wavHeader(samples.size()).append(wavBytes(samples));
}

std::vector<int> channelsOfSong(const Bank& bank, int firstPattern) {
    std::vector<int> channels;
    for (int channel = 0; channel < channelCount; ++channel) {
        if (std::ranges::any_of(Song(bank.ram(), firstPattern).order(1), [&](int pattern) {
                const std::optional<int> sfx = bank.sfxIn(pattern, channel);
                return sfx && std::ranges::any_of(bank.rows(*sfx), &Note::volume);
            }))
            channels.push_back(channel);
    }
    return channels;
}

} // namespace audio

#include "player/audio_output.h"

#include "player/sound_queue.h"

#include <SDL3/SDL_audio.h>
#include <SDL3/SDL_hints.h>
#include <SDL3/SDL_init.h>

#include <algorithm>
#include <array>
#include <condition_variable>
#include <mutex>

namespace player {
namespace {

constexpr int samplesPerFill = 256;

void fill(void* source, SDL_AudioStream* stream, int bytes, int) {
    std::array<int16_t, samplesPerFill> block{};
    for (size_t left = (bytes + 1) / sizeof(int16_t); left > 0;) {
        const std::span samples = std::span(block).first(std::min(left, block.size()));
        (*static_cast<AudioOutput::Source*>(source))(samples);
        SDL_PutAudioStreamData(stream, samples.data(), static_cast<int>(samples.size_bytes()));
        left -= samples.size();
    }
}

/// A machine may have no device until headphones are plugged in.
void play(const std::stop_token& stop, AudioOutput::Source* source) {
    const SDL_AudioSpec format{SDL_AUDIO_S16, 1, SoundQueue::deviceRate};
    SDL_AudioStream* stream = nullptr;
    std::mutex mutex;
    std::condition_variable_any never;
    for (std::unique_lock lock(mutex); !stop.stop_requested();
         never.wait_for(lock, stop, std::chrono::seconds(1), [] { return false; })) {
        if (stream)
            continue;
        stream = SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &format, fill, source);
        SDL_ResumeAudioStreamDevice(stream);
    }
    SDL_DestroyAudioStream(stream);
}

} // namespace

AudioOutput::AudioOutput(SoundQueue& queue)
    : AudioOutput([&queue](std::span<int16_t> output) { queue.pull(output); }) {}

AudioOutput::AudioOutput(Source source) : m_source(std::move(source)) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_APP_NAME, "Cartwright");
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_SAMPLE_FRAMES, "512");
    // SDL counts its users without a lock, so this stays on the window's thread. It needs no device yet.
    if (SDL_InitSubSystem(SDL_INIT_AUDIO))
        m_thread = std::jthread(play, &m_source);
}

AudioOutput::~AudioOutput() {
    if (!m_thread.joinable())
        return;
    m_thread = {};
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

} // namespace player

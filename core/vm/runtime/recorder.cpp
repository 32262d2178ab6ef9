#include "vm/runtime/recorder.h"

#include "audio/synth/engine.h"
#include "audio/synth/wav.h"

#include <algorithm>
#include <utility>

namespace vm {
namespace {

constexpr size_t picturesPerSecond = 30;
/// A GIF holds the last few seconds, or more once the cart has marked its start.
constexpr size_t unmarkedPictures = 8 * picturesPerSecond;
constexpr size_t markedPictures = 120 * picturesPerSecond;
constexpr size_t maxSamples = size_t{2} * 60 * audio::sampleRate;
constexpr int maxScale = 8;
constexpr int capturesPerMinute = 64;
constexpr int maxNumber = 9999;

} // namespace

void Recorder::setGame(const Game& game) {
    const std::string file = game.name.substr(game.name.rfind('/') + 1);
    m_cartName = file.substr(0, file.find('.'));
    const std::string& code = game.source.text();
    m_keepsPictures = code.find("extcmd") != std::string::npos && code.find("video") != std::string::npos;
    m_capacity = std::max(m_capacity, unmarkedPictures);
}

void Recorder::addTick(const cart::Picture& picture, bool flipped, std::span<const int16_t> sound) {
    if (m_keepsPictures && (m_everyFlip ? flipped : m_ticks % 2 == 0)) {
        if (m_pictures.size() < m_capacity)
            m_pictures.push_back(picture);
        else
            m_pictures[std::exchange(m_oldest, (m_oldest + 1) % m_capacity)] = picture;
    }
    if (m_sound && m_sound->size() < maxSamples)
        m_sound->insert(m_sound->end(), sound.begin(), sound.end());
    if (++m_ticks % (60 * ticksPerSecond) == 0)
        m_capturesThisMinute = 0;
}

void Recorder::startVideo(bool everyFlip) {
    m_keepsPictures = true;
    m_everyFlip = everyFlip;
    m_pictures.clear();
    m_oldest = 0;
    m_capacity = markedPictures;
}

void Recorder::saveScreen(const cart::Picture& picture, int scale) {
    if (!takeTurn())
        return;
    if (const auto bytes = m_host.encodeCapture({&picture, 1}, scale > 0 ? std::min(scale, maxScale) : 3, false))
        save(".png", *bytes);
}

void Recorder::saveVideo(int scale) {
    if (m_pictures.empty() || !takeTurn())
        return;
    std::ranges::rotate(m_pictures, m_pictures.begin() + static_cast<std::ptrdiff_t>(std::exchange(m_oldest, 0)));
    if (const auto bytes = m_host.encodeCapture(m_pictures, scale > 0 ? std::min(scale, maxScale) : 2, true))
        save(".gif", *bytes);
}

void Recorder::saveSound() {
    if (const auto sound = std::exchange(m_sound, std::nullopt); sound && takeTurn())
        save(".wav", audio::wavHeader(sound->size()) + std::string(audio::wavBytes(*sound)));
}

bool Recorder::takeTurn() {
    if (m_capturesThisMinute == capturesPerMinute)
        m_host.warn(
            cart::Message::tr("The cart has saved %1 captures in a minute. Further ones are skipped until the next.")
                .arg(capturesPerMinute));
    m_capturesThisMinute = std::min(m_capturesThisMinute + 1, capturesPerMinute + 1);
    return m_capturesThisMinute <= capturesPerMinute;
}

void Recorder::save(std::string_view extension, std::string_view bytes) {
    std::string pattern = "captures/" + (m_nextName.empty() ? m_cartName + "_%d" : std::exchange(m_nextName, {}));
    if (!pattern.ends_with(extension))
        pattern += extension;
    std::string name = pattern;
    if (const size_t mark = pattern.find("%d"); mark != std::string::npos) {
        for (int number = 0; number == 0 || (number <= maxNumber && m_host.readData(name)); ++number)
            name = std::string(pattern).replace(mark, 2, std::to_string(number));
    }
    m_host.writeData(name, bytes, false);
}

} // namespace vm

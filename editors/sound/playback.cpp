#include "sound/playback.h"

#include "audio/synth/song.h"

#include <QGuiApplication>

namespace sound {
namespace {

using audio::Preview;

constexpr int frameMilliseconds = 16;
constexpr int middleC = 24;

} // namespace

Playback::Playback(SoundModel& model, const Cursor& cursor) : m_model(model), m_cursor(cursor) {
    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.setInterval(frameMilliseconds);
    connect(&m_frames, &QTimer::timeout, this, &Playback::advance);
    m_preview.load(model.bank());
    const auto updateLoop = [this] { m_preview.setLoop(loop()); };
    connect(&model, &SoundModel::bankChanged, this, [this] { m_preview.load(m_model.bank()); });
    connect(&model, &SoundModel::changed, this, updateLoop);
    connect(&cursor, &Cursor::moved, this, updateLoop);
    connect(&model, &SoundModel::patternsChosen, this, &Playback::jumpToSelection);
    connect(&model, &SoundModel::opened, this, [this] {
        stop();
        m_muted = m_solo = 0;
        applyMix();
    });
}

std::optional<int> Playback::tickIn(int lane) const {
    if (m_model.page() == Kind::Pattern) {
        if (m_place.pattern != m_model.pattern())
            return std::nullopt;
        return m_place.sfx[lane] == Preview::none ? m_place.patternTick : m_place.tick[lane];
    }
    const auto* found = std::ranges::find(m_place.sfx, m_model.sfx());
    return found == m_place.sfx.end() ? std::nullopt : std::optional(m_place.tick[found - m_place.sfx.begin()]);
}

int Playback::speedOf(int lane) const {
    if (const auto sfx = m_cursor.sfxIn(lane))
        return m_model.bank().sfx(*sfx).speed();
    return audio::patternTicks(m_model.bank().ram(), m_model.pattern()) / audio::rowCount;
}

void Playback::toggle(int row) {
    if (isPlaying()) {
        stop();
    } else if (m_model.page() == Kind::Sfx) {
        playSfx(m_model.sfx(), m_looping && m_cursor.hasSelection() ? m_cursor.selection().rows.first : row);
    } else if (m_model.bank().isEmpty(m_model.pattern())) {
        emit m_model.refused(tr("Pattern %1 is empty. Turn a channel on, or enter a note.").arg(m_model.pattern()));
    } else {
        const auto repeated = loop();
        m_preview.playSong(repeated ? repeated->firstPattern : m_model.pattern(),
                           repeated ? repeated->firstTick : row * speedOf(m_cursor.cell().lane));
        wake();
    }
}

void Playback::playSfx(int sfx, int row) {
    if (m_model.bank().sfx(sfx).isDrawnWave()) {
        playAlone({.pitch = middleC, .waveform = sfx, .volume = 5, .custom = true});
        return;
    }
    m_preview.playSfx(sfx, row);
    wake();
}

void Playback::stop() {
    m_preview.stop();
    advance();
}

void Playback::playNote(int sfx, int row) {
    m_preview.playNote(m_model.bank(), sfx, row);
    wake();
}

void Playback::playAlone(const audio::Note& note) {
    constexpr int spare = audio::sfxCount - 1;
    constexpr int halfSecond = 60;
    audio::Bank bank = m_model.bank();
    bank.setRecord(spare, audio::recordOf({note}, halfSecond));
    m_preview.playNote(bank, spare, 0);
    wake();
}

void Playback::setLooping(bool looping) {
    m_looping = looping;
    m_preview.setLoop(loop());
    jumpToSelection();
}

std::optional<Preview::Loop> Playback::loop() const {
    if (!m_looping)
        return std::nullopt;
    if (m_cursor.hasSelection()) {
        const IndexSpan rows = m_cursor.selection().rows;
        const int speed = speedOf(m_cursor.cell().lane);
        return Preview::Loop{m_model.pattern(), m_model.pattern(), rows.first * speed, rows.end() * speed};
    }
    const IndexSpan patterns = m_model.selectedPatterns();
    if (m_model.page() == Kind::Pattern)
        return Preview::Loop{patterns.first, patterns.last()};
    const audio::Sfx sfx = m_model.bank().sfx(m_model.sfx());
    if (m_place.pattern != Preview::none || sfx.loops())
        return Preview::Loop{patterns.first, patterns.last()};
    return Preview::Loop{.endTick = std::min(sfx.length(), audio::rowCount) * sfx.speed()};
}

void Playback::jumpToSelection() {
    const IndexSpan chosen = m_model.selectedPatterns();
    if (m_place.pattern != Preview::none && (isFollowing() || m_looping) && !chosen.has(m_place.pattern) &&
        !m_model.bank().isEmpty(chosen.first)) {
        m_preview.playSong(chosen.first);
        wake();
    }
}

void Playback::toggleMute(int channel) {
    m_muted ^= 1 << channel;
    applyMix();
}

void Playback::toggleSolo(int channel) {
    m_solo ^= 1 << channel;
    applyMix();
}

void Playback::applyMix() {
    m_preview.muteChannels(m_solo ? ~m_solo : m_muted);
    emit mixChanged();
}

void Playback::wake() {
    emit woke();
    if (!m_frames.isActive())
        m_frames.start();
    advance();
}

void Playback::advance() {
    // Asked first, so that the last frame shows silence.
    if (!m_preview.isBusy())
        m_frames.stop();
    const Preview::Place before = std::exchange(m_place, m_preview.place());
    // The pattern must not change under a drag.
    if (isFollowing() && m_place.pattern != Preview::none && m_place.pattern != before.pattern &&
        m_place.pattern != m_model.pattern() && !QGuiApplication::mouseButtons())
        m_model.followPattern(m_place.pattern);
    if (before.playing != m_place.playing) {
        m_preview.setLoop(loop());
        emit playingChanged(m_place.playing);
    }
    emit advanced();
}

} // namespace sound

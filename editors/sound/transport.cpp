#include "sound/transport.h"

#include "audio/song.h"

#include <QGuiApplication>

namespace sound {
namespace {

using audio::Preview;

constexpr int frameMilliseconds = 16;
constexpr int middleC = 24;

} // namespace

Transport::Transport(Desk& desk, const Cursor& cursor) : m_desk(desk), m_cursor(cursor) {
    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.setInterval(frameMilliseconds);
    connect(&m_frames, &QTimer::timeout, this, &Transport::advance);
    m_preview.load(desk.bank());
    const auto updateLoop = [this] { m_preview.setLoop(loop()); };
    connect(&desk, &Desk::bankChanged, this, [this] { m_preview.load(m_desk.bank()); });
    connect(&desk, &Desk::changed, this, updateLoop);
    connect(&cursor, &Cursor::moved, this, updateLoop);
    connect(&desk, &Desk::patternsChosen, this, &Transport::jumpToSelection);
    connect(&desk, &Desk::opened, this, [this] {
        stop();
        m_muted = m_solo = 0;
        applyMix();
    });
}

std::optional<int> Transport::tickIn(int lane) const {
    if (m_desk.page() == Kind::Pattern) {
        if (m_place.pattern != m_desk.pattern())
            return std::nullopt;
        return m_place.sfx[lane] == Preview::none ? m_place.patternTick : m_place.tick[lane];
    }
    const auto* found = std::ranges::find(m_place.sfx, m_desk.sfx());
    return found == m_place.sfx.end() ? std::nullopt : std::optional(m_place.tick[found - m_place.sfx.begin()]);
}

int Transport::speedOf(int lane) const {
    if (const auto sfx = m_cursor.sfxIn(lane))
        return m_desk.bank().sfx(*sfx).speed();
    return audio::patternTicks(m_desk.bank().ram(), m_desk.pattern()) / audio::rowCount;
}

void Transport::toggle(int row) {
    if (isPlaying()) {
        stop();
    } else if (m_desk.page() == Kind::Sfx) {
        playSfx(m_desk.sfx(), m_looping && m_cursor.hasSelection() ? m_cursor.selection().rows.first : row);
    } else if (m_desk.bank().isEmpty(m_desk.pattern())) {
        emit m_desk.refused(tr("Pattern %1 is empty. Turn a channel on, or enter a note.").arg(m_desk.pattern()));
    } else {
        const auto repeated = loop();
        m_preview.playSong(repeated ? repeated->firstPattern : m_desk.pattern(),
                           repeated ? repeated->firstTick : row * speedOf(m_cursor.cell().lane));
        wake();
    }
}

void Transport::playSfx(int sfx, int row) {
    if (m_desk.bank().sfx(sfx).isDrawnWave()) {
        playAlone({.pitch = middleC, .waveform = sfx, .volume = 5, .custom = true});
        return;
    }
    m_preview.playSfx(sfx, row);
    wake();
}

void Transport::stop() {
    m_preview.stop();
    advance();
}

void Transport::playNote(int sfx, int row) {
    m_preview.playNote(m_desk.bank(), sfx, row);
    wake();
}

void Transport::playAlone(const audio::Note& note) {
    constexpr int spare = audio::sfxCount - 1;
    constexpr int halfSecond = 60;
    audio::Bank bank = m_desk.bank();
    bank.setRecord(spare, audio::recordOf({note}, halfSecond));
    m_preview.playNote(bank, spare, 0);
    wake();
}

void Transport::setLooping(bool looping) {
    m_looping = looping;
    m_preview.setLoop(loop());
    jumpToSelection();
}

std::optional<Preview::Loop> Transport::loop() const {
    if (!m_looping)
        return std::nullopt;
    if (m_cursor.hasSelection()) {
        const Span rows = m_cursor.selection().rows;
        const int speed = speedOf(m_cursor.cell().lane);
        return Preview::Loop{m_desk.pattern(), m_desk.pattern(), rows.first * speed, rows.end() * speed};
    }
    const Span patterns = m_desk.selectedPatterns();
    if (m_desk.page() == Kind::Pattern)
        return Preview::Loop{patterns.first, patterns.last()};
    const audio::Sfx sfx = m_desk.bank().sfx(m_desk.sfx());
    if (m_place.pattern != Preview::none || sfx.loops())
        return Preview::Loop{patterns.first, patterns.last()};
    return Preview::Loop{.endTick = std::min(sfx.length(), audio::rowCount) * sfx.speed()};
}

void Transport::jumpToSelection() {
    const Span chosen = m_desk.selectedPatterns();
    if (m_place.pattern != Preview::none && (isFollowing() || m_looping) && !chosen.has(m_place.pattern) &&
        !m_desk.bank().isEmpty(chosen.first)) {
        m_preview.playSong(chosen.first);
        wake();
    }
}

void Transport::toggleMute(int channel) {
    m_muted ^= 1 << channel;
    applyMix();
}

void Transport::toggleSolo(int channel) {
    m_solo ^= 1 << channel;
    applyMix();
}

void Transport::applyMix() {
    m_preview.muteChannels(m_solo ? ~m_solo : m_muted);
    emit mixChanged();
}

void Transport::wake() {
    emit woke();
    if (!m_frames.isActive())
        m_frames.start();
    advance();
}

void Transport::advance() {
    // Asked first, so that the last frame shows silence.
    if (!m_preview.isBusy())
        m_frames.stop();
    const Preview::Place before = std::exchange(m_place, m_preview.place());
    // The pattern must not change under a drag.
    if (isFollowing() && m_place.pattern != Preview::none && m_place.pattern != before.pattern &&
        m_place.pattern != m_desk.pattern() && !QGuiApplication::mouseButtons())
        m_desk.followPattern(m_place.pattern);
    if (before.playing != m_place.playing) {
        m_preview.setLoop(loop());
        emit playingChanged(m_place.playing);
    }
    emit advanced();
}

} // namespace sound

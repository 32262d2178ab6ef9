#include "sound/note_entry.h"

#include "audio/editing/midi_song.h"

#include <QKeyEvent>

namespace sound {
namespace {

using audio::Note;
using audio::octaveSize;

/// The places of zsxdcvgbhnjm and q2w3er5t6y7ui9o0p on a US keyboard.
constexpr std::array piano{29, 22, 27, 7,  6,  25, 10, 5,  11, 17, 13, 16, 20, 31, 26,
                           32, 8,  21, 34, 23, 35, 28, 36, 24, 12, 38, 18, 39, 19};
/// The places of 0 to 7, and of A.
constexpr std::array digits{39, 30, 31, 32, 33, 34, 35, 36};
constexpr int releaseKey = 4;
/// Keeps MIDI keys apart from places.
constexpr int firstMidiKey = 256;

std::optional<int> indexOf(std::span<const int> places, int place) {
    const auto found = std::ranges::find(places, place);
    return found == places.end() ? std::nullopt : std::optional<int>(found - places.begin());
}

bool isPlain(const QKeyEvent& event) {
    return !(event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier));
}

} // namespace

NoteEntry::NoteEntry(SoundModel& model, Cursor& cursor, Playback& playback, NoteEditor& editor, PositionOf positionOf)
    : m_model(model), m_cursor(cursor), m_playback(playback), m_editor(editor), m_positionOf(std::move(positionOf)) {
    connect(&playback, &Playback::advanced, this, &NoteEntry::sustain);
    connect(&playback, &Playback::playingChanged, this, [this] {
        m_take = m_model.newGesture();
        releaseAll();
    });
}

std::optional<int> NoteEntry::semitonesOf(const QKeyEvent& event) const {
    const auto index = indexOf(piano, m_positionOf(event));
    if (!index || !event.modifiers().testFlag(Qt::ShiftModifier))
        return index;
    return *index + (*index < octaveSize ? -octaveSize : octaveSize);
}

std::optional<int> NoteEntry::digitOf(const QKeyEvent& event) const {
    if (m_cursor.cell().field == NoteField::Note)
        return std::nullopt;
    if (event.key() >= Qt::Key_0 && event.key() <= Qt::Key_7)
        return event.key() - Qt::Key_0;
    return indexOf(digits, m_positionOf(event));
}

bool NoteEntry::wants(const QKeyEvent& event) const {
    return isPlain(event) && (digitOf(event) || semitonesOf(event) || m_positionOf(event) == releaseKey);
}

bool NoteEntry::press(const QKeyEvent& event) {
    if (!wants(event))
        return false;
    if (const auto digit = digitOf(event)) {
        m_editor.typeDigit(*digit);
    } else if (const auto semitones = semitonesOf(event)) {
        const int pitch = m_model.brush().octave * octaveSize + *semitones;
        if (pitch < 0 || pitch >= audio::pitchCount)
            emit m_model.refused(tr("That note is outside PICO-8's range, which is C0 to D#5."));
        else if (!event.isAutoRepeat() || !m_playback.isRecording())
            enter(m_positionOf(event), m_editor.brushed(pitch));
    } else {
        m_playback.preview().release();
    }
    return true;
}

void NoteEntry::release(const QKeyEvent& event) {
    if (m_held && !event.isAutoRepeat() && m_held->key == m_positionOf(event))
        m_held.reset();
}

void NoteEntry::midiNote(int key, int velocity) {
    if (velocity > 0) {
        Note note = m_editor.brushed(audio::pitchOfKey(key));
        note.volume = audio::volumeOfVelocity(velocity);
        enter(firstMidiKey + key, note);
    } else if (m_held && m_held->key == firstMidiKey + key) {
        m_held.reset();
    }
}

void NoteEntry::enter(int key, const Note& note) {
    const Cell cell = m_cursor.cell();
    if (m_model.page() == Kind::Sfx && m_model.bank().sfx(m_model.sfx()).isDrawnWave()) {
        m_playback.playAlone({.pitch = note.pitch, .waveform = m_model.sfx(), .volume = note.volume, .custom = true});
    } else if (m_playback.isRecording()) {
        m_held.reset();
        const auto row = liveRow(true);
        if (!row || !record(*row, note))
            return;
        const int playedRow = liveRow(false).value_or(*row);
        // The row that is playing sounds by itself.
        if (playedRow != *row)
            m_editor.audition(cell.lane, *row);
        m_held = Held{key, note, playedRow};
    } else if (m_editor.editLane(tr("Enter Note"), cell.lane, [&](audio::Rows& rows) { rows[cell.row] = note; })) {
        m_editor.audition(cell.lane, cell.row);
        m_cursor.moveBy(m_model.brush().step);
    }
}

std::optional<int> NoteEntry::liveRow(bool nearest) const {
    const int lane = m_cursor.cell().lane;
    const auto tick = m_playback.tickIn(lane);
    const audio::Bank& bank = m_model.bank();
    const audio::Pattern pattern = bank.pattern(m_model.pattern());
    const auto leader = audio::leaderOf(bank.ram(), pattern);
    if (!tick || (!m_cursor.sfxIn(lane) && !leader))
        return std::nullopt;
    // A channel that is off will get the speed of the leader.
    const audio::Sfx sfx = bank.sfx(m_cursor.sfxIn(lane).value_or(pattern.sfx(leader ? leader->channel : 0)));
    const int row = *tick / sfx.speed();
    if (row >= audio::rowCount)
        return std::nullopt;
    const int next = audio::rowAt(sfx, *tick + sfx.speed() / 2);
    return nearest && next < std::min(sfx.length(), audio::rowCount) ? next : row;
}

bool NoteEntry::record(int row, const Note& note) {
    return m_editor.editLane(
        tr("Record Notes"), m_cursor.cell().lane, [&](audio::Rows& rows) { rows[row] = note; }, m_take);
}

void NoteEntry::sustain() {
    const auto row = m_held && m_playback.isRecording() ? liveRow(false) : std::nullopt;
    if (!row || *row == m_held->playedRow)
        return;
    const int from = *row > m_held->playedRow ? m_held->playedRow + 1 : *row;
    m_held->playedRow = *row;
    // Fast rows can pass between two frames.
    for (int each = from; each <= *row && m_held; ++each)
        record(each, m_held->note);
}

} // namespace sound

#include "audio/editing/midi_song.h"

#include "audio/editing/note_edits.h"
#include "audio/editing/render.h"
#include "audio/synth/oscillator.h"

#include <cmath>
#include <numeric>
#include <utility>

namespace audio {
namespace {

using Fate = MidiFit::Fate;

constexpr int maxVelocity = 127;
constexpr int maxRows = patternCount * rowCount;
/// The General MIDI instrument that is most like each waveform.
constexpr std::array programs{79, 84, 81, 80, 87, 16, 122, 90};

Waveform waveformOf(int program) {
    if (const auto* found = std::ranges::find(programs, program); found != programs.end())
        return static_cast<Waveform>(found - programs.begin());
    using enum Waveform;
    // By family: pianos, bells, organs, guitars, basses, strings, ensembles, brass, and so on.
    constexpr std::array families{TiltedSaw, Triangle, Organ,  Pulse,  Triangle, Saw,   Phaser,   Saw,
                                  Pulse,     Triangle, Square, Phaser, Phaser,   Pulse, Triangle, Noise};
    return families[program / 8];
}

Note drumFor(int key) {
    constexpr int noise = static_cast<int>(Waveform::Noise);
    constexpr std::array toms{41, 43, 45, 47, 48, 50};
    if (key <= 36)
        return {.pitch = 16, .effect = Effect::Drop};
    if (key <= 40)
        return {.pitch = 34, .waveform = noise, .effect = Effect::FadeOut};
    if (std::ranges::find(toms, key) != toms.end())
        return {.pitch = key - 20, .effect = Effect::Drop};
    return {.pitch = 58, .waveform = noise, .effect = Effect::FadeOut};
}

/// How many of the part's notes would be lost with so many channels, since they start together.
int lostInChords(const MidiPart& part, int channels) {
    int lost = 0;
    for (size_t at = channels; at < part.notes.size(); ++at)
        lost += part.notes[at].start == part.notes[at - channels].start;
    return lost;
}

/// Lays the notes out on four endless channels.
class Fitter {
public:
    Fitter(const MidiSong& song, const MidiPlan& plan, MidiFit& fit) : m_song(song), m_plan(plan), m_fit(fit) {
        int64_t start = INT64_MAX;
        for (const MidiPart& part : song.parts)
            start = std::min(start, part.notes.front().start);
        m_firstRow = rowOf(start) / rowCount * rowCount;
        for (std::vector<Note>& rows : m_rows)
            rows.resize(maxRows);
    }

    void addPart(int index) {
        const MidiPart& part = m_song.parts[index];
        const bool drums = part.channel == MidiPart::drumChannel;
        // Of a chord the highest note comes first, and of drums the lowest.
        std::vector<MidiNote> notes = part.notes;
        std::ranges::stable_sort(notes, {}, [&](const MidiNote& note) {
            return std::pair(rowOf(note.start), drums ? note.key : -note.key);
        });
        for (const MidiNote& midi : notes) {
            const int key = midi.key + m_plan.transpose;
            Note note = drums ? drumFor(midi.key) : Note{pitchOfKey(key), static_cast<int>(waveformOf(part.program))};
            note.volume = volumeOfVelocity(midi.velocity);
            const int64_t row = rowOf(midi.start) - m_firstRow;
            MidiFit::Placed placed{row, drums ? row + 1 : std::max(row + 1, rowOf(midi.end) - m_firstRow), note.pitch,
                                   drums || note.pitch == key - lowestKey ? Fate::Kept : Fate::MovedOctave};
            place(index, placed, note);
            const int64_t error = std::abs(midi.start * m_plan.beatRows - rowOf(midi.start) * m_song.ticksPerBeat);
            m_fit.offGrid += placed.fate <= Fate::MovedOctave && 4 * error >= m_song.ticksPerBeat;
            m_fit.notes.push_back(placed);
        }
    }

    Rows rows(int pattern, int channel) const {
        Rows rows;
        std::copy_n(&m_rows[channel][pattern * rowCount], rowCount, rows.begin());
        for (Note& note : rows)
            note.waveform = note.volume > 0 ? m_plan.waveforms[channel].value_or(note.waveform) : note.waveform;
        return rows;
    }

private:
    int64_t rowOf(int64_t time) const {
        return (time * m_plan.beatRows + m_song.ticksPerBeat / 2) / m_song.ticksPerBeat;
    }

    void place(int part, MidiFit::Placed& placed, const Note& note) {
        // The first channel that is silent, else the one whose note ends soonest.
        std::optional<int> best;
        const auto busyUntil = [&](int channel) { return std::max(m_last[channel].endRow, placed.row); };
        for (int channel = 0; channel < channelCount; ++channel) {
            if (m_plan.parts[channel] == part && m_last[channel].row < placed.row &&
                (!best || busyUntil(channel) < busyUntil(*best)))
                best = channel;
        }
        if (!best) {
            placed.fate = std::ranges::count(m_plan.parts, part) > 0 ? Fate::InChord : Fate::NoChannel;
            return;
        }
        placed.channel = *best;
        std::vector<Note>& rows = m_rows[*best];
        for (int64_t row = placed.row; row < std::min<int64_t>(std::max(placed.endRow, busyUntil(*best)), maxRows);
             ++row)
            rows[row] = row < placed.endRow ? note : Note();
        // Without a dip between them, two notes of one pitch would be one.
        if (placed.row > 0 && placed.row < maxRows && rows[placed.row - 1].volume > 0 &&
            rows[placed.row - 1].pitch == note.pitch && note.effect == Effect::None)
            rows[placed.row - 1].effect = Effect::FadeOut;
        m_last[*best] = {placed.row, placed.endRow};
    }

    struct Span {
        int64_t row = -1, endRow = 0;
    };

    const MidiSong& m_song;
    const MidiPlan& m_plan;
    MidiFit& m_fit;
    int64_t m_firstRow = 0;
    std::array<std::vector<Note>, channelCount> m_rows;
    std::array<Span, channelCount> m_last;
};

/// False, with the clip as it was, if that takes more than `room` sfx.
bool addPattern(MidiFit& fit, const Fitter& fitter, int pattern, size_t room) {
    std::vector<Clip::Sound>& sounds = fit.clip.sounds;
    const size_t before = sounds.size();
    PatternBytes bytes = emptyPattern;
    for (int channel = 0; channel < channelCount; ++channel) {
        const Rows rows = fitter.rows(pattern, channel);
        // A pattern of rests needs a silent sfx, or the song would end there.
        if (rows == Rows{} && (channel < channelCount - 1 || bytes != emptyPattern))
            continue;
        const Record record = recordOf(rows, fit.speed);
        auto found = std::ranges::find(sounds, record, &Clip::Sound::record);
        if (found == sounds.end())
            found = sounds.insert(found, {static_cast<int>(sounds.size() + instrumentCount) % sfxCount, record});
        bytes[channel] = found->index;
    }
    if (sounds.size() > room) {
        sounds.resize(before);
        return false;
    }
    fit.clip.patterns.push_back(bytes);
    return true;
}

/// Adds what a channel plays in one pattern, which starts at tick `start`.
void addNotes(MidiPart& part, const Sfx& sfx, int64_t start, int ticks, Note& previous) {
    for (int tick = 0; tick < ticks; tick += sfx.speed()) {
        const Note note = sfx.note(rowAt(sfx, tick));
        const Note before = std::exchange(previous, note);
        if (note.volume == 0)
            continue;
        const int64_t end = start + std::min(tick + sfx.speed(), ticks);
        const bool struck = before.effect == Effect::FadeOut || before.effect == Effect::Drop ||
                            note.effect == Effect::FadeIn || note.volume > before.volume;
        if (part.notes.empty())
            part.program = programs[note.custom ? 0 : note.waveform];
        if (!struck && withParts({}, note, part::pitch | part::instrument) ==
                           withParts({}, before, part::pitch | part::instrument))
            part.notes.back().end = end;
        else
            part.notes.push_back({start + tick, end, note.pitch + lowestKey, note.volume * maxVelocity / maxVolume});
    }
}

} // namespace

int volumeOfVelocity(int velocity) {
    return std::clamp((velocity * maxVolume + maxVelocity / 2) / maxVelocity, 1, maxVolume);
}

int pitchOfKey(int key) {
    int pitch = key - lowestKey;
    while (pitch < 0 || pitch >= pitchCount)
        pitch += pitch < 0 ? octaveSize : -octaveSize;
    return pitch;
}

MidiSong songAsMidi(const Bank& bank, int firstPattern, int turns) {
    checkSong(bank, firstPattern, turns);
    const Pattern first = bank.pattern(firstPattern);
    // A MIDI tick is one of PICO-8's.
    MidiSong song;
    song.ticksPerBeat = rowsPerBeat * bank.sfx(first.sfx(leaderOf(bank.ram(), first)->channel)).speed();
    song.microsecondsPerBeat = static_cast<int>(std::lround(1e6 * secondsOf(song.ticksPerBeat)));
    for (int channel = 0; channel < channelCount; ++channel) {
        MidiPart part{"Channel " + std::to_string(channel), channel, 0, {}};
        int64_t start = 0;
        Note previous;
        for (const int pattern : Song(bank.ram(), firstPattern).order(turns)) {
            const int ticks = patternTicks(bank.ram(), pattern);
            if (const auto sfx = bank.sfxIn(pattern, channel))
                addNotes(part, bank.sfx(*sfx), start, ticks, previous);
            else
                previous = {};
            start += ticks;
        }
        if (!part.notes.empty())
            song.parts.push_back(std::move(part));
    }
    return song;
}

MidiPlan suggestPlan(const MidiSong& song, const Bank& bank) {
    std::vector<int> parts(song.parts.size());
    std::iota(parts.begin(), parts.end(), 0);
    std::ranges::stable_sort(parts, std::greater(), [&](int part) { return song.parts[part].notes.size(); });
    parts.resize(std::min<size_t>(parts.size(), channelCount));
    const auto lost = [&](int part) {
        return lostInChords(song.parts[part], static_cast<int>(std::ranges::count(parts, part)));
    };
    while (parts.size() < channelCount && lost(std::ranges::max(parts, {}, lost)) > 0)
        parts.push_back(std::ranges::max(parts, {}, lost));
    std::ranges::sort(parts);
    MidiPlan plan;
    std::ranges::copy(parts, plan.parts.begin());

    for (int pattern = 0, run = 0, longest = 0; pattern < patternCount; ++pattern) {
        // The empty pattern that ends a song has to stay empty.
        const bool endsSong =
            pattern > 0 && !bank.isEmpty(pattern - 1) && patternAfter(bank.ram(), pattern - 1) == pattern;
        run = bank.isEmpty(pattern) && !endsSong ? run + 1 : 0;
        if (run > longest) {
            longest = run;
            plan.firstPattern = pattern + 1 - run;
        }
    }
    return plan;
}

int MidiFit::count(Fate fate) const {
    return static_cast<int>(std::ranges::count(notes, fate, &Placed::fate));
}

MidiFit fitMidi(const MidiSong& song, const MidiPlan& plan, const Bank& bank, const Slots& free) {
    MidiFit fit;
    const double speed = song.microsecondsPerBeat / 1e6 / secondsOf(plan.beatRows);
    fit.speed = std::clamp(static_cast<int>(std::lround(speed)), 1, maxSpeed);
    Fitter fitter(song, plan, fit);
    for (int part = 0; part < std::ssize(song.parts); ++part)
        fitter.addPart(part);

    int64_t rows = 0;
    for (const MidiFit::Placed& note : fit.notes)
        rows = std::max(rows, note.fate <= Fate::MovedOctave ? note.endRow : 0);
    Fate beyond = Fate::NoPattern;
    for (int at = plan.firstPattern; at < patternCount && bank.isEmpty(at) && beyond == Fate::NoPattern; ++at) {
        const int pattern = at - plan.firstPattern;
        if (pattern * rowCount < rows && !addPattern(fit, fitter, pattern, free.count()))
            beyond = Fate::NoSfx;
    }
    for (MidiFit::Placed& note : fit.notes) {
        if (note.fate <= Fate::MovedOctave && note.row >= std::ssize(fit.clip.patterns) * rowCount)
            note.fate = beyond;
    }
    if (!fit.clip.patterns.empty())
        fit.clip.patterns.back()[static_cast<int>(PatternMark::Stop)] |= 0x80;
    return fit;
}

} // namespace audio

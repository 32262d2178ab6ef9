#include "audio/editing/midi_file.h"

#include "cart/model/error.h"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace audio {
namespace {

using cart::Message;

enum Status {
    NoteOff = 0x80,
    NoteOn = 0x90,
    Program = 0xc0,
    Pressure = 0xd0,
    Exclusive = 0xf0,
    Escape = 0xf7,
    Meta = 0xff
};
enum MetaType { TrackName = 0x03, EndOfTrack = 0x2f, Tempo = 0x51 };

constexpr size_t maxNameSize = 64;

class Bytes {
public:
    explicit Bytes(std::string_view bytes) : m_rest(bytes) {}

    bool atEnd() const { return m_rest.empty(); }
    int peek() const { return Bytes(m_rest).byte(); }
    int byte() { return static_cast<int>(number(1)); }

    std::string_view take(size_t count) {
        if (count > m_rest.size())
            throw cart::Error(Message::tr("The MIDI file is cut short."));
        return std::exchange(m_rest, m_rest.substr(count)).substr(0, count);
    }

    uint32_t number(size_t size) {
        uint32_t value = 0;
        for (const char each : take(size))
            value = value << 8 | static_cast<uint8_t>(each);
        return value;
    }

    /// Seven bits to the byte.
    uint32_t quantity() {
        uint32_t value = 0;
        for (int size = 0; size < 4; ++size) {
            const int each = byte();
            value = value << 7 | (each & 0x7f);
            if (each < 0x80)
                return value;
        }
        throw cart::Error(Message::tr("The MIDI file is damaged: a length in it has no end."));
    }

private:
    std::string_view m_rest;
};

class Reader {
public:
    void readTrack(Bytes track) {
        m_time = 0;
        m_name.clear();
        m_trackParts.clear();
        m_trackPrograms = {};
        m_keys.clear();
        for (int status = 0; !track.atEnd();) {
            m_time += track.quantity();
            if (track.peek() == Meta) {
                track.byte();
                if (!readMeta(track))
                    break;
            } else if (track.peek() == Exclusive || track.peek() == Escape) {
                track.byte();
                track.take(track.quantity());
            } else {
                // An event may leave out its status if that is the same as the last one's.
                status = track.peek() >= NoteOff ? track.byte() : status;
                readChannelEvent(status, track);
            }
        }
        for (const auto& [place, key] : m_keys)
            endNotes(m_trackParts[place.first].notes, key);
        for (auto& [channel, part] : m_trackParts) {
            part.name = m_name;
            const Programs& own = m_trackPrograms[channel];
            const auto after = own.upper_bound(part.notes.front().start);
            part.program = after == own.begin() ? -1 : std::prev(after)->second;
            m_song.parts.push_back(std::move(part));
        }
        if (m_song.parts.size() > maxMidiParts)
            throw cart::Error(Message::tr("The MIDI file has more than %1 parts.").arg(maxMidiParts));
    }

    MidiSong finish(int ticksPerBeat) {
        if (m_song.parts.empty())
            throw cart::Error(Message::tr("The MIDI file has no notes."));
        m_song.ticksPerBeat = ticksPerBeat;
        int64_t start = INT64_MAX;
        for (MidiPart& part : m_song.parts) {
            start = std::min(start, part.notes.front().start);
            // Tracks play together, so any of them may choose the instrument of one that does not choose its own.
            const Programs& programs = m_programs[part.channel];
            const auto after = programs.upper_bound(part.notes.front().start);
            if (part.program < 0)
                part.program = after == programs.begin() ? 0 : std::prev(after)->second;
        }
        int current = m_song.microsecondsPerBeat;
        for (const auto& [time, tempo] : m_tempos) {
            if (time <= start)
                m_song.microsecondsPerBeat = tempo;
            m_song.tempoChanges += std::exchange(current, tempo) != tempo && time > start;
        }
        return std::move(m_song);
    }

private:
    /// A channel's changes of instrument, by time.
    using Programs = std::map<int64_t, int>;
    /// What a track does with one key of one channel.
    struct Key {
        /// Their places in the part.
        std::vector<size_t> notes;
        /// When it was let go, leaving out the times when it was not held.
        std::vector<int64_t> releases;
    };

    /// False at the end of the track.
    bool readMeta(Bytes& track) {
        const int type = track.byte();
        const std::string_view data = track.take(track.quantity());
        if (type == TrackName && m_name.empty())
            m_name = data.substr(0, maxNameSize);
        if (type == Tempo && m_tempos.size() < maxMidiNotes)
            m_tempos[m_time] = std::max(static_cast<int>(Bytes(data).number(3)), 1);
        return type != EndOfTrack;
    }

    void readChannelEvent(int status, Bytes& track) {
        const int kind = status & 0xf0;
        const int channel = status & 15;
        const int first = track.byte();
        const int second = kind == Program || kind == Pressure ? 0 : track.byte();
        if (kind < NoteOff || kind == Exclusive || (first | second) >= 0x80)
            throw cart::Error(Message::tr("The MIDI file is damaged: a track holds something that is no event."));
        if (kind == Program && ++m_programCount <= maxMidiNotes)
            m_programs[channel][m_time] = m_trackPrograms[channel][m_time] = first;
        if (kind == NoteOff || (kind == NoteOn && second == 0))
            release(channel, first);
        if (kind != NoteOn || second == 0)
            return;
        if (++m_noteCount > maxMidiNotes)
            throw cart::Error(Message::tr("The MIDI file has more than %1 notes.").arg(maxMidiNotes));
        MidiPart& part = m_trackParts.try_emplace(channel, MidiPart{{}, channel, 0, {}}).first->second;
        m_keys[{channel, first}].notes.push_back(part.notes.size());
        part.notes.push_back({m_time, m_time, first, second});
    }

    void release(int channel, int number) {
        const auto key = m_keys.find({channel, number});
        if (key != m_keys.end() && key->second.releases.size() < key->second.notes.size())
            key->second.releases.push_back(m_time);
    }

    /// A key is often struck again before its last note is released, so releases go to notes in their order. If some
    /// are missing that cannot be told, and a note ends with the first that comes after it.
    void endNotes(std::vector<MidiNote>& notes, const Key& key) const {
        for (size_t index = 0; index < key.notes.size(); ++index) {
            MidiNote& note = notes[key.notes[index]];
            const auto release = key.releases.size() == key.notes.size()
                                     ? key.releases.begin() + static_cast<ptrdiff_t>(index)
                                     : std::ranges::upper_bound(key.releases, note.start);
            note.end = release == key.releases.end() ? m_time : *release;
            if (index + 1 < key.notes.size())
                note.end = std::min(note.end, notes[key.notes[index + 1]].start);
        }
    }

    MidiSong m_song;
    std::map<int64_t, int> m_tempos;
    std::array<Programs, 16> m_programs;
    int m_noteCount = 0;
    int m_programCount = 0;

    int64_t m_time = 0;
    std::string m_name;
    std::map<int, MidiPart> m_trackParts;
    std::array<Programs, 16> m_trackPrograms;
    /// By channel and key.
    std::map<std::pair<int, int>, Key> m_keys;
};

/// RMID is a RIFF file whose chunk "data" is a MIDI file.
std::string_view unwrapped(std::string_view bytes) {
    if (!bytes.starts_with("RIFF") || bytes.size() < 12 || bytes.substr(8, 4) != "RMID")
        return bytes;
    for (Bytes file(bytes.substr(12));;) {
        const bool isData = file.take(4) == "data";
        uint32_t size = 0;
        for (int shift = 0; shift < 32; shift += 8)
            size |= file.number(1) << shift;
        const std::string_view chunk = file.take(size);
        if (isData)
            return chunk;
        file.take(size % 2);
    }
}

std::string bigEndian(size_t value, int size) {
    std::string bytes;
    while (size-- > 0)
        bytes += static_cast<char>(value >> 8 * size);
    return bytes;
}

std::string quantity(size_t value) {
    std::string bytes = bigEndian(value & 0x7f, 1);
    while ((value >>= 7) != 0)
        bytes.insert(0, bigEndian(value | 0x80, 1));
    return bytes;
}

std::string meta(MetaType type, const std::string& data) {
    return quantity(0) + bigEndian(Meta << 8 | type, 2) + quantity(data.size()) + data;
}

std::string trackChunk(std::string events) {
    events += meta(EndOfTrack, {});
    return "MTrk" + bigEndian(events.size(), 4) + events;
}

std::string eventsOf(const MidiPart& part) {
    // By time, and then by status, so that a note ends before the next starts.
    std::vector<std::pair<int64_t, int>> events;
    for (const MidiNote& note : part.notes) {
        events.emplace_back(note.start, (NoteOn | part.channel) << 16 | note.key << 8 | note.velocity);
        events.emplace_back(note.end, (NoteOff | part.channel) << 16 | note.key << 8);
    }
    std::ranges::sort(events);
    std::string bytes =
        meta(TrackName, part.name) + quantity(0) + bigEndian((Program | part.channel) << 8 | part.program, 2);
    int64_t last = 0;
    for (const auto& [time, event] : events)
        bytes += quantity(time - std::exchange(last, time)) + bigEndian(event, 3);
    return bytes;
}

} // namespace

MidiSong readMidi(std::string_view bytes) {
    bytes = unwrapped(bytes);
    if (!bytes.starts_with("MThd"))
        throw cart::Error(Message::tr("This is not a MIDI file: it does not start with MThd."));
    Bytes file(bytes.substr(4));
    Bytes header(file.take(file.number(4)));
    const uint32_t format = header.number(2);
    uint32_t tracksLeft = header.number(2);
    const int division = static_cast<int>(header.number(2));
    if (format > 1)
        throw cart::Error(Message::tr("The MIDI file has format %1. Save it as format 0 or 1.").arg(format));
    if (division == 0 || division >= 0x8000)
        throw cart::Error(Message::tr("The MIDI file does not count its time in beats. Save it with a tempo."));
    Reader reader;
    while (tracksLeft > 0) {
        const bool isTrack = file.take(4) == "MTrk";
        const Bytes chunk(file.take(file.number(4)));
        if (isTrack)
            reader.readTrack(chunk);
        tracksLeft -= isTrack;
    }
    return reader.finish(division);
}

std::string writeMidi(const MidiSong& song) {
    std::string bytes = "MThd" + bigEndian(6, 4) + bigEndian(1, 2) + bigEndian(song.parts.size() + 1, 2) +
                        bigEndian(song.ticksPerBeat, 2) +
                        trackChunk(meta(Tempo, bigEndian(song.microsecondsPerBeat, 3)));
    for (const MidiPart& part : song.parts)
        bytes += trackChunk(eventsOf(part));
    return bytes;
}

} // namespace audio

#include "audio/midi_file.h"

#include "cart/error.h"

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
        while (!m_sounding.empty())
            endNote(m_sounding.begin()->first.first, m_sounding.begin()->first.second);
        for (auto& [channel, part] : m_trackParts) {
            part.name = m_name;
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
        for (const MidiPart& part : m_song.parts)
            start = std::min(start, part.notes.front().start);
        int current = m_song.microsecondsPerBeat;
        for (const auto& [time, tempo] : m_tempos) {
            if (time <= start)
                m_song.microsecondsPerBeat = tempo;
            m_song.tempoChanges += std::exchange(current, tempo) != tempo && time > start;
        }
        return std::move(m_song);
    }

private:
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
        if (kind == Program)
            m_programs[channel] = first;
        if (kind == NoteOn || kind == NoteOff)
            endNote(channel, first);
        if (kind != NoteOn || second == 0)
            return;
        if (++m_noteCount > maxMidiNotes)
            throw cart::Error(Message::tr("The MIDI file has more than %1 notes.").arg(maxMidiNotes));
        MidiPart& part =
            m_trackParts.try_emplace(channel, MidiPart{{}, channel, m_programs[channel], {}}).first->second;
        m_sounding[{channel, first}] = part.notes.size();
        part.notes.push_back({m_time, m_time, first, second});
    }

    void endNote(int channel, int key) {
        if (const auto found = m_sounding.extract({channel, key}))
            m_trackParts[channel].notes[found.mapped()].end = m_time;
    }

    MidiSong m_song;
    std::map<int64_t, int> m_tempos;
    std::array<int, 16> m_programs{};
    int m_noteCount = 0;

    int64_t m_time = 0;
    std::string m_name;
    std::map<int, MidiPart> m_trackParts;
    /// By channel and key, the place in its part of each note that has not ended.
    std::map<std::pair<int, int>, size_t> m_sounding;
};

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

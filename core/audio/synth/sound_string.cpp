#include "audio/synth/sound_string.h"

#include "audio/synth/sound_data.h"

namespace audio {
namespace {

class Composer {
public:
    explicit Composer(std::string_view text) : m_text(text.substr(0, text.find(' '))) {}

    SoundString compose() {
        SoundString sound;
        for (int digits = 0; digits < 2 && atDigit(); ++digits)
            sound.index = std::min(sound.index.value_or(0) * 10 + parameter(), cart::layout::sfxCount - 1);
        if (m_text.empty() && sound.index)
            return sound;

        m_record[Sfx::speedOffset] = 4;
        while (!m_text.empty())
            obey(take());
        if (m_rows == 0) {
            m_record[Sfx::speedOffset] = 16;
            add({.pitch = 46, .volume = 5});
        }
        sound.record = m_record;
        return sound;
    }

private:
    bool atDigit(char highest = '9') const {
        return !m_text.empty() && m_text.front() >= '0' && m_text.front() <= highest;
    }

    int take() {
        if (m_text.empty())
            return 0;
        const auto code = static_cast<uint8_t>(m_text.front());
        m_text.remove_prefix(1);
        return code;
    }

    int parameter() {
        if (atDigit())
            return take() - '0';
        const int code = take();
        return code >= 'a' ? code - 'a' + 10 : 0;
    }

    void obey(int command) {
        switch (command) {
        case 's': m_record[Sfx::speedOffset] = parameter(); break;
        case 'z': m_record[Sfx::filtersOffset] = 2 * parameter(); break;
        case 'l':
            m_record[Sfx::loopStartOffset] = parameter();
            m_record[Sfx::loopEndOffset] = parameter();
            break;
        case 'i': m_note.waveform = parameter() & 7; break;
        case 'v': m_note.volume = parameter() & 7; break;
        case 'x': m_note.effect = static_cast<Effect>(parameter() & 7); break;
        case '>': m_note.volume = std::min(m_note.volume + 1, 7); break;
        case '<': m_note.volume = std::max(m_note.volume - 1, 0); break;
        case '.': add({}); break;
        default:
            // Any other character is a C.
            addKey(command >= 'a' && command <= 'g' ? std::array{9, 11, 0, 2, 4, 5, 7}[command - 'a'] : 0);
        }
    }

    void addKey(int semitone) {
        if (m_text.starts_with('#') || m_text.starts_with('-'))
            semitone += take() == '#' ? 1 : -1;
        if (atDigit('5'))
            m_octave = parameter();
        m_note.pitch = std::clamp(12 * m_octave + semitone, 0, 63);
        add(m_note);
    }

    void add(const Note& note) {
        if (m_rows == rowCount)
            return;
        m_record[2 * m_rows] = note.pack() & 0xff;
        m_record[2 * m_rows + 1] = note.pack() >> 8;
        ++m_rows;
    }

    std::string_view m_text;
    std::array<uint8_t, cart::layout::sfxSize> m_record{};
    Note m_note{.waveform = 5, .volume = 5};
    int m_octave = 3;
    int m_rows = 0;
};

} // namespace

SoundString parseSoundString(std::string_view p8scii) {
    return Composer(p8scii).compose();
}

} // namespace audio

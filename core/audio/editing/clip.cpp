#include "audio/editing/clip.h"

#include "audio/editing/arrange.h"
#include "cart/model/error.h"
#include "cart/model/lines.h"

#include <charconv>

namespace audio {
namespace {

using cart::Message;

constexpr std::string_view openTag = "[sfx]", closeTag = "[/sfx]";
constexpr size_t maxTextSize = 1 << 20;
constexpr size_t soundDigits = 2 + 2 * cart::layout::sfxSize, patternDigits = 2 * channelCount + 1;

/// What stands between the tags, without blanks.
std::string digitsIn(std::string_view text) {
    if (text.size() > maxTextSize)
        throw cart::Error(Message::tr("The clipboard holds far more text than 64 SFX and 64 patterns make."));
    const std::string lower = cart::lowerCase(text);
    const size_t open = lower.find(openTag);
    if (open == std::string::npos)
        throw cart::Error(Message::tr("The clipboard holds no sound. Copy notes, an SFX or patterns first."));
    const size_t close = lower.find(closeTag, open);
    if (close == std::string::npos)
        throw cart::Error(Message::tr("The [sfx] text is cut short: it has no [/sfx]. Copy all of it."));
    std::string digits = lower.substr(open + openTag.size(), close - open - openTag.size());
    std::erase_if(digits, [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); });
    if (const size_t bad = digits.find_first_not_of("0123456789abcdef"); bad != std::string::npos)
        throw cart::Error(Message::tr("The [sfx] text is damaged: character %1 is not a hex digit.").arg(bad + 1));
    return digits;
}

bool soundsAlike(Record first, Record second) {
    // The lowest bit only says which view PICO-8's editor shows.
    first[Sfx::filtersOffset] |= 1;
    second[Sfx::filtersOffset] |= 1;
    return first == second;
}

/// Finds homes for the sfx of a clip.
class Placer {
public:
    Placer(Bank& bank, const Slots& free) : m_bank(bank), m_free(free) {}

    /// A slot below `end` that holds the record; empty if there is no room.
    std::optional<int> place(const Record& record, int wanted, int end) {
        for (int step = 0; step < end; ++step) {
            const int slot = (wanted + step) % end;
            if (soundsAlike(m_bank.record(slot), record)) {
                m_free.reset(slot);
                return slot;
            }
        }
        Slots allowed = m_free & (Slots().set() >> (sfxCount - end));
        if (allowed.none())
            return std::nullopt;
        const int slot = allowed[wanted] ? wanted : takeSlot(allowed);
        m_free.reset(slot);
        m_bank.setRecord(slot, record);
        return slot;
    }

private:
    Bank& m_bank;
    Slots m_free;
};

} // namespace

Clip copySfx(const Bank& bank, int sfx) {
    return {{{sfx, bank.record(sfx)}}, {}};
}

Clip copyPatterns(const Bank& bank, int first, int count) {
    Clip clip;
    Slots needed;
    for (int pattern = first; pattern < first + count; ++pattern) {
        clip.patterns.push_back(bank.patternBytes(pattern));
        for (int channel = 0; channel < channelCount; ++channel) {
            if (const auto sfx = bank.sfxIn(pattern, channel))
                needed |= instrumentsOf(bank, *sfx).set(*sfx);
        }
    }
    for (int sfx = 0; sfx < sfxCount; ++sfx) {
        if (needed[sfx])
            clip.sounds.push_back({sfx, bank.record(sfx)});
    }
    return clip;
}

std::string clipText(const Clip& clip) {
    std::string text(openTag);
    const auto put = [&](size_t value, int digits = 2) {
        while (digits-- > 0)
            text += "0123456789abcdef"[value >> 4 * digits & 15];
    };
    put(clip.sounds.size());
    put(clip.patterns.size());
    for (const Clip::Sound& sound : clip.sounds) {
        put(sound.index);
        std::ranges::for_each(sound.record, put);
    }
    for (const PatternBytes& bytes : clip.patterns) {
        int marks = 0;
        for (int channel = 0; channel < channelCount; ++channel) {
            put(bytes[channel] & 0x7f);
            marks |= bytes[channel] >> 7 << channel;
        }
        put(marks, 1);
    }
    return text.append(closeTag);
}

Clip parseClip(std::string_view text) {
    const std::string digits = digitsIn(text);
    std::string_view rest = digits;
    const auto take = [&](size_t count = 2) {
        int value = 0;
        count = std::min(count, rest.size());
        const std::string_view part = rest.substr(0, count);
        std::from_chars(part.data(), part.data() + part.size(), value, 16);
        rest.remove_prefix(count);
        return value;
    };
    Clip clip;
    clip.sounds.resize(take());
    clip.patterns.resize(take());
    if (const size_t wanted = 4 + clip.sounds.size() * soundDigits + clip.patterns.size() * patternDigits;
        wanted != digits.size()) {
        throw cart::Error(Message::tr("The [sfx] text is damaged: it has %1 digits, and should have %2.")
                              .arg(digits.size())
                              .arg(wanted));
    }
    if (clip.sounds.empty() && clip.patterns.empty())
        throw cart::Error(Message::tr("The [sfx] text holds no SFX and no pattern."));
    for (Clip::Sound& sound : clip.sounds) {
        sound.index = take();
        if (sound.index >= sfxCount)
            throw cart::Error(Message::tr("The [sfx] text names SFX %1, and the last is 63.").arg(sound.index));
        std::ranges::generate(sound.record, take);
    }
    for (PatternBytes& bytes : clip.patterns) {
        std::ranges::generate(bytes, take);
        const int marks = take(1);
        for (int channel = 0; channel < channelCount; ++channel)
            bytes[channel] |= (marks >> channel & 1) << 7;
    }
    return clip;
}

void pasteSfx(Bank& bank, const Clip& clip, int first) {
    if (first + std::ssize(clip.sounds) > sfxCount)
        throw cart::Error(Message::tr("%1 SFX do not fit from SFX %2 on.").arg(clip.sounds.size()).arg(first));
    for (const Clip::Sound& sound : clip.sounds) {
        const bool isWave = sound.index < instrumentCount && sound.record[Sfx::loopStartOffset] > INT8_MAX;
        if (isWave && first >= instrumentCount)
            throw cart::Error(Message::tr("This is a drawn waveform. Paste it into one of SFX 0-7."));
        bank.setRecord(first++, sound.record);
    }
}

void pastePatterns(Bank& bank, const Clip& clip, int first, Slots free) {
    if (first + std::ssize(clip.patterns) > patternCount) {
        throw cart::Error(
            Message::tr("%1 patterns do not fit from pattern %2 on.").arg(clip.patterns.size()).arg(first));
    }
    Bank source;
    Slots brought;
    Slots instruments;
    for (const Clip::Sound& sound : clip.sounds) {
        source.setRecord(sound.index, sound.record);
        brought.set(sound.index);
        instruments |= instrumentsOf(source, sound.index);
    }
    // An instrument that did not come with the clip is the one that the bank has.
    Placer placer(bank, free & ~(instruments & ~brought));
    InstrumentMap instrumentHomes = sameInstruments;
    for (int sfx = 0; sfx < instrumentCount; ++sfx) {
        const auto home = (instruments & brought)[sfx] ? placer.place(source.record(sfx), sfx, instrumentCount) : sfx;
        if (!home)
            throw cart::Error(Message::tr("These patterns bring an instrument, and SFX 0-7 are all in use. Move or "
                                          "clear one of those, and try again."));
        instrumentHomes[sfx] = *home;
    }
    std::array<std::optional<int>, sfxCount> homes;
    for (int sfx = 0; sfx < sfxCount; ++sfx) {
        if (!brought[sfx])
            continue;
        changeInstruments(source, sfx, instrumentHomes);
        homes[sfx] = placer.place(source.record(sfx), sfx, sfxCount);
        if (!homes[sfx]) {
            throw cart::Error(Message::tr("These patterns bring %1 SFX, and only %2 are free. Clear some that you do "
                                          "not need, and try again.")
                                  .arg(brought.count())
                                  .arg(free.count()));
        }
    }
    for (const PatternBytes& bytes : clip.patterns) {
        bank.setPatternBytes(first, bytes);
        for (int channel = 0; channel < channelCount; ++channel) {
            const auto sfx = bank.sfxIn(first, channel);
            if (sfx && !homes[*sfx])
                throw cart::Error(Message::tr("The [sfx] text is damaged: it plays SFX %1, and lacks it.").arg(*sfx));
            if (sfx)
                bank.setChannel(first, channel, homes[*sfx]);
        }
        ++first;
    }
}

} // namespace audio

#include "audio/editing/arrange.h"

#include "audio/synth/song.h"
#include "cart/model/error.h"

#include <numeric>

namespace audio {
namespace {

using cart::Message;

constexpr int usualSpeed = 16;

void checkCanMove(const Bank& bank, int from, int to) {
    if (to >= instrumentCount && bank.sfx(from).isDrawnWave())
        throw cart::Error(Message::tr("SFX %1 is a drawn waveform, and only SFX 0-7 can be one.").arg(from));
    if (const auto users = sfxUsing(bank, from); to >= instrumentCount && !users.empty()) {
        throw cart::Error(
            Message::tr("SFX %1 is an instrument of SFX %2, and only SFX 0-7 can be one.").arg(from).arg(users[0]));
    }
    if (from >= instrumentCount && to < instrumentCount && bank.sfx(from).loopStart() > INT8_MAX) {
        throw cart::Error(
            Message::tr("SFX %1 has a loop start above 127, which would make it a waveform in SFX 0-7.").arg(from));
    }
}

Origins unmoved() {
    Origins origins;
    std::iota(origins.begin(), origins.end(), 0);
    return origins;
}

Origins rearranged(Bank& bank, const Origins& origins) {
    const Bank before = bank;
    for (int at = 0; at < patternCount; ++at)
        bank.setPatternBytes(at, origins[at] == newPattern ? emptyPattern : before.patternBytes(origins[at]));
    return origins;
}

} // namespace

std::vector<int> patternsUsing(const Bank& bank, int sfx) {
    std::vector<int> patterns;
    for (int pattern = 0; pattern < patternCount; ++pattern) {
        for (int channel = 0; channel < channelCount; ++channel) {
            if (bank.sfxIn(pattern, channel) == sfx && (patterns.empty() || patterns.back() != pattern))
                patterns.push_back(pattern);
        }
    }
    return patterns;
}

int timesUsed(const Bank& bank, int sfx) {
    int count = 0;
    for (int at = 0; at < patternCount * channelCount; ++at)
        count += bank.sfxIn(at / channelCount, at % channelCount) == sfx;
    return count;
}

Slots instrumentsOf(const Bank& bank, int sfx) {
    Slots instruments;
    for (const Note& note : bank.rows(sfx)) {
        // A silent note that slides is heard as it fades.
        if (note.custom && (note.volume > 0 || note.effect == Effect::Slide) && !bank.sfx(sfx).isDrawnWave())
            instruments.set(note.waveform);
    }
    return instruments;
}

std::vector<int> sfxUsing(const Bank& bank, int instrument) {
    std::vector<int> users;
    for (int sfx = 0; sfx < sfxCount && instrument < instrumentCount; ++sfx) {
        if (instrumentsOf(bank, sfx)[instrument])
            users.push_back(sfx);
    }
    return users;
}

Slots freeSlots(const Bank& bank) {
    Slots taken;
    for (int sfx = 0; sfx < sfxCount; ++sfx) {
        taken |= instrumentsOf(bank, sfx);
        if (!bank.isBlank(sfx) || timesUsed(bank, sfx) > 0)
            taken.set(sfx);
    }
    return ~taken;
}

int takeSlot(Slots& free) {
    for (int step = 0; step < sfxCount; ++step) {
        const int slot = (instrumentCount + step) % sfxCount;
        if (free[slot]) {
            free.reset(slot);
            return slot;
        }
    }
    throw cart::Error(Message::tr("All 64 SFX are in use. Clear one that you do not need, and try again."));
}

void changeInstruments(Bank& bank, int sfx, const InstrumentMap& to) {
    if (instrumentsOf(bank, sfx).none())
        return;
    Rows rows = bank.rows(sfx);
    for (Note& note : rows) {
        // Silent ones too, since they decide whether the next note starts its instrument afresh.
        if (note.custom)
            note.waveform = to[note.waveform];
    }
    bank.setRows(sfx, rows);
}

void swapSfx(Bank& bank, int first, int second) {
    checkCanMove(bank, first, second);
    checkCanMove(bank, second, first);
    const Record record = bank.record(first);
    bank.setRecord(first, bank.record(second));
    bank.setRecord(second, record);
    for (int pattern = 0; pattern < patternCount; ++pattern) {
        for (int channel = 0; channel < channelCount; ++channel) {
            if (const auto sfx = bank.sfxIn(pattern, channel); sfx == first || sfx == second)
                bank.setChannel(pattern, channel, first + second - *sfx);
        }
    }
    if (std::max(first, second) >= instrumentCount)
        return;
    InstrumentMap to = sameInstruments;
    std::swap(to[first], to[second]);
    for (int sfx = 0; sfx < sfxCount; ++sfx)
        changeInstruments(bank, sfx, to);
}

int openChannel(Bank& bank, int pattern, int channel, Slots& free) {
    const int slot = takeSlot(free);
    const int model = bank.isEmpty(pattern) && pattern > 0 ? pattern - 1 : pattern;
    bank.setSpeed(slot, usualSpeed);
    if (const auto leader = leaderOf(bank.ram(), bank.pattern(model))) {
        const Sfx leading = bank.sfx(bank.pattern(model).sfx(leader->channel));
        bank.setSpeed(slot, leading.speed());
        if (leading.length() != rowCount)
            bank.setLoop(slot, std::min<int>(leading.length(), INT8_MAX), 0);
    }
    bank.setChannel(pattern, channel, slot);
    return slot;
}

int makeUnique(Bank& bank, int pattern, int channel, Slots& free) {
    const int slot = takeSlot(free);
    bank.setRecord(slot, bank.record(bank.pattern(pattern).sfx(channel)));
    bank.setChannel(pattern, channel, slot);
    return slot;
}

void setPatternSpeed(Bank& bank, int first, int count, int speed) {
    const Bank before = bank;
    for (int pattern = first; pattern < first + count; ++pattern) {
        const auto leader = leaderOf(before.ram(), before.pattern(pattern));
        for (int channel = 0; leader && channel < channelCount; ++channel) {
            const int old = before.sfx(before.pattern(pattern).sfx(leader->channel)).speed();
            if (const auto sfx = before.sfxIn(pattern, channel))
                bank.setSpeed(*sfx, (before.sfx(*sfx).speed() * std::max(speed, 1) + old / 2) / old);
        }
    }
}

Origins movePatterns(Bank& bank, int first, int count, int to) {
    Origins origins = unmoved();
    int* const at = origins.data();
    if (to < first)
        std::rotate(at + to, at + first, at + first + count);
    else
        std::rotate(at + first, at + first + count, at + to + count);
    return rearranged(bank, origins);
}

Origins insertPatterns(Bank& bank, int at, int count) {
    for (int last = patternCount - count; last < patternCount; ++last) {
        if (last < at || !bank.isEmpty(last)) {
            throw cart::Error(
                Message::tr("There is no room: pattern %1 would fall off the end. Remove some patterns first.")
                    .arg(last));
        }
    }
    Origins origins = unmoved();
    std::shift_right(origins.begin() + at, origins.end(), count);
    std::fill_n(origins.begin() + at, count, newPattern);
    return rearranged(bank, origins);
}

Origins duplicatePatterns(Bank& bank, int first, int count) {
    const Origins origins = insertPatterns(bank, first + count, count);
    for (int original = first; original < first + count; ++original) {
        bank.setPatternBytes(original + count, bank.patternBytes(original));
        bank.setMark(original + count, PatternMark::LoopStart, false);
        bank.setMark(original, PatternMark::LoopBack, false);
        bank.setMark(original, PatternMark::Stop, false);
    }
    return origins;
}

Origins removePatterns(Bank& bank, int first, int count) {
    Origins origins = unmoved();
    std::shift_left(origins.begin() + first, origins.end(), count);
    std::fill(origins.end() - count, origins.end(), newPattern);
    return rearranged(bank, origins);
}

} // namespace audio

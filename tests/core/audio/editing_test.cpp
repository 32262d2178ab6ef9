#include "audio/editing/arrange.h"
#include "audio/editing/midi_song.h"
#include "audio/editing/note_edits.h"
#include "audio/editing/preview.h"
#include "audio/editing/render.h"
#include "audio/editing/starters.h"
#include "cart/model/error.h"

#include <QTest>

#include <random>

using namespace audio;
using Fate = MidiFit::Fate;
using namespace std::string_literals;

namespace {

QString failureOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const cart::Error& error) {
        return error.what();
    }
    return {};
}

/// Eight patterns that loop, with sfx 8-15, which use sfx 0-3 as instruments.
Bank randomSong(uint32_t seed) {
    std::mt19937 random(seed);
    const auto below = [&](int end) { return static_cast<int>(random() % end); };
    Bank bank;
    for (const int sfx : {0, 1, 2, 3, 8, 9, 10, 11, 12, 13, 14, 15}) {
        Rows rows;
        for (Note& note : rows)
            note = {below(64), below(4), below(8), static_cast<Effect>(below(8)), sfx >= 8};
        bank.setRecord(sfx, recordOf(rows, 1 + below(2)));
    }
    for (int at = 0; at < 8 * channelCount; ++at)
        bank.setChannel(at / channelCount, at % channelCount, 8 + below(8));
    bank.setMark(2, PatternMark::LoopStart, true);
    bank.setMark(7, PatternMark::LoopBack, true);
    return bank;
}

Bank junk(uint32_t seed) {
    cart::Data data;
    std::ranges::generate(data, std::mt19937(seed));
    return Bank(data);
}

MidiSong songOf(std::vector<std::vector<MidiNote>> parts) {
    MidiSong song;
    song.ticksPerBeat = 4;
    for (std::vector<MidiNote>& notes : parts)
        song.parts.push_back({"Part", static_cast<int>(song.parts.size()), 0, std::move(notes)});
    return song;
}

/// A file of short tracks, each given by its events.
std::string midiOf(const std::vector<std::string>& tracks) {
    std::string bytes = "MThd\0\0\0\6\0\1\0"s + static_cast<char>(tracks.size()) + "\0\x60"s;
    for (const std::string& events : tracks)
        bytes.append("MTrk\0\0\0"s)
            .append(1, static_cast<char>(events.size() + 4))
            .append(events)
            .append("\0\xff\x2f\0"s);
    return bytes;
}

std::vector<int16_t> ticksOf(Preview& preview, int count) {
    std::vector<int16_t> samples(count * tickSamples);
    preview.render(samples);
    return samples;
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void writingBackWhatWasReadChangesNoByte() {
        Bank bank = junk(1);
        for (int number = 0; number < sfxCount; ++number) {
            bank.setRows(number, bank.rows(number));
            bank.setLoop(number, bank.sfx(number).loopStart(), bank.sfx(number).loopEnd());
            bank.setChannel(number, number % channelCount, bank.sfxIn(number, number % channelCount));
            bank.setMark(number, PatternMark::Stop, bank.hasMark(number, PatternMark::Stop));
        }
        movePatterns(bank, 3, 5, 40);
        movePatterns(bank, 40, 5, 3);
        swapSfx(bank, 20, 30);
        swapSfx(bank, 30, 20);
        QVERIFY(bank.data() == junk(1).data());
    }

    void aSongSoundsTheSameAfterItsSfxAreMoved() {
        for (uint32_t seed = 0; seed < 4; ++seed) {
            Bank bank = randomSong(seed);
            const std::string before = songAsWav(bank, 0, 1);
            for (const auto& [first, second] : {std::pair(9, 40), std::pair(10, 12), std::pair(13, 6)})
                swapSfx(bank, first, second);
            swapSfx(bank, 1, 2);
            Slots free = freeSlots(bank);
            makeUnique(bank, 3, 1, free);
            QVERIFY(songAsWav(bank, 0, 1) == before);
            QVERIFY(failureOf([&] { swapSfx(bank, 0, 50); }).contains("instrument"));
        }
    }

    void pastedPatternsSoundTheSameInAnotherCart() {
        const Bank source = randomSong(5);
        const Clip clip = parseClip("Try this:\r\n" + clipText(copyPatterns(source, 0, 8)).insert(30, "\r\n ") + "!");
        Bank target = randomSong(6);
        const std::string own = songAsWav(target, 0, 1);
        pastePatterns(target, clip, 20, freeSlots(target));
        QVERIFY(songAsWav(target, 20, 2) == songAsWav(source, 0, 2));
        QVERIFY(songAsWav(target, 0, 1) == own);
        const Slots free = freeSlots(target);
        pastePatterns(target, clip, 40, free);
        QCOMPARE(freeSlots(target), free);

        Bank full = randomSong(7);
        QVERIFY(failureOf([&] { pastePatterns(full, clip, 20, Slots(0x1f0)); }).contains("only 5 are free"));
        QVERIFY(failureOf([&] { pastePatterns(full, clip, 60, free); }).contains("do not fit"));
    }

    void brokenClipboardTextIsNamed_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("hello") << "holds no sound";
        QTest::newRow("[sfx]0100") << "cut short";
        QTest::newRow("[SFX]01x0[/SFX]") << "character 3";
        QTest::newRow("[sfx]0100[/sfx]") << "should have 142";
        QTest::newRow("[sfx]0000[/sfx]") << "no SFX and no pattern";
        QTest::newRow("[sfx][/sfx]") << "has 0 digits";
    }
    void brokenClipboardTextIsNamed() {
        QFETCH(QString, cause);
        QVERIFY(failureOf([] { parseClip(QTest::currentDataTag()); }).contains(cause));
    }

    void aChangeOfSpeedKeepsTheChannelsInStep() {
        Bank bank;
        for (const auto& [channel, speed] : {std::pair(0, 16), std::pair(1, 8), std::pair(2, 32)}) {
            bank.setSpeed(8 + channel, speed);
            bank.setChannel(0, channel, 8 + channel);
            bank.setChannel(1, channel, 8 + channel);
        }
        setPatternSpeed(bank, 0, 2, 12);
        QCOMPARE((QList{bank.sfx(8).speed(), bank.sfx(9).speed(), bank.sfx(10).speed()}), (QList{12, 6, 24}));
    }

    void aLoopIsExportedSoManyTimes() {
        const Bank bank = randomSong(1);
        const Song song(bank.ram(), 0);
        QCOMPARE(song.intro, (std::vector{0, 1}));
        QCOMPARE(song.order(2).size(), 14);
        QCOMPARE(songAsWav(bank, 0, 2).size(),
                 44 + 2 * (Engine::leadSamples + song.ticks(bank.ram(), 2) * tickSamples));
        Bank slow = bank;
        setPatternSpeed(slow, 0, 8, 255);
        QVERIFY(failureOf([&] { songAsWav(slow, 0, maxTurns); }).contains("fewer turns"));
    }

    void thePreviewIsTheGamesSynthAndHearsEdits() {
        Bank bank = randomSong(2);
        Preview preview;
        preview.load(bank);
        preview.playSong(0);
        const std::vector<int16_t> heard = ticksOf(preview, 100);
        QVERIFY(songAsWav(bank, 0, 1).substr(44 + 2 * Engine::leadSamples, 2 * heard.size()) ==
                std::string(reinterpret_cast<const char*>(heard.data()), 2 * heard.size()));
        bank.setChannel(preview.place().pattern, 3, 40);
        preview.load(bank);
        QCOMPARE(preview.place().sfx[3], 40);
    }

    void thePreviewRepeatsSomeRows() {
        Preview preview;
        preview.load(randomSong(3));
        preview.setLoop(Preview::Loop{1, 1, 8, 16});
        preview.playSong(1, 8);
        for (int tick = 0; tick < 40; ++tick) {
            ticksOf(preview, 1);
            QCOMPARE(preview.place().patternTick, 9 + tick % 8);
        }
        preview.stop();
        ticksOf(preview, 10);
        QVERIFY(!preview.isBusy());
    }

    void anyBytesCanBePlayedAndExported() {
        for (uint32_t seed = 0; seed < 20; ++seed) {
            const Bank bank = junk(seed);
            Preview preview;
            preview.load(bank);
            preview.playNote(bank, seed, seed);
            QVERIFY(preview.isBusy());
            failureOf([&] { readMidi(writeMidi(songAsMidi(bank, seed, 1))); });
        }
    }

    void startersAreAudibleShortAndVaried() {
        for (int kind = 0; kind < starterCount; ++kind) {
            std::set<Record> seen;
            for (uint32_t seed = 0; seed < 20; ++seed) {
                Bank bank;
                bank.setRecord(0, *seen.insert(rollStarter(static_cast<Starter>(kind), seed)).first);
                QVERIFY(soundingTicks(bank.sfx(0)) > 0 && secondsOf(soundingTicks(bank.sfx(0))) < 2);
            }
            QVERIFY(seen.size() > 15);
        }
    }

    void midiIsReadWithRunningStatusAndStrangeChunks() {
        const MidiSong song = readMidi("MThd\0\0\0\6\0\0\0\1\0\x60"
                                       "XFIH\0\0\0\1?"
                                       "MTrk\0\0\0\x1d"
                                       "\0\xff\x51\3\x06\x1a\x80"
                                       "\0\xf0\1\xf7"
                                       "\0\x91\x3c\x40\x60\x3c\0\0\x3e\x7f\x81\0\x3e\0"
                                       "\0\xff\x2f\0"s);
        QCOMPARE(song.microsecondsPerBeat, 400000);
        QCOMPARE(song.parts.at(0).notes, (std::vector<MidiNote>{{0, 96, 60, 64}, {96, 224, 62, 127}}));
    }

    void aNoteStruckAgainBeforeItsReleaseKeepsItsLength() {
        const std::string notes = "\0\x90\x3c\x40"
                                  "\x60\x90\x3c\x40\0\x80\x3c\0"
                                  "\x60\x80\x3c\0"s;
        QCOMPARE(readMidi(midiOf({notes})).parts.at(0).notes,
                 (std::vector<MidiNote>{{0, 96, 60, 64}, {96, 192, 60, 64}}));
    }

    void anyTrackMayChooseAChannelsInstrument() {
        const std::string note = "\x10\x92\x3c\x40\x60\x3c\0"s;
        QCOMPARE(readMidi(midiOf({note, "\0\xc2\x21\x70\xc2\x05"s})).parts.at(0).program, 0x21);
        QCOMPARE(readMidi(midiOf({"\0\xc2\x07"s + note, "\0\xc2\x21"s})).parts.at(0).program, 7);
    }

    void rmidIsMidiInAWrapper() {
        const std::string midi = midiOf({"\0\x90\x3c\x40\x60\x3c\0"s});
        const std::string start = "RIFF\0\0\0\0RMIDDISP\1\0\0\0?\0"s;
        QCOMPARE(readMidi(start + "data" + static_cast<char>(midi.size()) + "\0\0\0"s + midi).parts.at(0).notes,
                 readMidi(midi).parts.at(0).notes);
        QVERIFY(!failureOf([&] { readMidi(start); }).isEmpty());
    }

    void damagedMidiIsRefusedOrRead() {
        const std::string bytes = writeMidi(songAsMidi(randomSong(4), 7, 1));
        for (size_t size = 0; size < bytes.size(); size += 97)
            QVERIFY(!failureOf([&] { readMidi(bytes.substr(0, size)); }).isEmpty());
        std::mt19937 random(bytes.size());
        for (int turn = 0; turn < 200; ++turn) {
            std::string damaged = bytes;
            damaged[random() % (turn % 2 ? 60 : damaged.size())] = static_cast<char>(random());
            failureOf([&] {
                const MidiSong song = readMidi(damaged);
                QVERIFY(fitMidi(song, suggestPlan(song, Bank()), Bank(), ~Slots()).clip.sounds.size() <= sfxCount);
            });
        }
    }

    void aFitSaysWhatIsLost() {
        const MidiSong song =
            songOf({{{0, 2, 60, 127}, {0, 2, 64, 127}, {4, 5, 120, 60}, {40, 41, 61, 60}, {70, 71, 62, 60}},
                    {{0, 1, 40, 60}}});
        const MidiFit fit = fitMidi(song, {.parts = {0, -1, -1, -1}}, Bank(), Slots(0x300));
        QCOMPARE((QList{fit.count(Fate::Kept), fit.count(Fate::InChord), fit.count(Fate::MovedOctave),
                        fit.count(Fate::NoChannel), fit.count(Fate::NoSfx)}),
                 (QList{2, 1, 1, 1, 1}));
        QCOMPARE(fit.speed, 15);
        QCOMPARE(suggestPlan(song, Bank()).parts, (std::array{0, 0, 1, -1}));
        QCOMPARE(fitMidi(song, {.parts = {0, 0, 1, -1}, .firstPattern = 63}, Bank(), ~Slots()).count(Fate::NoPattern),
                 2);
    }
};

QTEST_APPLESS_MAIN(EditingTest)
#include "editing_test.moc"

#include "rig.h"

#include <QCryptographicHash>
#include <QTest>

#include <cstring>
#include <random>

using namespace audio;

namespace {

enum class Instruments { None, Sounds, Drawn };

struct Song {
    int seed;
    /// Each sfx gets a filter byte below this.
    int filters;
    Instruments instruments;
    std::array<uint8_t, 4> registers;
};

/// Four patterns of random notes with every effect, and every waveform but noise.
void compose(Rig& rig, const Song& song) {
    std::minstd_rand generator(song.seed);
    const auto random = [&](int limit) { return static_cast<int>(generator() % limit); };
    const bool custom = song.instruments != Instruments::None;
    for (int sfx = 0; sfx < 24; ++sfx) {
        const bool instrument = sfx < instrumentCount;
        for (int row = 0; row < rowCount; ++row) {
            Note note{custom ? 20 + random(3) * 6 : random(64), random(7), random(8), static_cast<Effect>(random(8)),
                      custom && !instrument && random(4) > 0};
            note.waveform += note.waveform == 6;
            rig.putNote(sfx, row, note);
        }
        const int filters = random(song.filters);
        Rig::Header header{1 + random(10), random(4), random(8), filters};
        if (instrument && song.instruments == Instruments::Drawn)
            header.loopStart = 128;
        else if (!instrument && header.loopEnd == 0)
            header.loopStart = 0;
        rig.putHeader(sfx, header);
    }
    std::iota(&rig.ram[cart::layout::music], &rig.ram[cart::layout::music + 16], 8);
    std::ranges::copy(song.registers, &rig.ram[0x5f40]);
}

double rms(const Rig::Samples& samples) {
    return std::sqrt(std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0) / samples.size());
}

class SynthTest : public QObject {
    Q_OBJECT

private slots:
    /// The digests are of what PICO-8 0.2.7 played.
    void matchesPico8SampleForSample_data() {
        QTest::addColumn<Song>("song");
        QTest::addColumn<QString>("digest");
        using enum Instruments;
        QTest::newRow("effects") << Song{1, 1, None, {}} << "437a0f1d8097266b244dbd19c3fbd2ba";
        QTest::newRow("filters") << Song{2, 216, None, {}} << "eb8dac4dc715ebaa1f82d1bec01bc0ab";
        QTest::newRow("instruments") << Song{3, 1, Sounds, {}} << "4835b2fb1a79c71d154bd00f612a1270";
        QTest::newRow("filtered instruments") << Song{4, 72, Sounds, {}} << "e71c42257da650026886305ad027443b";
        QTest::newRow("drawn waveforms") << Song{5, 24, Drawn, {}} << "2d928392a2761a7235253ab06e5418c3";
        QTest::newRow("registers") << Song{6, 1, None, {0x30, 0, 0x84, 0x59}} << "b3eaec8ca68709ce2fdeb9516595057f";
    }

    void matchesPico8SampleForSample() {
        QFETCH(Song, song);
        QFETCH(QString, digest);
        Rig rig;
        compose(rig, song);
        rig.engine.music(rig.ram, 0);
        const Rig::Samples samples = rig.ticks(600);
        QCOMPARE(QCryptographicHash::hash(std::as_bytes(std::span(samples)), QCryptographicHash::Md5).toHex(), digest);
    }

    void noiseIsAsLoudAsPico8s() {
        struct Case {
            int pitch, filters, wanted;
        };
        for (const Case each : {Case{0, 0, 6412}, {48, 0, 11103}, {63, 0, 13877}, {24, 4, 6770}, {63, 2, 4382}}) {
            Rig rig;
            rig.putSfx(8, {.speed = 16, .filters = each.filters}, rowCount, {each.pitch, 6, 7});
            rig.engine.sfx(rig.ram, 8);
            QCOMPARE_LT(std::abs(rms(rig.ticks(500)) / each.wanted - 1), 0.04);
        }
    }

    void bytesAreASnapshot() {
        Rig rig;
        compose(rig, {7, 216, Instruments::Sounds, {}});
        rig.putSfx(30, {}, rowCount, {30, 6, 7});
        rig.engine.music(rig.ram, 0, 900);
        rig.engine.sfx(rig.ram, 30, 1);
        rig.samples(5000);
        std::array<char, sizeof(Engine)> snapshot{};
        std::memcpy(snapshot.data(), &rig.engine, snapshot.size());
        const Rig::Samples first = rig.samples(20000);
        std::memcpy(static_cast<void*>(&rig.engine), snapshot.data(), snapshot.size());
        QCOMPARE(rig.samples(20000), first);
    }

    void editIsHeardFromTheNextTick() {
        Rig rig;
        rig.putSfx(8, {.speed = 16});
        rig.engine.sfx(rig.ram, 8);
        QCOMPARE(rig.peak(), 8062);
        rig.putNote(8, 0, {10, 3, 1});
        QCOMPARE(rig.peak(), 1151);
        rig.ticks(62);
        rig.putHeader(8, {.speed = 4});
        QCOMPARE(rig.stat(20), 16);
    }

    void echoRegisterRingsOn() {
        Rig rig;
        rig.putSfx(8, {.speed = 1}, 1);
        rig.ram[0x5f41] = 0x01;
        rig.engine.sfx(rig.ram, 8);
        rig.ticks(3);
        QCOMPARE(rig.peak(), 0);
        QCOMPARE(rig.peak(), 4031);
    }

    void halfClockDoublesEverySample() {
        Rig normal;
        Rig slow;
        slow.ram[0x5f40] = 0x0f;
        for (Rig* const rig : {&normal, &slow}) {
            compose(*rig, {1, 1, Instruments::None, {rig->ram[0x5f40]}});
            rig->engine.music(rig->ram, 0);
        }
        Rig::Samples doubled;
        for (const int16_t sample : normal.ticks(400))
            doubled << sample << sample;
        QCOMPARE(slow.ticks(800), doubled);
        QCOMPARE_GT(slow.stat(25), 0);
    }

    void pcmIsHeldForFourSamplesAndSmoothed() {
        Rig rig;
        const std::array<uint8_t, 2> bytes{192, 0};
        rig.engine.queuePcm(bytes);
        QCOMPARE(rig.stat(108), 2);
        QCOMPARE(rig.ticks(1).first(10),
                 (Rig::Samples{8192, 16384, 16384, 16384, -8192, -32767, -32767, -32767, -16384, 0}));
        QCOMPARE(rig.stat(108), 0);
        rig.ram[0x5f36] = 0x20;
        rig.engine.queuePcm(bytes);
        QCOMPARE(rig.ticks(1).first(5), (Rig::Samples{16384, 16384, 16384, 16384, -32767}));
        for (int round = 0; round < 20; ++round)
            rig.engine.queuePcm(rig.ram);
        QCOMPARE(rig.stat(108), PcmQueue::maxCount);
    }

    void pauseFreezesTheSound() {
        Rig rig;
        rig.putSfx(8, {.speed = 1});
        rig.engine.sfx(rig.ram, 8);
        const Rig::Samples silence(999);
        QCOMPARE(rig.samples(999, true), silence);
        rig.ram[0x5f2f] = 1;
        QCOMPARE(rig.samples(999), silence);
        QCOMPARE(rig.stat(20), 0);
        rig.ram[0x5f2f] = 2;
        QCOMPARE_NE(rig.samples(999, true), silence);
    }

    void anyRamAndArgumentsKeepStatsInRange_data() {
        QTest::addColumn<int>("seed");
        for (const int seed : {1, 2, 3})
            QTest::addRow("%d", seed) << seed;
    }

    void anyRamAndArgumentsKeepStatsInRange() {
        QFETCH(int, seed);
        std::mt19937 random(seed);
        const auto argument = [&] {
            return std::array{INT_MIN, INT_MAX, static_cast<int>(random() % 8) - 3, static_cast<int>(random() % 70),
                              static_cast<int>(random() % 4)}[random() % 5];
        };
        Rig rig;
        for (int round = 0; round < 2000; ++round) {
            if (round % 20 == 0)
                std::generate_n(&rig.ram[0x3100], 0x3000, [&] { return static_cast<uint8_t>(random()); });
            rig.engine.sfx(rig.ram, argument(), argument(), argument(), argument());
            if (round % 7 == 0)
                rig.engine.music(rig.ram, argument(), argument(), argument());
            if (round % 5 == 0)
                rig.engine.playText(rig.ram, {reinterpret_cast<const char*>(&rig.ram[0x5000 + round]), 90});
            rig.ticks(3);
            for (const int number : {16, 17, 18, 19, 24, 46, 54})
                QVERIFY(rig.stat(number) >= -1 && rig.stat(number) < 64);
            QVERIFY(!rig.engine.stat(rig.ram, INT_MIN) && !rig.engine.stat(rig.ram, 27));
        }
    }
};

} // namespace

QTEST_APPLESS_MAIN(SynthTest)
#include "synth_test.moc"

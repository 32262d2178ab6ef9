#include "rig.h"

#include <QTest>

using namespace audio;
using Numbers = QList<int>;

namespace {

constexpr uint8_t off = 0x40;
constexpr uint8_t flag = 0x80;

class SequencerTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Rig> m_rig;

    std::optional<int> sfx(int index, int channel = -1, int offset = 0, int length = 0) {
        return m_rig->engine.sfx(m_rig->ram, index, channel, offset, length);
    }
    void music(int pattern, int fadeMs = 0, int reserved = 0) {
        m_rig->engine.music(m_rig->ram, pattern, fadeMs, reserved);
    }

    /// How long stat(number) keeps its value, up to 999 ticks.
    int ticksUntilChange(int number) {
        const int before = m_rig->stat(number);
        int ticks = 0;
        for (; ticks < 999 && m_rig->stat(number) == before; ++ticks)
            m_rig->ticks(1);
        return ticks;
    }

    /// The pitches, speed, loop and filters of the sfx that a `\a` string plays.
    Numbers composed(std::string_view text) {
        sfx(-1);
        m_rig->engine.playText(m_rig->ram, text);
        const Sfx played(m_rig->ram, m_rig->stat(16));
        return {played.note(0).pitch, played.note(1).pitch, played.note(2).pitch, played.speed(), played.loopEnd()};
    }

private slots:
    void init() {
        m_rig = std::make_unique<Rig>();
        for (int index = 8; index < 16; ++index)
            m_rig->putSfx(index, {});
    }

    void picksAFreeChannelThenMusicThenTheFastestSfx() {
        m_rig->putPattern(0, {8, 9, off, off});
        m_rig->putHeader(12, {.speed = 2});
        music(0, 0, 0b0001);
        QCOMPARE((Numbers{*sfx(10), *sfx(11), *sfx(12), *sfx(13), *sfx(14)}), (Numbers{2, 3, 1, 1, 3}));
        music(0, 0, 0b1111);
        QCOMPARE(sfx(15), -1);
        QCOMPARE(sfx(15, 0), 0);
        music(-1);
        QCOMPARE(sfx(12), 3);
    }

    void oddArguments() {
        QVERIFY(!sfx(8, 4) && !sfx(8, -3));
        QCOMPARE((Numbers{*sfx(99), *sfx(-5), *sfx(8, 3, 99)}), (Numbers{0, 1, 3}));
        QCOMPARE(m_rig->channels(), (Numbers{63, 0, -1, 8}));
        QCOMPARE(m_rig->stat(23), 31);
        QVERIFY(!sfx(8, -2));
        QCOMPARE(sfx(-1, 1), -1);
        QCOMPARE(m_rig->channels(), (Numbers{63, -1, -1, -1}));
    }

    void sfxNeverPlaysTwiceEvenInMusic() {
        m_rig->putPattern(0, {8, 9, off, off});
        m_rig->putPattern(1, {10, 11, off, off});
        music(0);
        sfx(9, 2);
        sfx(9, 3);
        QCOMPARE(m_rig->channels(), (Numbers{8, -1, -1, 9}));
        m_rig->ticks(129);
        QCOMPARE(m_rig->channels(), (Numbers{10, -1, -1, -1}));
    }

    void channelIsFreedWhenNothingMoreWillBeHeard_data() {
        QTest::addColumn<Rig::Header>("header");
        QTest::addColumn<int>("length");
        QTest::addColumn<int>("ticks");
        QTest::newRow("silent rows") << Rig::Header{} << 0 << 20;
        QTest::newRow("own length") << Rig::Header{.loopStart = 3} << 0 << 12;
        QTest::newRow("asked length") << Rig::Header{} << 2 << 8;
        QTest::newRow("echo") << Rig::Header{.filters = 24} << 0 << 128;
        QTest::newRow("loop") << Rig::Header{.loopEnd = 2} << 0 << 999;
        QTest::newRow("length through a loop") << Rig::Header{.loopEnd = 2} << 7 << 28;
    }

    void channelIsFreedWhenNothingMoreWillBeHeard() {
        QFETCH(Rig::Header, header);
        QFETCH(int, length);
        m_rig->putSfx(20, header, 5);
        sfx(20, 0, 0, length);
        QTEST(ticksUntilChange(46), "ticks");
    }

    void slideToSilenceIsPlayedOut() {
        m_rig->putSfx(20, {}, 3, {.effect = Effect::Slide});
        m_rig->putNote(20, 0, Rig::loud);
        sfx(20);
        QCOMPARE(ticksUntilChange(46), 12);
    }

    void releasedLoopRunsOn() {
        m_rig->putHeader(8, {.speed = 1, .loopStart = 1, .loopEnd = 3});
        sfx(8);
        m_rig->ticks(9);
        QCOMPARE(m_rig->stat(50), 1);
        sfx(-2, 0);
        m_rig->ticks(9);
        QCOMPARE(m_rig->stat(50), 10);
    }

    void patternLastsAsItsFirstSfxWithoutALoop() {
        m_rig->putHeader(8, {.speed = 9, .loopEnd = 4});
        m_rig->putHeader(9, {.speed = 2, .loopStart = 12});
        m_rig->putHeader(10, {.speed = 3, .loopEnd = 4});
        m_rig->putPattern(0, {8, 9, 11, off});
        m_rig->putPattern(1, {10, 8, off, off});
        music(0);
        QCOMPARE(ticksUntilChange(54), 24);
        m_rig->ticks(40);
        QCOMPARE((Numbers{m_rig->stat(55), m_rig->stat(56), m_rig->stat(26)}), (Numbers{1, 40, 4}));
        QCOMPARE(ticksUntilChange(54), 32 * 9 - 40);
        QCOMPARE((Numbers{m_rig->stat(54), m_rig->stat(55), m_rig->stat(57)}), (Numbers{-1, -1, 0}));
    }

    void songLoopsBackUnlessItStops() {
        m_rig->putPattern(0, {8, off, off, off});
        m_rig->putPattern(1, {8 | flag, off, off, off});
        m_rig->putPattern(2, {8, off | flag, off, off});
        music(0);
        Numbers order;
        for (int step = 0; step < 7; ++step) {
            if (step == 4)
                m_rig->putPattern(2, {8, off | flag, off | flag, off});
            order << m_rig->stat(24);
            m_rig->ticks(128);
        }
        QCOMPARE(order, (Numbers{0, 1, 2, 1, 2, -1, -1}));
    }

    void hiddenMusicKeepsTime() {
        m_rig->putPattern(0, {8, off, off, off});
        m_rig->putSfx(20, {}, 2, {10, 3, 1});
        music(0);
        sfx(20, 0);
        QCOMPARE(m_rig->peak(), 1151);
        m_rig->ticks(8);
        QCOMPARE(m_rig->peak(), 8062);
        QCOMPARE((Numbers{m_rig->stat(46), m_rig->stat(50)}), (Numbers{8, 2}));
    }

    void musicFadesByTheClock() {
        m_rig->putPattern(0, {8, off, off, off});
        music(0, 166);
        QCOMPARE(m_rig->peak(), 0);
        m_rig->ticks(9);
        QCOMPARE(m_rig->peak(), 4031);
        m_rig->ticks(10);
        QCOMPARE(m_rig->peak(), 8062);
        music(-1, 100);
        QCOMPARE(ticksUntilChange(57), 12);
    }

    void newerStatsShowWhatWasLastHeard() {
        sfx(8, 0);
        QCOMPARE(m_rig->stat(46), 8);
        m_rig->ticks(1);
        sfx(9, 0);
        QCOMPARE((Numbers{m_rig->stat(46), m_rig->stat(16)}), (Numbers{8, 9}));
        m_rig->ticks(1);
        QCOMPARE(m_rig->stat(46), 9);
    }

    void olderStatsShowEvenAnEmptySfx() {
        sfx(40, 0);
        m_rig->ticks(4);
        QCOMPARE((Numbers{m_rig->stat(16), m_rig->stat(46)}), (Numbers{40, -1}));
        QCOMPARE(ticksUntilChange(16), 2);
    }

    void printedStringsMakeSounds() {
        QCOMPARE(composed(""), (Numbers{46, 0, 0, 16, 0}));
        QCOMPARE(composed("sal13c#e-2g dd"), (Numbers{37, 27, 31, 10, 3}));
        QCOMPARE(composed("c-0.b5"), (Numbers{0, 0, 63, 4, 0}));
        QCOMPARE(composed("g7"), (Numbers{43, 36, 0, 4, 0}));
        QCOMPARE(composed("8"), (Numbers{10, 10, 10, 4, 0}));
        QCOMPARE(composed("8d"), (Numbers{38, 0, 0, 4, 0}));
        QCOMPARE(composed("i9v6<x2z2" + std::string(99, 'a')), (Numbers{45, 45, 45, 4, 0}));
        QCOMPARE(Sfx(m_rig->ram, 63).note(31).pack(), (Note{45, 1, 5, Effect::Vibrato}.pack()));
        QVERIFY(Sfx(m_rig->ram, 63).filters().buzz);

        m_rig->engine.playText(m_rig->ram, "c");
        QCOMPARE(m_rig->channels(), (Numbers{63, 62, -1, -1}));
    }
};

} // namespace

QTEST_APPLESS_MAIN(SequencerTest)
#include "sequencer_test.moc"

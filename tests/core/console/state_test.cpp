#include "console/buttons.h"
#include "console/display.h"
#include "console/random.h"
#include "fixture.h"

#include <QTest>

using namespace console;

namespace {

class StateTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Console> m_console;
    Memory& memory() { return m_console->memory; }

    int shownAt(int x, int y) {
        cart::Picture shown;
        present(*m_console, shown);
        return shown[y * 128 + x];
    }

    QList<int> repeats(int framesPerSecond, int frames) {
        Input input;
        latchButtons(*m_console, input);
        input.buttons[1] = ButtonO;
        QList<int> fired;
        for (int frame = 1; frame <= frames; ++frame) {
            latchButtons(*m_console, input);
            if (pressedButtons(*m_console, framesPerSecond) == ButtonO << 8)
                fired << frame;
        }
        return fired;
    }

private slots:
    void init() { m_console = freshConsole(); }

    void wordsWrapAtTheEndOfMemory() {
        memory().poke4(-2, 0x12348678);
        QCOMPARE(memory().peek(0xffff), 0x86);
        QCOMPARE(memory().peek2(0), 0x1234);
        QCOMPARE(memory().peek2(0xfffe), 0x8678 - 0x10000);
        QCOMPARE(memory().peek4(0x1fffe), 0x12348678);
    }

    void copiesMayOverlapAcrossPages() {
        memory().poke4(0x1ffe, 0x04030201);
        memory().copy(0x1fff, 0x1ffe, 4);
        QCOMPARE(memory().peek4(0x1fff), 0x04030201);
        memory().copy(0x1ffd, 0x1fff, 4);
        QCOMPARE(memory().peek4(0x1ffd), 0x04030201);
        memory().fill(0x1ffd, 9, -1);
        QCOMPARE(memory().peek(0x1ffd), 1);
    }

    void addressesFollowThePageRegisters() {
        memory().poke(reg::screenPage, 0xa0);
        memory().fill(0x7fff, 5, 2);
        QCOMPARE(memory().bytes[0xbfff], 5);
        QCOMPARE(memory().bytes[0x8000], 5);
        QCOMPARE(memory().bytes[0x7fff], 0);
        memory().poke(reg::mapPage, 0xb0);
        QCOMPARE(memory().screenBase(), reg::screen);
        memory().poke(reg::sheetPage, 0x61);
        QCOMPARE(memory().sheetBase(), 0);
    }

    void pokesNarrowTheCursor() {
        moveCursor(memory(), {-3, 260});
        QCOMPARE(memory().cursor(reg::cursorY), 260);
        memory().poke(reg::cursorY, 4);
        QCOMPARE(memory().cursor(reg::cursorY), 4);
        QCOMPARE(memory().cursor(reg::cursorX), -3);
        memory().copy(reg::first, reg::first, 0x40);
        QCOMPARE(memory().cursor(reg::cursorX), 253);
    }

    void resetKeepsWhatRestartDrops() {
        moveCursor(memory(), {9, 10});
        m_console->tlinePrecision = 16;
        for (const int address : {0, reg::cameraX, reg::gpio, reg::screen})
            memory().poke(address, 7);
        (*m_console).reset();
        QCOMPARE(camera(memory()).x, 0);
        QCOMPARE(memory().peek(0), 7);
        QCOMPARE(memory().peek(reg::cursorX), 9);
        QCOMPARE(m_console->tlinePrecision, 16);
        m_console->restart({});
        QCOMPARE(memory().peek(0), 0);
        QCOMPARE(memory().peek2(reg::cursorX), 10 << 8);
        QCOMPARE(m_console->tlinePrecision, 13);
        QCOMPARE(memory().peek(reg::gpio), 7);
        QCOMPARE(memory().peek(reg::screen), 7);
    }

    void theGeneratorLivesInItsRegisters() {
        seedRandom(memory(), 5);
        memory().copy(0x4300, reg::randomHigh, 8);
        QCOMPARE(random(memory(), 0), 0);
        const int first = random(memory(), cart::fixed::largest);
        QVERIFY(random(memory(), cart::fixed::largest) != first);
        memory().copy(reg::randomHigh, 0x4300, 8);
        QCOMPARE(random(memory(), cart::fixed::largest), first);
    }

    void buttonsRepeat() {
        QCOMPARE(repeats(30, 25), QList({1, 16, 20, 24}));
        QCOMPARE(repeats(60, 40), QList({1, 31, 39}));
        memory().poke2(reg::repeatDelay, 0x0203);
        QCOMPARE(repeats(30, 8), QList({1, 4, 6, 8}));
        memory().poke(reg::repeatDelay, 255);
        QCOMPARE(repeats(30, 600), QList({1}));
    }

    void theMouseMayPressButtons() {
        Input input;
        input.mouse.buttons = 1;
        latchButtons(*m_console, input);
        QCOMPARE(heldButtons(*m_console), 0);
        memory().poke(reg::devkit, 3);
        latchButtons(*m_console, input);
        QVERIFY(isHeld(*m_console, 5, 0));
        QVERIFY(!isHeld(*m_console, 5, 8));
    }

    void screenModes_data() {
        QTest::addColumn<int>("mode");
        QTest::addColumn<QList<int>>("places");
        QTest::newRow("plain") << 0 << QList{3, 5};
        QTest::newRow("wide") << 1 << QList{6, 5, 7, 5};
        QTest::newRow("large") << 67 << QList{6, 10, 7, 10, 6, 11, 7, 11};
        QTest::newRow("mirrored") << 7 << QList{3, 5, 124, 5, 3, 122, 124, 122};
        QTest::newRow("flipped") << 129 << QList{124, 5};
        QTest::newRow("clockwise") << 133 << QList{122, 3};
        QTest::newRow("anticlockwise") << 135 << QList{5, 124};
    }

    void screenModes() {
        QFETCH(int, mode);
        memory().poke(reg::screenMode, mode);
        memory().poke(reg::screen + 5 * 64 + 1, 0x70);
        cart::Picture shown;
        present(*m_console, shown);
        QList<int> found;
        for (int at = 0; at < 128 * 128; ++at)
            if (shown[at])
                found << at % 128 << at / 128;
        QTEST(found, "places");
    }

    void extraColours() {
        memory().poke(reg::displayPalette, 0xf2);
        memory().poke2(reg::secondaryPalette, 0x0908);
        memory().poke(reg::scanlines, 0x02);
        QCOMPARE(shownAt(0, 1), 18);
        memory().poke(reg::extraColours, 0x10);
        QCOMPARE(shownAt(0, 0), 18);
        QCOMPARE(shownAt(0, 1), 8);
        memory().poke(reg::extraColours, 0x30);
        QCOMPARE(shownAt(0, 0), 8);
        QCOMPARE(shownAt(0, 1), 9);
        memory().poke(reg::extraColours, 0x20);
        memory().poke(reg::screenMode, 1);
        memory().poke(reg::screen + 32, 1);
        QCOMPARE(shownAt(1, 0), 8);
        QCOMPARE(shownAt(2, 0), 18);
    }
};

} // namespace

QTEST_APPLESS_MAIN(StateTest)
#include "state_test.moc"

#include "console/printer.h"
#include "console/random.h"
#include "fixture.h"

#include <QTest>

using namespace console;
using Kind = Printer::Step::Kind;

namespace {

class TextTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Console> m_console;
    Memory& memory() { return m_console->memory; }

private slots:
    void init() { m_console = freshConsole(); }

    void aWaitingPrintResumesFromACopy() {
        const std::string_view text = "i\0063\006d2i\006d0i";
        Printer printer(memory(), false);
        const Printer::Step first = printer.advance(memory(), text);
        QCOMPARE(first.kind, Kind::Wait);
        QCOMPARE(first.frames, 4);
        QCOMPARE(picture(memory(), {0, 0, 12, 1}), "666.........");
        Printer copy = printer;
        QCOMPARE(copy.advance(memory(), text).frames, 2);
        QCOMPARE(picture(memory(), {0, 0, 12, 1}), "666.666.....");
        QCOMPARE(copy.advance(memory(), text).kind, Kind::Done);
        QCOMPARE(copy.extent().x, 12);
        QCOMPARE(memory().cursor(reg::cursorY), 6);
    }

    void soundsGoToTheCaller() {
        const std::string_view text = "\as cx e i\a12\ni";
        Printer printer(memory(), false);
        QCOMPARE(printer.advance(memory(), text).sound, "s cx e");
        QCOMPARE(printer.advance(memory(), text).sound, "12");
        QCOMPARE(printer.advance(memory(), text).kind, Kind::Done);
        QCOMPARE(printer.extent().x, 4);
        QCOMPARE(printer.extent().y, 12);
    }

    void anyBytesPrintToTheirEnd() {
        seedRandom(memory(), 1);
        std::string text(200, 0);
        for (int round = 0; round < 500; ++round) {
            const auto console = freshConsole();
            Memory& target = console->memory;
            for (int at = reg::customFont; at < reg::end; ++at)
                target.poke(at, static_cast<int>(nextRandom(memory())));
            for (char& code : text)
                code = static_cast<char>(1 + randomIndex(memory(), randomIndex(memory(), 2) ? 15 : 255));
            Printer printer(target, round % 2);
            int steps = 0;
            for (Printer::Step step; (step = printer.advance(target, text)).kind != Kind::Done; ++steps)
                QVERIFY(step.cycles >= 0 && steps < 200 * 170);
        }
    }
};

} // namespace

QTEST_APPLESS_MAIN(TextTest)
#include "text_test.moc"

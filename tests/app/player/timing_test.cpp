#include "player/input_latch.h"
#include "player/report.h"
#include "player/sound_queue.h"

#include <QTest>

#include <cmath>

using player::SoundQueue;

class TimingTest : public QObject {
    Q_OBJECT

private slots:
    void quickTapsEachLastAFrame() {
        player::InputLatch latch;
        console::Input down;
        down.buttons[0] = console::ButtonX;
        for (int tap = 0; tap < 2; ++tap) {
            latch.add(down);
            latch.add({});
        }
        QString seen;
        for (int tick = 0; tick < 10; ++tick)
            seen += latch.take(2).buttons[0] ? 'X' : '.';
        QCOMPARE(seen, "XX..XX....");
    }

    void eventsArriveOnceAndThePointerStays() {
        player::InputLatch latch;
        console::Input input;
        input.typed = "a";
        input.mouse = {.x = 5, .wheel = 1};
        latch.add(input);
        latch.add(input);
        const console::Input first = latch.take(1);
        const console::Input second = latch.take(1);
        QCOMPARE(first.typed + "|" + second.typed, "aa|");
        QCOMPARE(first.mouse.wheel, 2);
        QCOMPARE(second.mouse.wheel, 0);
        QCOMPARE(second.mouse.x, 5);
    }

    void aFloodOfOutputKeepsItsEnd() {
        player::Report report;
        for (int line = 0; line < 100000; ++line)
            report.print(std::to_string(line) + "\n");
        QVERIFY(report.outputCut);
        QVERIFY(report.output.size() <= 64 << 10);
        QVERIFY(report.output.ends_with("99999\n"));
    }

    void theConsoleKeepsStepWithTheDevice_data() {
        QTest::addColumn<double>("speed");
        QTest::newRow("slow device") << 0.997;
        QTest::newRow("fast device") << 1.003;
    }

    /// Two simulated minutes. The samples count up, so one lost or added shows, and so does the delay.
    void theConsoleKeepsStepWithTheDevice() {
        QFETCH(const double, speed);
        constexpr int cycle = 20000;
        SoundQueue queue;
        int produced = 0;
        int heard = 0;
        double nextTick = 0;
        std::array<int16_t, 256> block{};
        for (int pulls = 0, ticks = 0; pulls < 20000; ++pulls) {
            while (nextTick <= pulls * 256.0 / SoundQueue::deviceRate / speed) {
                std::vector<int16_t> tick(367 + ticks++ % 2);
                std::ranges::generate(tick, [&] { return produced++ % cycle; });
                queue.push(tick);
                nextTick += queue.pace() / 60;
            }
            queue.pull(block);
            if (pulls > 20) {
                QCOMPARE(block.back(), (heard + 128) % cycle);
                QCOMPARE_LT((produced - block.back()) % cycle, 22 * 50);
            }
            heard = block.back();
        }
    }

    void breaksDoNotClick() {
        SoundQueue queue;
        const std::vector<int16_t> loud(1000, 20000);
        std::vector<int16_t> output(8000);
        queue.push(loud);
        queue.pull(std::span(output).first(4000));
        queue.push(loud);
        queue.pull(std::span(output).subspan(4000, 500));
        queue.setMuted(true);
        queue.pull(std::span(output).subspan(4500));
        QCOMPARE(output[1900], 20000);
        QCOMPARE(output[3900], 0);
        QCOMPARE(output[5900], 0);
        for (size_t at = 1; at < output.size(); ++at)
            QCOMPARE_LT(std::abs(output[at] - output[at - 1]), 300);
    }

    void withNoDeviceTheConsoleKeepsItsOwnTime() {
        SoundQueue queue;
        std::array<int16_t, 2> block{};
        for (int tick = 0; tick < 100; ++tick) {
            queue.push(std::vector<int16_t>(367));
            if (tick == 2)
                queue.pull(block);
        }
        QCOMPARE(queue.pace(), 1.0);
    }
};

QTEST_APPLESS_MAIN(TimingTest)
#include "timing_test.moc"

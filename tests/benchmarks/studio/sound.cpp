#include "measures.h"

#include "player/audio_output.h"
#include "player/console_thread.h"
#include "player/sound_queue.h"
#include "studio/shell/application.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>

#include <cstdio>

namespace measures {
namespace {

constexpr int recordRate = 44100;
/// The synth starts a note only every 183 of its samples.
constexpr int synthTick = 2 * 183;

/// Beeps every 60 ticks, and prints as it does. If no sample is lost or added, beeps are a second apart, to the
/// nearest whole tick of the synth.
constexpr std::string_view beeper = R"(
for i=0,31 do poke2(0x3200+i*2,33+64*3+512*7) end
poke(0x3241,2)
n=0
function _update60()
 n=(n+1)%60
 if n==0 then sfx(0) printh("beep") end
end
function _draw() cls(n) end
)";

struct Beep {
    double milliseconds;
    qint64 sample;
};

int reportSound(const std::vector<double>& calls, const std::vector<Beep>& beeps) {
    std::vector<double> delays;
    int breaks = 0;
    for (size_t index = 1; index < beeps.size(); ++index) {
        const auto call = std::ranges::upper_bound(calls, beeps[index].milliseconds);
        if (call != calls.begin())
            delays.push_back(beeps[index].milliseconds - *std::prev(call));
        const qint64 gap = beeps[index].sample - beeps[index - 1].sample;
        const qint64 rest = (gap + synthTick / 2) % synthTick - synthTick / 2;
        breaks += std::abs(gap - recordRate) > synthTick || std::abs(rest) > 8 ? 1 : 0;
    }
    if (delays.size() < 4) {
        std::fputs("Too little was heard. Is there a sound server, and parec?\n", stderr);
        return 1;
    }
    const auto quarter = std::ssize(delays) / 4;
    const double drift =
        median({delays.end() - quarter, delays.end()}) - median({delays.begin(), delays.begin() + quarter});
    std::printf("sfx() to output: median %.1f ms, best %.1f, worst %.1f, of %zu\n", median(delays),
                std::ranges::min(delays), std::ranges::max(delays), delays.size());
    std::printf("drift, first quarter to last: %+.1f ms\nseconds with a break: %d\n", drift, breaks);
    return median(delays) < 60 && breaks == 0 ? 0 : 1;
}

} // namespace

/// The studio's whole path for sound, without the window, whose thread would hear of each beep too late to time it.
int measureSound(int seconds) {
    studio::setUpApplication();
    QElapsedTimer clock;
    clock.start();
    const auto now = [&clock] { return static_cast<double>(clock.nsecsElapsed()) / 1e6; };

    player::SoundQueue queue;
    const player::AudioOutput output(queue);
    std::vector<double> calls;
    std::optional<player::ConsoleThread> console;
    console.emplace(queue, [&] {
        if (!console->takeReport().output.empty())
            calls.push_back(now());
    });
    player::Launch launch;
    launch.game = {"beeper.p8", cart::blankData(), {"beeper.p8", beeper}};

    std::vector<Beep> beeps;
    std::jthread listener([&](const std::stop_token& stop) {
        QProcess recorder;
        recorder.start("parec", {"--device=@DEFAULT_MONITOR@", "--format=s16le", "--channels=1", "--latency-msec=5",
                                 "--rate=" + QString::number(recordRate)});
        qint64 sample = 0;
        qint64 lastLoud = 0;
        while (!stop.stop_requested() && recorder.waitForReadyRead()) {
            const QByteArray bytes = recorder.read(recorder.bytesAvailable() & ~1);
            for (const int16_t value : std::span(reinterpret_cast<const int16_t*>(bytes.data()), bytes.size() / 2)) {
                ++sample;
                if (std::abs(value) > 1000 && sample - std::exchange(lastLoud, sample) > recordRate / 4)
                    beeps.push_back({now(), sample});
            }
        }
        recorder.terminate();
        recorder.waitForFinished();
    });
    QTimer::singleShot(2500, qApp, [&] { console->restart(launch); });
    QTimer::singleShot(std::chrono::seconds(seconds + 4), Qt::PreciseTimer, qApp, [] { QApplication::exit(); });
    QApplication::exec();
    console.reset();
    listener.request_stop();
    listener.join();
    return reportSound(calls, beeps);
}

} // namespace measures

// Run under scripts/headless:
//   cartwright-studio-benchmark start CART       launch to a drawn window, and the most memory used in play
//   cartwright-studio-benchmark sound SECONDS    delay from sfx() to the output, its drift, and breaks in the sound

#include "player/audio_output.h"
#include "player/game_view.h"
#include "studio/application.h"
#include "studio/main_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>

#include <sys/resource.h>

#include <algorithm>
#include <cstdio>

namespace {

constexpr int launches = 7;
constexpr int recordRate = 44100;

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// The studio as main() starts it. Says when it has drawn itself, and then plays for a while.
int beStudio(const QString& cart) {
    studio::setUpApplication();
    studio::MainWindow window;
    window.open(cart);
    window.show();
    const auto drawn = [&window] {
        std::puts("drawn");
        std::fflush(stdout);
        window.findChild<QAction*>("game.run")->trigger();
        QTimer::singleShot(3000, qApp, [] { QApplication::exit(); });
    };
    QObject::connect(window.findChild<player::GameView*>(), &QOpenGLWidget::frameSwapped, &window, drawn,
                     Qt::SingleShotConnection);
    return QApplication::exec();
}

int measureStart(const QString& cart) {
    std::vector<double> times;
    for (int launch = 0; launch < launches; ++launch) {
        QProcess studio;
        QElapsedTimer timer;
        timer.start();
        studio.start(QApplication::applicationFilePath(), {"studio", cart});
        const bool drawn = studio.waitForReadyRead();
        times.push_back(static_cast<double>(timer.elapsed()));
        if (!drawn || !studio.waitForFinished() || studio.exitStatus() != QProcess::NormalExit) {
            std::fputs("The studio did not start and end properly.\n", stderr);
            return 1;
        }
    }
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    const double megabytes = static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
    std::printf("launch to drawn window: median %.0f ms, best %.0f, worst %.0f, of %d\n", median(times),
                std::ranges::min(times), std::ranges::max(times), launches);
    std::printf("most resident memory, playing: %.0f MB\n", megabytes);
    return median(times) < 1000 && megabytes < 250 ? 0 : 1;
}

/// Beeps every 60 ticks, and prints as it does. If no sample is lost or added, beeps are one second of samples apart.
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
        breaks += std::abs(beeps[index].sample - beeps[index - 1].sample - recordRate) > 8 ? 1 : 0;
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
    launch.cart.code = beeper;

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

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QString mode = QApplication::arguments().value(1);
    const QString argument = QApplication::arguments().value(2);
    if (mode == "studio")
        return beStudio(argument);
    if (mode == "start" && !argument.isEmpty())
        return measureStart(argument);
    if (mode == "sound" && argument.toInt() > 0)
        return measureSound(argument.toInt());
    std::fputs("Usage: cartwright-studio-benchmark start CART | sound SECONDS\n", stderr);
    return 2;
}

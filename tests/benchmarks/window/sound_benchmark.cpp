#include "audio/editing/preview.h"
#include "studio/sound/sound_pane.h"
#include "studio/window/main_window.h"

#include <QElapsedTimer>
#include <QTest>
#include <benchmark/benchmark.h>

#include <thread>

namespace {

using audio::Preview;

/// The Sound workspace, with every sfx and pattern full of notes.
struct FullSong {
    FullSong() {
        audio::Bank bank;
        for (int number = 0; number < audio::sfxCount; ++number) {
            audio::Rows rows;
            for (int row = 0; row < audio::rowCount; ++row)
                rows[row] = {12 + (number * 7 + row * 5) % 40, number % 8, 5, static_cast<audio::Effect>(row % 8)};
            bank.setRecord(number, audio::recordOf(rows, 6));
            for (int channel = 0; channel < audio::channelCount; ++channel)
                bank.setChannel(number, channel, (number + 16 * channel) % audio::sfxCount);
        }
        cart::Cart cart;
        cart.data = bank.data();
        window.document().reset(cart);
        window.workspace().setMode(studio::Mode::Sound);
        window.show();
        isShown = QTest::qWaitForWindowActive(&window);
    }

    /// Or the next window would ask to recover its edits.
    ~FullSong() { window.document().reset(); }

    sound::SoundContext& context() const { return window.findChild<studio::SoundPane*>()->context(); }

    static void run(int milliseconds) {
        QEventLoop loop;
        QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
        loop.exec();
    }

    studio::MainWindow window;
    bool isShown = false;
};

/// From a piano key's event until the sound device has been handed the first samples of its note.
void keyToSound(benchmark::State& state) {
    FullSong song;
    const Preview& preview = song.context().playback.preview();
    FullSong::run(2000);
    double worst = 0;
    while (state.KeepRunning()) {
        // Each key comes at another moment of the device's period.
        for (FullSong::run(30 + state.iterations() % 11); preview.isBusy();)
            FullSong::run(10);
        QElapsedTimer clock;
        clock.start();
        QTest::keyClick(song.window.windowHandle(), Qt::Key_N);
        while (preview.trace() == Preview::Trace{} && clock.elapsed() < 1000)
            std::this_thread::sleep_for(std::chrono::microseconds(100));
        state.SetIterationTime(clock.nsecsElapsed() / 1e9);
        worst = std::max(worst, clock.nsecsElapsed() / 1e6);
    }
    state.counters["worst_ms"] = worst;
}

/// Each iteration is one frame of a song that plays, with all that it repaints.
void playhead(benchmark::State& state, const char* view) {
    FullSong song;
    sound::Playback& playback = song.context().playback;
    if (view)
        song.window.findChild<QAction*>(view)->trigger();
    playback.setLooping(!view);
    FullSong::run(2000);
    playback.toggle();
    QEventLoop frame;
    QObject::connect(&playback, &sound::Playback::advanced, &frame, &QEventLoop::quit);
    QElapsedTimer clock;
    clock.start();
    while (state.KeepRunning())
        frame.exec();
    state.counters["fps"] = state.iterations() * 1e9 / clock.nsecsElapsed();
}

} // namespace

BENCHMARK(keyToSound)->UseManualTime()->Iterations(40)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(playhead, sfx, nullptr)->Iterations(300)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(playhead, tracker, "music.tracker")->Iterations(300)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(playhead, roll, "music.roll")->Iterations(300)->Unit(benchmark::kMillisecond);

#include "measures.h"

#include "cart/files/cart_file.h"
#include "document/paths.h"
#include "player/game_view.h"
#include "player/session.h"
#include "studio/shell/application.h"
#include "studio/window/main_window.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QFileInfo>
#include <QTemporaryDir>

#include <sys/resource.h>

#include <cstdio>
#include <random>

namespace measures {
namespace {

constexpr int rounds = 100;

double millisecondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void wait(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

double report(const char* what, const std::vector<double>& times) {
    std::printf("%s: median %.1f ms, 95th percentile %.1f, of %zu\n", what, median(times), percentile(times, 95),
                times.size());
    return percentile(times, 95);
}

/// Code is added that ends each frame by setting the first pixel, to a colour that is the code's last character.
int measureEditsIn(const QString& cart, const QString& startCart) {
    studio::setUpApplication();
    studio::MainWindow window;
    window.open(startCart);
    window.show();
    document::Document& document = window.document();
    document.show(document.project().open(cart));
    const std::string marker = "\nlocal draw=_draw function _draw() draw() pal(0) poke(0x6000,mark) end mark=1";
    document.editCode({{document.file(), document.cart().code.size(), 0, marker}}, {});
    window.findChild<QAction*>("game.run")->trigger();
    wait(3000);

    // The editor checks and repaints the code at once. Typing waits until that is over, and dragging a number does not.
    std::vector<double> typed;
    std::vector<double> dragged;
    for (int round = 0; round < 2 * rounds; ++round) {
        const bool isTyped = round < rounds;
        const auto edit = [&] {
            document.editCode({{document.file(), document.cart().code.size() - 1, 1, round % 2 ? "1" : "7"}}, {});
        };
        if (isTyped)
            edit();
        wait(200 + round % 34);
        const int before = window.player().frame()->picture[0];
        QEventLoop loop;
        QObject::connect(window.findChild<player::GameView*>(), &QOpenGLWidget::frameSwapped, &loop, [&] {
            if (window.player().frame()->picture[0] != before)
                loop.quit();
        });
        QTimer::singleShot(1000, &loop, &QEventLoop::quit);
        QElapsedTimer timer;
        timer.start();
        if (!isTyped)
            edit();
        window.findChild<QAction*>("live.typing")->trigger(); // which sends the code without waiting for a pause
        loop.exec();
        (isTyped ? typed : dragged).push_back(millisecondsOf(timer));
    }
    report("a dragged number to the changed frame", dragged);
    return report("the end of a pause in typing to the changed frame", typed) < 33 ? 0 : 1;
}

} // namespace

int measureEdits(const QString& cart) {
    return measureEditsIn(cart, cart);
}

int measureLoadedEdits(const QString& cart) {
    const QTemporaryDir folder;
    const QString copy = folder.filePath(QFileInfo(cart).fileName());
    QFile::copy(cart, copy);
    cart::Cart loader;
    loader.code = "load'" + QFileInfo(cart).fileName().toStdString() + "'";
    cart::save(loader, document::nativePath(folder.filePath("loader.p8")));
    return measureEditsIn(copy, folder.filePath("loader.p8"));
}

int measureHistory(const QString& cart) {
    constexpr replay::Tick length = replay::Tick{5} * 60 * vm::ticksPerSecond;
    const QTemporaryDir data;
    player::Session session(launchOf(cart, data));
    replay::Timeline& timeline = session.timeline();
    std::mt19937 random(1);
    for (console::Input input; timeline.end() < length; timeline.play(input)) {
        if (random() % 10 == 0)
            input.buttons[0] = random() % 64;
    }
    std::vector<double> times;
    for (int round = 0; round < rounds; ++round) {
        QElapsedTimer timer;
        timer.start();
        timeline.seek(static_cast<replay::Tick>(random() % length));
        times.push_back(millisecondsOf(timer));
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const double megabytes = static_cast<double>(timeline.bytes()) / 1e6;
    std::printf("five minutes of history: %.1f MB, in a process of %.0f MB\n", megabytes,
                static_cast<double>(usage.ru_maxrss) * 1024 / 1e6);
    const bool isWhole = timeline.first() == 0 && timeline.machine().state() == vm::Machine::State::Running;
    return report("seek", times) < 50 && megabytes < 200 && isWhole ? 0 : 1;
}

} // namespace measures

#include "measures.h"

#include "player/game_view.h"
#include "studio/shell/application.h"
#include "studio/window/main_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>

#include <sys/resource.h>

#include <cstdio>

namespace measures {

constexpr int launches = 7;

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

} // namespace measures

#include "measures.h"

#include "player/game_view.h"
#include "studio/shell/application.h"
#include "studio/window/main_window.h"

#include <QDockWidget>
#include <QTest>

#include <unistd.h>

#include <fstream>
#include <random>

namespace measures {
namespace {

double residentMegabytes() {
    double pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

/// Each floats, since a panel behind another's tab does no work.
void showEveryPanel(const studio::MainWindow& window) {
    constexpr QSize size(380, 260);
    for (int count = 0; QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        if (dock->objectName() == "view.game.dock")
            continue;
        dock->setFloating(true);
        dock->setGeometry({QPoint(count % 4 * size.width(), count / 4 * size.height()), size});
        dock->show();
        ++count;
    }
}

} // namespace

int measureHour(const QString& cart) {
    using namespace std::chrono_literals;
    studio::setUpApplication();
    studio::MainWindow window;
    window.open(cart);
    window.showMaximized();
    window.findChild<QAction*>("mode.profile")->trigger();
    showEveryPanel(window);
    window.findChild<QAction*>("game.run")->trigger();

    constexpr std::array keys{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Z, Qt::Key_X};
    std::mt19937 random(1);
    QTimer playing;
    QObject::connect(&playing, &QTimer::timeout, [&] {
        QTest::keyEvent(random() % 2 ? QTest::Press : QTest::Release, window.findChild<player::GameView*>(),
                        keys.at(random() % keys.size()));
    });
    playing.start(80ms);
    QTimer editing;
    QObject::connect(&editing, &QTimer::timeout, [&window] {
        document::Document& document = window.document();
        document.editCode({{document.file(), document.cart().code.size(), 0, " "}}, {});
    });
    editing.start(30s);

    std::vector<double> sizes;
    for (int minutes = 5; minutes <= 60; minutes += 5) {
        QEventLoop loop;
        QTimer::singleShot(5min, Qt::PreciseTimer, &loop, &QEventLoop::quit);
        loop.exec();
        sizes.push_back(residentMegabytes());
        std::printf("after %d minutes and %lld ticks: %.1f MB resident\n", minutes,
                    static_cast<long long>(window.player().progress().now), sizes.back());
        std::fflush(stdout);
    }
    return window.player().state() == player::State::Running && sizes.back() < 1.05 * sizes[3] ? 0 : 1;
}

} // namespace measures

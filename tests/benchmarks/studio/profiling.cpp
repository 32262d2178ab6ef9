#include "measures.h"

#include "cart/files/cart_file.h"
#include "document/paths.h"
#include "player/game_view.h"
#include "studio/shell/application.h"
#include "studio/window/main_window.h"

#include <QDockWidget>
#include <QEventLoop>
#include <QTemporaryDir>

#include <cstdio>
#include <ctime>

namespace measures {
namespace {

double secondsOf(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

void runEvents(int seconds) {
    QEventLoop loop;
    QTimer::singleShot(std::chrono::seconds(seconds), Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Draws a different picture in each frame, and takes 99% of the CPU at 60 frames a second.
constexpr const char* fullLoad = R"(dots={}
for i=1,200 do add(dots,{x=rnd(128),y=rnd(128)}) end
function move(d) d.x=(d.x+cos(d.y/99))%128 d.y=(d.y+1)%128 end
function _update60() foreach(dots,move) end
function _draw()
 cls()
 while stat(1)<.98 do
  for i=1,20 do local d=rnd(dots) circfill(d.x,d.y,2,i) end
 end
end)";

} // namespace

int measurePanels(int seconds) {
    const QTemporaryDir folder;
    cart::Cart cart;
    cart.code = fullLoad;
    cart::save(cart, document::nativePath(folder.filePath("load.p8")));
    studio::setUpApplication();
    studio::MainWindow window;
    window.open(folder.filePath("load.p8"));
    window.showMaximized();
    window.findChild<QAction*>("mode.profile")->trigger();
    // Side by side rather than as tabs, so that all are in sight.
    auto* workspace = window.findChild<studio::Workspace*>();
    for (const auto& [name, area] :
         {std::pair("view.debugger.dock", Qt::TopDockWidgetArea), std::pair("view.memory.dock", Qt::TopDockWidgetArea),
          std::pair("view.console.dock", Qt::RightDockWidgetArea)})
        workspace->addDockWidget(area, window.findChild<QDockWidget*>(name));
    window.findChild<QAction*>("game.run")->trigger();
    runEvents(2);

    int shown = 0;
    QObject::connect(window.findChild<player::GameView*>(), &player::GameView::frameSwapped, &window, [&] { ++shown; });
    const replay::Tick firstTick = window.player().progress().now;
    const double process = secondsOf(CLOCK_PROCESS_CPUTIME_ID);
    const double ui = secondsOf(CLOCK_THREAD_CPUTIME_ID);
    runEvents(seconds);
    const double rate = static_cast<double>(shown) / seconds;
    std::printf("%.1f frames shown and %.1f played a second; the window's thread takes %.0f%% of a core, all %.0f%%\n",
                rate, static_cast<double>(window.player().progress().now - firstTick) / seconds,
                100 * (secondsOf(CLOCK_THREAD_CPUTIME_ID) - ui) / seconds,
                100 * (secondsOf(CLOCK_PROCESS_CPUTIME_ID) - process) / seconds);
    window.findChild<QAction*>("game.stop")->trigger();
    return rate >= 59 ? 0 : 1;
}

} // namespace measures

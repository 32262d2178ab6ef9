#include "measures.h"

#include "code/pane/code_pane.h"
#include "player/game_view.h"
#include "studio/shell/application.h"
#include "studio/window/main_window.h"

#include <QEventLoop>
#include <QFileInfo>

#include <cstdio>

namespace measures {
namespace {

constexpr int rounds = 100;

void wait(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// A game that ends each frame by setting two pixels, to colours that are digits in its code.
class MarkedGame {
public:
    enum class Mark { InFunction, InStartUp };

    MarkedGame(const QString& cart, const QString& startCart) {
        m_window.open(startCart);
        m_window.show();
        document().show(document().project().open(cart));
        const std::string marks = "\nlocal draw=_draw function _draw() draw() pal(0) poke(0x6000,one(),two) end "
                                  "function one() return 1 end two=1";
        document().editCode({{document().file(), document().cart().code.size(), 0, marks}}, {});
        m_window.findChild<QAction*>("game.run")->trigger();
        wait(3000);
    }

    player::Player& player() { return m_window.player(); }
    QOpenGLWidget* view() { return m_window.findChild<player::GameView*>(); }

    /// Which of the two edit() changes.
    void choose(Mark mark) {
        m_mark = mark;
        m_colour = 1;
    }
    void edit() {
        m_colour = m_colour % 9 + 1;
        const size_t digit = document().cart().code.size() - (m_mark == Mark::InFunction ? 11 : 1);
        document().editCode({{document().file(), digit, 1, std::to_string(m_colour)}}, {});
    }
    /// Without waiting for a pause in typing.
    void send() { emit m_window.findChild<code::CodePane*>()->scrubbed(); }
    /// Until the last edit is on screen.
    void waitForEdit() {
        QEventLoop loop;
        QObject::connect(view(), &QOpenGLWidget::frameSwapped, &loop, [&] {
            if (player().frame()->picture[m_mark == Mark::InFunction ? 0 : 2] == m_colour)
                loop.quit();
        });
        QTimer::singleShot(5000, &loop, &QEventLoop::quit);
        loop.exec();
    }

private:
    document::Document& document() { return m_window.document(); }

    studio::MainWindow m_window;
    Mark m_mark = Mark::InStartUp;
    int m_colour = 1;
};

/// The editor checks and repaints the code at once. Typing waits until that is over, and dragging a number does not.
double measureDelays(MarkedGame& game, bool isTyped) {
    std::vector<double> times;
    for (int round = 0; round < rounds; ++round) {
        if (isTyped)
            game.edit();
        wait(200 + round % 34);
        QElapsedTimer timer;
        timer.start();
        if (!isTyped)
            game.edit();
        game.send();
        game.waitForEdit();
        times.push_back(millisecondsOf(timer));
    }
    return report(isTyped ? "  the end of a pause in typing to the changed frame"
                          : "  a dragged number to the changed frame",
                  times);
}

/// A step every sixtieth of a second, as far as the window keeps up. Returns whether it and the game do.
bool measureDrag(MarkedGame& game) {
    constexpr double seconds = 5;
    std::vector<double> stepGaps;
    std::vector<double> tickGaps;
    QElapsedTimer sinceStep;
    QElapsedTimer sinceTick;
    QTimer steps;
    QObject::connect(&steps, &QTimer::timeout, &steps, [&] {
        stepGaps.push_back(millisecondsOf(sinceStep));
        sinceStep.start();
        game.edit();
        game.send();
    });
    const replay::Tick first = game.player().progress().now;
    replay::Tick last = first;
    QObject::connect(&game.player(), &player::Player::progressed, &steps, [&] {
        if (std::exchange(last, game.player().progress().now) != game.player().progress().now) {
            tickGaps.push_back(millisecondsOf(sinceTick));
            sinceTick.start();
        }
    });
    sinceStep.start();
    sinceTick.start();
    steps.setTimerType(Qt::PreciseTimer);
    steps.start(1000 / 60);
    wait(static_cast<int>(1000 * seconds));
    const double stepRate = static_cast<double>(stepGaps.size()) / seconds;
    const double tickRate = static_cast<double>(last - first) / seconds;
    std::printf("  a drag: %.1f steps a second, at most %.0f ms apart; %.1f ticks of the game, at most %.0f ms apart\n",
                stepRate, std::ranges::max(stepGaps), tickRate, std::ranges::max(tickGaps));
    return stepRate >= 59 && tickRate >= 59;
}

int measureEditsIn(const QString& cart, const QString& startCart) {
    using Mark = MarkedGame::Mark;
    studio::setUpApplication();
    MarkedGame game(cart, startCart);
    bool holds = true;
    for (const Mark mark : {Mark::InFunction, Mark::InStartUp}) {
        std::puts(mark == Mark::InFunction ? "An edit of a function" : "An edit of the start-up");
        game.choose(mark);
        holds &= measureDelays(game, true) < (mark == Mark::InFunction ? 20 : 33);
        measureDelays(game, false);
        holds &= measureDrag(game);
    }
    return holds ? 0 : 1;
}

QString saveCart(const QTemporaryDir& folder, const std::string& code) {
    cart::Cart cart;
    cart.code = code;
    cart::save(cart, document::nativePath(folder.filePath("made.p8")));
    return folder.filePath("made.p8");
}

} // namespace

int measureEdits(const QString& cart) {
    return measureEditsIn(cart, cart);
}

int measureLoadedEdits(const QString& cart) {
    const QTemporaryDir folder;
    const QString name = QFileInfo(cart).fileName();
    QFile::copy(cart, folder.filePath(name));
    return measureEditsIn(folder.filePath(name), saveCart(folder, "load'" + name.toStdString() + "'"));
}

int measureSlowStartUp(int seconds) {
    studio::setUpApplication();
    const QTemporaryDir folder;
    const QString cart =
        saveCart(folder, "things={} for i=1,4000 do add(things,{x=i,y=rnd(),age=0}) end\n"
                         "repeat for o in all(things) do o.age+=1 end until t()>=" +
                             std::to_string(seconds) +
                             "\nfunction _update60() end function _draw() cls() circ(64,64,t()%60) end");
    MarkedGame game(cart, cart);
    wait(1000 * seconds);
    std::vector<double> times;
    for (int round = 0; round < 20; ++round) {
        QElapsedTimer timer;
        timer.start();
        game.edit();
        game.send();
        game.waitForEdit();
        times.push_back(millisecondsOf(timer));
    }
    report("  an edit to the changed frame", times);
    return measureDrag(game) ? 0 : 1;
}

} // namespace measures

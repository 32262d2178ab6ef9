#include "canvas/view.h"
#include "cart/model/cart.h"
#include "map/map_page.h"
#include "sprite/sprite_page.h"
#include "studio/art/art_editor.h"
#include "studio/window/main_window.h"

#include <QApplication>
#include <QMouseEvent>
#include <benchmark/benchmark.h>

namespace {

/// The whole studio, with a cart in which every cell and sprite is taken.
class FullCart {
public:
    FullCart(QSize size, std::initializer_list<const char*> actions) {
        cart::Cart cart;
        for (int address = 0; address < cart::layout::music; ++address)
            cart.data[address] = 1 + address * 37 % 251;
        m_window.document().reset(cart);
        m_window.setWindowState(Qt::WindowNoState);
        m_window.resize(size);
        m_window.show();
        while (!m_window.isActiveWindow())
            QApplication::processEvents();
        for (const char* id : actions) {
            m_window.findChild<QAction*>(id)->trigger();
            QApplication::processEvents();
        }
        m_view = &qobject_cast<canvas::ArtPage*>(m_window.findChild<studio::ArtEditor*>()->currentWidget())->view();
    }

    /// Returns once all that the event changed has been painted and sent to the display.
    void send(QEvent::Type type, Qt::MouseButton button, QPoint cell) {
        const QPointF at = m_view->place(QRect(cell, cell)).center();
        QMouseEvent event(type, at, m_view->mapToGlobal(at), type == QEvent::MouseMove ? Qt::NoButton : button, button,
                          {});
        QApplication::sendEvent(m_view, &event);
        QApplication::processEvents();
    }

private:
    studio::MainWindow m_window;
    canvas::View* m_view;
};

/// Each turn is one move of the pointer, and changes cells. It stays out of shared memory, where edits wait for leave.
void stroke(benchmark::State& state, std::initializer_list<const char*> actions) {
    FullCart studio({static_cast<int>(state.range(0)), static_cast<int>(state.range(1))}, actions);
    studio.send(QEvent::MouseButtonPress, Qt::LeftButton, {});
    int turn = 0;
    while (state.KeepRunning()) {
        turn += 4;
        studio.send(QEvent::MouseMove, Qt::LeftButton,
                    {turn / 128 % 2 ? 127 - turn % 128 : turn % 128, turn / 128 % 32});
    }
}

void mapPan(benchmark::State& state) {
    FullCart studio({static_cast<int>(state.range(0)), static_cast<int>(state.range(1))},
                    {"art.map", "map.flags", "map.fit"});
    studio.send(QEvent::MouseButtonPress, Qt::MiddleButton, {64, 32});
    int way = 1;
    while (state.KeepRunning()) {
        way = -way;
        studio.send(QEvent::MouseMove, Qt::MiddleButton, {64 + way, 32});
    }
}

void mapStroke(benchmark::State& state) {
    stroke(state, {"art.map", "map.flags", "map.fit"});
}

void sheetStroke(benchmark::State& state) {
    stroke(state, {"art.sprites", "sprites.wholeSheet"});
}

void inTwoWindows(benchmark::internal::Benchmark* run) {
    run->Args({1280, 720})->Args({1900, 1040})->Iterations(500)->Unit(benchmark::kMillisecond);
}

BENCHMARK(mapStroke)->Apply(inTwoWindows);
BENCHMARK(mapPan)->Apply(inTwoWindows);
BENCHMARK(sheetStroke)->Apply(inTwoWindows);

} // namespace

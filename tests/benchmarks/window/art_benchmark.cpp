#include "canvas/sheet_picker.h"
#include "canvas/view.h"
#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "cart/model/cart.h"
#include "document/paths.h"
#include "fresh_folders.h"
#include "map/map_page.h"
#include "sprite/sprite_page.h"
#include "studio/art/art_editor.h"
#include "studio/files/examples.h"
#include "studio/window/main_window.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScreen>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace {

/// The whole studio, with Moonhop's code in a cart in which every cell and sprite is taken.
class FullCart {
public:
    /// With a `file`, that is opened instead.
    FullCart(QSize size, std::initializer_list<const char*> actions, const QString& file = {}) {
        cart::Cart cart = studio::Example::all().front().cart();
        for (int address = 0; address < cart::layout::music; ++address)
            cart.data[address] = 1 + address * 37 % 251;
        file.isEmpty() ? m_window.document().reset(cart) : m_window.document().open(file);
        m_window.setWindowState(size == m_window.screen()->size() ? Qt::WindowFullScreen : Qt::WindowNoState);
        m_window.resize(size);
        m_window.show();
        while (!m_window.isActiveWindow())
            QApplication::processEvents();
        for (const char* id : actions) {
            m_window.findChild<QAction*>(id)->trigger();
            QApplication::processEvents();
        }
        m_page = qobject_cast<canvas::ArtPage*>(m_window.findChild<studio::ArtEditor*>()->currentWidget());
        m_view = &m_page->view();
    }

    canvas::ArtPage& page() const { return *m_page; }

    /// Returns once all that the event changed has been painted and sent to the display.
    void send(QEvent::Type type, Qt::MouseButton button, QPoint cell) {
        const QPointF at = m_view->place(QRect(cell, cell)).center();
        QMouseEvent event(type, at, m_view->mapToGlobal(at), type == QEvent::MouseMove ? Qt::NoButton : button, button,
                          {});
        QApplication::sendEvent(m_view, &event);
        QApplication::processEvents();
    }

private:
    FreshFolders m_folders;
    studio::MainWindow m_window;
    canvas::ArtPage* m_page;
    canvas::View* m_view;
};

/// Each turn is one move of the pointer, and changes cells. It stays out of shared memory, where edits wait for leave.
void stroke(benchmark::State& state, std::initializer_list<const char*> actions, const QString& file = {}) {
    FullCart studio({static_cast<int>(state.range(0)), static_cast<int>(state.range(1))}, actions, file);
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

void shadeStroke(benchmark::State& state) {
    stroke(state, {"art.sprites", "sprites.wholeSheet", "sprites.shade"});
}

void labelStroke(benchmark::State& state) {
    stroke(state, {"art.label"});
}

/// Over all the glyphs at once, so that each move changes some.
void fontStroke(benchmark::State& state) {
    FullCart studio({static_cast<int>(state.range(0)), static_cast<int>(state.range(1))}, {"font.fromBuiltIn"});
    studio.page().picker().pick({0, 1, 16, 15});
    studio.send(QEvent::MouseButtonPress, Qt::LeftButton, {0, 8});
    for (int turn = 4; state.KeepRunning(); turn += 4)
        studio.send(QEvent::MouseMove, Qt::LeftButton,
                    {turn / 128 % 2 ? 127 - turn % 128 : turn % 128, 8 + turn / 128});
}

void pictureStroke(benchmark::State& state) {
    const QTemporaryDir folder;
    cart::Cart cart = studio::Example::all().front().cart();
    cart.code.insert(0, "#include game.assets.lua\n");
    cart.notes["asset.art"] = "picture;small;string;;art.png";
    cart::writeAtomically(document::nativePath(folder.filePath("art.png")),
                          cart::encodePng(cart::sheetBitmap(cart.data)));
    cart::save(cart, document::nativePath(folder.filePath("game.p8")));
    stroke(state, {"art.assets"}, folder.filePath("game.p8"));
}

void lassoStroke(benchmark::State& state) {
    stroke(state, {"art.sprites", "sprites.wholeSheet", "sprites.lasso"});
}

void inTwoWindows(benchmark::internal::Benchmark* run) {
    run->Args({1280, 720})->Args({1920, 1080})->Iterations(500)->Unit(benchmark::kMillisecond);
}

BENCHMARK(mapStroke)->Apply(inTwoWindows);
BENCHMARK(mapPan)->Apply(inTwoWindows);
BENCHMARK(sheetStroke)->Apply(inTwoWindows);
BENCHMARK(shadeStroke)->Apply(inTwoWindows);
BENCHMARK(lassoStroke)->Apply(inTwoWindows);
BENCHMARK(labelStroke)->Apply(inTwoWindows);
BENCHMARK(fontStroke)->Apply(inTwoWindows);
BENCHMARK(pictureStroke)->Apply(inTwoWindows);

} // namespace

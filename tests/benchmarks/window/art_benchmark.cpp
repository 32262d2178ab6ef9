#include "assets/building/disk_build.h"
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
#include "world/level_page.h"
#include "world/world_view.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScreen>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>
#include <random>

namespace {

QSize windowOf(const benchmark::State& state) {
    return {static_cast<int>(state.range(0)), static_cast<int>(state.range(1))};
}

/// Returns once all that the event changed has been painted and sent to the display.
void sendMouse(QWidget& widget, QEvent::Type type, Qt::MouseButton button, QPointF at) {
    QMouseEvent event(type, at, widget.mapToGlobal(at), type == QEvent::MouseMove ? Qt::NoButton : button, button, {});
    QApplication::sendEvent(&widget, &event);
    QApplication::processEvents();
}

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
        run(actions);
    }

    canvas::ArtPage& page() const { return *m_page; }

    void open(const QString& file, std::initializer_list<const char*> actions) {
        m_window.document().open(file);
        run(actions);
        m_window.repaint();
    }

    void send(QEvent::Type type, Qt::MouseButton button, QPoint cell) {
        sendMouse(m_page->view(), type, button, m_page->view().place(QRect(cell, cell)).center());
    }

private:
    void run(std::initializer_list<const char*> actions) {
        for (const char* id : actions) {
            while (!m_window.findChild<QAction*>(id)->isEnabled())
                QApplication::processEvents();
            m_window.findChild<QAction*>(id)->trigger();
            QApplication::processEvents();
        }
        m_page = qobject_cast<canvas::ArtPage*>(m_window.findChild<studio::ArtEditor*>()->currentWidget());
    }
    FreshFolders m_folders;
    studio::MainWindow m_window;
    canvas::ArtPage* m_page = nullptr;
};

/// Each turn is one move of the pointer, and changes cells. It stays out of shared memory, where edits wait for
/// permission.
void stroke(benchmark::State& state, std::initializer_list<const char*> actions, const QString& file = {}) {
    FullCart studio(windowOf(state), actions, file);
    studio.send(QEvent::MouseButtonPress, Qt::LeftButton, {});
    int turn = 0;
    while (state.KeepRunning()) {
        turn += 4;
        studio.send(QEvent::MouseMove, Qt::LeftButton,
                    {turn / 128 % 2 ? 127 - turn % 128 : turn % 128, turn / 128 % 32});
    }
}

void mapPan(benchmark::State& state) {
    FullCart studio(windowOf(state), {"art.map", "map.flags", "map.fit"});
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
    FullCart studio(windowOf(state), {"font.fromBuiltIn"});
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

/// A cart with a world of ten by ten levels, each with three layers and ten entities.
QString largeWorldIn(const QTemporaryDir& folder, tiled::MapSize size) {
    const assets::World blank = assets::newWorld("a.world");
    assets::WorldEditor editor(blank);
    editor.setKind({}, {"bat", 7});
    std::mt19937 random(1);
    for (int number = 0; number < 100; ++number) {
        assets::LevelEditor& level = editor.addLevel("l" + std::to_string(number), size, number % 10 * size.width * 8,
                                                     number / 10 * size.height * 8);
        for (const char* layer : {"back", "ground", "front"}) {
            canvas::Block tiles(size.width, size.height, layer[0] == 'b' ? 3 : 0);
            for (int stretch = 0; stretch < 6; ++stretch)
                std::fill_n(tiles.values.begin() + random() % (tiles.values.size() - 40), 40, 1 + random() % 30);
            level.setTiles(layer, tiles);
        }
        for (int entity = 0; entity < 10; ++entity)
            level.addEntities({{0, "bat", {8.0 * entity, 8, 8, 8}}}, editor.kinds());
    }
    for (const auto& [name, text] : editor.changes())
        cart::writeAtomically(document::nativePath(folder.filePath(name.c_str())), text);
    cart::Cart cart = studio::Example::all().front().cart();
    cart.code.insert(0, "#include game.assets.lua\n");
    cart.notes["asset.world"] = "world;small;string;;a.world";
    cart::save(cart, document::nativePath(folder.filePath("game.p8")));
    assets::buildOnDisk(document::nativePath(folder.filePath("game.p8")), {});
    return folder.filePath("game.p8");
}

void levelStroke(benchmark::State& state) {
    const QTemporaryDir folder;
    stroke(state, {"art.world", "level.fit"}, largeWorldIn(folder, {128, 32}));
}

void levelPan(benchmark::State& state) {
    const QTemporaryDir folder;
    FullCart studio(windowOf(state), {"art.world", "level.nextLevel", "level.zoomOut"}, largeWorldIn(folder, {64, 32}));
    studio.send(QEvent::MouseButtonPress, Qt::MiddleButton, {32, 16});
    for (int way = 1; state.KeepRunning(); way = -way)
        studio.send(QEvent::MouseMove, Qt::MiddleButton, {32 + way, 16});
}

/// With the left button it moves a level, and with the middle one the view.
void dragInWorldView(benchmark::State& state, Qt::MouseButton button) {
    const QTemporaryDir folder;
    const FullCart studio(windowOf(state), {"art.world", "level.world"}, largeWorldIn(folder, {64, 32}));
    world::WorldView& view = qobject_cast<world::LevelPage*>(&studio.page())->worldView();
    sendMouse(view, QEvent::MouseButtonPress, button, view.rect().center());
    for (int turn = 0; state.KeepRunning(); ++turn)
        sendMouse(view, QEvent::MouseMove, button, view.rect().center() + QPoint(turn % 50 * 3, 0));
}

void worldPan(benchmark::State& state) {
    dragInWorldView(state, Qt::MiddleButton);
}

void worldMove(benchmark::State& state) {
    dragInWorldView(state, Qt::LeftButton);
}

/// From the file of the cart to the picture of all levels.
void worldOpen(benchmark::State& state) {
    const QTemporaryDir folder;
    const QString file = largeWorldIn(folder, {64, 32});
    while (state.KeepRunning()) {
        state.PauseTiming();
        std::optional<FullCart> studio(std::in_place, windowOf(state), std::initializer_list<const char*>{"art.map"});
        state.ResumeTiming();
        studio->open(file, {"art.world", "level.world"});
        state.PauseTiming();
        studio.reset();
        state.ResumeTiming();
    }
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
BENCHMARK(levelStroke)->Apply(inTwoWindows);
BENCHMARK(levelPan)->Apply(inTwoWindows);
BENCHMARK(worldPan)->Apply(inTwoWindows);
BENCHMARK(worldMove)->Apply(inTwoWindows);
BENCHMARK(worldOpen)->Args({1920, 1080})->Iterations(3)->Unit(benchmark::kMillisecond);

} // namespace

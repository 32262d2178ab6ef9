#include "measures.h"

#include "cart/files/files.h"
#include "cart/pictures/picture_text.h"
#include "player/game_view.h"
#include "studio/shell/application.h"
#include "studio/window/main_window.h"

#include <QEventLoop>

namespace measures {

int measureStrokes(const QString& cartPath) {
    studio::setUpApplication();
    const QTemporaryDir folder;
    const std::filesystem::path home = document::nativePath(folder.path());
    cart::Cart cart = cart::load(document::nativePath(cartPath));
    cart::Bitmap picture = cart::sheetBitmap(cart.data);
    for (const std::string name : {"one", "two", "three"}) {
        cart::writeAtomically(home / (name + ".png"), cart::encodePng(picture));
        const project::Asset asset{"picture_" + name, project::AssetKind::Picture, name + ".png"};
        cart.notes[asset.key()] = asset.note();
    }
    cart.code = "#include game.assets.lua\npicture_one(0x8000) picture_two(0xa000) picture_three(0xc000)\n" +
                cart.code + "\nlocal draw=_draw function _draw() draw() pal() poke(0x6000,@0x8000) end";
    cart::save(cart, home / "game.p8");

    studio::MainWindow window;
    window.open(folder.filePath("game.p8"));
    window.show();
    window.findChild<QAction*>("game.run")->trigger();
    // Until a frame starts with that colour, or else for so long.
    const auto waitFor = [&window](int colour, int milliseconds) {
        QEventLoop loop;
        QObject::connect(window.findChild<player::GameView*>(), &QOpenGLWidget::frameSwapped, &loop, [&] {
            if (window.player().frame() && window.player().frame()->picture[0] == colour)
                loop.quit();
        });
        QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
        loop.exec();
    };
    waitFor(-1, 8000);
    std::vector<double> times;
    document::Project& project = window.document().project();
    for (int round = 0; round < 100; ++round) {
        // Some come while the last is being packed, or its start-up is being run.
        waitFor(-1, round * 97 % 700);
        picture.values[0] = 1 + round % 15;
        QElapsedTimer timer;
        timer.start();
        project.editCode({{"one.png", 0, project.bufferNamed("one.png")->code().size(), cart::pictureText(picture)}},
                         {"Pencil"});
        waitFor(picture.values[0], 5000);
        times.push_back(millisecondsOf(timer));
    }
    std::printf("the slowest stroke: %.1f ms\n", std::ranges::max(times));
    return report("a stroke in one of three pictures to the changed frame", times) < 100 ? 0 : 1;
}

} // namespace measures

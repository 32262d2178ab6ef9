#include "measures.h"

#include "code/model/code_model.h"
#include "code/pane/code_pane.h"
#include "studio/shell/application.h"
#include "studio/window/main_window.h"

#include <QAction>
#include <QApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QTest>

#include <sys/resource.h>

#include <cstdio>
#include <fstream>

namespace measures {
namespace {

constexpr int cartsInProject = 64;
constexpr int includesInProject = 1000;
/// All carts have these, and their share of the rest.
constexpr int sharedIncludes = 40;

/// About 140 tokens, so that a cart with its 55 includes is nearly full.
std::string partOfGame(int number) {
    std::string code;
    for (const char* kind : {"move", "draw", "hit", "spawn"})
        code += "-- what a thing does when it is told to\nfunction " + std::string(kind) + std::to_string(number) +
                "(thing,speed)\n local step=mid(-2,thing.dx*speed,2)\n if thing.x+step<128 then\n  thing.x+=step\n"
                " end\n return thing.y\nend\n\n";
    return code;
}

QString writeLargeProject(const QDir& folder) {
    folder.mkdir("src");
    std::vector<cart::Cart> carts(cartsInProject);
    for (int part = 0; part < includesInProject; ++part) {
        const std::string name = "src/part" + std::to_string(part) + ".lua";
        std::ofstream(folder.filesystemPath() / name) << partOfGame(part);
        for (int index = 0; index < cartsInProject; ++index) {
            if (part < sharedIncludes || part % cartsInProject == index)
                carts[index].code += "#include " + name + '\n';
        }
    }
    for (int index = 0; index < cartsInProject; ++index) {
        carts[index].code += "function leave(n) load('level'..n) end";
        std::ranges::fill(carts[index].data, index);
        cart::save(carts[index], folder.filesystemPath() / ("level" + std::to_string(index) + ".p8"));
    }
    return folder.filePath("level0.p8");
}

} // namespace

int measureProject(const QString& cart) {
    const QTemporaryDir made;
    const QString first = cart == "large" ? writeLargeProject(made.path()) : cart;
    studio::setUpApplication();
    QElapsedTimer timer;
    const auto report = [&timer](const char* what) {
        std::printf("%s: %lld ms\n", what, timer.elapsed());
        return timer.restart();
    };
    timer.start();
    studio::MainWindow window;
    window.open(first);
    window.show();
    auto* pane = window.findChild<code::CodePane*>();
    document::Project& project = window.document().project();
    const auto waitUntil = [](const std::function<bool()>& holds) {
        while (!holds())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    };
    if (!QTest::qWaitForWindowExposed(&window))
        return 1;
    waitUntil([pane] { return pane->model().isChecked(); });
    window.repaint();
    std::printf("%zu carts, %zu files\n", project.carts().size(), project.files().size());
    const qint64 opening = report("to a drawn window, with the first cart checked");
    waitUntil([&] { return std::ranges::all_of(project.carts(), &document::OpenCart::isAnalysed); });
    report("and until every cart is analysed");
    QTest::qWait(2000);

    timer.start();
    window.findChild<QAction*>("game.run")->trigger();
    waitUntil([&] { return window.player().frame() != nullptr; });
    report("Run to the first frame");
    if (const std::vector<document::Buffer*> files = project.firstCart().includedFiles(); !files.empty()) {
        pane->openFile(files.front()->name());
        QTest::qWait(500);
        timer.start();
        project.editCode({{files.front()->name(), 0, 0, " "}}, {});
        window.repaint();
        report("an edit in the first include to the painted window");
        project.history().undo();
    }
    timer.start();
    window.findChild<QAction*>("project.nextCart")->trigger();
    window.repaint();
    report("another cart to the front");
    QTest::qWait(3000);

    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const double megabytes = static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
    std::printf("most resident memory: %.0f MB\n", megabytes);
    return opening < (cart == "large" ? 3000 : 1000) && megabytes < 500 ? 0 : 1;
}

} // namespace measures

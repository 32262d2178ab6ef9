#include "canvas/colour_grid.h"
#include "code/pane/code_pane.h"
#include "code/view/tab_editor.h"
#include "fresh_folders.h"
#include "studio/files/examples.h"
#include "studio/window/main_window.h"

#include <QAbstractScrollArea>
#include <QAction>
#include <QApplication>
#include <QMouseEvent>

#include <benchmark/benchmark.h>

namespace {

/// Each turn is one click in the picker of `line`, at the top of Moonhop's code, until all of it has been painted.
/// `control` is the accessible name of what is clicked.
void pickerChange(benchmark::State& state, const std::string& line, int column, const char* opener,
                  const QString& control) {
    const FreshFolders folders;
    studio::MainWindow window;
    cart::Cart cart = studio::Example::all().front().cart();
    cart.code.insert(0, line + '\n');
    window.document().reset(cart);
    window.showFullScreen();
    while (!window.isActiveWindow())
        QApplication::processEvents();
    window.findChild<code::CodePane*>()->editor()->goTo(1, column);
    window.findChild<QAction*>(opener)->trigger();
    QApplication::processEvents();
    const QList<QWidget*> parts = QApplication::activePopupWidget()->findChildren<QWidget*>();
    QWidget* target = *std::ranges::find(parts, control, &QWidget::accessibleName);
    if (auto* area = qobject_cast<QAbstractScrollArea*>(target))
        target = area->viewport();
    const int version = window.document().openCart().codeVersion();
    for (int turn = 0; state.KeepRunning(); ++turn) {
        const QPointF at(target->width() * (2 * (turn % 4) + 1) / 8.0, 4);
        for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
            QMouseEvent event(type, at, target->mapToGlobal(at), Qt::LeftButton, Qt::LeftButton, {});
            QApplication::sendEvent(target, &event);
        }
        QApplication::processEvents();
    }
    if (window.document().openCart().codeVersion() - version < state.iterations() - 1)
        state.SkipWithError("The clicks did not change the code");
    QApplication::activePopupWidget()->close();
}

void manyClicks(benchmark::internal::Benchmark* run) {
    run->Iterations(500)->Unit(benchmark::kMillisecond);
}
BENCHMARK_CAPTURE(pickerChange, colour, "cls(7)", 5, "code.pick", "Colour")->Apply(manyClicks);
BENCHMARK_CAPTURE(pickerChange, sprite, "spr(1,0,0)", 5, "code.pick", "Sprite sheet")->Apply(manyClicks);
BENCHMARK_CAPTURE(pickerChange, pattern, "", 1, "code.insertFill", "Cells of the pattern")->Apply(manyClicks);
BENCHMARK_CAPTURE(pickerChange, palette, "", 1, "code.insertPalette", "What the screen shows it as")->Apply(manyClicks);
BENCHMARK_CAPTURE(pickerChange, fade, "", 1, "code.insertFade", "Fade to")->Apply(manyClicks);
BENCHMARK_CAPTURE(pickerChange, text, "", 1, "code.insertText", "Colour from the cursor on")->Apply(manyClicks);

} // namespace

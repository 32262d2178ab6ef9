#include "panels/debugger/breakpoint_list.h"
#include "panels/debugger/console_prompt.h"
#include "panels/debugger/hex_view.h"
#include "panels/debugger/plot_view.h"
#include "panels/debugger/ram_picture.h"
#include "panels/debugger/variable_tree.h"
#include "panels/profiler/cost_table.h"
#include "panels/profiler/flame_graph.h"
#include "panels/profiler/frame_graph.h"
#include "panels/profiler/profiler_panel.h"
#include "player/game_view.h"
#include "studio_fixture.h"

#include <QMenu>
#include <QTabWidget>

namespace {

using player::State;

constexpr const char* game = R"(n=0 hero={x=1}
function spike()
 for i=1,40 do cls() end
end
function move(o)
 local step=2
 o.x+=step
end
function _update60()
 n+=1
 if (n==10) spike()
 move(hero)
end
function _draw()
 cls()
 rectfill(60,60,68,68,8)
 poke(0x4300,n)
end)";

class DebugTest : public StudioFixture {
    Q_OBJECT

    const player::Player& player() const { return m_window->player(); }
    void key(Qt::Key key) { press(key, Qt::NoModifier); }
    int cursorLine() const { return part<code::CodePane>()->cursorPosition().line; }
    void goToLine(int line) const { part<code::CodePane>()->reveal({m_window->document().file(), 0, line, 1}); }
    QString summary() const { return part<QLabel>("profileSummary")->text(); }
    QString status() const { return part<QLabel>("debugStatus")->text(); }

    template <typename Widget>
    Widget* named(const QString& name) const {
        const auto all = m_window->findChildren<Widget*>();
        return *std::ranges::find(all, name, &QWidget::accessibleName);
    }
    QString cell(const QString& table, int row, int column) const {
        return named<QTreeView>(table)->model()->index(row, column).data().toString();
    }
    static void clickRow(QTreeView* view, int row) {
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->visualRect(view->model()->index(row, 0)).center());
    }
    void showView(int index) const { named<QTabWidget>("Views of the profile")->setCurrentIndex(index); }
    QString value(const debug::Path& path) const {
        const QTreeWidgetItem* item = part<debugger::VariableTree>()->itemAt(path);
        return item ? item->text(1) : QString();
    }
    static void enter(QWidget* field, const QString& text) {
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
    }

    void playInProfiler() {
        press(Qt::Key_4);
        press(Qt::Key_R);
        QTRY_VERIFY_WITH_TIMEOUT(summary().startsWith("Live"), 20'000);
    }

    void stopAt(int line) {
        goToLine(line);
        key(Qt::Key_F9);
        press(Qt::Key_R);
        QTRY_COMPARE(status(), "Stopped at a breakpoint");
    }

private slots:
    void init() {
        begin();
        m_window->open(write("game.p8", game));
    }
    void cleanup() { end(); }

    void leadsFromTheWorstFrameToItsLine() {
        playInProfiler();
        key(Qt::Key_F6);
        QTRY_VERIFY(summary().startsWith("Frame at"));
        QCOMPARE(player().progress().now, 10);
        QCOMPARE(cell("Functions", 0, 0), "cls");
        QCOMPARE(cell("Functions", 0, 3), "41");

        showView(1);
        QCOMPARE(cell("Lines", 0, 2), "for i=1,40 do cls() end");
        clickRow(named<QTreeView>("Lines"), 0);
        QCOMPARE(cursorLine(), 3);

        showView(2);
        const debug::Profile& profile = *part<profiler::ProfilerPanel>()->profile();
        const auto spike = std::ranges::find_if(profile.nodes, [&](const debug::Profile::Node& node) {
            return profile.functions[node.function].name == "spike";
        });
        auto* flame = part<profiler::FlameGraph>();
        const auto box = [&] { return flame->rectOf(static_cast<int>(spike - profile.nodes.begin())); };
        QTest::mouseClick(flame->viewport(), Qt::LeftButton, {}, box().center().toPoint());
        QCOMPARE(cursorLine(), 2);
        QVERIFY(box().width() < flame->rectOf(0).width() - 1);
        QTest::keyClick(flame, Qt::Key_Return);
        QVERIFY(box().width() > flame->rectOf(0).width() - 1);
    }

    void theWorstFrameIsThatOfThePickedRange() {
        playInProfiler();
        auto* graph = part<profiler::FrameGraph>();
        QTest::mousePress(graph, Qt::LeftButton, {}, QPoint(qRound(graph->xOf(15)), 40));
        QTest::mouseRelease(graph, Qt::LeftButton, {}, QPoint(qRound(graph->xOf(25)), 40));
        QTRY_VERIFY(summary().contains(" frames"));
        key(Qt::Key_F6);
        QTRY_VERIFY(summary().startsWith("Frame at"));
        QCOMPARE_GT(player().progress().now, 12);
        QCOMPARE_LT(player().progress().now, 29);
    }

    void comparesAPinnedRangeAfterAnEdit() {
        playInProfiler();
        auto* graph = part<profiler::FrameGraph>();
        QTest::mousePress(graph, Qt::LeftButton, {}, QPoint(qRound(graph->xOf(3)), 40));
        QTest::mouseRelease(graph, Qt::LeftButton, {}, QPoint(qRound(graph->xOf(22)), 40));
        QTRY_VERIFY(summary().contains(" frames"));
        press(Qt::Key_F6, Qt::ShiftModifier);
        QTRY_COMPARE(cell("Before and after", 0, 0), "Whole frame");
        QCOMPARE(cell("Before and after", 0, 3), "");

        m_window->document().editCode({{m_window->document().file(), code().find("40"), 2, "10"}}, {});
        QTRY_VERIFY(cell("Before and after", 0, 3).startsWith('-'));
        QCOMPARE(cell("Before and after", 1, 0), "cls");
        QCOMPARE(part<QLabel>("pictureNote")->text(), "The picture is the same in every frame.");

        m_window->document().editCode({{m_window->document().file(), code().find("68,8"), 2, "70"}}, {});
        QTRY_VERIFY(part<QLabel>("pictureNote")->text().startsWith("The picture has changed"));
    }

    void marksAndTheCursorStayWhenTheRunningCartGetsAnotherName() {
        m_window->open(
            write("old.p8", "-- one\n-->8\nfunction _update()\n if go then\n  go=nil\n  lost.x=1\n end\nend"));
        auto* pane = part<code::CodePane>();
        QVERIFY(pane->reveal({"old.p8", 1, 3, 3}));
        key(Qt::Key_F9);
        press(Qt::Key_R);
        QTRY_VERIFY(player().frame());
        m_answers = {"new"};
        press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_COMPARE(m_window->document().file(), "new.p8");
        QCOMPARE(pane->cursorPosition(), (lang::Position{"new.p8", 1, 3, 3}));
        QCOMPARE(pane->breakpoints().at(0).position, (lang::Position{"new.p8", 1, 3, 1}));

        m_window->player().send(player::request::Execute{"go=true", SIZE_MAX, false});
        QTRY_VERIFY(player().debugStop());
        key(Qt::Key_F8);
        QTRY_COMPARE(editor()->errorLine(), 4);
    }

    void findsTheLineBehindAPixel() {
        playInProfiler();
        key(Qt::Key_F5);
        QTRY_COMPARE(player().state(), State::Paused);
        QTest::mouseClick(part<player::GameView>(), Qt::LeftButton);
        QTRY_COMPARE(cell("Lines that drew the pixel", 0, 0), "rectfill(60,60,68,68,8)");
        QCOMPARE(cell("Lines that drew the pixel", 1, 0), "cls()");
        QCOMPARE(cursorLine(), 16);
    }

    void callsATabByItsName() {
        m_window->open(write("named.p8", "-- hero\nfunction _draw()\n for i=1,9 do cls() end\n cls()\nend"));
        playInProfiler();
        showView(1);
        QTRY_COMPARE(cell("Lines", 0, 3), "hero, line 3");

        stopAt(4);
        QCOMPARE(cell("Breakpoint", 0, 0), "hero, line 4");
        QTRY_COMPARE(cell("Call", 0, 1), "hero, line 4");
    }

    void stopsStepsAndEditsAVariable() {
        stopAt(12);
        key(Qt::Key_F11);
        QTRY_COMPARE(cursorLine(), 6);
        key(Qt::Key_F10);
        QTRY_COMPARE(value({"locals", "step"}), "2");
        QCOMPARE(cell("Call", 1, 0), "_update60");

        auto* tree = part<debugger::VariableTree>();
        QVERIFY(tree->isVisible());
        tree->setCurrentItem(tree->itemAt({"locals", "step"}));
        QTest::keyClick(tree, Qt::Key_Return);
        enter(tree->findChild<QLineEdit*>(), "step*50");
        QTRY_COMPARE(value({"locals", "step"}), "100");
        enter(part<QLineEdit>("watchField"), "hero.x");
        key(Qt::Key_F8);
        QTRY_COMPARE(value({"watches", "hero.x"}), "101");
        part<QAction>("debug.hex")->trigger();
        QTRY_COMPARE(value({"watches", "hero.x"}), "0x0065");
        // The window is closed while the game is stopped.
    }

    void keepsItsStopAndItsBreakpointThroughAnEdit() {
        stopAt(10);
        m_window->document().editCode({{m_window->document().file(), 0, 0, "-- a\n-- b\n"}}, {});
        QTRY_COMPARE(part<debugger::BreakpointList>()->entries()[0].breakpoint.position.line, 12);
        part<QAction>("live.typing")->trigger();
        enter(part<debugger::ConsolePrompt>(), "n");
        QTRY_VERIFY(console().endsWith("> n\n0"));
        QVERIFY(player().debugStop());
        goToLine(1);
        key(Qt::Key_F8);
        QTRY_COMPARE(value({"globals", "n"}), "1");
        QTRY_COMPARE(cursorLine(), 12);
    }

    void logsRunsToTheCursorAndWindsBack() {
        goToLine(3);
        m_answers = {"'spike at',n"};
        press(Qt::Key_F9, Qt::ControlModifier | Qt::ShiftModifier);
        goToLine(15);
        key(Qt::Key_F7);
        QTRY_VERIFY(player().debugStop());
        key(Qt::Key_F8);
        QTRY_VERIFY(console().contains("spike at 10"));

        key(Qt::Key_F10);
        QTRY_COMPARE(status(), "Stopped after a step");
        press(Qt::Key_Comma);
        QTRY_VERIFY(!player().debugStop());
        QCOMPARE(player().state(), State::Paused);
    }

    void evaluatesInTheCallThatFailed() {
        m_window->open(write("bad.p8", "function f(hp)\n hp()\nend\nf(7)"));
        press(Qt::Key_R);
        auto* prompt = part<debugger::ConsolePrompt>();
        QTRY_COMPARE(prompt->placeholderText(), "> evaluate in f");
        enter(prompt, "hp*6");
        QTRY_VERIFY(console().endsWith("42"));
        QTest::keyClick(prompt, Qt::Key_Up);
        QCOMPARE(prompt->text(), "hp*6");
        QTest::keyClicks(prompt, "+cocr");
        QTest::keyClick(prompt, Qt::Key_Tab);
        QTRY_COMPARE(prompt->text(), "hp*6+cocreate");
    }

    void plotsANumberFromThePast() {
        playInProfiler();
        auto* tree = part<debugger::VariableTree>();
        studio::Workspace::reveal(tree->parentWidget()->parentWidget());
        QTRY_VERIFY(tree->itemAt({"globals", "n"}));
        tree->setCurrentItem(tree->itemAt({"globals", "n"}));
        QContextMenuEvent request(QContextMenuEvent::Keyboard, {}, {});
        QApplication::sendEvent(tree, &request);
        QTest::keyClick(tree->findChild<QMenu*>(), Qt::Key_P);
        const auto& values = part<debugger::PlotView>()->values();
        QTRY_VERIFY(values.contains(5));
        QCOMPARE(values.at(5), 5.0);
        const size_t known = values.size();
        QTRY_VERIFY(values.size() > known);
    }

    void showsMemoryAndBreaksOnAWrite() {
        press(Qt::Key_R);
        auto* hex = part<debugger::HexView>();
        studio::Workspace::reveal(hex->parentWidget()->parentWidget()->parentWidget());
        QTRY_VERIFY(hex->isLit(0x4300));
        QVERIFY(!hex->isLit(0x4301));
        QTest::keyClicks(hex, "8c");
        QTRY_COMPARE(named<debugger::RamPicture>("Sprites")->image().pixelIndex(1, 0), 8);

        named<QLineEdit>("Address")->clear();
        enter(named<QLineEdit>("Address"), "0x4300");
        part<QAction>("breakOnWrite")->trigger();
        QTRY_VERIFY(status().startsWith("Stopped on a write: 0x4300 changed"));
        QCOMPARE(cursorLine(), 17);
    }
};

} // namespace

QTEST_MAIN(DebugTest)
#include "debug_test.moc"

#include "studio_fixture.h"

#include "panels/gauges/gauge.h"
#include "player/game_view.h"
#include "system/test_system.h"

#include <QDockWidget>
#include <QMimeData>
#include <QPushButton>
#include <QRandomGenerator>
#include <QTabBar>
#include <QTextBlock>

using document::nativePath;
using State = player::Player::State;

class MainWindowTest : public StudioFixture {
    Q_OBJECT

private slots:
    void init() { begin(); }
    void cleanup() { end(); }

    void theExamplePlaysFromTheWelcomePage() {
        QTest::mouseClick(part<QPushButton>("moonhop"), Qt::LeftButton);
        QTRY_VERIFY(m_window->player().frame());
        QVERIFY(part<player::GameView>()->hasFocus());
        press(Qt::Key_Z, {});
        QTest::qWait(500);
        QCOMPARE(m_window->player().state(), State::Running);
        QCOMPARE(console(), "");
    }

    void editRunPauseAndComeBack() {
        m_window->open(write("a.p8", "function _update() if (btnp(5)) printh(n)\nend function _draw() end"));
        QTest::keyClicks(editor(), "n=42 ");
        QVERIFY(m_window->isWindowModified());
        press(Qt::Key_R);
        press(Qt::Key_X, {});
        QTRY_COMPARE(console(), "42");
        QTRY_COMPARE(m_window->findChildren<panels::Gauge*>().front()->figure(), "17 / 8192");
        QTRY_VERIFY(m_window->findChildren<panels::Gauge*>().back()->figure().endsWith("30 fps"));
        press(Qt::Key_F5, {});
        QTRY_COMPARE(m_window->player().state(), State::Paused);
        press(Qt::Key_Escape, {});
        QVERIFY(editor()->hasFocus());
        press(Qt::Key_Z);
        press(Qt::Key_Z);
        QVERIFY(!m_window->isWindowModified());
    }

    void anErrorLeadsToItsIncludeAndItsCaller() {
        cart::writeAtomically(nativePath(path("lib.lua")), "function boom()\n return nil+1\nend\n");
        m_window->open(write("a.p8", "#include lib.lua\n-->8\n-- start\n\nboom()"));
        press(Qt::Key_R);
        QTRY_COMPARE(m_window->player().state(), State::Failed);

        QCOMPARE(editor()->errorLine(), 2);
        QCOMPARE(editor()->textCursor().block().text(), " return nil+1");

        auto* panel = part<panels::ConsolePanel>();
        const QTextCursor row = panel->document()->find("start, line 3, column 1");
        QVERIFY2(!row.isNull(), qPrintable(console()));
        QTest::mouseClick(panel->viewport(), Qt::LeftButton, {}, panel->cursorRect(row).center());
        QCOMPARE(editor()->textCursor().block().text(), "boom()");
        QVERIFY(editor()->hasFocus());
    }

    void aFloodOfOutputIsCutDown() {
        m_window->open(write("a.p8", "for i=1,30000 do printh('<b>'..i) end"));
        press(Qt::Key_R);
        QTRY_VERIFY_WITH_TIMEOUT(console().endsWith("<b>30000"), 30000);
        QCOMPARE_LE(part<panels::ConsolePanel>()->blockCount(), panels::ConsolePanel::mostRows);
    }

    void unsavedWorkIsNotDiscardedUnasked() {
        press(Qt::Key_N);
        QTest::keyClicks(editor(), "x=1");
        m_answers = {"Cancel"};
        QVERIFY(!m_window->close());
        m_answers = {"Save", "my.game"};
        press(Qt::Key_N);
        QCOMPARE(codeIn("my.game.p8"), "x=1");
        QCOMPARE(code(), "");
    }

    void aBadFileLeavesTheCartOpen() {
        m_window->open(write("a.p8", "x=1"));
        const QString name = test_system::isWindows ? "&amp;.p8.png" : "<b>.p8.png";
        cart::writeAtomically(nativePath(path(name)), "junk");
        m_answers = {"OK"};
        m_window->open(path(name));
        QVERIFY(m_asked.contains(name));
        QCOMPARE(code(), "x=1");
    }

    void aDroppedCartOpensAndANewerOneWarns() {
        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(write("new.p8", "x=2", 99))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent release({9, 9}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QApplication::sendEvent(m_window.get(), &enter);
        QApplication::sendEvent(m_window.get(), &release);
        QTRY_COMPARE(code(), "x=2");
        QVERIFY(console().contains("format 99"));
    }

    void aCartTooLargeForAPictureWarnsAndIsOfferedText() {
        QRandomGenerator random(1);
        std::string noise;
        for (int line = 0; line < 3000; ++line)
            noise += "--" + std::to_string(random.generate64()) + "\n";
        m_window->open(write("a.p8", noise));
        QTRY_VERIFY(console().contains("15616"));
        m_answers = {"b.p8.png", "Save as .p8…", "b"};
        press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(!QFile::exists(path("b.p8.png")));
        QCOMPARE(codeIn("b.p8"), noise);
    }

    void theLayoutIsRememberedAndCanBeReset() {
        m_window->open(write("a.p8", ""));
        part<QDockWidget>("view.console.dock")->close();
        part<QDockWidget>("view.game.dock")->setFloating(true);
        part<QAction>("window.lightTheme")->trigger();
        QVERIFY(m_window->close());
        launch();
        QSettings settings(studio::settingsFile(), QSettings::IniFormat);
        QCOMPARE(studio::Settings::load(settings).recent, QStringList{path("a.p8")});
        QCOMPARE(common::Theme::current().kind, common::Theme::Kind::Light);
        m_window->open(path("a.p8"));
        QVERIFY(!part<panels::ConsolePanel>()->isVisible());
        QVERIFY(part<QDockWidget>("view.game.dock")->isFloating());
        part<QAction>("view.resetLayout")->trigger();
        QVERIFY(part<panels::ConsolePanel>()->isVisible());
        QTRY_COMPARE(part<player::GameView>()->screenRect().width(), 384);
        QVERIFY(!part<QDockWidget>("view.game.dock")->isFloating());
    }

    /// Qt keeps pointers to such widgets after it has deleted them, and a later drag then crashes.
    void separatorsAreDraggedWithoutWidgetsOfTheirOwn() {
        m_window->open(write("a.p8", ""));
        auto* game = part<QDockWidget>("view.game.dock");
        QTRY_COMPARE(part<player::GameView>()->screenRect().width(), 384);
        const int width = game->width();
        const QPoint grip = game->mapTo(m_window.get(), QPoint(-1, 40));
        QTest::mousePress(m_window->windowHandle(), Qt::LeftButton, {}, grip);
        QTest::mouseMove(m_window->windowHandle(), grip - QPoint(20, 0));
        QTRY_COMPARE(game->width(), width + 20);
        QTest::mouseRelease(m_window->windowHandle(), Qt::LeftButton, {}, grip - QPoint(20, 0));
        QVERIFY(!m_window->workspace().findChild<QWidget*>("qt_qmainwindow_extended_splitter"));
    }

    void panelsThatShareAPlaceHaveTabsInTheirTitle() {
        m_window->open(write("a.p8", ""));
        auto* game = part<QDockWidget>("view.game.dock");
        auto* console = part<QDockWidget>("view.console.dock");
        auto* tabs = console->findChild<QTabBar*>("panelTabs");
        m_window->workspace().tabifyDockWidget(console, game);
        console->raise();
        QTRY_COMPARE(tabs->tabText(0), "Game");
        QTRY_VERIFY(game->visibleRegion().isEmpty());
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(0).center());
        QTRY_VERIFY(!game->visibleRegion().isEmpty());
        game->close();
        QTRY_VERIFY(tabs->tabText(0) != "Game");
    }

    void noTwoActionsShareAKey() {
        // A key may mean something else in each editor. Those that work everywhere have the window as their scope.
        QMultiMap<QKeySequence, const QWidget*> taken;
        for (const QAction* action : m_window->findChildren<QAction*>()) {
            const bool isScoped = action->shortcutContext() == Qt::WidgetWithChildrenShortcut;
            const QWidget* scope =
                isScoped ? qobject_cast<QWidget*>(action->associatedObjects().value(0)) : m_window.get();
            for (const QKeySequence& keys : action->shortcuts()) {
                for (const QWidget* other : taken.values(keys))
                    QVERIFY2(!scope->isAncestorOf(other) && !other->isAncestorOf(scope), qPrintable(keys.toString()));
                taken.insert(keys, scope);
            }
        }
        QVERIFY(taken.contains(QKeySequence("Ctrl+R")));
    }
};

QTEST_MAIN(MainWindowTest)
#include "main_window_test.moc"

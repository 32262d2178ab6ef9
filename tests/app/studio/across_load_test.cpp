#include "canvas/view.h"
#include "code/model/code_model.h"
#include "panels/debugger/breakpoint_list.h"
#include "project_fixture.h"
#include "sprite/sprite_page.h"

#include <QDockWidget>

using player::State;

/// The running game and the editors, once the game has loaded another cart.
class AcrossLoadTest : public ProjectFixture {
    Q_OBJECT

private slots:
    void init() {
        begin();
        writeGame();
        openGame();
    }
    void cleanup() { end(); }

    void theLabelGoesToACartOfTheGameThatRuns() {
        write("game/tool.p8", "");
        document().show(project().open(path("game/tool.p8")));
        playToLevel();
        press(Qt::Key_7);
        QVERIFY(!document().cart().label && project().startCart().cart().label);
        clickRow(Kind::Cart, "level.p8");
        press(Qt::Key_7);
        QVERIFY(document().cart().label);
    }

    void runStartsTheGameWhicheverCartIsInFront() {
        clickRow(Kind::Cart, "level.p8");
        press(Qt::Key_R);
        QCOMPARE(player().cartName(), "main.p8");
        QTRY_COMPARE(part<QDockWidget>("view.game.dock")->windowTitle(), "Game: level.p8");
        press(Qt::Key_F5);
        QCOMPARE(player().cartName(), "level.p8");
        press(Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(player().cartName(), "level.p8");
        QVERIFY(!has("cartwright.json"));

        run("project.setStart");
        launch();
        openGame("main.p8");
        press(Qt::Key_R);
        QCOMPARE(player().cartName(), "level.p8");
    }

    void unsavedEditsAreLoadedAndLaterOnesAreLive() {
        type("shared.lua", 2, "+1");
        playToLevel();
        QCOMPARE(pixel(0), 9);
        type("shared.lua", 2, "+1");
        QTRY_COMPARE(pixel(0), 10);
        QTRY_COMPARE(status(), "Reloaded colour");
        type("level.p8", 3, " pset(1,0,3)");
        QTRY_COMPARE(pixel(1), 3);
        QCOMPARE(get("shared.lua"), shared);
    }

    void anEditOfTheCartThatWasLeftIsNotCalledLive() {
        playToLevel();
        type("main.p8", 4, " x=1");
        QTRY_VERIFY2(status().startsWith("main.p8 gets the edit when"), qPrintable(status()));
    }

    void paintingReachesTheLoadedCartAlone() {
        playToLevel();
        const auto paint = [this](int colour) {
            auto* page = part<sprite::SpritePage>();
            page->openSprite(0);
            page->setColour(colour);
            QTest::mouseClick(&page->view(), Qt::LeftButton, {},
                              page->view().place(QRect(0, 0, 1, 1)).center().toPoint());
        };
        press(Qt::Key_2);
        paint(4);
        QTRY_VERIFY(status().startsWith("main.p8 gets"));
        press(Qt::Key_PageDown, Qt::ControlModifier | Qt::AltModifier);
        QCOMPARE(document().name(), "level.p8");
        QCOMPARE(pixel(2), 0);
        paint(5);
        QTRY_COMPARE(pixel(2), 5);

        // Each undo shows the cart that it is in.
        press(Qt::Key_Z);
        QTRY_COMPARE(pixel(2), 0);
        press(Qt::Key_Z);
        QCOMPARE(document().name(), "main.p8");
        QVERIFY(!project().isModified());
    }

    void replayTakesTheEditsOfLoadedCarts() {
        run("live.never");
        playToLevel();
        type("level.p8", 4, " local c=3 colour=function() return c end");
        press(Qt::Key_R, Qt::ControlModifier | Qt::AltModifier);
        QTRY_COMPARE(pixel(0), 3);
        QCOMPARE(pixel(1), 2);
    }

    void anotherProgramEditsALoadedCart() {
        playToLevel();
        write("game/level.p8", "#include shared.lua\nfunction _draw()\n show(6)\nend");
        QTRY_COMPARE(pixel(1), 6);
    }

    void aCartThatOnlyTheRunningGameFindsJoinsTheProject() {
        write("game/z.p8", "function _draw()\npset(1,0,5)\nend");
        type("level.p8", 3, " load(chr(122))");
        press(Qt::Key_R);
        QTRY_COMPARE(pixel(1), 5);
        QVERIFY(carts().contains("z.p8"));
        type("z.p8", 2, " pset(1,0,6)");
        QTRY_COMPARE(pixel(1), 6);
    }

    void breakpointsStopInALoadedCartAndInItsInclude() {
        pane().reveal({"level.p8", 0, 3, 1});
        press(Qt::Key_F9, {});
        clickRow(Kind::Cart, "main.p8");
        press(Qt::Key_R);
        QTRY_VERIFY(player().debugStop());
        QTRY_COMPARE(document().name(), "level.p8");
        QCOMPARE(pane().cursorPosition().line, 3);

        pane().reveal({"shared.lua", 0, 2, 1});
        press(Qt::Key_F9, {});
        pane().reveal({"level.p8", 0, 1, 1});
        press(Qt::Key_F8, {});
        QTRY_COMPARE(pane().cursorPosition().file, "shared.lua");
        QCOMPARE(pane().cursorPosition().line, 2);
        QCOMPARE(document().name(), "level.p8");
    }

    void aStackTraceLeadsIntoTheLoadedCartAndAFixGoesOn() {
        type("shared.lua", 5, " assert(cart==1)");
        pane().openFile("main.p8");
        press(Qt::Key_R);
        QTRY_COMPARE(player().state(), State::Failed);
        QTRY_COMPARE(pane().cursorPosition().file, "shared.lua");
        QCOMPARE(document().name(), "level.p8");
        clickInConsole("in _draw, at level.p8, line 3");
        QCOMPARE(pane().cursorPosition().file, "level.p8");
        QCOMPARE(pane().cursorPosition().line, 3);
        while (project().history().canUndo())
            project().history().undo();
        QTRY_COMPARE(player().state(), State::Running);
        QTRY_COMPARE(pixel(1), 2);
    }

    void theGutterShowsWhatALoadedCartCosts() {
        press(Qt::Key_4);
        playToLevel();
        const auto isHot = [this](const std::string& file) {
            return std::ranges::any_of(pane().model().marks().all(), [&](const code::LineMark& mark) {
                return mark.kind == code::LineMark::Kind::Heat && mark.span.file == file;
            });
        };
        QTRY_VERIFY_WITH_TIMEOUT(isHot("level.p8") && isHot("shared.lua") && !isHot("main.p8"), 20'000);
    }

    void editorsFollowTheRunningCartIfAsked() {
        playToLevel();
        QCOMPARE(document().name(), "main.p8");
        run("game.follow");
        QCOMPARE(document().name(), "level.p8");
        m_window->player().send(player::request::MoveTo{2});
        QTRY_COMPARE(document().name(), "main.p8");
    }
};

QTEST_MAIN(AcrossLoadTest)
#include "across_load_test.moc"

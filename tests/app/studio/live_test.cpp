#include "studio_fixture.h"

#include "panels/gauges/timeline_slider.h"
#include "player/game_panel.h"

#include <QDirIterator>
#include <QLabel>
#include <QMenu>
#include <QStatusBar>
#include <QToolButton>

using panels::TimelineSlider;
using player::State;

namespace {

constexpr auto controlAlt = Qt::ControlModifier | Qt::AltModifier;

/// The first pixel has the colour on the first line, the second counts the presses of X, and the third the starts.
constexpr const char* counter = "function colour() return 8\n"
                                "end function _init() presses=0 starts=(starts or 0)+1 end\n"
                                "function _update60() if (btnp(5)) presses+=1\n"
                                "end function _draw() cls() pset(0,0,colour()) pset(1,0,presses) pset(2,0,starts) end";

/// The same first two pixels, from a loop of the cart's own.
constexpr const char* ownLoop = "n=0 while true do c=8\nif (btnp(5)) n+=1\npset(0,0,c) pset(1,0,n) flip() end";

} // namespace

class LiveTest : public StudioFixture {
    Q_OBJECT

    const player::Player& player() const { return m_window->player(); }
    replay::Tick now() const { return player().progress().now; }
    int pixel(int x) const { return player().frame() ? player().frame()->picture[x] : -1; }
    QString status() const { return part<QLabel>("liveStatus")->text(); }
    QString tone() const { return part<QLabel>("liveStatus")->property("tone").toString(); }
    QToolButton* replayButton() const { return part<QToolButton>("liveReplay"); }

    void play(const std::string& code) {
        m_window->open(write("a.p8", code));
        press(Qt::Key_R);
        QTRY_VERIFY(now() > 4);
    }
    void pressX() {
        const int before = pixel(1);
        press(Qt::Key_X, {});
        QTRY_COMPARE(pixel(1), before + 1);
        const replay::Tick then = now();
        QTRY_VERIFY(now() > then + 4);
    }
    void typeAtEndOfFirstLine(const QString& text) {
        editor()->setFocus();
        QTest::keyClick(editor(), Qt::Key_Home, Qt::ControlModifier);
        QTest::keyClick(editor(), Qt::Key_End);
        QTest::keyClicks(editor(), text);
    }
    void clickTimeline(replay::Tick tick) {
        auto* slider = part<TimelineSlider>("timeline");
        QTest::mouseClick(slider, Qt::LeftButton, {}, {qRound(slider->xOf(tick)), slider->height() / 3});
    }

private slots:
    void init() { begin(); }
    void cleanup() { end(); }

    void aCartThatHasEndedOffersAReplay() {
        m_window->open(write("a.p8", "c=8\ncls() pset(0,0,c)"));
        press(Qt::Key_R);
        QTRY_COMPARE(player().state(), State::Ended);
        typeAtEndOfFirstLine("+1");
        QTRY_VERIFY2(status().startsWith("The cart has ended"), qPrintable(status()));
        QTest::mouseClick(replayButton(), Qt::LeftButton);
        QTRY_COMPARE(pixel(0), 9);
    }

    void typingReachesTheGameAndKeepsItsState() {
        play(counter);
        pressX();
        typeAtEndOfFirstLine("+");
        QTRY_VERIFY2(status().startsWith("Not reloaded"), qPrintable(status()));
        QCOMPARE(player().state(), State::Running);
        QCOMPARE(pixel(0), 8);
        typeAtEndOfFirstLine("1");
        QTRY_COMPARE(pixel(0), 9);
        QTRY_COMPARE(status(), "Reloaded colour");
        QCOMPARE(pixel(1), 1);
        QCOMPARE(pixel(2), 1);
    }

    void errorsInWhatIsBeingTypedLeaveTheCursorAlone() {
        play(counter);
        typeAtEndOfFirstLine("+max(1,");
        QTRY_VERIFY(status().startsWith("Not reloaded"));
        QTest::keyClicks(editor(), "{}+2)");
        QTRY_COMPARE(player().state(), State::Failed);
        QTest::keyClicks(editor(), "+3");
        QVERIFY2(code().starts_with("function colour() return 8+max(1,{}+2)+3\n"), code().c_str());
    }

    void theChosenMomentCountsAndIsRemembered() {
        m_window->open(write("a.p8", counter));
        part<QAction>("live.saving")->trigger();
        launch();
        play(counter);
        typeAtEndOfFirstLine("+1");
        const replay::Tick typed = now();
        QTRY_VERIFY(now() > typed + 40);
        QCOMPARE(pixel(0), 8);
        press(Qt::Key_S);
        QTRY_COMPARE(pixel(0), 9);

        part<QAction>("live.never")->trigger();
        typeAtEndOfFirstLine("+1");
        press(Qt::Key_S);
        const replay::Tick saved = now();
        QTRY_VERIFY(now() > saved + 40);
        QCOMPARE(pixel(0), 9);
    }

    void anotherProgramEditsTheGame() {
        const auto include = [this](const char* text) {
            cart::writeAtomically(document::nativePath(path("lib.lua")), text);
        };
        include("function a() return 3 end");
        play("#include lib.lua\nfunction _draw() pset(0,0,a()) pset(1,0,4) end");
        include("function a() return 5 end");
        QTRY_COMPARE(pixel(0), 5);
        write("a.p8", "#include lib.lua\nfunction _draw() pset(0,0,a()) pset(1,0,6) end");
        QTRY_COMPARE(pixel(1), 6);
    }

    void aFailedGameGoesOnOnceItIsFixed() {
        play("function step() return nil\nend n=0 function _update() if (btnp(5)) n+=step()\n"
             "end function _draw() pset(1,0,n) end");
        press(Qt::Key_X, {});
        QTRY_COMPARE(player().state(), State::Failed);
        typeAtEndOfFirstLine(" or 7");
        QTRY_COMPARE(player().state(), State::Running);
        part<player::GamePanel>()->setFocus();
        press(Qt::Key_X, {});
        QTRY_COMPARE(pixel(1), 7);
    }

    void whatTheStartUpWorksOutFollows() {
        play("function _init() n=0 c=1\nd=c*2 end function _update60() if (btnp(5)) n+=1\n"
             "end function _draw() pset(0,0,d) pset(1,0,n) end");
        pressX();
        typeAtEndOfFirstLine(" c+=2");
        QTRY_COMPARE(pixel(0), 6);
        QCOMPARE(pixel(1), 1);
        QTRY_VERIFY2(status().startsWith("Reloaded"), qPrintable(status()));
        QCOMPARE(tone(), "success");
        QVERIFY(!replayButton()->isVisible());
    }

    void aNumberInADataStringIsDragged() {
        play("function _init() c=split'3,5,9'\nn=0 end function _update60() if (btnp(5)) n+=1\n"
             "end function _draw() pset(0,0,c[2]) pset(1,0,n) end");
        pressX();
        QTextCursor cursor = editor()->document()->find("5");
        cursor.setPosition(cursor.selectionStart());
        const QPoint from = editor()->cursorRect(cursor).center() + QPoint(3, 0);
        QTest::mousePress(editor()->viewport(), Qt::LeftButton, Qt::ControlModifier, from);
        QTest::mouseMove(editor()->viewport(), from + QPoint(36, 0));
        QTRY_COMPARE(pixel(0), 11);
        QTest::mouseRelease(editor()->viewport(), Qt::LeftButton, Qt::ControlModifier, from + QPoint(36, 0));
        QVERIFY2(code().starts_with("function _init() c=split'3,11,9'"), code().c_str());
        QCOMPARE(pixel(1), 1);
    }

    void whatIsStaleIsOneClickOrKeyAway_data() {
        QTest::addColumn<bool>("isClicked");
        QTest::newRow("click") << true;
        QTest::newRow("key") << false;
    }
    void whatIsStaleIsOneClickOrKeyAway() {
        QFETCH(bool, isClicked);
        play(ownLoop);
        pressX();
        typeAtEndOfFirstLine("+n");
        QTRY_COMPARE(tone(), "warning");
        QVERIFY2(status().contains("goes on with the old code"), qPrintable(status()));
        QVERIFY2(console().contains("Ctrl+Alt+R"), qPrintable(console()));
        QCOMPARE(pixel(0), 8);
        QVERIFY(replayButton()->isVisible());
        if (isClicked)
            QTest::mouseClick(replayButton(), Qt::LeftButton);
        else
            press(Qt::Key_R, controlAlt);
        QTRY_COMPARE(pixel(0), 9);
        QTRY_COMPARE(pixel(1), 1);
        QTRY_COMPARE(status(), "Replayed with the edit");
        QVERIFY(!replayButton()->isVisible());
    }

    void aFunctionThatHasStoppedIsReplayedFromItsLastCall() {
        play("function level() n+=1 c=8\nend n=0 function _update60() if (btnp(5)) level()\n"
             "end function _draw() pset(0,0,c) pset(1,0,n) end");
        pressX();
        const replay::Tick called = now();
        QTRY_VERIFY(now() > called + 20);
        QVERIFY(!part<QAction>("live.replayCall")->isEnabled());
        typeAtEndOfFirstLine("+1");
        QTRY_VERIFY2(status().contains("level last ran"), qPrintable(status()));
        QVERIFY(tone() != "success");
        QCOMPARE(pixel(0), 8);
        QTest::mouseClick(replayButton(), Qt::LeftButton);
        QTRY_COMPARE(pixel(0), 9);
        QCOMPARE(pixel(1), 1);
    }

    void theReplayCanComeByItselfAndThatIsRemembered() {
        m_window->open(write("a.p8", ownLoop));
        part<QAction>("live.replayByItself")->trigger();
        launch();
        play(ownLoop);
        pressX();
        typeAtEndOfFirstLine("+n");
        QTRY_COMPARE(pixel(0), 9);
        QCOMPARE(pixel(1), 1);
        QTRY_COMPARE(status(), "Replayed with the edit");
        QCOMPARE(player().state(), State::Running);
    }

    void theTimelineWindsStepsAndPlaysOn() {
        play(counter);
        QTRY_VERIFY(now() > 30);
        pressX();
        clickTimeline(12);
        QTRY_COMPARE(pixel(1), 0);
        QTRY_COMPARE(player().state(), State::Paused);
        const replay::Tick there = now();
        QVERIFY(std::abs(there - 12) < 5);
        press(Qt::Key_Period);
        QTRY_COMPARE(now(), there + 1);
        press(Qt::Key_Comma);
        press(Qt::Key_Comma);
        QTRY_COMPARE(now(), there - 1);
        const replay::Tick end = player().progress().end;
        press(Qt::Key_F5, {});
        QTRY_VERIFY(now() > end);
        QCOMPARE(pixel(1), 1);
    }

    void aLoopRepeatsTheInputWithEachEdit() {
        play("step=1\nx=0 function _update60() if (btnp(5)) x+=step\n"
             "end function _draw() cls() pset(1,0,x) end");
        press(Qt::Key_I, controlAlt);
        pressX();
        press(Qt::Key_O, controlAlt);
        press(Qt::Key_G, controlAlt);
        QTRY_VERIFY(player().progress().loop);
        QTRY_VERIFY(player().frame()->ghosts);
        typeAtEndOfFirstLine("2");
        QTRY_COMPARE(pixel(1), 12);
        press(Qt::Key_P, controlAlt);
        QTRY_VERIFY(!player().progress().loop);
        QTRY_VERIFY(!player().frame()->ghosts);
    }

    void keepingWhatTheGameUnpackedAsksFirst() {
        play("memset(0,0x22,0x2000) function _draw() end");
        cart::Data packed{};
        std::fill_n(packed.begin(), 0x1000, 0x11);
        m_window->document().editData(packed, {"Pack"});
        part<QAction>("game.restart")->trigger();
        QTRY_VERIFY(player().progress().now > 20);
        m_answers = {"Cancel"};
        part<QAction>("live.keepSprites")->trigger();
        QTRY_VERIFY(m_answers.isEmpty());
        QVERIFY(m_window->document().cart().data == packed);
    }

    void aLoadedCartsArtIsKeptInThatCart() {
        write("b.p8", "sset(0,0,3) function _draw() pset(0,0,5) end\n__gfx__\n99");
        play("load'b'\n__gfx__\n11");
        QTRY_COMPARE(pixel(0), 5);
        part<QAction>("live.keepSprites")->trigger();
        QTRY_COMPARE(m_window->document().cart().data[0], 0x93);
        QCOMPARE(m_window->document().name(), "b.p8");
        QVERIFY(!m_window->document().project().firstCart().isModified());
    }

    void aStateComesBackInALaterRun() {
        play(counter);
        pressX();
        m_answers = {"../two"};
        press(Qt::Key_S, controlAlt);
        QTRY_VERIFY(QDirIterator(path("data/Cartwright/states"), {"*.input"}, QDir::Files, QDirIterator::Subdirectories)
                        .hasNext());
        launch();
        m_window->open(path("a.p8"));
        auto* menu = part<QMenu>("states");
        QTest::mouseMove(m_window->windowHandle()); // or Qt 6.8 takes the click for the one that opened the menu
        menu->popup({});
        QVERIFY(QTest::qWaitForWindowExposed(menu)); // on Windows it fades in
        QTRY_COMPARE(menu->actions().at(2)->text(), "../two");
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(2)).center());
        QTRY_VERIFY2(pixel(1) == 1, qPrintable(console()));
        QTRY_COMPARE(player().state(), State::Paused);
    }

    void aStateIsNotReplacedUnasked() {
        play(counter);
        const auto saveState = [this](const QStringList& answers) {
            m_answers = answers;
            m_window->statusBar()->clearMessage();
            press(Qt::Key_S, controlAlt);
            const replay::Tick then = now();
            QTRY_VERIFY(now() > then + 4);
        };
        saveState({"just before the second boss"});
        QTRY_VERIFY(m_window->statusBar()->currentMessage().startsWith("Saved"));
        saveState({"just before the second bonus", "Cancel"});
        QVERIFY(m_asked.contains("already") && m_window->statusBar()->currentMessage().isEmpty());
        saveState({"just before the second bonus", "Replace"});
        QTRY_VERIFY(m_window->statusBar()->currentMessage().startsWith("Saved"));
    }

    void aKeyboardCartGetsTheStudiosKeys() {
        play("poke(0x5f2d,1) function _update60() while(stat(30))printh(ord(stat(31)))\nend function _draw() end");
        QTest::keyClicks(editor(), "x=1 ");
        part<player::GamePanel>()->setFocus();
        press(Qt::Key_Z);
        press(Qt::Key_Escape, {});
        press(Qt::Key_S);
        QTRY_COMPARE(console().simplified(), "217 27 210");
        QVERIFY(codeIn("a.p8").starts_with("x=1"));
        press(Qt::Key_Escape, Qt::ShiftModifier);
        QVERIFY(editor()->hasFocus());
    }

    void aRecordingIsSavedAndPlayed() {
        play(counter);
        pressX();
        pressX();
        m_answers = {"two.input"};
        part<QAction>("record.save")->trigger();
        QTRY_VERIFY(QFile::exists(path("two.input")));
        press(Qt::Key_R);
        QTRY_COMPARE(pixel(1), 0);
        m_answers = {"two.input"};
        part<QAction>("record.open")->trigger();
        QTRY_COMPARE(pixel(1), 2);

        m_answers = {"a.p8"};
        part<QAction>("record.open")->trigger();
        QVERIFY2(console().contains("a.p8:1"), qPrintable(console()));
    }

    void whatTheGameMadeIsKeptAsOneStep() {
        play("mset(3,0,9) sset(0,0,7) function _draw() end");
        part<QAction>("live.keepMap")->trigger();
        const cart::Data& data = m_window->document().cart().data;
        QTRY_COMPARE(data[cart::layout::map + 3], 9);
        QCOMPARE(data[0], 0);
        press(Qt::Key_Z);
        QCOMPARE(data[cart::layout::map + 3], 0);
    }
};

QTEST_MAIN(LiveTest)
#include "live_test.moc"

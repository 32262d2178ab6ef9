#include "past_fixture.h"

#include <QDirIterator>
#include <QMenu>
#include <QRadioButton>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace {

/// It fails after three presses of ❎, and never reaches line 6.
constexpr const char* game = R"(colour=1 presses=0 cartdata("test")
function _update()
 if (btnp(5)) presses+=1 dset(0,presses) printh("x","log") cstore()
 if (presses==3) lost.x=1
 if presses<0 then
  colour=9
 end
end
function _draw() cls(colour) pset(0,0,presses) end)";

class PlaytestTest : public PastFixture {
    Q_OBJECT

    QString summary() const { return part<QToolButton>("checkSummary")->text(); }
    void findTheError() {
        m_window->open(write("game.p8", game));
        press(Qt::Key_F6);
        QTRY_COMPARE_WITH_TIMEOUT(rows("findings").size(), 1, 20'000);
        press(Qt::Key_F6);
        QTRY_COMPARE(notice(), "The playtest has ended. Findings: 1");
    }
    void clickTabOf(const char* list) const {
        auto* const tabs = part<QWidget>("view.playtest.dock")->findChild<QTabWidget*>();
        const QRect tab = tabs->tabBar()->tabRect(tabs->indexOf(part<QTreeWidget>(list)));
        QTest::mouseClick(tabs->tabBar(), Qt::LeftButton, {}, tab.center());
    }
    void choose(const char* list, Qt::Key key) const {
        auto* view = part<QTreeWidget>(list);
        const QPoint point = view->visualItemRect(view->topLevelItem(0)).center();
        QContextMenuEvent request(QContextMenuEvent::Mouse, point, view->viewport()->mapToGlobal(point));
        QApplication::sendEvent(view->viewport(), &request);
        QTRY_VERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), key);
    }

private slots:
    void init() { begin(); }
    void cleanup() { end(); }

    void aFindingOpensAtItsFaultAndNothingIsWritten() {
        findTheError();
        QVERIFY2(rows("findings")[0].contains("'lost'"), qPrintable(rows("findings")[0]));
        QCOMPARE(QDir(path("")).entryList(QDir::Files), QStringList{"game.p8"});
        QDirIterator files(path("data"), {"test*", "log*", "*cstore*"}, QDir::Files, QDirIterator::Subdirectories);
        QVERIFY2(!files.hasNext(), qPrintable(files.next()));

        QCOMPARE(rows("gaps").size(), 1);
        clickTabOf("gaps");
        clickRow("gaps", 0);
        QCOMPARE(cursorLine(), 6);
        clickTabOf("findings");
        clickRow("findings", 0);
        QTRY_COMPARE(player().state(), State::Failed);
        QTRY_COMPARE(editor()->errorLine(), 4);
        QTRY_VERIFY(console().contains("lost is nil. Where did that come from?"));
    }

    void itNeverMakesTheWindowTaller() {
        m_window->resize(1280, 690);
        m_window->open(write("game.p8", game));
        press(Qt::Key_2);
        QTRY_COMPARE(m_window->height(), 690);
        press(Qt::Key_F6);
        QTRY_VERIFY(part<QTreeWidget>("findings")->isVisible());
        QCOMPARE_LE(m_window->minimumSizeHint().height(), 690);
    }

    void aHangOpensInItsLoop() {
        m_window->open(write("game.p8", "function _update()\n if btn(4) then\n  repeat x=1 until not x\n end\nend"));
        press(Qt::Key_F6);
        QTRY_COMPARE_WITH_TIMEOUT(rows("findings").size(), 1, 20'000);
        press(Qt::Key_F6);
        clickRow("findings", 0);
        QTRY_VERIFY_WITH_TIMEOUT(player().debugStop(), 20'000);
        QTRY_COMPARE(cursorLine(), 3);
    }

    void searchesFromTheMomentOnScreen() {
        play("function _update() if (t()>.5 and btn(4)) lost()\nend", 90);
        pause();
        const replay::Tick here = now();
        press(Qt::Key_F6, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_COMPARE_WITH_TIMEOUT(rows("findings").size(), 1, 20'000);
        press(Qt::Key_F6);
        clickRow("findings", 0);
        QTRY_COMPARE(player().state(), State::Failed);
        QCOMPARE_GT(now(), here);
    }

    void aFindingKeptAsACheckPassesOnceItIsMended() {
        findTheError();
        m_answers = {"../three"};
        choose("findings", Qt::Key_K);
        QTRY_COMPARE(summary(), "Checks failing: 1 of 1");
        QCOMPARE(QDir(path("checks/game")).entryList(QDir::Files).size(), 1);
        QVERIFY2(rows("checks")[0].startsWith("../three|Error at 0:00."), qPrintable(rows("checks")[0]));
        replace("lost.x", "lost");
        QTRY_COMPARE(summary(), "Checks pass");

        QTest::mouseClick(part<QToolButton>("checkSummary"), Qt::LeftButton);
        m_answers = {"Delete"};
        choose("checks", Qt::Key_D);
        QTRY_VERIFY(rows("checks").isEmpty());
        QVERIFY(QDir(path("checks/game")).isEmpty());
    }

    void aCheckOfPicturesNoticesAChangeUntilItIsAccepted() {
        play(game, 30);
        m_drive = [](QWidget* dialog) {
            QTest::keyClick(dialog->findChildren<QRadioButton*>().at(1), Qt::Key_Space);
            QTest::keyClick(dialog->findChild<QLineEdit*>(), Qt::Key_Return);
        };
        run("playtest.keep");
        QTRY_COMPARE(summary(), "Checks pass");
        replace("colour=1", "colour=2");
        QTRY_COMPARE(summary(), "Checks failing: 1 of 1");
        QVERIFY2(rows("checks")[0].startsWith("check|Plays differently"), qPrintable(rows("checks")[0]));

        QTest::mouseClick(part<QToolButton>("checkSummary"), Qt::LeftButton);
        choose("checks", Qt::Key_A);
        QTRY_COMPARE(summary(), "Checks pass");
    }
};

} // namespace

QTEST_MAIN(PlaytestTest)
#include "playtest_test.moc"

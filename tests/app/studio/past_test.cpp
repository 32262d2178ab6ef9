#include "panels/debugger/variable_tree.h"
#include "past_fixture.h"

namespace {

/// The hero loses its weapon in frame 5, and misses it in frame 20.
constexpr const char* lateNil = R"(n=0 arms={sword={cut=3}} hero={arm=arms.sword}
function equip(name)
 hero.arm=arms[name]
end
function strike(arm)
 return arm.cut
end
function _update60()
 n+=1
 if (n==5) equip("axe")
 if (n==20) strike(hero.arm)
end)";

constexpr const char* scene = R"(n=0 hero={x=60,y=60} score=32000
function show(o)
 rectfill(o.x,o.y,o.x+8,o.y+8,8)
end
function _update60()
 n+=1
 if n==3 then
  score+=500
 end
 if (n==40) score+=500
 for i=1,3 do
  last=i*2
 end
 size = 8 -- plain
end
function _draw()
 cls(12)
 show(hero)
end)";

class PastTest : public PastFixture {
    Q_OBJECT

    QString status() const { return part<QLabel>("debugStatus")->text(); }
    QString title() const { return part<QLabel>("originTitle")->text(); }
    debugger::VariableTree& tree() const { return *part<debugger::VariableTree>(); }
    QString value(const debug::Path& path) const {
        const QTreeWidgetItem* item = tree().itemAt(path);
        return item ? item->text(1) : QString();
    }
    player::GameView& view() const { return *part<player::GameView>(); }
    QPoint onScreen(int x, int y) const {
        const QRectF screen = view().screenRect();
        return ((screen.topLeft() + QPointF(x + .5, y + .5) * screen.width() / 128) / view().devicePixelRatio())
            .toPoint();
    }
    QRgb seenAt(int x, int y) const {
        return view().grabFramebuffer().pixel(onScreen(x, y) * view().devicePixelRatio()) & 0xffffff;
    }

private slots:
    void init() { begin(); }
    void cleanup() { end(); }

    void oneClickLeadsFromAnErrorToTheLineThatMadeItsNil() {
        play(lateNil, 20);
        clickInConsole("arm is nil. Where did that come from?");
        QTRY_COMPARE(title(), "How arm came to be nil, latest first");
        const qsizetype cause = rows("origins").indexOf(QRegularExpression(R"(.*\|hero.arm=arms\[name\]\|.*)"));
        QVERIFY2(cause > 0, qPrintable(rows("origins").join('\n')));
        clickRow("origins", static_cast<int>(cause));
        QTRY_COMPARE(cursorLine(), 3);
        QTRY_COMPARE(beside(10).left(2), "1:");
        QCOMPARE(now(), 5);

        // The recording still leads to the error.
        key(Qt::Key_F8);
        QTRY_COMPARE(player().state(), State::Failed);
        QCOMPARE(now(), 20);
    }

    void aFixAtTheCauseMendsTheErrorThatFollowed() {
        play(lateNil, 20);
        clickInConsole("Where did that come from?");
        QTRY_VERIFY(rows("origins").size() > 1);
        clickRow("origins", 1);
        QTRY_COMPARE(cursorLine(), 3);
        replace("arms[name]", "arms[name] or arms.sword");
        key(Qt::Key_F5);
        QTRY_VERIFY(now() > 30);
        QCOMPARE(player().state(), State::Running);
    }

    void stepsBackFromAnErrorAndToTheLastBreakpoint() {
        play(lateNil, 20);
        QTRY_COMPARE(player().state(), State::Failed);
        press(Qt::Key_F11, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_COMPARE(cursorLine(), 11);
        press(Qt::Key_F10);
        QTRY_COMPARE(pane().cursorPosition().column, 6);
        press(Qt::Key_F10);
        QTRY_COMPARE(cursorLine(), 10);
        press(Qt::Key_F8);
        QTRY_COMPARE(notice(), "No breakpoint would have stopped the game before this.");

        goTo(3);
        key(Qt::Key_F9);
        press(Qt::Key_F8);
        QTRY_COMPARE(value({"locals", "name"}), "\"axe\"");
        QCOMPARE(status(), "Stopped at a breakpoint");
    }

    void listsTheWritesOfTheNameAtTheCursor() {
        play(scene, 45);
        goTo(8, 4);
        press(Qt::Key_F7, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_COMPARE(title(), "Writes to score: 3");
        QVERIFY2(rows("origins")[1].startsWith("32500|score+=500|"), qPrintable(rows("origins")[1]));
        clickRow("origins", 0);
        QTRY_COMPARE(cursorLine(), 1);
        QCOMPARE(now(), 1);
    }

    void anOverflowIsNamedInTheTrailAndCanStopTheGame() {
        play(scene, 45);
        goTo(8, 4);
        press(Qt::Key_F7);
        QTRY_COMPARE(cursorLine(), 10);
        QVERIFY2(rows("origins").join('\n').contains("It overflowed there: 32500 + 500"),
                 qPrintable(rows("origins").join('\n')));

        run("debug.overflow");
        goTo(1);
        press(Qt::Key_R);
        QTRY_VERIFY2(status().contains("32500 + 500"), qPrintable(status()));
        QCOMPARE(cursorLine(), 10);
    }

    void breaksWhenAVariableChanges() {
        play(scene, 45);
        pause();
        m_window->player().send(player::request::MoveTo{10});
        QTRY_COMPARE(now(), 10);
        goTo(8, 4);
        run("debug.breakOnChange");
        QTRY_COMPARE(notice(), "The game will stop when score changes.");
        key(Qt::Key_F8);
        QTRY_VERIFY2(status().startsWith("Stopped on a write: score is about to change"), qPrintable(status()));
        QCOMPARE(cursorLine(), 10);
    }

    void aNewLogPointTellsThePastAndLeadsThere() {
        play(scene, 10);
        goTo(8);
        m_answers = {"'before',score"};
        press(Qt::Key_F9, Qt::ControlModifier | Qt::ShiftModifier);
        clickInConsole("before 32000");
        QTRY_VERIFY(player().debugStop());
        QCOMPARE(now(), 3);
        QCOMPARE(console().count("before 32000"), 1);
    }

    void showsWhatEachLineDidWhilePaused() {
        play(scene, 10);
        QCOMPARE(beside(12), "");
        pause();
        QTRY_VERIFY2(beside(12).startsWith("3: last=2, 4, 6"), qPrintable(beside(12)));
        QCOMPARE(beside(8), "0: ");
        QCOMPARE(beside(14), "1: ");
        run("debug.lineValues");
        QCOMPARE(beside(12), "");
        run("debug.lineValues");
        QTRY_VERIFY(!beside(12).isEmpty());
        key(Qt::Key_F5);
        QTRY_COMPARE(beside(12), "");
    }

    void pointingAtACallLightsItsPixels() {
        play(scene, 10);
        pause();
        const QRgb sky = seenAt(10, 10);
        const QRgb hero = seenAt(64, 64);
        goTo(18, 4);
        const QPoint point = editor()->cursorRect().center();
        QHelpEvent rest(QEvent::ToolTip, point, editor()->viewport()->mapToGlobal(point));
        QApplication::sendEvent(editor()->viewport(), &rest);
        QTRY_VERIFY(qGray(seenAt(10, 10)) < qGray(sky));
        QCOMPARE(seenAt(64, 64), hero);
        key(Qt::Key_F5);
        QTRY_COMPARE(seenAt(10, 10), sky);
    }

    void aThingInTheGameOpensItsTableAndCanBeDragged() {
        play(scene, 10);
        pause();
        QTest::mouseClick(&view(), Qt::LeftButton, {}, onScreen(64, 64));
        QTRY_COMPARE(value({"globals", "hero", "x"}), "60");
        QCOMPARE(tree().currentItem(), tree().itemAt({"globals", "hero"}));

        QTest::mousePress(&view(), Qt::LeftButton, {}, onScreen(64, 64));
        QTest::mouseMove(&view(), onScreen(94, 44));
        QTest::mouseRelease(&view(), Qt::LeftButton, {}, onScreen(94, 44));
        QTRY_COMPARE(pixel(94, 44), 8);
        QCOMPARE(pixel(64, 64), 12);
        QTRY_COMPARE(value({"globals", "hero", "x"}), "90");

        // The move is a write like any other.
        tree().setCurrentItem(tree().itemAt({"globals", "hero", "x"}));
        tree().setFocus();
        press(Qt::Key_F7);
        QTRY_VERIFY2(rows("origins").value(0).contains("a change of yours in the debugger"),
                     qPrintable(rows("origins").join('\n')));
    }
};

} // namespace

QTEST_MAIN(PastTest)
#include "past_test.moc"

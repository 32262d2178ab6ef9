#include "replay/transport.h"
#include "support/edited_code.h"

#include <QTest>

namespace {

using Replay = replay::EditOutcome::Replay;
using support::version;

/// X sets up a level. The pixels show its colour, how often that was done, and the frames since.
constexpr const char* levels = "colour,count,age=0,0,0 function level() colour=[[8|9]] count+=1 age=0 end "
                               "function _update60() age+=1 if (btnp(5)) level()\n"
                               "end function _draw() pset(0,0,colour) pset(1,0,count) pset(2,0,age\\10) end";
/// The edit is in a loop that never returns. The second pixel counts the presses of X.
constexpr const char* ownLoop =
    "n=0 while true do if (btnp(5)) n+=1 printh(n)\npset(0,0,8[[|+n]]) pset(1,0,n) flip() end";

/// Edits that take time, and the replays that complete them.
class EditReplayTest : public QObject {
    Q_OBJECT

    support::MemoryHost m_host;
    std::optional<replay::Timeline> m_timeline;
    std::optional<replay::Transport> m_transport;

    void start(const QString& code) {
        m_transport.reset();
        m_timeline.emplace(m_host, support::gameOf(support::cartOf(version(code, false))), replay::Recording());
        m_transport.emplace(*m_timeline);
        play(4);
    }
    /// Between two ticks there is time for one step of other work.
    void play(int ticks, int buttons = 0) {
        console::Input input;
        input.buttons[0] = buttons;
        for (; ticks > 0; --ticks) {
            m_transport->catchUp({});
            m_transport->tick(input);
        }
    }
    void pressX() {
        play(2, console::ButtonX);
        play(40);
    }
    void finishWork() {
        while (m_transport->isBusy())
            m_transport->catchUp({});
    }
    void send(const QString& code) { m_transport->edit(support::gameOf(support::cartOf(version(code, true))), true); }
    replay::EditOutcome edit(const QString& code) {
        send(code);
        finishWork();
        m_transport->tick({});
        return m_transport->takeOutcome().value();
    }
    QList<int> pixels() const {
        const cart::Picture& picture = m_timeline->machine().picture();
        return {picture[0], picture[1], picture[2]};
    }

private slots:
    void init() {
        m_transport.reset();
        m_timeline.reset();
        m_host = {};
    }

    void theGameGoesOnWhileALongStartUpIsRun() {
        const QString code = "for i=1,50 do flip() end v=%1 function _update60() end function _draw() pset(0,0,v) end";
        start(code.arg(1));
        play(110);
        send(code.arg(2));
        play(20);
        QCOMPARE(m_timeline->now(), 134);
        QCOMPARE(pixels()[0], 1);
        // The one that is under way is finished, and of those that come meanwhile only the last.
        send(code.arg(3));
        send(code.arg(4));
        QList<int> seen;
        for (int tick = 0; tick < 400; ++tick) {
            play(1);
            if (!seen.endsWith(pixels()[0]))
                seen << pixels()[0];
        }
        QCOMPARE(seen, (QList{1, 2, 4}));

        // The past has each edit where it took effect.
        QList<int> again;
        m_timeline->review({130, m_timeline->end()}, [&](replay::Tick) {
            if (!again.endsWith(pixels()[0]))
                again << pixels()[0];
            return true;
        });
        QCOMPARE(again, seen);
    }

    void aReplayFromTheLastCallLeavesEarlierOnesAlone() {
        start(QString(levels).replace("count+=1", "count+=[[1|5]]"));
        pressX();
        pressX();
        const replay::EditOutcome outcome = edit(QString(levels).replace("count+=1", "count+=[[1|5]]"));
        QCOMPARE(pixels(), (QList{8, 2, 4}));
        QCOMPARE(replay::replayStartFor(outcome.report), 46);
        const replay::Tick now = m_timeline->now();
        m_transport->replayFrom(46);
        finishWork();
        QCOMPARE(m_timeline->now(), now);
        QCOMPARE(pixels(), (QList{9, 6, 4}));
        const replay::EditOutcome after = m_transport->takeOutcome().value();
        QVERIFY(after.replay == Replay::Done && !replay::replayStartFor(after.report));
    }

    void aReplayByItselfCatchesUpWithTheGame_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QList<int>>("expected");
        QTest::newRow("from the last call") << levels << QList{9, 2};
        QTest::newRow("from the start") << ownLoop << QList{10, 2};
    }
    void aReplayByItselfCatchesUpWithTheGame() {
        QFETCH(QString, code);
        start(code);
        m_transport->setReplaysByItself(true);
        pressX();
        pressX();
        QVERIFY(edit(code).replay == Replay::InBackground);
        const replay::Tick then = m_timeline->now();
        play(42);
        QCOMPARE(m_timeline->now(), then + 42);
        QCOMPARE(pixels().first(2), (QList{8, 2}));
        const std::string printed = m_host.printed;
        finishWork();
        QTEST(pixels().first(2), "expected");
        QVERIFY(m_transport->takeOutcome()->replay == Replay::Done);
        QCOMPARE(m_timeline->now(), then + 42);
        QCOMPARE(m_host.printed, printed);
        pressX();
        QCOMPARE(pixels()[1], 3);
    }

    void itIsGivenUpIfItDoesNotGetAsFar_data() {
        QTest::addColumn<QString>("code");
        QTest::newRow("error") << QString(levels).replace("[[8|9]]", "[[8|nothing.x]]");
        QTest::newRow("endless start-up") << "[[|while true do flip() end]] " + QString(levels);
    }
    void itIsGivenUpIfItDoesNotGetAsFar() {
        QFETCH(QString, code);
        start(code);
        m_transport->setReplaysByItself(true);
        pressX();
        edit(code);
        finishWork();
        QVERIFY(m_transport->takeOutcome()->replay == Replay::GivenUp);
        play(10);
        QCOMPARE(pixels(), (QList{8, 1, 5}));
    }

    void itDropsNoFutureAndRepeatsNoWrite() {
        start(ownLoop);
        m_transport->setReplaysByItself(true);
        pressX();
        const replay::Tick end = m_timeline->end();
        m_transport->moveTo(20);
        send(ownLoop);
        finishWork();
        QCOMPARE(m_timeline->end(), end);

        start(ownLoop);
        m_transport->setReplaysByItself(true);
        m_transport->forbidRestarts();
        pressX();
        QVERIFY(edit(ownLoop).replay == Replay::None);
        QVERIFY(!m_transport->isBusy());
    }

    void itFollowsAnEditOfThePausedGame() {
        start(levels);
        m_transport->setReplaysByItself(true);
        pressX();
        m_transport->setPaused(true);
        send(levels);
        finishWork();
        QCOMPARE(pixels(), (QList{9, 1, 4}));
        QVERIFY(m_transport->isPaused());
    }

    /// A tool cart adds a row to its data and saves it. That must not come back to it as a second row.
    void whatTheGameWroteIsNoEdit_data() {
        QTest::addColumn<bool>("isInclude");
        QTest::newRow("an include") << true;
        QTest::newRow("a cart that it reads") << false;
    }
    void whatTheGameWroteIsNoEdit() {
        QFETCH(bool, isInclude);
        const auto tool = [&](const char* rows, int colour) {
            return QStringLiteral("%1 rows={} for v in all(data) do if (v>0) add(rows,{v=v})\nend c=%2 "
                                  "function _update60() if (btnp(5)) add(rows,{v=7})\n"
                                  "end function _draw() pset(0,0,c) pset(1,0,#rows) end")
                .arg(isInclude ? QStringLiteral("data={%1}").arg(rows) : "reload(0,0,4,'b.p8') data={peek(0,4)}")
                .arg(colour);
        };
        m_host.carts["b.p8"].data[0] = 3;
        start(tool("3", 1));
        pressX();
        m_host.carts["b.p8"].data[1] = 7;
        m_transport->takeStored(isInclude ? support::gameOf(support::cartOf(tool("3,7", 1).toStdString()))
                                          : *m_host.loadCart("b.p8"));
        play(2);
        QCOMPARE(pixels().first(2), (QList{1, 2}));
        QCOMPARE(support::staleIn(edit(tool("3,7", 2)).report), "");
        QCOMPARE(pixels().first(2), (QList{2, 2}));

        m_host.carts["b.p8"].data[2] = 9;
        if (isInclude)
            send(tool("3,7,9", 2));
        else
            m_transport->edit(*m_host.loadCart("b.p8"), false);
        play(9);
        QCOMPARE(pixels().first(2), (QList{2, 3}));
    }

    void itDoesNotHideThatTheCodeHasStoppedParsing() {
        start(levels);
        m_transport->setReplaysByItself(true);
        pressX();
        edit(levels);
        send("+" + QString(levels));
        play(1);
        finishWork();
        QCOMPARE(pixels()[0], 9);
        QVERIFY(m_transport->takeOutcome()->report.syntaxError);
    }

    void aLaterEditDoesNotLoseIt() {
        start(levels);
        m_transport->setReplaysByItself(true);
        pressX();
        edit(levels);
        send("other=1 " + QString(levels));
        play(4);
        finishWork();
        QCOMPARE(pixels()[0], 9);
    }
};

} // namespace

QTEST_APPLESS_MAIN(EditReplayTest)
#include "edit_replay_test.moc"

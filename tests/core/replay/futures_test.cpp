#include "replay/input_file.h"
#include "rig.h"

#include <QTest>

namespace {

using replay::Tick;
using replay::TimelineMark;
using Forks = std::vector<replay::Timeline::Fork>;

class FuturesTest : public QObject {
    Q_OBJECT

private slots:
    void playingInThePastFollowsTheRecordingAndGoesOn() {
        Rig rig(walker("1") + " function _draw() cls() pset(x,0,7) printh(x) end");
        rig.play(1);
        rig.play(30, console::Right);
        rig.playOnFrom(10);
        rig.host.printed.clear();
        rig.play(2);
        QCOMPARE(rig.host.printed, "10\n11\n");
        QCOMPARE(rig.timeline.end(), 31);
        rig.play(40);
        QCOMPARE(rig.dot(), 30);
        QCOMPARE(rig.timeline.end(), 52);
        QCOMPARE(rig.timeline.oldFutures(), Forks());
    }

    void followingBringsOldEditsAtTheirTimeAndNewOnesAtOnce() {
        Rig rig(walker("1"));
        rig.play(1);
        rig.play(20, console::Right);
        rig.edit(walker("2"));
        rig.play(20, console::Right);
        rig.playOnFrom(11);
        rig.play(30);
        QCOMPARE(rig.dot(), 60);

        rig.playOnFrom(11);
        rig.play(5);
        rig.edit(walker("3"));
        rig.play(5);
        rig.edit(walker("4"));
        rig.play(5);
        QCOMPARE(rig.dot(), 15 + 15 + 20);
        rig.transport.rewind(18);
        QCOMPARE(rig.dot(), 15 + 6);
        rig.moveTo(41);
        QCOMPARE(rig.dot(), 60);
        rig.playOnFrom(36);
        rig.play(6);
        QCOMPARE(rig.dot(), 50 + 20);
        rig.moveTo(38);
        QCOMPARE(rig.dot(), 50 + 8);
    }

    void aPressStartsAnotherFutureAndTheOldOneComesBack() {
        Rig rig(walker("1"));
        rig.play(1);
        rig.play(100, console::Right);
        rig.playOnFrom(21);
        rig.play(10, console::Left);
        QCOMPARE(rig.timeline.oldFutures(), (Forks{{21, 101}}));
        QCOMPARE(rig.timeline.end(), 31);

        rig.transport.takeOldFuture(0);
        QCOMPARE(rig.timeline.now(), 21);
        QCOMPARE(rig.timeline.oldFutures(), (Forks{{21, 31}}));
        rig.moveTo(101);
        QCOMPARE(rig.dot(), 100);
        rig.transport.takeOldFuture(0);
        rig.moveTo(101);
        QCOMPARE(rig.dot(), 20);

        for (int fork = 1; fork <= 20; ++fork) {
            rig.playOnFrom(30 - fork);
            rig.play(5, console::Left);
        }
        QCOMPARE(rig.timeline.oldFutures().size(), replay::Timeline::mostFutures);
    }

    void onlyWhatTheCartCanNoticeIsAPress() {
        const auto forks = [](const std::string& code, const console::Input& input) {
            Rig rig(code + " function _draw() end");
            rig.play(20);
            rig.playOnFrom(10);
            rig.transport.tick(input);
            return rig.timeline.end() < 20;
        };
        console::Input click;
        console::Input shift;
        console::Input letter;
        click.mouse = {.x = 5, .buttons = 1};
        shift.keys.set(225);
        letter.keys.set(4);
        const std::string devkit = "poke(0x5f2d,1) stat(28,4)";
        QVERIFY(!forks("", click) && !forks("", letter) && !forks(devkit, shift));
        QVERIFY(forks(devkit, click) && forks(devkit, letter));
    }

    void editedButtonsArePlayedAgain() {
        Rig rig(walker("1") + " function _draw() cls() pset(x,0,7) assert(x<60) end");
        rig.play(10);
        rig.play(20, console::Right);
        rig.play(70);
        rig.moveTo(50);
        rig.transport.setButtons({15, 25}, console::Right, false);
        rig.catchUp();
        QCOMPARE(std::tuple(rig.timeline.now(), rig.timeline.end(), rig.dot()), std::tuple(50, 100, 10));
        QVERIFY(replay::toInputFile(rig.timeline.recording()).ends_with("\n10 2\n15 0\n25 2\n30 0\n"));

        rig.transport.setButtons({40, 100}, console::Right, true);
        rig.catchUp();
        QCOMPARE(rig.timeline.end(), 90);
        QCOMPARE(rig.timeline.marks(0, 100).back().kind, TimelineMark::Kind::Error);
        rig.transport.takeOldFuture(0);
        rig.moveTo(100);
        QCOMPARE(rig.dot(), 20);
    }

    void marksWhatHappens() {
        const auto code = [](const char* sound) {
            return "n=0 function _update60() n+=1 if (n==3) sfx(" + std::string(sound) +
                   ")\nif (n==5) music(2) sfx(-1)\nif (n==9) run()\nend";
        };
        Rig rig(code("7"));
        rig.play(10);
        rig.edit(code("8"));
        rig.play(3);
        std::vector<TimelineMark> marks = rig.timeline.marks(0, 13);
        std::ranges::sort(marks, {}, &TimelineMark::tick);
        QStringList texts;
        for (const TimelineMark& mark : marks)
            texts << QString("%1:%2%3").arg(mark.tick).arg("smlxec"[static_cast<int>(mark.kind)]).arg(mark.number);
        QCOMPARE(texts.join(' '), "3:s7 5:m2 9:l0 11:e0 12:s8");
    }

    void aReviewHearsWhatPlayHeard() {
        // An echo keeps a sound from ending, and the cart can see that.
        Rig rig(
            "for i=0,543 do poke(0x3200+i,i%68==65 and 2 or i%68==64 and rnd(256) or i%68<40 and rnd(256) or 0) end\n"
            "function _update60() if (rnd(20)<1) sfx(rnd(8)) poke(0x5f40,rnd(256),rnd(256))\nend\n"
            "function _draw() cls() for i=46,56 do print(stat(i)) end end");
        std::vector<cart::Picture> pictures{rig.timeline.machine().picture()};
        for (int tick = 0; tick < 600; ++tick) {
            rig.play(1);
            pictures.push_back(rig.timeline.machine().picture());
        }
        Tick same = 0;
        rig.timeline.review({0, 600},
                            [&](Tick tick) { return rig.timeline.machine().picture() == pictures[same = tick]; });
        QCOMPARE(same, 600);
    }
};

} // namespace

QTEST_APPLESS_MAIN(FuturesTest)
#include "futures_test.moc"

#include "playtest/checks.h"
#include "playtest/explorer.h"
#include "playtest/playtest.h"
#include "replay/input_file.h"
#include "support/test_console.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

namespace {

using playtest::PlaytestFinding;

/// Far more than any of these carts needs.
constexpr int mostBursts = 200'000;

/// One explorer on this thread, in a folder of its own.
struct Search {
    explicit Search(std::string_view code, replay::Recording start = {0, 0, {}, {}})
        : files{support::gameOf(support::cartOf(code)), folder.path().toStdString(),
                folder.filePath("data").toStdString()},
          opening(std::move(start)), explorer({files, opening, notebook, [] { return false; }, 16 << 20, 1}) {}

    const std::vector<PlaytestFinding>& find(size_t findings, int bursts = mostBursts) {
        while (notebook.findings.size() < findings && bursts-- > 0)
            explorer.work();
        return notebook.findings;
    }

    /// As from its file.
    playtest::CheckResult replay(const replay::Recording& recording) const {
        return playtest::runCheck(files, replay::fromInputFile(replay::toInputFile(recording), ""));
    }

    QTemporaryDir folder;
    playtest::GameFiles files;
    replay::Recording opening;
    playtest::Notebook notebook;
    playtest::Explorer explorer;
};

constexpr std::string_view lock =
    R"(function tap(at,code) local b=btnp() return b==0 and at or b==1<<code[at] and at+1 or 1 end
code=split"4,4,0,3,5,1,2,2"
)";

class PlaytestTest : public QObject {
    Q_OBJECT

private slots:
    void findsWhatLiesBehindALock_data() {
        QTest::addColumn<QByteArray>("code");
        QTest::newRow("in a global") << QByteArray("at=1 function _update() at=tap(at,code)\nif (at>8) boom()\nend");
        QTest::newRow("among timers and sparks") << QByteArray(
            "s={door={at=1},n=0} sparks={} function _update60() s.n+=1 add(sparks,{x=rnd(9),y=rnd(9)}) "
            "deli(sparks,#sparks>9 and 1 or 0) s.door.at=tap(s.door.at,code)\nif (s.door.at>8) boom()\nend");
        QTest::newRow("in a closure") << QByteArray(
            "do local at=1 function _update() at=tap(at,code)\nif (at>8) boom()\nend end");
        QTest::newRow("in a loop of its own")
            << QByteArray("local at=1 while at<=8 do at=tap(at,code) flip() end\nboom()");
        QTest::newRow("in a coroutine") << QByteArray(
            "c=cocreate(function() local at=1 while at<=8 do at=tap(at,code) yield() end end)\n"
            "function _update() if (not coresume(c)) boom()\nend");
        QTest::newRow("in memory") << QByteArray(
            "poke(0x4300,1) function _update() poke(0x4300,tap(@0x4300,code))\nif (@0x4300>8) boom()\nend");
    }
    void findsWhatLiesBehindALock() {
        QFETCH(QByteArray, code);
        Search search(std::string(lock) + code.toStdString());
        QCOMPARE(search.find(1).size(), 1U);
        const PlaytestFinding& finding = search.notebook.findings[0];
        QCOMPARE(finding.name(), "error-line-4");
        QCOMPARE(search.replay(finding.recording).fault->position, finding.cause.place.position);
        QCOMPARE(search.replay(finding.recording).ticks, *finding.recording.length);
    }

    void countsTheLinesOfACartThatEndsAtOnce() {
        Search search("x=1\nif x==2 then\n x=3\nend");
        QCOMPARE(search.find(1, 1).size(), 0U);
        QCOMPARE(search.notebook.coverage.lines().reached, 2);
    }

    void countsTheLinesOfAStartUpThatIsCutShort() {
        Search search("function _draw() end\nfor i=1,800 do for j=1,30000 do end end\nx=1\nwhile true do end");
        int questionsLeft = 100;
        playtest::Explorer(
            {search.files, search.opening, search.notebook, [&] { return --questionsLeft < 0; }, 1 << 20, 1})
            .work();
        QCOMPARE(search.notebook.findings.size(), 0U);
        QCOMPARE(search.notebook.coverage.lines().reached, 4);
    }

    void fetchesAKeyAndComesBack() {
        Search search(R"(p={x=0,y=0} n=0
function _update() n+=1
 local x,y=p.x+tonum(btnp(1))-tonum(btnp(0)),p.y+tonum(btnp(3))-tonum(btnp(2))
 if (mid(0,x,15)==x and mid(0,y,9)==y and (x%4~=3 or y==x\4%2*9)) p.x,p.y=x,y
 if (p.x==14 and p.y==9) key=true
 if (key and p.x==0 and p.y==9) boom()
end)");
        QCOMPARE(search.find(1).size(), 1U);
    }

    void findsEachKindOfFault_data() {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("name");
        QTest::newRow("hang")
            << QByteArray(
                   "function step(n) return n%2 end\nfunction settle() local n=1\n while n<5 do n=step(n) end\nend\n"
                   "function _update() if (btn(4) and btn(2)) settle()\nend")
            << "hang-line-3";
        QTest::newRow("hang at the start")
            << QByteArray("function _draw() end\nfunction _init() while true do end end") << "hang-line-2";
        QTest::newRow("hang after slow work")
            << QByteArray("function _draw() end\nfor i=1,800 do for j=1,30000 do end end\nwhile true do end")
            << "hang-line-3";
        QTest::newRow("slow frame")
            << QByteArray(
                   "function burst()\n for i=1,200 do cls() end\nend\nn=0 function _update() if btnp(5) then n+=1 "
                   "if (n==7) burst()\nend end")
            << "slow-line-2";
        QTest::newRow("leak") << QByteArray("t={} function _update60() if (btn(5)) add(t,{unpack(t,1,999)})\nend")
                              << "memory-line-1";
        QTest::newRow("late") << QByteArray("n=0 function _update60() n+=1 assert(n>0) end") << "error-line-1";
        QTest::newRow("menu") << QByteArray(
                                     "menuitem(1,'a',cls) menuitem(2,'b',function() boom() end) function _draw() end")
                              << "error-line-1";
        QTest::newRow("mouse")
            << QByteArray(
                   "poke(0x5f2d,1) function _update() assert(not(stat(34)==2 and stat(32)>100 and stat(33)<20)) end")
            << "error-line-1";
        QTest::newRow("second player") << QByteArray("function _update() assert(not btn(3,1)) end") << "error-line-1";
        QTest::newRow("saved game")
            << QByteArray("cartdata'a' assert(dget(0)==0) function _update() if (btn(4)) dset(0,1) run()\nend")
            << "error-line-1";
    }
    void findsEachKindOfFault() {
        QFETCH(QByteArray, code);
        QFETCH(QString, name);
        Search search(code.toStdString());
        QCOMPARE(search.find(1).size(), 1U);
        const PlaytestFinding& finding = search.notebook.findings[0];
        QVERIFY2(name.startsWith(QString::fromStdString(finding.name())), finding.name().c_str());
        QVERIFY(!search.replay(finding.recording).hasPassed());
    }

    void triesOtherSeedsAndOrders() {
        Search seeds("assert(rnd(200)<199) function _draw() end");
        QVERIFY(seeds.find(1).at(0).needsSeed && !seeds.notebook.findings[0].needsOrder);
        QVERIFY(seeds.replay(seeds.notebook.findings[0].recording).fault);

        const std::string table = "t={north=1,south=2,east=3,west=4} ";
        const std::string first = support::outputOf(table + "printh((next(t)))").toStdString();
        Search orders(table + "assert(next(t)=='" + first + "') function _draw() end");
        QVERIFY(orders.find(1).at(0).needsOrder && !orders.notebook.findings[0].needsSeed);
        replay::Recording recording = orders.notebook.findings[0].recording;
        QVERIFY(orders.replay(recording).fault);
        recording.order = 0;
        QVERIFY(orders.replay(recording).hasPassed());
    }

    void reportsEachCauseOnceAndBriefly() {
        Search search("function _update()\n if (btn(4) and t()>1) a()\n if (btn(5) and btn(0)) b()\nend");
        QCOMPARE(search.find(2).size(), 2U);
        QCOMPARE(search.find(3, 300).size(), 2U);
        for (const PlaytestFinding& finding : search.notebook.findings)
            QVERIFY(*finding.recording.length < (finding.cause.place.position.line == 2 ? 200 : 10));
    }

    void findsNothingInSoundCarts_data() {
        QTest::addColumn<QByteArray>("code");
        QTest::newRow("never flips") << QByteArray("::a:: pset(rnd(128),rnd(128),rnd(16)) goto a");
        QTest::newRow("ends") << QByteArray("print(1)");
        QTest::newRow("slow start") << QByteArray(
            "function _init() for i=1,9000 do cls() end end function _draw() end");
        QTest::newRow("flips only once") << QByteArray("flip() ::a:: cls(rnd(16)) goto a");
    }
    void findsNothingInSoundCarts() {
        QFETCH(QByteArray, code);
        QCOMPARE(Search(code.toStdString()).find(1, 10).size(), 0U);
    }

    void saysWhatItHasNotReachedAndWritesNothing() {
        Search search(R"(cartdata"a" x=0
function never()
 a=1
 return a
end
function _update()
 if btn(1) then
  x=min(x+8,64) dset(0,x) printh(x,"log") cstore(0,0,9) cstore(0,0,9,"other") extcmd"screen"
 end
end
function _draw() camera(x,0) map() end)");
        search.find(1, 200);
        const playtest::LineCoverage lines = search.notebook.coverage.lines();
        QCOMPARE(lines.all - lines.reached, 2);
        QCOMPARE(lines.gaps.size(), 1U);
        QCOMPARE(lines.gaps[0].function + ' ' + lines.gaps[0].text, "never a=1");
        QCOMPARE(*search.notebook.views.at("test.p8").rbegin(), std::pair(8, 0));
        QVERIFY(QDir(search.folder.path()).isEmpty());
    }

    void goesOnFromARecording() {
        const std::string code = "cartdata'a' n=0 function _update60() n+=1\n if (n==9) secret=btn()==0x2a05 and "
                                 "dget(0)==7 and stat(90)==1999\n"
                                 " if (secret and btn(4)) boom()\nend";
        replay::Recording opening = replay::fromInputFile("seed 5\nticks 12\n7 10757\n10 0", "");
        opening.answers.set("data cdata/a.p8d.txt", {0, 0}, "00070000");
        opening.answers.set("clock local", {8, 0}, "1999 1 1 0 0 0");
        Search search(code, opening);
        QCOMPARE(search.find(1).size(), 1U);
        QCOMPARE(search.notebook.findings[0].recording.seed, 5);
        QVERIFY(search.replay(search.notebook.findings[0].recording).fault);
    }

    void sharesItsWorkBetweenThreads() {
        const Search game(std::string(lock) + "at=1 function _update() at=tap(at,code)\nif (at>8) boom()\nend");
        playtest::Playtest search(game.files, {}, 3);
        while (search.report().findings.empty())
            QTest::qSleep(10);
        search.stop();
        search.wait();
        QVERIFY(!search.isRunning());
        QCOMPARE(search.report().findings.size(), 1U);
    }

    void aCheckTellsErrorsFromOtherPictures() {
        const auto game = [](const std::string& update) {
            return "x=0 function _update60() if (btn(1)) " + update + "\nend function _draw() cls() pset(x,0,7) end";
        };
        const Search first(game("x+=1"));
        const replay::Recording play = replay::fromInputFile("ticks 100\n70 2\n", "");
        const replay::Recording loose = playtest::makeCheck(first.files, play, false);
        const replay::Recording strict = playtest::makeCheck(first.files, play, true);
        QVERIFY(Search(game("x=x+1")).replay(strict).hasPassed());
        QVERIFY(Search(game("x+=2")).replay(loose).hasPassed());
        QCOMPARE(Search(game("x+=2")).replay(strict).breach->tick, 90);
        QCOMPARE(Search(game("x+=nil")).replay(loose).ticks, 71);
    }
};

} // namespace

QTEST_APPLESS_MAIN(PlaytestTest)
#include "playtest_test.moc"

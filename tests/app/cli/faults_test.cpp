#include "cli_fixture.h"

#include <QDir>
#include <QTest>

namespace {

/// The commands and options that look for faults.
class FaultsTest : public CliFixture {
    Q_OBJECT

    QStringList filesIn(const char* folder) const { return QDir(m_folder->filePath(folder)).entryList(QDir::Files); }

private slots:
    void init() { m_folder.emplace(); }

    void listsTheWritesToAField() {
        put("hurt.lua", "function hurt(o)\n o.hp-=1\nend");
        putCart("a.p8", "#include hurt.lua\nhero={hp=3} foe={hp=9} n=0\n"
                        "function _update60() n+=1 hurt(n==3 and hero or foe) end");
        const Outcome outcome = cli("run a.p8 --ticks 6 --writes hero.hp");
        QCOMPARE(outcome.status, 0);
        const QStringList lines = outcome.err.trimmed().split('\n');
        QCOMPARE(lines.size(), 2);
        QVERIFY2(lines[0].startsWith("a.p8:5:") && lines[0].contains("tick 0: hero.hp = 3"), qPrintable(lines[0]));
        QVERIFY2(lines[1].startsWith("hurt.lua:2:") && lines[1].endsWith("tick 2: hero.hp = 2"), qPrintable(lines[1]));
        QCOMPARE(cli("run a.p8 --ticks 6 --writes hurt()").status, 2);
    }

    void stopsAtTheFirstOverflow() {
        putCart("a.p8", "n=32000\nfunction _update60()\n n+=400 printh(n)\nend");
        QCOMPARE(cli("run a.p8 --ticks 4").status, 0);
        QCOMPARE(cli("run a.p8 --ticks 1 --stop-on-overflow").status, 0);
        const Outcome outcome = cli("run a.p8 --ticks 4 --stop-on-overflow");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.out, "32400\n");
        QVERIFY2(outcome.err.startsWith("a.p8:6:") && outcome.err.contains("32400 + 400"), qPrintable(outcome.err));
    }

    void eachFindingIsAFileThatShowsIt() {
        putCart("a.p8", "cartdata('a') function _update()\n dset(0,1) printh('x','log')\n if (btn(4)) lost()\n"
                        " while btn(5) do end\nend");
        const Outcome outcome = cli("playtest a.p8 --seconds 3 --out found");
        QCOMPARE(outcome.status, 1);
        QVERIFY2(filesIn("found").contains("error-line-3.txt"), qPrintable(filesIn("found").join(' ')));
        QVERIFY(!has("home"));
        for (const QString& name : filesIn("found"))
            QCOMPARE(cli("run a.p8 --input found/" + name).status, 1);
    }

    void aCleanCartPassesItsPlaytest() {
        putCart("a.p8", "function _update()\n x=btn()\nend");
        const Outcome outcome = cli("playtest a.p8 --seconds 0.5 --out found");
        QCOMPARE(outcome.status, 0);
        QVERIFY2(outcome.out.startsWith("faults: 0; lines reached: "), qPrintable(outcome.out));
        QCOMPARE(filesIn("found"), QStringList());
        putCart("a.p8", "x=");
        QCOMPARE(cli("playtest a.p8").status, 1);
    }

    void playsTheChecksOfACart() {
        const auto putGame = [this](const char* code) { putCart("a.p8", QByteArray("function _draw() ") + code); };
        putGame("cls(btn(4) and 1 or 0) end");
        QCOMPARE(cli("check a.p8").status, 2);
        QVERIFY(QDir(m_folder->path()).mkpath("checks/a"));
        put("checks/a/jump.input", "version 2\r\nticks 20\r\n5 16\r\n20 pictures 0\r\n");
        QCOMPARE(cli("check a.p8").status, 1);
        QCOMPARE(cli("check a.p8 --accept").status, 0);
        QVERIFY(cli("check a.p8").out.endsWith("jump.input: passed\n"));

        putGame("cls(btn(4) and 2 or 0) end");
        QCOMPARE(cli("check a.p8").status, 1);
        QCOMPARE(cli("run a.p8 --input checks/a/jump.input").status, 1);

        // An error is never accepted.
        const QByteArray kept = get("checks/a/jump.input");
        putGame("cls(btn(4) and lost() or 0) end");
        const Outcome failed = cli("check a.p8 --accept");
        QCOMPARE(failed.status, 1);
        QVERIFY2(failed.err.contains("jump.input: an error in tick 6"), qPrintable(failed.err));
        QCOMPARE(get("checks/a/jump.input"), kept);
    }
};

} // namespace

QTEST_GUILESS_MAIN(FaultsTest)
#include "faults_test.moc"

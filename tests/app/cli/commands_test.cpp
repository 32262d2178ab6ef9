#include "cart/pictures/png.h"
#include "cli_fixture.h"
#include "support/large_game.h"
#include "system/test_system.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>
#include <QtEndian>

namespace {

class CommandsTest : public CliFixture {
    Q_OBJECT

private slots:
    void init() { m_folder.emplace(); }

    void profilesForSpeedscope() {
        putCart("a.p8", "function _draw() cls() end");
        QCOMPARE(cli("run a.p8 --ticks 4 --profile p.json").status, 0);
        const QJsonDocument file = QJsonDocument::fromJson(get("p.json"));
        const QJsonValue profile = file["profiles"][0];
        QMap<QString, int> weights;
        int total = 0;
        for (int at = 0; at < profile["samples"].toArray().size(); ++at) {
            QString stack;
            for (const auto frame : profile["samples"][at].toArray())
                stack += '/' + file["shared"]["frames"][frame.toInt()]["name"].toString();
            total += weights[stack] = profile["weights"][at].toInt();
        }
        QCOMPARE(weights["/(top level)/_draw/cls"], 2 * 2048);
        QCOMPARE(total, profile["endValue"].toInt());
        QCOMPARE(cli("run a.p8 --ticks 4 --profile a.p8").status, 2);
    }

    void failsOverTheCpuLimit() {
        putCart("a.p8", "n=0 function _update() n+=1 if n==3 then for i=1,70 do cls() end end end");
        QCOMPARE(cli("run a.p8 --ticks 10 --max-cpu 60").status, 0);
        const Outcome over = cli("run a.p8 --ticks 10 --max-cpu 50");
        QCOMPARE(over.status, 1);
        QVERIFY2(over.err.startsWith("a.p8: frame 3 (tick 4) takes 51."), qPrintable(over.err));
    }

    void explainsItself() {
        QVERIFY(cli("--version").out.startsWith("cartwright-cli 0."));
        QCOMPARE(cli("--help").status, 0);
        QVERIFY(cli("run --help").out.contains("--screenshot"));
    }

    void lintListsProblemsByFileAndLine() {
        put("lib.lua", "\n?sped");
        putCart("a.p8", "#include lib.lua\n-->8\nidle=1");
        const Outcome outcome = cli("lint a.p8");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.err, "lib.lua:2:2: 'sped' is never set, so it is nil\n"
                              "a.p8:6:1: 'idle' is set but never used (tab 1, line 1)\n");
        putCart("a.p8", "cls()");
        QCOMPARE(cli("lint a.p8").status, 0);
    }

    void formatChangesOnlyTheLayoutOfTheCart() {
        const QByteArray head = "pico-8 cartridge\r\nversion 43\r\n__lua__\r\n#include k.lua\r\ndo\r\n";
        const QByteArray tail = "?'♥'\r\nend\r\n__gfx__\r\n12\r\n";
        put("k.lua", "g  =9");
        put("a.p8", head + tail);
        QCOMPARE(cli("format a.p8 --check").status, 1);
        QCOMPARE(get("a.p8"), head + tail);
        QCOMPARE(cli("format a.p8").status, 0);
        QCOMPARE(get("a.p8"), head + ' ' + tail);
        QCOMPARE(get("k.lua"), "g  =9");
        QCOMPARE(cli("format a.p8 --check").status, 0);

        putCart("a.p8", "  if");
        QCOMPARE(cli("format a.p8").status, 1);
        QVERIFY(get("a.p8").endsWith("  if\n"));
    }

    void exportedSoundIsWhatTheCartPlays_data() {
        QTest::addColumn<QByteArray>("call");
        QTest::newRow("--sfx 1") << QByteArray("sfx(1)");
        QTest::newRow("--music 0 --turns 3") << QByteArray("music(0)");
    }
    void exportedSoundIsWhatTheCartPlays() {
        QFETCH(QByteArray, call);
        putCart("a.p8", call + "\n__sfx__\n00020000186501a071\n000300002435528170\n__music__\n03 00014344");
        QCOMPARE(cli("export a.p8 out.wav " + QString(QTest::currentDataTag())).status, 0);
        QCOMPARE(cli("run a.p8 --ticks 120 --wav run.wav").status, 0);
        const QByteArray samples = get("out.wav").sliced(44);
        QVERIFY(samples.count('\0') < samples.size() - 1000);
        QVERIFY(get("run.wav").sliced(44).startsWith(samples));
        QCOMPARE(cli("export a.p8 out.mid --music 0").status, 0);
        QVERIFY(get("out.mid").startsWith("MThd"));
        QVERIFY(cli("export a.p8 none.wav --music 5").err.contains("Pattern 5 is empty"));
        QVERIFY(!has("none.wav"));
    }

    void minifiedCartsPlayAndLeadBackToTheSource() {
        putCart("a.p8",
                "debug=true\nfunction _update()\n if (debug) printh'debugging'\n printh'playing'\n-->8\n crash()\nend");
        const QByteArray source = get("a.p8");
        for (const char* out : {"b.p8.png", "b.p8"})
            QCOMPARE(cli(QString("minify a.p8 %1 --const debug=false --map b.map").arg(out)).status, 0);
        const Outcome played = cli("run b.p8.png");
        QCOMPARE(played.out, "playing\n");
        const QStringList place = played.err.split(':');
        QCOMPARE(cli("locate b.map " + place[1] + ' ' + place[2]).out, "a.p8:9:2: crash() (tab 1, line 1)\n");

        for (const char* call : {"minify a.p8 ./a.p8", "minify a.p8 c.p8 --map a.p8", "minify a.p8 c.gif",
                                 "minify a.p8 c.p8 --const debug", "minify a.p8 c.p8 --const debug=f()",
                                 "minify a.p8 c.p8 --const other=1", "locate a.p8 1", "locate b.map 99"})
            QVERIFY2(cli(call).status == 2, call);
        QCOMPARE(get("a.p8"), source);
        putCart("a.p8", "if");
        QCOMPARE(cli("minify a.p8 c.p8").status, 1);
        QVERIFY(!has("c.p8"));
    }

    void anErrorInPackedCodeLeadsToItsFunction() {
        putCart("a.p8", "function fine(n) printh(n+1) end\nfunction hurt(foe)\n for i=1,2 do for j=1,2 do if (j>1) "
                        "printh(sub(1,2,i,j,1+2*(i+j*(i-j*foe.hp))))\nend end end\n"
                        "acts={fine,hurt} function _update() for act in all(acts) do act(1) end end");
        QCOMPARE(cli("minify a.p8 b.p8.png --pack-all --map b.map").status, 0);
        const Outcome played = cli("run b.p8.png --ticks 9");
        QCOMPARE(played.out, "2\n");
        QStringList found;
        for (const auto& line : QRegularExpression(R"(b\.p8\.png:(\d+))").globalMatch(played.err)) {
            const Outcome located = cli("locate b.map " + line.captured(1));
            found << (located.status == 0 ? located.out : located.err);
        }
        QVERIFY2(found.value(0).contains("runs packed functions"), qPrintable(played.err));
        // PICO-8 shows no more, with its notes of tail calls.
        found.resize(7);
        QVERIFY2(found.filter("a.p8:").value(0).contains("a.p8:5:"), qPrintable(found.join('\n')));
    }

    void aLimitOnTokensIsMetOrMissedBySoMuch() {
        putCart("a.p8", support::largeGame(3000).c_str());
        put("play.txt", "0 0\n30 2\n");
        const Outcome fitted = cli("minify a.p8 b.p8 --max-tokens 1500 --input play.txt");
        QVERIFY2(fitted.status == 0 && fitted.err.isEmpty() && fitted.out.contains("Parts packed"),
                 qPrintable(fitted.err));
        QCOMPARE_LE(cli("count b.p8").out.section(QRegularExpression("\\D+"), 1, 1).toInt(), 1500);
        const Outcome missed = cli("minify a.p8 c.p8 --max-tokens 100");
        QVERIFY2(missed.status == 1 && missed.err.contains("tokens over 100") && !has("c.p8"), qPrintable(missed.err));
        QVERIFY(cli("minify a.p8 c.p8 --focus tokens").out.contains("fewer words"));
        for (const char* options : {"--max-tokens 0", "--focus speed", "--input gone.txt"})
            QVERIFY2(cli(QString("minify a.p8 d.p8 ") + options).status == 2, options);
    }

    void aMinifiedTextCartKeepsItsTitle() {
        putCart("a.p8", "-- hop\n-- by me\n-- note\ncls()");
        QCOMPARE(cli("minify a.p8 b.p8").status, 0);
        QVERIFY2(get("b.p8").endsWith("__lua__\n-- hop\n-- by me\ncls()\n"), get("b.p8"));
    }

    void noOutputReplacesWhatTheGameIsMadeFrom_data() {
        QTest::addColumn<QString>("command");
        for (const char* command : {"convert a.p8 %1", "minify a.p8 %1", "minify a.p8 new.p8 --map %1",
                                    "export a.p8 %1", "run a.p8 --stats %1", "run a.p8 --video %1", "run a.p8 --wav %1",
                                    "run a.p8 --screenshot %1", "run a.p8 --profile %1"})
            QTest::newRow(command) << command;
    }
    void noOutputReplacesWhatTheGameIsMadeFrom() {
        QFETCH(QString, command);
        putCart("a.p8", "#include Lib.lua\n#include part.p8\nload'next'");
        put("lib.lua", "x=1");
        putCart("part.p8", "y=1");
        putCart("next.p8", "#include deep.lua\nreload(0,0,1,'art')");
        put("deep.lua", "z=1");
        putCart("art.p8", "");
        const std::filesystem::path folder = m_folder->path().toStdString();
        if (!test_system::makeLink("lib.lua", folder / "link.p8"))
            std::filesystem::create_hard_link(folder / "lib.lua", folder / "link.p8");
        for (const char* source : {"a.p8", "lib.lua", "part.p8", "./next.p8", "deep.lua", "art.p8", "link.p8"}) {
            const QByteArray before = get(source);
            QVERIFY2(cli(command.arg(source)).status == 2, source);
            QCOMPARE(get(source), before);
        }
        QVERIFY(!has("new.p8"));
    }

    void moreCartsAreGuardedThanAnExportHolds() {
        putCart("a.p8", "load('level'..n)");
        for (int level = 10; level < 100; ++level)
            putCart(qPrintable(QString("level%1.p8").arg(level)), "x=1");
        QCOMPARE(cli("convert a.p8 level99.p8").status, 2);
        QCOMPARE(get("level99.p8"), asCart("x=1"));
    }

    void outputsSpareTheInputFileAndEachOther() {
        putCart("a.p8", "cls()");
        put("keys", "1 1");
        put("old.json", "old");
        QVERIFY(cli("run a.p8 --input keys --stats old.json --video keys").err.contains("not written over"));
        QVERIFY(cli("run a.p8 --stats old.json --video old.json").err.contains("two outputs"));
        QCOMPARE(get("keys") + get("old.json"), "1 1old");
        QCOMPARE(cli("run a.p8 --stats old.json").status, 0);
    }

    void unusableCallOrFileIsStatus2_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("") << "Usage";
        QTest::newRow("dance") << "dance";
        QTest::newRow("count") << "CART";
        QTest::newRow("count none.p8") << "none.p8: cannot read";
        QTest::newRow("count bad.p8") << "bad.p8:1: this is not a PICO-8 cart";
        QTest::newRow("convert a.p8 a.gif") << "a.gif: the name of a cart";
        QTest::newRow("convert a.p8 none/a.p8") << "none/a.p8: cannot write";
        QTest::newRow("run a.p8 --ticks -1") << "--ticks";
        QTest::newRow("run a.p8 --ticks many") << "--ticks";
        QTest::newRow("run a.p8 --input bad.p8") << "bad.p8:2: expected a tick";
        QTest::newRow("run a.p8 --wav none/a.wav") << "none/a.wav: cannot write";
        QTest::newRow("run a.p8 --screenshot ./a.p8") << "not written over";
    }

    void unusableCallOrFileIsStatus2() {
        QFETCH(QString, cause);
        putCart("a.p8", "x=1");
        put("bad.p8", "0 0\n1 2 3\n");
        const Outcome outcome = cli(QTest::currentDataTag());
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.out, "");
        QVERIFY2(outcome.err.contains(cause), qPrintable(outcome.err));
        QVERIFY(get("a.p8").endsWith("x=1\n"));
    }

    void countsIncludesIn() {
        putCart("a.p8", "a=\"♥\"\n#include b.lua");
        put("b.lua", "b=2");
        const QJsonObject size = QJsonDocument::fromJson(cli("count a.p8 --json").out.toUtf8()).object();
        QCOMPARE(size["tokens"].toInt(), 6);
        QCOMPARE(size["chars"].toInt(), 9);
        QCOMPARE(size["compressed"].toInt(), 18);
    }

    void includesStayInTextAndAreExpandedElsewhere() {
        putCart("a.p8", "#include b.lua");
        put("b.lua", "printh('⬅️')");
        for (const char* const pair : {"a.p8 same.p8", "a.p8 a.p8.png", "a.p8.png a.p8.rom", "a.p8.rom flat.p8"})
            QCOMPARE(cli(QString("convert ") + pair).status, 0);
        QCOMPARE(get("same.p8"), get("a.p8"));
        QCOMPARE(get("flat.p8"), get("a.p8").replace("#include b.lua", get("b.lua")));
        QCOMPARE(cli("run a.p8.png").out, "⬅️\n");
    }

    void aTinyRomHoldsTheCodeAloneAndNeverReplacesItsCart() {
        putCart("a.p8", "#include b.lua\n__gfx__\n7");
        put("b.lua", "printh(sget(0,0))");
        QCOMPARE(cli("convert a.p8 tiny.p8.rom --tiny").status, 0);
        QCOMPARE_LT(get("tiny.p8.rom").size(), 20);
        QCOMPARE(cli("run tiny.p8.rom").out, "0\n");
        QVERIFY(cli("convert a.p8 tiny.p8.png --tiny").err.contains("ends in .p8.rom"));
        QVERIFY(!has("tiny.p8.png"));
        QCOMPARE(cli("convert a.p8 a.p8.rom").status, 0);
        QCOMPARE(cli("convert a.p8.rom a.p8.rom --tiny").status, 2);
        QCOMPARE(cli("run a.p8.rom").out, "7\n");
    }

    void missingIncludeIsTheCartsFault() {
        putCart("a.p8", "\n#include none.lua");
        for (const char* const command : {"count a.p8", "run a.p8", "convert a.p8 a.p8.png"}) {
            const Outcome outcome = cli(command);
            QCOMPARE(outcome.status, 1);
            QVERIFY(outcome.err.startsWith("a.p8:5:1: cannot include none.lua"));
        }
        QVERIFY(!has("a.p8.png"));
        QCOMPARE(cli("convert a.p8 b.p8").status, 0);
    }

    void cartOverTheLimitsWorksWithAWarning() {
        putCart("a.p8", "x=0\n" + QByteArray("x+=1 --  \n").repeated(7000) + "printh(x)");
        for (const char* const command : {"count a.p8", "run a.p8", "convert a.p8 b.p8"}) {
            const Outcome outcome = cli(command);
            QCOMPARE(outcome.status, 0);
            QVERIFY(outcome.err.startsWith("a.p8: warning:"));
        }
        QCOMPARE(cli("run a.p8").out, "7000\n");
        QCOMPARE(cli("convert a.p8 b.p8.png").status, 1);
        QVERIFY(!has("b.p8.png"));
    }

    void errorNamesFileLineTabAndStack() {
        putCart("a.p8", "#include b.lua\n-->8\nprinth('before')\nfall()");
        put("b.lua", "function fall()\n  assert(false,'ouch')\nend");
        const Outcome outcome = cli("run a.p8");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.out, "before\n");
        const QStringList lines = outcome.err.trimmed().split('\n');
        QVERIFY2(lines.first().startsWith("b.lua:2:3: ") && lines.first().contains("ouch"), qPrintable(outcome.err));
        QCOMPARE(lines.last(), "  a.p8:7:1: at the top level (tab 1, line 2)");

        putCart("a.p8", "x=1\nx=)");
        QVERIFY(cli("run a.p8").err.startsWith("a.p8:5:3: "));
    }

    void inputIsHeldFromItsTick() {
        putCart("a.p8", "function _update60() printh(btn()) end");
        put("keys", "\xef\xbb\xbf"
                    "2 16 # jump\r\n\r\n4\t257\r\n");
        QCOMPARE(cli("run a.p8 --ticks 6 --input keys").out, "0\n0\n16\n16\n257\n257\n");
    }

    void seedIsAsSrand() {
        putCart("a.p8", "printh(rnd())");
        putCart("b.p8", "srand(5) printh(rnd())");
        QCOMPARE(cli("run a.p8 --seed 5").out, cli("run b.p8").out);
        QCOMPARE(cli("run a.p8 --seed 0").out, cli("run a.p8").out);
        QCOMPARE_NE(cli("run a.p8").out, cli("run b.p8").out);
    }

    void endedCartKeepsItsPictureAndSound() {
        putCart("a.p8", R"(print("\asgcccc") cls(1) pal(1,129,1))");
        QCOMPARE(cli("run a.p8 --ticks 10 --video v --wav w --screenshot s.png").status, 0);
        QCOMPARE(get("v").size(), 10 * 16384);
        QCOMPARE(get("v").last(16384), QByteArray(16384, 17));
        const QByteArray wav = get("w");
        QCOMPARE(wav.size(), 44 + 2 * 3675);
        QCOMPARE(qFromLittleEndian<int>(wav.data() + 24), 22050);
        QCOMPARE(qFromLittleEndian<int>(wav.data() + 40), 2 * 3675);
        QCOMPARE_NE(wav.last(100), QByteArray(100, 0));
        const cart::Image image = cart::decodePng(get("s.png").toStdString(), "");
        QCOMPARE(image.width, 128);
        QCOMPARE(image.pixels.back().rgb(), 0x111d35U);
    }

    void statsHaveEachFramesCpu() {
        putCart("a.p8", "function _update() for i=1,9000 do end end function _draw() end");
        QCOMPARE(cli("run a.p8 --ticks 20 --stats s").status, 0);
        const QJsonObject stats = QJsonDocument::fromJson(get("s")).object();
        QCOMPARE_GT(stats["host_ms_per_tick"].toDouble(), 0);
        QCOMPARE(stats["cpu"].toArray().size(), 10);
        QCOMPARE_GT(stats["cpu"][5].toDouble(), 0.03);
    }

    void anEditArrivesAtItsTickOrIsAWarning() {
        putCart("a.p8", "n=0 function _update60() n+=1 printh(n) end function _draw() end");
        putCart("b.p8", "n=0 function _update60() n+=10 printh(n) end function _draw() end");
        putCart("c.p8", "n=(");
        const Outcome outcome = cli("run a.p8 --ticks 4 --reload 2:b.p8 --reload 3:c.p8");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.out, "1\n2\n12\n22\n");
        QVERIFY2(outcome.err.startsWith("c.p8:4:"), qPrintable(outcome.err));
        QCOMPARE(cli("run a.p8 --reload b.p8").status, 2);
    }

    void aRecordingGivesItsSeedAndLength() {
        putCart("a.p8", "printh(rnd()) function _update60() printh(btn()) end function _draw() end");
        put("a.input", "version 1\r\nseed 7\r\nticks 3\r\n1 16\r\n");
        put("b.input", "1 16");
        QCOMPARE(cli("run a.p8 --input a.input").out, cli("run a.p8 --input b.input --seed 7 --ticks 3").out);
        QVERIFY(cli("run a.p8 --input a.input").out.endsWith("\n0\n16\n16\n"));
        put("a.input", "version 4");
        QVERIFY(cli("run a.p8 --input a.input").err.contains("newer Cartwright"));
    }

    void savedDataLastsInTheDataFolder() {
        putCart("a.p8",
                "cartdata('t') printh(dget(0)..peek(0)) dset(0,dget(0)+1) poke(0,7) cstore() printh('hi','log')");
        const QByteArray before = get("a.p8");
        QCOMPARE(cli("run a.p8 --data-dir d").out, "00\n");
        QCOMPARE(cli("run a.p8 --data-dir d").out, "17\n");
        QCOMPARE(get("d/log.p8l"), "hi\nhi\n");
        QCOMPARE(get("a.p8"), before);
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), (QStringList{"a.p8", "d"}));

        QCOMPARE(cli("run a.p8").out, "00\n");
        QVERIFY(has("home/.local/share/Cartwright/data/cdata/t.p8d.txt"));
    }
};

} // namespace

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"

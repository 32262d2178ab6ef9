#include "cart/files/cart_file.h"
#include "cart/pictures/pictures.h"
#include "cli_fixture.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

namespace {

class AssetsTest : public CliFixture {
    Q_OBJECT

    void putPicture(const char* name, uint8_t colour, int side = 16) const {
        put(name, QByteArray::fromStdString(cart::encodePng(cart::Bitmap(side, side, colour))));
    }

    void putMap(const char* name, const QByteArray& road, const QByteArray& top) const {
        put(name, "<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8'>\n"
                  "<tileset firstgid='1' source='a.tsx'/>\n<layer id='1' name='Road'><data encoding='csv'>\n" +
                      road + "\n</data></layer>\n<layer id='2' name='Top'><data encoding='csv'>\n" + top +
                      "\n</data></layer>\n</map>\n");
    }

    /// It prints a byte of the picture, a cell, and a byte of the linked sprite.
    void putGame() const {
        putPicture("art.png", 8);
        putPicture("linked.png", 3);
        put("foes.csv", "name,hp\r\nbat,4\r\n");
        putCart("game.p8", "#include game.assets.lua\nart(0x8000) printh(@0x8000 ..' '..foes[1].hp..' '..@0)\n"
                           "__meta:cartwright__\nversion 1\nasset.art picture;small;memory;;ART.png\n"
                           "asset.foes table;small;string;;foes.csv\nlink.0 0;0;0;0;1;0;0;0;;0;0;linked.png");
        QCOMPARE(cli("build game.p8").status, 0);
    }

private slots:
    void init() { m_folder.emplace(); }

    void packWritesAnIncludeThatUnpacks() {
        putPicture("a.png", 8);
        putPicture("b.png", 12);
        putCart("game.p8", "#include art.lua\nart(0x8000,2) printh(@0x83c7)");
        for (const char* packing : {"small", "quick", "none"}) {
            const QJsonObject figures =
                QJsonDocument::fromJson(
                    cli(QString("pack a.png art.lua --name art --json --packing ") + packing).out.toUtf8())
                    .object();
            QCOMPARE(figures["tokens"].toInt() + 8,
                     QJsonDocument::fromJson(cli("count game.p8").out.toUtf8())["tokens"].toInt());
            QCOMPARE(figures["bytes"].toInt() == 128, packing == QByteArray("none"));
            QCOMPARE(cli("run game.p8").out, "136\n");
        }
        QCOMPARE(cli("pack a.png b.png art.lua --name art").status, 0);
        QCOMPARE(cli("run game.p8").out, "204\n");
    }

    void packTakesTheLayersOfMaps() {
        putMap("a.tmx", "2,3", "0,9");
        putMap("b.tmx", "5,6", "8,0");
        putCart("game.p8", "#include maps.lua\nmaps(0x8000,2,1) maps(0x8002,1,2) "
                           "printh(chr(48+@0x8000,48+@0x8001,48+@0x8002,48+@0x8003))");
        QCOMPARE(cli("pack a.tmx b.tmx maps.lua --name maps --layers Top,Road").status, 0);
        QCOMPARE(cli("run game.p8").out, "7012\n");
        const Outcome outcome = cli("pack a.tmx maps.lua --name maps --layers Sky");
        QVERIFY2(outcome.status == 2 && outcome.err.contains("Sky"), qPrintable(outcome.err));
    }

    void mapsAreMergedByCell() {
        putMap("base", "2,3", "0,0");
        putMap("ours", "4,3", "0,0");
        putMap("theirs", "2,5", "0,0");
        putMap("both", "4,5", "0,0");
        QCOMPARE(cli("merge base ours theirs").status, 0);
        QCOMPARE(get("ours"), get("both"));
        putMap("theirs", "6,3", "0,0");
        const Outcome outcome = cli("merge base ours theirs");
        QVERIFY2(outcome.status == 1 && outcome.err.contains("0,0"), qPrintable(outcome.err));
        QVERIFY(get("ours").contains("4,5") && get("ours").contains("6,5") && get("ours").contains("<<<<<<<"));
    }

    void packRefusesWhatItCannotDo() {
        putPicture("a.png", 8);
        putPicture("big.png", 8, 129);
        put("mine.lua", "x=1");
        put("mixed.csv", "card\n1\n2\n*2\n");
        const QList<std::pair<QString, QString>> cases{
            {"a.png o.lua --name end", "no keyword"},
            {"a.png o.lua --name map", "built-in"},
            {"big.png o.lua --name a", "129x129"},
            {"none.png o.lua --name a", "none.png"},
            {"a.png big.png --name a", ".lua"},
            {"mixed.csv o.lua --name a", "*2"},
            {"mixed.csv o.lua --name a --text card --text nope", "no column 'nope'"}};
        for (const auto& [arguments, cause] : cases) {
            const Outcome outcome = cli("pack " + arguments);
            QVERIFY2(outcome.status == 2 && outcome.err.contains(cause) && !has("o.lua"), qPrintable(outcome.err));
        }
        QCOMPARE(cli("pack mixed.csv o.lua --name a --text Card").status, 0);
        QCOMPARE(cli("pack a.png mine.lua --name a").status, 1);
        QCOMPARE(get("mine.lua"), "x=1");
        QCOMPARE(cli("pack a.png mine.lua --name a --force").status, 0);
    }

    void buildFollowsTheSourcesAndCheckOnlySaysSo() {
        putGame();
        QCOMPARE(cli("run game.p8").out, "136 4 51\n");
        QCOMPARE(cli("build game.p8 --check").status, 0);
        QCOMPARE(cli("build game.p8").out, "");
        QCOMPARE(cli("lint game.p8").status, 0);
        putPicture("art.png", 1);
        putPicture("linked.png", 2);
        put("foes.csv", "name,hp\nbat,5\n");
        const Outcome check = cli("build game.p8 --check");
        QVERIFY(check.status == 1 && check.err.contains("game.assets.lua is not up to date"));
        QCOMPARE(cli("run game.p8").out, "136 4 51\n");
        QCOMPARE(cli("build game.p8").status, 0);
        QCOMPARE(cli("run game.p8").out, "17 5 34\n");
    }

    void aMissingOrDamagedSourceLeavesTheLastOutput() {
        putGame();
        put("foes.csv", "name,hp\nbat,5\n");
        put("art.png", "damaged");
        QVERIFY(cli("build game.p8").err.contains("not a PNG"));
        QFile::remove(m_folder->filePath("art.png"));
        const Outcome missing = cli("build game.p8 --force");
        QVERIFY(missing.status == 2 && missing.err.contains("ART.png"));
        QCOMPARE(cli("run game.p8").out, "136 4 51\n");
    }

    void aHandEditIsReplacedOnlyWhenAsked() {
        putGame();
        const QByteArray generated = get("game.assets.lua");
        put("game.assets.lua", QByteArray(generated).replace("\n", "\r\n"));
        QCOMPARE(cli("build game.p8 --check").status, 0);
        put("game.assets.lua", generated + "foes[1].hp=9\n");
        const Outcome refused = cli("build game.p8");
        QVERIFY(refused.status == 1 && refused.err.contains("edited by hand") && refused.err.contains("--force"));
        QCOMPARE(cli("run game.p8").out, "136 9 51\n");
        QCOMPARE(cli("build game.p8 --force").status, 0);
        QCOMPARE(get("game.assets.lua"), generated);

        put("game.p8", get("game.p8").replace("__gfx__\n33", "__gfx__\n77"));
        putPicture("linked.png", 2);
        QVERIFY(cli("build game.p8").err.contains("painted here"));
        QCOMPARE(cli("run game.p8").out, "136 4 119\n");
    }

    void aCartReadsAndWritesNothingOutsideItsFolder() {
        QDir(m_folder->path()).mkdir("in");
        put("secret.csv", "a,b\n1,2\n");
        put("in/own.csv", "a,b\n1,2\n");
        putCart("in/reads.p8",
                "#include reads.assets.lua\n__meta:cartwright__\nasset.a table;small;string;;../secret.csv");
        putCart("in/writes.p8", "#include ../out.assets.lua\n__meta:cartwright__\nasset.a table;small;string;;own.csv");
        QCOMPARE(cli("build in/reads.p8").status, 2);
        QCOMPARE(cli("build in/writes.p8 --force").status, 1);
        QVERIFY(!has("in/reads.assets.lua") && !has("out.assets.lua"));
    }

    void nothingIsShippedThatIsBehindItsAssets() {
        putGame();
        QCOMPARE(cli("convert game.p8 out.p8.png").status, 0);
        putPicture("art.png", 1);
        for (const char* command :
             {"export game.p8 new.p8.png", "convert game.p8 new.p8.png", "minify game.p8 new.p8.png"}) {
            const Outcome outcome = cli(command);
            QVERIFY2(outcome.status == 1 && outcome.err.contains("cartwright-cli build") && !has("new.p8.png"),
                     command);
        }
    }

    void aCopyOfACartLeavesItsIncludeAlone() {
        putGame();
        put("copy.p8", get("game.p8").replace("small;memory", "quick;string"));
        QVERIFY(cli("build copy.p8").err.contains("generated for another cart"));
        QCOMPARE(cli("build game.p8 --check").status, 0);
    }

    void anExportDoesNotReplaceASource() {
        putGame();
        QVERIFY(cli("export game.p8 art.png --sheet").err.contains("the game is made from this file"));
    }

    void branchesThatBothPackIntoMemoryMerge() {
        putGame();
        const QByteArray base = get("game.p8");
        putPicture("art.png", 1, 32);
        QCOMPARE(cli("build game.p8").status, 0);
        put("theirs.p8", get("game.p8"));
        putPicture("art.png", 2, 64);
        QCOMPARE(cli("build game.p8").status, 0);
        put("base.p8", base);
        QCOMPARE(cli("merge base.p8 game.p8 theirs.p8").status, 0);
        QCOMPARE(cli("build game.p8 --check").status, 0);
    }

    void theBigExampleIsBuiltCleanAndCanBeWon() {
        const QString folder = EXAMPLES_FOLDER "/wick/";
        QCOMPARE(run(CLI_PATH, {"build", folder + "wick.p8", "--check"}).status, 0);
        for (const char* cart : {"wick.p8", "beacon.p8"})
            QCOMPARE(run(CLI_PATH, {"lint", folder + cart}).err, "");
        const Outcome played = run(CLI_PATH, {"run", folder + "wick.p8", "--input",
                                              folder + "checks/wick/to_the_end.input", "--writes", "ended"});
        QCOMPARE(played.status, 0);
        QVERIFY2(played.err.contains(QRegularExpression(R"(beacon\.p8:.*ended = \d)")), qPrintable(played.err));
    }
};

} // namespace

QTEST_GUILESS_MAIN(AssetsTest)
#include "assets_test.moc"

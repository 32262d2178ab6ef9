#include "asset_rig.h"
#include "cart/files/files.h"
#include "cart/model/p8scii.h"
#include "lang/assist/assist.h"
#include "lang/literals/split_string.h"
#include "minify/minify.h"

#include <QTest>
#include <ranges>
#include <rapidcheck.h>

using namespace support;
using project::ColumnType;

class TableTest : public QObject {
    Q_OBJECT

    static Source tableSource(const std::string& name, const std::string& bytes) {
        return sourceOf(name, project::AssetKind::Table, cart::textIn(bytes, "a.csv"));
    }

    static std::string rowsOf(const std::string& header, int count) {
        std::string csv = header + '\n';
        for (int row = 1; row <= count; ++row)
            csv += "thing," + std::to_string(row) + '\n';
        return csv;
    }

    /// What the game gets, with text in quotes; or else the error.
    static QString seen(const std::string& bytes) try {
        return TestConsole(gameWith(buildOf({tableSource("foes", bytes)}),
                                    "for r in all(foes) do for v in all{'name','max_hp'} do v=r[v] "
                                    "printh(type(v)=='string' and '\"'..v..'\"' or tostr(v)) end end"))
            .run(5);
    } catch (const cart::Error& error) {
        return error.what();
    }

    static std::optional<lang::SplitString> stringIn(const std::string& code) {
        return lang::SplitString::at(lang::Analysis(lang::Source("a.p8", code)), code.find_first_of("\"['") + 2);
    }

private slots:
    void aFileReadsTheSameHoweverItWasSaved_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("clean") << QByteArray("name,max hp\nbat,1.5\n\"rat, big\",20\n");
        QTest::newRow("Windows") << QByteArray("\xef\xbb\xbfName,Max HP\r\nbat,1.5\r\n\"rat, big\",20");
        QTest::newRow("semicolons") << QByteArray("name;max hp\nbat;1,5\nrat, big;20\n");
        QTest::newRow("tabs") << QByteArray("name\tmax hp\nbat\t1.5\nrat, big\t2E+01\n");
        QTest::newRow("named separator") << QByteArray("sep=:\nname:max hp\nbat:1.5\nrat, big:20\n");
        QTest::newRow("title and blanks")
            << QByteArray("My enemies,,\n,,\nname,max hp,\nbat,1.5,\n\n\"rat, big\",20,\n,,\n");
        QTest::newRow("all quoted") << QByteArray("\"name\",\"max hp\"\n\"bat\",\"1.5\"\n\"rat, big\",\"20\"\n");
        QTest::newRow("typed") << QByteArray("max hp, name\n1.5, bat\n20, \"rat, big\"\n");
    }
    void aFileReadsTheSameHoweverItWasSaved() {
        QFETCH(const QByteArray, bytes);
        QCOMPARE(seen(bytes.toStdString()), R"("bat" 1.5 "rat, big" 20)");
        const std::string text = cart::textIn(bytes.toStdString(), "a.csv");
        QCOMPARE(assets::CsvTable::read(text, "a.csv").csv.write(), text);
    }

    void oneColumnMayHoldCommas() {
        QCOMPARE(seen("name\nhello, you\nbye\nso, so\n"), R"("hello, you" [nil] "bye" [nil] "so, so" [nil])");
    }

    void whatIsInDoubtGetsAMessage_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("slip") << QByteArray("name,hp\na,1\nb,2\nc,3o\n")
                              << ":4: in the column 'hp', \"3o\" is no number";
        QTest::newRow("too large") << QByteArray("name,hp\na,1\nb,2\nc,40000\n") << "\"40000\" is no number";
        QTest::newRow("thousands") << QByteArray("name;hp\na;0,5\nb;1.200\n") << "a fraction or thousands";
        QTest::newRow("twins") << QByteArray("HP,hp\n1,2\n") << "two columns are called 'hp'";
        QTest::newRow("no name") << QByteArray("a,b,\n1,2,3\n") << "column 3, which has no name";
        QTest::newRow("open quote") << QByteArray("a,b\n1,\"2\n3,4\n") << ":2: a cell starts with a quote";
        QTest::newRow("Latin-1") << QByteArray("a,b\nJos\xe9,1\n") << ":2: the file is not in UTF-8";
        QTest::newRow("UTF-16") << QByteArray("\xff\xfe") << "UTF-16";
        QTest::newRow("workbook") << QByteArray("PK\3\4...") << "workbook";
        QTest::newRow("empty") << QByteArray("\n\n") << "no row with the names";
        QTest::newRow("rows") << QByteArray::fromStdString(rowsOf("a,b", 4001)) << "at most 4000 rows";
        QTest::newRow("long") << QByteArray::fromStdString(rowsOf("a,b", 3000)) << "the most is 30000";
    }
    void whatIsInDoubtGetsAMessage() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        QVERIFY2(seen(bytes.toStdString()).contains(cause), qPrintable(seen(bytes.toStdString())));
    }

    void anyTextArrivesAsThatText() {
        const std::vector<std::string> pieces{
            ",", "|", ";",  "~",  "^", "`",   "\"", "'",  "\\", "\n", "]]",           "--",       "=",
            "_", " ", "12", "-3", ".", "0x1", "e",  "\t", "A",  "♥",  "\n#include x", "\n-->8\n", "¹"};
        QVERIFY(rc::check([&](unsigned seed) {
            std::mt19937 random(seed);
            std::vector<Source> sources;
            std::string code = "function show(t) for r in all(t) do printh(type(r.say)..#r.say..tostr(r.n)) "
                               "for i=1,#r.say do printh(ord(r.say,i)) end end end ";
            QStringList wanted;
            for (const std::string& name :
                 std::vector<std::string>{"one", "two", "row"} | std::views::take(1 + random() % 3)) {
                assets::Csv csv{std::array{',', ';', '\t'}[random() % 3], {}};
                csv.rows.push_back({csv.cellOf("id"), csv.cellOf("say"), csv.cellOf("n")});
                for (unsigned row = random() % 9; row > 0; --row) {
                    std::string text;
                    for (unsigned count = random() % 4; count > 0; --count)
                        text += pieces[random() % pieces.size()];
                    const std::string number = random() % 4 ? "-" + std::to_string(row) + ".25" : "";
                    csv.rows.push_back({csv.cellOf("x"), csv.cellOf(text), csv.cellOf(number, true)});
                    const std::string bytes = cart::toP8scii(text);
                    wanted << QString("string%1%2").arg(bytes.size()).arg(number.empty() ? "[nil]" : number.c_str());
                    for (const char byte : bytes)
                        wanted << QString::number(static_cast<uint8_t>(byte));
                }
                sources.push_back(tableSource(name, csv.write()));
                sources.back().asset.columns = {{"say", ColumnType::Text}, {"n", ColumnType::Number}};
                sources.back().asset.isInMemory = random() % 2;
                code += "show(" + name + ") ";
            }
            RC_ASSERT(TestConsole(gameWith(buildOf(sources), code)).run(30).toStdString() ==
                      wanted.join(' ').toStdString());
        }));
    }

    void aSpreadsheetIsGivenNoFormula() {
        const assets::Csv csv;
        QCOMPARE(csv.cellOf("=1+1").spelling, "'=1+1");
        QCOMPARE(csv.cellOf("@me").spelling, "'@me");
        QCOMPARE(csv.cellOf("-1", true).spelling, "-1");
    }

    void theFormWithFewestTokensIsChosen() {
        const auto codeFor = [](const std::vector<Source>& sources) {
            return QString::fromStdString(buildOf(sources).include->code);
        };
        QVERIFY(codeFor({tableSource("a", rowsOf("x,y", 1))}).contains(R"({x="thing",y=1})"));
        QVERIFY(codeFor({tableSource("a", rowsOf("x,y", 50))}).contains("row.x,row.y=unpack"));
        QCOMPARE(buildOf({tableSource("a", rowsOf("x,y", 500))}).include->tokens,
                 buildOf({tableSource("a", rowsOf("x,y", 50))}).include->tokens);
        QCOMPARE(
            codeFor({tableSource("a", rowsOf("x,y", 50)), tableSource("b", rowsOf("x,y", 50))}).count("unpack_table("),
            3);
    }

    void columnsAreKnownToCompletionAndSafeFromTheMinifier() {
        const Source foes = tableSource("foes", rowsOf("title,health", 20));
        for (const std::vector<Source>& sources :
             {std::vector{foes}, {foes, tableSource("goods", rowsOf("label,price", 20))}}) {
            const assets::AssetBuild build = buildOf(sources);
            const lang::Analysis typing(gameWith(build, "for f in all(foes) do x=f.").source);
            const lang::Shapes shapes(typing);
            QStringList offered;
            for (const lang::Completion& one : lang::complete(shapes, typing.source().text().rfind('.') + 1).candidates)
                if (one.kind == lang::Completion::Kind::Field)
                    offered << QString::fromStdString(one.name);
            offered.sort();
            QCOMPARE(offered.join(' '), "health title");
            minify::Options options;
            options.renamesFields = true;
            const lang::Analysis whole(
                gameWith(build, "printh(foes[3].title..foes[3].health..foes[4]['health'])").source);
            QCOMPARE(outputOf(cart::toUtf8(minify::run(whole, options).text.code)), "thing34");
        }
    }

    void aStringOfTheCodeIsDividedAsItsAuthorMeant() {
        const auto shapeOf = [](const std::string& code) {
            const std::optional<lang::SplitString> string = stringIn(code);
            return string ? QString("%1x%2").arg(string->rows(1).size()).arg(string->rows(1)[0].size()) : "none";
        };
        QCOMPARE(shapeOf(R"(t=split"1,2,3")"), "3x1");
        QCOMPARE(shapeOf(R"x(t=split("a,1|b,2|c,3","|"))x"), "3x2");
        QCOMPARE(shapeOf(R"x(t=split("hi, you;b;c;d",";"))x"), "4x1");
        QCOMPARE(shapeOf(R"x(t=rows("x;1;y;2|x;3;y;4,5",true))x"), "2x4");
        QCOMPARE(shapeOf("t=rows[[\na,1\nb,2\nc,3]]"), "3x2");
        QCOMPARE(shapeOf(R"(print"hello")"), "none");
    }

    void anEditOfAStringLeavesTheRestAsItIsSpelled() {
        lang::SplitString string = *stringIn(R"(t=split'\f7a,\065,c')");
        std::vector<lang::SplitString::Row> rows = string.rows(1);
        QCOMPARE(rows[1][0].text, "A");
        QVERIFY(!string.spellingOf("a,b"));
        rows[2][0].spelling = *string.spellingOf("it's\n\\");
        QCOMPARE(string.write(rows), R"('\f7a,\065,it\'s\n\\')");
        QVERIFY(!stringIn("t=split[[a,b]]")->spellingOf("x]"));
    }
};

QTEST_GUILESS_MAIN(TableTest)
#include "table_test.moc"

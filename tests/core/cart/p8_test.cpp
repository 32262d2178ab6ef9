#include "cart/files/cart_file.h"
#include "failure.h"

#include <QTest>

#include <random>

using namespace cart;

namespace {

constexpr const char* header = "pico-8 cartridge // http://www.pico-8.com\nversion 43\n";

QByteArray row(const QByteArray& start, int width) {
    return start.leftJustified(width, '0') + '\n';
}

/// As PICO-8 would write it.
QByteArray sample() {
    return header + QByteArray("__lua__\nx=1\ny=\"\\66♥\"\n__gfx__\n") + row("1a", 128) + "__gff__\n" + row("0b", 256) +
           row("", 256) + "__map__\n" + row("00fe", 256) + "__sfx__\n" + row("010a02030dac5", 168) +
           "__music__\n05 0a424344\n\n";
}

Cart read(const QByteArray& text) {
    return decode(text.toStdString(), "game.p8");
}

QByteArray written(const Cart& cart) {
    return QByteArray::fromStdString(encode(cart, "game.p8"));
}

class P8Test : public QObject {
    Q_OBJECT

private slots:
    void readsEverySection() {
        const Cart cart = read(sample());
        QCOMPARE(cart.code, "x=1\ny=\"\\66♥\"");
        QCOMPARE(cart.data[layout::sheet], 0xa1);
        QCOMPARE(cart.data[layout::flags], 0x0b);
        QCOMPARE(cart.data[layout::map + 1], 0xfe);
        // Pitch 13, instrument 2, volume 4 (the digit's top bit is dropped), effect 5.
        QCOMPARE(cart.data[layout::sfx] | cart.data[layout::sfx + 1] << 8, 13 | 2 << 6 | 4 << 9 | 5 << 12 | 1 << 15);
        QCOMPARE(cart.data[layout::sfx + 65], 10);
        QCOMPARE(cart.data[layout::music], 0x8a);
        QCOMPARE(cart.data[layout::music + 1], 0x42);
        QCOMPARE(cart.data[layout::music + 2], 0xc3);
        QVERIFY(!cart.label);
        QCOMPARE(linesBeforeCode(cart), 3);
    }

    void missingSectionsAreBlankNotZero() {
        const Cart cart = read(header + QByteArray("__lua__\nx=1"));
        QCOMPARE(cart.code, "x=1");
        QCOMPARE(cart.data[layout::music + 7], 0x44);
        QCOMPARE(cart.data[layout::sfx + 65], 1);
        QCOMPARE(cart.data[layout::sfx + 68 + 65], 16);
    }

    void formsThatPeopleSaveReadTheSameAndSaveUnchanged_data() {
        QTest::addColumn<QByteArray>("text");
        const QByteArray clean = sample();
        const qsizetype gfx = clean.indexOf("__gfx__");
        const qsizetype code = clean.indexOf("__lua__");
        QTest::newRow("clean") << clean;
        QTest::newRow("CRLF") << sample().replace("\n", "\r\n");
        QTest::newRow("mixed line ends") << sample().replace("x=1\n", "x=1\r\n");
        QTest::newRow("BOM") << "\xef\xbb\xbf" + clean;
        QTest::newRow("capitals") << clean.first(gfx) + clean.sliced(gfx).toUpper();
        QTest::newRow("blank lines") << '\n' + clean.first(gfx) + clean.sliced(gfx).replace("\n", "\n\n");
        QTest::newRow("trailing spaces") << clean.first(gfx) + clean.sliced(gfx).replace("\n", " \n");
        QTest::newRow("no final line end") << clean.trimmed();
        QTest::newRow("code last") << header + clean.sliced(gfx) + clean.sliced(code, gfx - code);
        QTest::newRow("short rows") << sample().replace(row("1a", 128), "1a\n");
        QTest::newRow("surplus rows") << sample().replace("__map__", row("ff", 256) + "__map__");
        QTest::newRow("other sections") << sample().replace("__gfx__", "__meta:a b__\nhi\n__odd__\n?\n__gfx__");
        QTest::newRow("comments among rows") << sample()
                                                    .replace("__gfx__\n", "__gfx__\n--[[\nff\n]]\n")
                                                    .replace("\n__sfx__", " -- level 1\n--end\n__sfx__");
        QTest::newRow("old glyphs") << sample().replace("♥", "\x87");
        QTest::newRow("old patterns") << sample().replace("05 0a424344", "8a42c344");
    }

    void formsThatPeopleSaveReadTheSameAndSaveUnchanged() {
        QFETCH(QByteArray, text);
        Cart cart = read(text);
        QCOMPARE(cart.code, read(sample()).code);
        QVERIFY(cart.data == read(sample()).data);
        QCOMPARE(written(cart), text);

        cart.code.replace(0, 3, "x=2");
        const QByteArray lineEnd = text.contains("43\r\n") ? "\r\n" : "\n";
        QCOMPARE(written(cart), text.replace("x=1\r\n", "x=1\n").replace("x=1\n", "x=2" + lineEnd));
    }

    void newCartIsWrittenAsPico8Does() {
        QByteArray text = sample().replace("0dac5", "0da45");
        Cart cart = read(text);
        cart.origin.reset();
        QCOMPARE(written(cart), text);
        QCOMPARE(written(Cart()), header + QByteArray("__lua__\n\n"));
    }

    void editChangesOnlyItsRow() {
        const QByteArray text = sample().replace(row("1a", 128), row("1A", 128) + "2B\n");
        Cart cart = read(text);
        cart.data[64] = 0xc3;
        QCOMPARE(written(cart), QByteArray(text).replace("2B\n", row("3c", 128)));
    }

    void rowsAndSectionsComeAndGo() {
        const QByteArray text = header + QByteArray("__lua__\nx=1\n__music__\n00 01424344\n\n__meta:title__\nhi");
        Cart cart = read(text);
        cart.data[64] = 7;
        cart.data[layout::music + 4] = 2;
        const QByteArray grown = QByteArray(text)
                                     .replace("__music__", "__gfx__\n" + row("", 128) + row("7", 128) + "__music__")
                                     .replace("4344\n", "4344\n00 02424344\n");
        QCOMPARE(written(cart), grown);

        cart = read(grown);
        cart.data = read(text).data;
        QCOMPARE(written(cart), text);
    }

    void paddedSectionStaysPadded() {
        const QByteArray blank = header + ("__gfx__\n" + row("", 128).repeated(128));
        Cart cart = read(QByteArray(blank).replace("__\n0", "__\n5"));
        cart.data[0] = 0;
        QCOMPARE(written(cart), blank);
    }

    void sectionIsAddedAfterAnUnendedLine() {
        Cart cart = read(header + QByteArray("__lua__\nx=1"));
        cart.data[layout::map] = 1;
        cart.version = 42;
        QCOMPARE(written(cart), QByteArray(header).replace("43", "42") + "__lua__\nx=1\n__map__\n" + row("01", 256));
    }

    void editNeverMakesAFileLookCutShort() {
        Cart cart = read(header + QByteArray("__gfx__\n12\n34"));
        cart.data[0] = 0;
        QVERIFY(read(written(cart)).data == cart.data);
    }

    void labelHoldsHiddenColours() {
        Cart cart;
        cart.label.emplace()[1] = 31;
        const QByteArray text = written(cart);
        QVERIFY(text.endsWith("__label__\n" + row("0v", 128) + row("", 128).repeated(127) + '\n'));
        cart = read(text);
        QCOMPARE((*cart.label)[1], 31);
        cart.label.reset();
        QCOMPARE(written(cart), written(Cart()));
    }

    void anyEditReadsBack_data() { formsThatPeopleSaveReadTheSameAndSaveUnchanged_data(); }

    void anyEditReadsBack() {
        QFETCH(QByteArray, text);
        std::mt19937 random(qHash(text, 0));
        for (int round = 0; round < 20; ++round) {
            Cart cart = read(text);
            const size_t address = random() % cart.data.size();
            cart.data[address] = random();
            if (round % 7 == 6)
                cart.data = blankData();
            const size_t place = random() % 2 ? 0 : cart.code.size();
            cart.code.insert(place, std::array{"\n", "z=3\n", "\n\n-->8", "x=1\n"}[random() % 4]);
            text = written(cart);
            QCOMPARE(read(text).code, cart.code);
            QVERIFY(read(text).data == cart.data);
        }
    }

    void damageIsNamed_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("start");
        QTest::newRow("empty") << QByteArray() << "game.p8: the file is empty";
        QTest::newRow("foreign") << QByteArray("<html>\n") << "game.p8:1: this is not a PICO-8 cart";
        QTest::newRow("PNG") << QByteArray("\x89PNG\r\n") << "game.p8: this is a PNG file";
        QTest::newRow("UTF-16") << QByteArray("\xff\xfep") << "game.p8: the file is in UTF-16";
        QTest::newRow("CR") << sample().replace('\n', '\r') << "game.p8:1: the lines end in CR";
        QTest::newRow("cut header") << sample().first(30) << "game.p8:1: the file ends inside its header";
        QTest::newRow("cut row") << sample().first(150) << "game.p8:7: the file ends in the middle of a row of __gfx__";
        QTest::newRow("version") << sample().replace(" 43", " x") << "game.p8:2: a number must follow";
        QTest::newRow("digit") << sample().replace("00fe", "00♥") << "game.p8:12:3: \"♥\" is not a digit";
        QTest::newRow("twice") << sample() + "__lua__\n" << "game.p8:18: this is a second __lua__";
        QTest::newRow("conflict") << sample().replace("x=1\n", "<<<<<<< HEAD\nx=1\n=======\nx=2\n>>>>>>> new\n")
                                  << "game.p8:4: a git merge conflict";
        QTest::newRow("endless sections")
            << sample() + QByteArray("__a__\n").repeated(2000) << "game.p8:1012: the file has more";
    }

    void damageIsNamed() {
        QFETCH(QByteArray, text);
        QFETCH(QString, start);
        QCOMPARE(failureOf([&] { read(text); }).left(start.size()), start);
    }

    void ornamentsInCodeAreNotHeadings() {
        Cart cart;
        cart.code = "--[[\n________\n__/\\__\n=======\n __gfx__\n]]";
        QCOMPARE(read(written(cart)).code, cart.code);
    }

    void codeThatWouldNotReadBackIsRefused() {
        Cart cart;
        cart.code = "s=[[\n__gfx__\n]]";
        QVERIFY(failureOf([&] { written(cart); }).contains("line 2 of the code"));
        cart.code = "<<<<<<< a\n=======\n>>>>>>> b";
        QVERIFY(failureOf([&] { written(cart); }).contains("conflict"));
    }

    void newerCartOpensWithAWarning() {
        QVERIFY(warningsAbout(read(sample())).empty());
        QCOMPARE(warningsAbout(read(sample().replace(" 43", " 44"))).size(), 1U);
    }

    void commentsAmongRowsGetAWarningAndOutlastTheirRows() {
        Cart cart = read(header + QByteArray("__lua__\n__gfx__\n-- hero\n11 -- his hat\n22\n"));
        QVERIFY(warningsAbout(cart).at(0).text().starts_with("line 5 of the file has a comment"));
        cart.data[0] = 0x33;
        QVERIFY(written(cart).endsWith("-- hero\n" + row("33", 128).trimmed() + " -- his hat\n22\n"));
        cart.data = blankData();
        QVERIFY(written(cart).endsWith("__gfx__\n-- hero\n-- his hat\n"));
    }
};

} // namespace

QTEST_APPLESS_MAIN(P8Test)
#include "p8_test.moc"

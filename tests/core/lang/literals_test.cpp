#include "cart/files/cart_file.h"
#include "cart/model/p8scii.h"
#include "code_samples.h"
#include "lang/literals/fades.h"
#include "lang/literals/fonts.h"
#include "lang/literals/palettes.h"
#include "lang/literals/spelling.h"
#include "lang/literals/sprite_numerals.h"
#include "support/test_console.h"

#include <QTest>

#include <numeric>
#include <random>

namespace {

using cart::fixed::fromInt;

std::vector<lang::FontSnippet> fontsIn(const std::string& code) {
    return lang::findFonts(lang::Analysis(sourceOf(code)));
}

/// The font's memory once the code has run.
QString memoryAfter(const std::string& code) {
    return support::outputOf(code + "\ns='' for a=0x5600,0x5dff do s..=@a..',' end printh(s..@0x5f58)");
}

QString textOf(const lang::FontSnippet& font) {
    QString text;
    for (const int byte : font.bytes)
        text += QString::number(byte) + ',';
    return text + (font.isForAllText ? "129" : "0");
}

std::string rowsOf(const std::string& start, int count, const std::function<std::string(int)>& row) {
    std::string text = start;
    for (int at = 0; at < count; ++at)
        text += row(at) + (at + 1 < count ? "," : "}");
    return text;
}

// NOLINTBEGIN(modernize-raw-string-literal): moc cannot read these as raw strings
class LiteralsTest : public QObject {
    Q_OBJECT

private slots:
    void anyFontSurvivesItsFileAndLandsInMemory() {
        std::mt19937 random(21);
        for (int turn = 0; turn < 40; ++turn) {
            lang::FontSnippet font;
            for (uint8_t& byte : font.bytes)
                byte = std::cmp_less(random() % 40, turn) ? static_cast<uint8_t>(random() % (turn % 2 ? 256 : 58)) : 0;
            font.isForAllText = turn % 3 == 0;
            font.isAlone = turn % 5 != 0;
            const cart::Cart cart = support::cartOf(cart::toUtf8(lang::fontCode(font)));
            const std::string code = cart::decode(cart::encode(cart, "a.p8"), "a.p8").code;
            const lang::Analysis analysis(sourceOf(code));
            QCOMPARE(memoryAfter(code), textOf(font));
            QCOMPARE(textOf(lang::findFonts(analysis).at(0)), textOf(font));
            QCOMPARE(analysis.tokensIn(analysis.tree().root), 2);
        }
    }

    void fontsAreFoundAsPeopleWriteThem_data() {
        QTest::addColumn<int>("count");
        QTest::newRow("poke(0x5600,4,8,6) poke(0x5908,1,2,3,4,5)") << 1;
        QTest::newRow("poke(0x5680,unpack(split'1,2,3,4,5,6'))\npoke(0x5f58,0x81)") << 1;
        QTest::newRow("poke(22272,unpack{9,8,7,6,255})") << 1;
        QTest::newRow("poke(unpack(split'0x5680,1,2,3,4,5,6'))") << 1;
        QTest::newRow("poke4(0x5700,0x1234.5678,-1.5) poke2(0x5600,0x0804)") << 1;
        QTest::newRow("poke(0x5700,ord(\"a\\0\\1cdef\",1,6))") << 1;
        QTest::newRow("?\"\\^@5f580001▒\\^@56000003\\4\\8\\6\\^!5908abc\"") << 1;
        QTest::newRow("if(t)print\"\\^@43000001a\\^@56000003abchi\\^@43010001b\" x=1") << 1;
        QTest::newRow("poke(0x5600,4,8,6)") << 0;
        QTest::newRow("x=2 poke(0x5700,1,x,3,4,5,6)") << 0;
        QTest::newRow("poke(0x5dfe,1,2,3,4,5,6)") << 0;
        QTest::newRow("?\"\\0\\^!5600abc\"") << 0;
    }
    void fontsAreFoundAsPeopleWriteThem() {
        const std::string code = QTest::currentDataTag();
        const lang::Analysis analysis(sourceOf(code));
        const std::vector<lang::FontSnippet> fonts = lang::findFonts(analysis);
        QTEST(static_cast<int>(fonts.size()), "count");
        for (const lang::FontSnippet& font : fonts) {
            QCOMPARE(textOf(font), memoryAfter(code));
            const std::string after = cart::toUtf8(
                lang::applyEdits(analysis.tree().code, std::array{lang::TextEdit{font.range, lang::fontCode(font)}}));
            const std::string rest = "\nprinth((%0x4300)..' '..tostr(x))";
            QCOMPARE(memoryAfter(after + rest), memoryAfter(code + rest));
        }
    }

    void aFontGoesOnClearingWhatItCleared() {
        const std::string dense = "poke(0x5700,1,0,0,0,0,0,0,0,0,2)";
        QCOMPARE(lang::fontCode(fontsIn(dense).at(0)), "?\"\6!5700\1\\0\\0\\0\\0\\0\\0\\0\\0\2\"");
        lang::FontSnippet lone = fontsIn("poke(0x5600,4,8,6) poke(0x5700,1,2,3,4,5)").at(0);
        lang::FontSnippet first = fontsIn("poke(0x5700,1,2,3,4,5)\n\npoke(0x5700,6,7,8,9,9)").at(0);
        lone.bytes[0x104] = first.bytes[0x104] = 0;
        QVERIFY(lang::fontCode(lone).ends_with("\4\""));
        QVERIFY(lang::fontCode(first).ends_with("\4\\0\""));
    }

    void aPaletteIsChangedNoMoreThanItMustBe_data() {
        QTest::addColumn<int>("colour");
        QTest::addColumn<QString>("expected");
        QTest::newRow("{1, 2, --sky\n 3}") << 2 << "{1, 140, --sky\n 3}";
        QTest::newRow("{1,2,}") << 0 << "{1,2,[0]=140,}";
        QTest::newRow("{[0]=-1,5}") << 0 << "{[0]=140,5}";
        QTest::newRow("split'5,6'") << 2 << "split'5,140'";
        QTest::newRow("split(\"5,6\")") << 4 << "split(\"5,6,3,140\")";
        QTest::newRow("split'5'") << 0 << "split'5,2,3,4,5,6,7,8,9,10,11,12,13,14,15,140'";
    }
    void aPaletteIsChangedNoMoreThanItMustBe() {
        QFETCH(const int, colour);
        const lang::Analysis analysis(sourceOf(std::string("pal(") + QTest::currentDataTag() + ",1)"));
        const lang::NumberList list =
            lang::numberListOf(analysis.tree(), *lang::builtinCalls(analysis).at(0).arguments[0].value).value();
        cart::ColourTable colours = lang::coloursOf(list, true);
        colours[colour] = cart::colourIndex(140);
        const std::string code = lang::paletteCode(analysis.tree(), list, true, colours);
        QTEST(QString::fromStdString(code), "expected");
        QCOMPARE(support::outputOf("pal(" + code + ",1) printh(@" + std::to_string(0x5f10 + colour) + ')'), "140");
    }

    void theScreenPaletteIsWhatTheCodePlainlySays() {
        const lang::Analysis analysis(sourceOf("p={129,130} pal(p,1) pal(3,-4,1) pal(2,8,1) pal(4,5) pal({[5]=6})"));
        const cart::ColourTable colours = lang::screenPaletteOf(analysis.tree(), lang::builtinCalls(analysis));
        QCOMPARE(std::vector(colours.begin(), colours.begin() + 6), (std::vector<uint8_t>{0, 17, 2, 28, 4, 5}));
    }

    void aFadeRunsFromThePaletteToItsTargetAndOpensAgain() {
        const std::vector<cart::ColourTable> steps = cart::fadeTowards(cart::plainColours, 7, 5, 32);
        const std::string code = lang::fadeFunction("fade", steps, " ");
        QCOMPARE(support::outputOf(code + "for a in all{-9,0,.5,1,30000} do fade(a) printh(@0x5f10) end"),
                 QStringLiteral("0 0 %1 7 7").arg(cart::colourNumber(steps[2][0])));
        const lang::Analysis analysis(sourceOf(code));
        const lang::Fade fade = lang::findFades(analysis, lang::builtinCalls(analysis)).at(0);
        QVERIFY(fade.steps == steps && fade.mayResize && fade.isForScreen);
        const std::vector<cart::ColourTable> fewer = cart::fadeTowards(cart::plainColours, 0, 3, 16);
        QCOMPARE(
            "fade_steps=" + lang::fadeCode(analysis.tree(), fade, fewer) + '\n',
            lang::fadeFunction("fade", fewer, " ").substr(0, lang::fadeFunction("fade", fewer, " ").find("}\n") + 2));
    }

    void aFadeMayListTheStepsOfEachColour() {
        const std::string table = rowsOf("t={", 16, [](int colour) { return '{' + std::to_string(colour) + ",1,0}"; });
        const lang::Analysis analysis(sourceOf(table));
        const lang::Fade fade = lang::findFades(analysis, {}).at(0);
        QVERIFY(fade.steps.size() == 3 && fade.steps[0] == cart::plainColours && !fade.mayResize);
        std::vector<cart::ColourTable> steps = fade.steps;
        steps[1][2] = 5;
        QVERIFY(lang::fadeCode(analysis.tree(), fade, steps).starts_with("{{0,1,0},{1,1,0},{2,5,0},{3,1,0},"));
        const std::string level = rowsOf("t={", 16, [](int) { return "{1,0,0,1}"; });
        QVERIFY(lang::findFades(lang::Analysis(sourceOf(level)), {}).empty());
    }

    void numeralsKeepTheirSpelling() {
        QCOMPARE(lang::numeralLike("0x0c", fromInt(5)), "0x05");
        QCOMPARE(lang::numeralLike("'3'", fromInt(12)), "'12'");
        QCOMPARE(lang::numeralLike("0b0001", fromInt(6)), "0b0110");
        QCOMPARE(lang::numeralLike("1", 0x1'0001), "0x1.0001");
        QCOMPARE(lang::fillPatternCode("1", 0x5a5a'8000), cart::toP8scii("▒"));
        QCOMPARE(lang::fillPatternCode("1", 0x0003'0000), "0x0003");
        QCOMPARE(lang::fillPatternCode("0b1", 0x0f0f'4000), "0b0000111100001111.01");
    }

    void typedTextStaysInItsString() {
        QCOMPARE(lang::enquoted("a\"..cls()..\"\\\"b", '"').value(), "\"a\\\"..cls()..\\\"\\\"b\"");
        QCOMPARE(lang::enquoted("a\nb'", '\'').value(), "'a\\nb\\''");
        QVERIFY(!lang::enquoted("a\\", '"') && !lang::enquoted("\\q", '"'));
    }

    /// Sprites 1, 2, 17 and 18 change places with 5, 6, 21 and 22.
    void onlyNumeralsThatSurelyMeanASpriteChange_data() {
        QTest::addColumn<QString>("expected");
        const auto stays = [](const char* code) { QTest::newRow(code) << code; };
        QTest::newRow("spr(1,1,1) spr(0x05,2,2,2,2) fget(2,1)") << "spr(5,1,1) spr(0x01,2,2,2,2) fget(6,1)";
        QTest::newRow("mset(1,1,1) x=mget(1,2)==2 or 1~=mget(0,0)") << "mset(1,1,5) x=mget(1,2)==6 or 5~=mget(0,0)";
        QTest::newRow("spr(x==1 and 1 or 2) spr(({1,2,3})[1])") << "spr(x==1 and 5 or 6) spr(({5,6,3})[1])";
        QTest::newRow("p={s=1,n=1} p.s=2 spr(p.s)") << "p={s=5,n=1} p.s=6 spr(p.s)";
        QTest::newRow("run=split'1,2' spr(run[i%#run+1])") << "run=split'5,6' spr(run[i%#run+1])";
        QTest::newRow("sspr(9,2,10,10,1,1)") << "sspr(41,2,10,10,1,1)";
        stays("spr(1+f) spr(2,0,0,2,1) spr(1,0,0,w,1) sspr(9,2,16,8,1,1)");
        stays("s=1 spr(s) x=s");
        stays("s=1 s+=1 spr(s)");
        stays("for i=1,2 do spr(i) end");
        stays("a={1,2} spr(a[1]) add(a,x)");
        stays("p={s=1} spr(p.s) x=p['s']");
        stays("function spr() end spr(1)");
    }
    void onlyNumeralsThatSurelyMeanASpriteChange() {
        std::array<uint8_t, 256> numbers{};
        std::iota(numbers.begin(), numbers.end(), 0);
        for (const int sprite : {1, 2, 17, 18})
            std::swap(numbers[sprite], numbers[sprite + 4]);
        const lang::Analysis analysis(sourceOf(QTest::currentDataTag()));
        const std::string code = lang::applyEdits(analysis.tree().code, lang::renumberSprites(analysis, numbers));
        QTEST(QString::fromStdString(code).trimmed(), "expected");
    }
};

// NOLINTEND(modernize-raw-string-literal)

} // namespace

QTEST_APPLESS_MAIN(LiteralsTest)
#include "literals_test.moc"

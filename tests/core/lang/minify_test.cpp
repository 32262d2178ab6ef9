#include "cart/compression/compress.h"
#include "code_samples.h"
#include "lang/analysis/compile.h"
#include "lang/analysis/tree_queries.h"
#include "minify/layout.h"
#include "minify/minify.h"
#include "random_program.h"
#include "support/test_console.h"

#include <QTest>

#include <random>

namespace {

using lang::Analysis;

QString minified(std::string_view code, const minify::Options& options = {}) {
    const minify::Result result = minify::run(Analysis(sourceOf(code)), options);
    return result.refusal ? QString::fromStdString(result.refusal->message.text()) : readable(result.text.code);
}

class MinifyTest : public QObject {
    Q_OBJECT

private slots:
    /// Words that the result must hold, and after a minus those that it must not.
    void keepsAndDrops_data() {
        QTest::addColumn<QString>("words");
        QTest::newRow("-- note\nlocal speed=rnd() score=speed printh(score>2)") << "-note -speed -score";
        QTest::newRow("printh(tostring(5))") << "tostring";
        QTest::newRow("local function _init() printh(1) end") << "_init";
        QTest::newRow("local print=printh\n?1") << "print";
        QTest::newRow("p={speed=1} printh(p['sp'..'eed'])") << "speed";
        QTest::newRow("lives=3 printh(_ENV['li'..'ves'])") << "lives";
        QTest::newRow("function idle() cls() end printh(1)") << "-cls";
        QTest::newRow("local on=false if on then cls() elseif not on and 1<2 then printh(1) else pal() end")
            << "-cls -pal -if";
        QTest::newRow("function f() printh(late) end f() late=true f()") << "true";
        QTest::newRow("function f() if(late) cls()\nend late=false function _init() on=false f() if(on) pal()\nend")
            << "-cls -pal";
        QTest::newRow(
            "t={1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17} t[9]=gone printh(#t..#split'1,2,3,4,5,6,7,8,9,10')")
            << "{1,2,3";
        QTest::newRow(
            "t={1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17} u=t u[9]=nil printh(#t..#split'1,2,3,4,5,6,7,8,9,10')")
            << "{1,2,3";
        QTest::newRow("printh(8*16+0x10) printh('\\66\\0001')") << "144 B\\0001";
        QTest::newRow("--$preserve: score,idle\nscore=rnd() function idle() end") << "score idle";
        QTest::newRow("--preserve: *,!lives\nscore=rnd() lives=rnd()") << "score -lives";
        QTest::newRow("--[[preserve]]score=rnd()") << "score";
        QTest::newRow("--$preserve: hi_* l?ves\nhi_score=rnd() lives=rnd() level=rnd()") << "hi_score lives -level";
        QTest::newRow("if (rnd()>1) ?1 --never\nprinth'joined'\nprinth'after'") << "after";
        QTest::newRow("if (rnd()>1) ?1 --never\n\nprinth'apart'") << "apart";
        QTest::newRow("--$keep: by me\nprinth(1)") << "by me";
        QTest::newRow("function f() end f() --[[const]] on=false if(on) cls()") << "-cls";
        QTest::newRow("--[[$non-const]] on=false if(on) cls()") << "cls";
        QTest::newRow("cls() pal() --$debug\n--$debug\ndo\n clip()\nend\nif(rnd()) camera() --$debug\nfillp() --debug")
            << "-cls -pal -clip -camera fillp";
        QTest::newRow("if (function()\nprinth'a'\n?1\nreturn 1 end)() then printh'b' end") << "printh";
        QTest::newRow("if (3)>2 printh(1)\nf=printh;(f)(2)") << "printh";
    }

    void keepsAndDrops() {
        QFETCH(QString, words);
        const std::string code = QTest::currentDataTag() + std::string("\nfunction _draw() end");
        const QString small = minified(code);
        for (const QString& word : words.split(' '))
            QVERIFY2(word[0] == '-' ? !small.contains(word.mid(1)) : small.contains(word),
                     qPrintable(word + ": " + small));
        QCOMPARE(support::outputOf(small.toStdString()), support::outputOf(code));
    }

    void theStrongModeRenamesFieldsThatNoStringSpells() {
        const std::string code =
            "--preserve: *.kept\np=setmetatable({speed=1,named=2,kept=3},{__index=_ENV}) "
            "function p:move() local _ENV=self speed+=kept printh(speed..self['named']) end p:move()";
        const QString small = minified(code, {.renamesFields = true, .breaksLines = false, .constants = {}});
        QVERIFY(!small.contains("speed") && !small.contains("move") && small.contains("kept"));
        QCOMPARE(support::outputOf(small.toStdString()), "42");
    }

    void theStrongModeKeepsWhatRenamingRefuses() {
        const QString small = minified("font={a=4} stats={speed=2} for key in pairs(stats) do print(key) end "
                                       "p={height=2} printh(font[chr(97)]..p.height..stats.speed)",
                                       {true, false, {}});
        QCOMPARE(support::outputOf(small.toStdString()), "422");
        QVERIFY2(small.contains("speed") && !small.contains("height"), qPrintable(small));
    }

    void hintsKeepAFieldThatOnlyAComputedKeyFinds_data() {
        QTest::addColumn<QString>("start");
        QTest::newRow("blanks") << "--$preserve: *.other *.jump\no=";
        QTest::newRow("glob") << "--$preserve: *.ju*\no=";
        QTest::newRow("the fields of a name") << "--$preserve: o.*\no=";
        QTest::newRow("on a variable") << "local --[[$preserve-keys]]o=";
        QTest::newRow("on a table") << "o=--[[$preserve-keys]]";
    }
    void hintsKeepAFieldThatOnlyAComputedKeyFinds() {
        QFETCH(QString, start);
        const QString small =
            minified(start.toStdString() +
                         "{jump=4} p={speed=2} alias=o printh(min(o.jump,alias[chr(106,117,109,112)])..p.speed)",
                     {true, false, {}});
        QCOMPARE(support::outputOf(small.toStdString()), "42");
        QVERIFY2(!small.contains("speed"), qPrintable(small));
    }

    void onlyTheTwoTitleLinesAreKept() {
        const minify::Options titled{false, false, {}, true};
        QCOMPARE(minified("-- hop\n--by me\n--note\ncls()", titled), "-- hop\n--by me\ncls()");
        QCOMPARE(minified("cls()\n--note", titled), "cls()");
        QCOMPARE(minified("-- hop\ncls()"), "cls()");
    }

    void constantsAreSetFromOutside() {
        const char* code = "level=1 debug=true if(debug) printh'on'\nprinth(level^2)";
        const QString small = minified(code, {false, false, {{"debug", "false"}, {"level", "-3"}}});
        QCOMPARE(support::outputOf(small.toStdString()), "9");
        QVERIFY(minified(code, {false, false, {{"level", "1 --"}}}).contains("must be a number"));
        QVERIFY(minified("goto nowhere").contains("no visible label"));
    }

    void aCartThatIsPacedByTheCpuKeepsItsCycles() {
        const std::string code =
            "local on=true n=0 ::a:: idle=1 if(on) n=flr(n/2)+9\nm=(m or 0)+1 if(m%9000==0) printh(t())\ngoto a";
        QCOMPARE(support::outputOf(minified(code).toStdString()), support::outputOf(code));
    }

    /// The real console takes 141, and no more.
    void theTopLevelHasAsManyLocalsAsInPico8() {
        const std::string locals = QString("local a ").repeated(lang::mostTopLevelLocals).toStdString();
        QCOMPARE(support::outputOf(locals + "printh(1)"), "1");
        QVERIFY(minified(locals + "printh(1)").contains("printh"));
        QVERIFY(support::outputOf(locals + "local b").contains("too many local variables"));
        QVERIFY(minified(locals + "local b").contains("too many local variables"));
    }

    void randomProgramsPrintTheSame() {
        for (unsigned seed = 0; seed < 40; ++seed) {
            const std::string code = RandomProgram(seed).text() + "\nif(a>b) print(a)\nprinth(peek(0x5f27))";
            const QString printed = support::outputOf(code);
            const QString small = minified(code, {seed % 2 == 0, seed % 3 == 0, {}});
            QVERIFY2(support::outputOf(small.toStdString()) == printed, qPrintable(small));

            const Analysis plain(sourceOf(minify::layOut(Analysis(sourceOf(code))).code));
            const std::string laidOut = minify::layOut(plain, std::mt19937(seed)()).code;
            QVERIFY2(support::outputOf(laidOut) == printed, laidOut.c_str());
        }
    }

    void tightPackingLosesNothingAndIsSmaller() {
        std::mt19937 random(QTest::currentTestFunction()[0]);
        std::string noise;
        while (noise.size() < 3000)
            noise += static_cast<char>(random());
        const std::string code = RandomProgram(1).text() + RandomProgram(2).text() + RandomProgram(3).text();
        for (const std::string& text : {std::string(), std::string("a"), std::string(65535, 'a'), code,
                                        std::string(code).append(noise).append(code)}) {
            const std::string packed = cart::packCodeTightly(text);
            QCOMPARE(cart::unpackCode(packed + '\0'), text);
            QVERIFY(packed.size() <= cart::packCode(text).size());
        }
        QVERIFY(cart::packCodeTightly(code).size() < cart::packCode(code).size());
    }
};

} // namespace

QTEST_APPLESS_MAIN(MinifyTest)
#include "minify_test.moc"

#include "cart/files/files.h"
#include "cart/model/error.h"
#include "lang/syntax/measure.h"
#include "lang/syntax/source.h"
#include "project/includes.h"
#include "system/test_system.h"

#include <QTemporaryDir>
#include <QTest>

#include <map>

namespace {

lang::Source expand(std::string_view code, const std::map<std::string, std::string>& files = {}) {
    return {{}, code, [&](const std::string& name) {
                if (!files.contains(name))
                    throw cart::Error(cart::Message::verbatim("no such file"));
                return lang::IncludedCode{name, files.at(name)};
            }};
}

QString spelled(const lang::Position& place) {
    return QString("%1 tab %2 %3:%4")
        .arg(place.file.c_str())
        .arg(place.tab)
        .arg(place.line)
        .arg(place.column)
        .trimmed();
}

QString placeOf(const lang::Source& source, std::string_view word) {
    return spelled(source.position(source.text().find(word)));
}

QString firstProblem(const lang::Source& source) {
    if (source.problems().empty())
        return {};
    return spelled(source.problems()[0].position) + ": " + source.problems()[0].message.text().c_str();
}

class SourceTest : public QObject {
    Q_OBJECT

private slots:
    void knowsTheNamesOfItsOwnTabs() {
        const auto source = expand("one\n-->8\n-- ★ hero\n#include lib.lua\nthree", {{"lib.lua", "-- library\ntwo"}});
        const auto titleAt = [&](std::string_view word) {
            return source.tabTitle(source.position(source.text().find(word)));
        };
        QCOMPARE(titleAt("one"), "");
        QCOMPARE(titleAt("two"), "");
        QCOMPARE(titleAt("three"), "★ hero");
        QCOMPARE(source.tabTitle({"", 2, 1, 1}), "");
    }

    void placesCountWithinTabsAndFiles() {
        const auto source = expand("one\n-->8\n\n  #include lib.lua\n\tthree\n", {{"lib.lua", "x\n y two"}});
        QCOMPARE(source.text(), "one\n-->8\n\nx\n y two\n\tthree\n");
        QCOMPARE(placeOf(source, "one"), "tab 0 1:1");
        QCOMPARE(placeOf(source, "two"), "lib.lua tab 0 2:4");
        QCOMPARE(placeOf(source, "three"), "tab 1 3:2");
    }

    void columnsCountWhatTheUserSees() {
        const auto source = expand("⬅️é漢 x");
        QCOMPARE(source.text().size(), 8U);
        QCOMPARE(placeOf(source, "x"), "tab 0 1:5");
    }

    void oneTabOfACartCanBeIncluded() {
        const std::map<std::string, std::string> files{{"lib.p8", "a\n-->8\nb\nc\n-->8\nd"}};
        const auto source = expand("#include lib.p8:1\nz", files);
        QCOMPARE(source.text(), "b\nc\nz");
        QCOMPARE(placeOf(source, "c"), "lib.p8 tab 1 2:1");
        QCOMPARE(firstProblem(expand("#include lib.p8:3", files)), "tab 0 1:1: cannot include lib.p8: it has no tab 3");
    }

    void includesAreNotSeenInStringsOrComments() {
        for (const std::string code :
             {"s=[[\n#include a\n]]", "--[[\n#include a\n]]", "--#include a", "n=\n#included"}) {
            const auto source = expand(code);
            QCOMPARE(source.text(), code);
            QVERIFY(source.problems().empty());
        }
        QCOMPARE(expand("#include it's[[.lua\n#include b", {{"it's[[.lua", "1"}, {"b", "2"}}).text(), "1\n2");
    }

    void aMissingIncludeNamesItsLine() {
        QCOMPARE(firstProblem(expand("\n #include gone.lua")), "tab 0 2:2: cannot include gone.lua: no such file");
    }

    void aFileThatIncludesItselfIsRefused() {
        QCOMPARE(firstProblem(expand("#include a.lua", {{"a.lua", "x=1\n#include a.lua"}})),
                 "a.lua tab 0 2:1: a.lua is itself included, so it cannot include a.lua. Move this line to the cart.");
    }

    void onlyCodeIsIncludedFromOutsideTheFolder() {
        const QTemporaryDir scratch;
        const std::filesystem::path root = scratch.path().toStdString();
        std::filesystem::create_directory(root / "game");
        cart::writeAtomically(root / "lib.lua", "\xef\xbb\xbfx=1\r\n");
        cart::writeAtomically(root / "secret", "x=2");
        cart::writeAtomically(root / "game/data.txt", "x=3");
        const bool hasLink = test_system::makeLink(root / "secret", root / "game/link.lua");
        const auto read = [&](const std::string& name) {
            return project::withIncludes(root / "game", "a.p8", "#include " + name);
        };
        QCOMPARE(read("../lib.lua").text(), "x=1\n");
        QCOMPARE(read("data.txt").text(), "x=3");
        for (const std::string& name : {std::string("../secret"), (root / "secret").string()})
            QVERIFY(firstProblem(read(name)).contains("only .lua and .p8"));
        QVERIFY(!hasLink || firstProblem(read("link.lua")).contains("only .lua and .p8"));
    }

    void includesAreFoundInAnyLetterCase() {
        const QTemporaryDir scratch;
        const std::filesystem::path root = scratch.path().toStdString();
        std::filesystem::create_directories(root / "game/Lib");
        cart::writeAtomically(root / "game/Lib/Hero.lua", "x=1");
        cart::writeAtomically(root / "COMMON.LUA", "y=2");
        const auto sourceOf = [&](const char* code) { return project::withIncludes(root / "game", "a.p8", code); };
        QCOMPARE(sourceOf("#include lib\\hero.lua\n#include ../common.lua").text(), "x=1\ny=2");
        QCOMPARE(project::withIncludes(root / "game", "Lib/b.p8", "#include ./hero.lua").position(0).file,
                 "Lib/Hero.lua");

        if (!test_system::tellsCasesApart(root))
            return;
        cart::writeAtomically(root / "game/Lib/HERO.lua", "x=3");
        QCOMPARE(sourceOf("#include Lib/Hero.lua").text(), "x=1");
        QVERIFY(
            firstProblem(sourceOf("#include lib/hero.lua")).contains("Lib/HERO.lua and Lib/Hero.lua differ only in"));
    }

    void aLuaFileThatPico8SavedGivesItsCode() {
        const QTemporaryDir folder;
        cart::writeAtomically(folder.filePath("a.lua").toStdString(),
                              "pico-8 cartridge\nversion 18\n__lua__\nx=1\n__gfx__\n");
        QCOMPARE(project::withIncludes(folder.path().toStdString(), "a.p8", "#include a.lua").text(), "x=1");
    }

    void codePastTheLimitIsRefused() {
        QVERIFY(expand(std::string(lang::maxSourceLength, ' ')).problems().empty());
        QVERIFY(firstProblem(expand(std::string(lang::maxSourceLength + 1, ' '))).contains("longer than 1048576"));
        QVERIFY(lang::measure(expand(std::string(lang::maxSourceLength + 1, ' '))).isTooLong);
        const std::string half(lang::maxSourceLength / 2, ' ');
        QVERIFY(firstProblem(expand("#include a\n#include a\nx", {{"a", half}})).contains("longer than"));
    }

    void tokens_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("tokens");
        for (const auto& [code, tokens] : std::initializer_list<std::pair<const char*, int>>{{"local p,q=1,2", 5},
                                                                                             {"a.b.c=t[1]", 7},
                                                                                             {"o:m(1,'x')", 5},
                                                                                             {"x=-3", 3},
                                                                                             {"x=y-3", 5},
                                                                                             {"x=- 3", 4},
                                                                                             {"s=s..-3", 6},
                                                                                             {"x=~1", 3},
                                                                                             {"x+=-1", 3},
                                                                                             {"return -1", 2},
                                                                                             {"x>>>=1", 3},
                                                                                             {"for i=1,9 do end", 6},
                                                                                             {"::a:: goto a", 3},
                                                                                             {"?'a' -- b\n//c", 2},
                                                                                             {"s=[[a b c]]", 3},
                                                                                             {"n=7end", 3}})
            QTest::newRow(code) << code << tokens;
    }

    void tokens() {
        QFETCH(QString, code);
        QTEST(lang::measure(expand(code.toStdString())).tokens, "tokens");
    }

    void eachLimitThatIsPassedGetsAWarning() {
        QVERIFY(lang::limitWarnings(lang::pico8Limits).empty());
        const auto warnings = lang::limitWarnings({8193, 65535, 15617});
        QCOMPARE(warnings.size(), 2U);
        QCOMPARE(warnings[0].text(), "The code has 8193 tokens. PICO-8 runs at most 8192.");
    }
};

} // namespace

QTEST_APPLESS_MAIN(SourceTest)
#include "source_test.moc"

#include "cart/model/error.h"
#include "folder_fixture.h"
#include "project/check_files.h"
#include "project/file_references.h"
#include "project/project_file.h"
#include "project/write_rules.h"
#include "system/test_system.h"

namespace fs = std::filesystem;
using project::ProjectFile;

class ProjectFilesTest : public FolderFixture {
    Q_OBJECT

    bool mayWrite(const std::string& name, const std::string& command = {}) const {
        return !project::WriteRules(at(), command).refusalOf(at() / name, cart::isCartName(name));
    }

    std::string afterMove(const std::string& from, const std::string& to, const std::string& code,
                          const std::string& file = "main.p8") const {
        return lang::applyEdits(code, project::editsForMove({at(), at(from), at(to)}, at(file), code));
    }

private slots:
    void init() {
        m_root.emplace();
        put("main.p8", "");
    }

    void settingsReadAsPeopleSaveThemAndKeepTheRest() {
        QCOMPARE(ProjectFile::read(at()), ProjectFile());
        put("cartwright.json",
            "\xef\xbb\xbf{\r\n\"later\": [1],\r\n\"start\": \"a\\\\b.p8\", \"build\": \" make \"}\r\n");
        QCOMPARE(ProjectFile::read(at()), (ProjectFile{"a/b.p8", "make"}));
        ProjectFile{"c.p8", ""}.write(at());
        QCOMPARE(cart::readFile(at("cartwright.json")),
                 "{\n  \"later\": [\n    1\n  ],\n  \"start\": \"c.p8\",\n  \"version\": 1\n}\n");
    }

    void checksFollowOnlyTheCartThatTheyBelongTo() {
        QCOMPARE(project::checksFolder("a/game.P8.png"), "a/checks/game");
        put("checks/main/walk.INPUT", "");
        put("checks/main/notes.txt", "");
        project::moveChecks(at("main.lua"), at("other.lua"));
        project::moveChecks(at("main.p8.png"), at("other.p8.png"));
        QCOMPARE(project::checksOf(at("main.p8")).size(), 1U);

        fs::rename(at("main.p8"), at("other.p8"));
        project::moveChecks(at("main.p8"), at("other.p8"));
        QCOMPARE(project::checksOf(at("other.p8")), std::vector{at("checks/other/walk.INPUT")});
        QVERIFY(project::checksOf(at("main.p8")).empty() && fs::exists(at("checks/main/notes.txt")));
    }

    void badSettingsAreNamedAndLeftAlone_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("{\"start\": }") << "line 1";
        QTest::newRow("[]") << "not a project file";
        QTest::newRow("{\"version\": 2}") << "newer";
        QTest::newRow(R"({"build": ["make"]})") << "in quotes";
        QTest::newRow(R"({"build": "make\nrm x"})") << "visible";
        QTest::newRow(R"({"build": "make \u202e"})") << "visible";
        QTest::newRow(R"({"start": "../a.p8"})") << "inside";
    }
    void badSettingsAreNamedAndLeftAlone() {
        QFETCH(const QString, cause);
        put("cartwright.json", QTest::currentDataTag());
        try {
            ProjectFile::read(at());
            QFAIL("It was read");
        } catch (const cart::Error& error) {
            QVERIFY2(QString(error.what()).contains(cause), error.what());
        }
        put("cartwright.json", "{\"version\": 2}");
        QVERIFY_THROWS_EXCEPTION(cart::Error, ProjectFile().write(at()));
    }

    void aTrustedCartWritesOnlyTextsAndCartsOfItsProject() {
        put("cartwright.json", "{}");
        put("../outside.txt", "");
        put("run.txt", "#!/bin/sh\n");
        fs::create_hard_link(at("cartwright.json"), at("same.txt"));
        for (const auto& [target, link, name] : {std::tuple("cartwright.json", "settings.txt", "settings.txt"),
                                                 {"../outside.txt", "out.txt", "out.txt"},
                                                 {"../new.txt", "dangling.txt", "dangling.txt"},
                                                 {"..", "up", "up/x.p8"}})
            QVERIFY2(!test_system::makeLink(target, at(link)) || !mayWrite(name), name);
        for (const char* name : {"data.txt", "gen.lua.p8l", "new/folder/a.txt", "main.p8", "b.p8.png"})
            QVERIFY2(mayWrite(name), name);
        for (const char* name : {"../outside.txt", "same.txt", ".a.txt", ".git/hooks/a.txt", ".a.p8", "run.txt",
                                 "CMakeLists.txt", "requirements-dev.txt", "cartwright.json", "photo.png"})
            QVERIFY2(!mayWrite(name), name);
    }

    void norWhatTheBuildCommandLeadsTo() {
        put("Makefile", "all:\n\tpython3 tools/pack.py\n");
        put("tools/pack.py", "exec(open('Steps.txt').read())\nglob('jobs_*.txt')");
        put("main.p8", "#include data.txt");
        QVERIFY(mayWrite("steps.txt"));
        for (const char* name : {"steps.txt", "jobs_1.txt"})
            QVERIFY2(!mayWrite(name, "make"), name);
        QVERIFY(!mayWrite("my go.txt", "sh './my go.txt'"));
        QVERIFY(!mayWrite("main.p8", "pico8 -x main.p8"));
        QVERIFY(mayWrite("data.txt", "make && pico8 -x main.p8"));
    }

    void includeLinesFollowAMove() {
        put("lib.lua", "");
        QCOMPARE(afterMove("lib.lua", "src/a.lua", "?'♥'\n #include ./LIB.lua -- x\n--#include lib.lua\n?'lib.lua'"),
                 "?'♥'\n #include src/a.lua -- x\n--#include lib.lua\n?'lib.lua'");
        put("tabs.p8", "");
        QCOMPARE(afterMove("tabs.p8", "t.p8", "#include tabs.p8:2"), "#include t.p8:2");
        QCOMPARE(afterMove("main.p8", "old/main.p8", "#include lib.lua\n#include gone.lua"),
                 "#include ../lib.lua\n#include ../gone.lua");
    }

    void namesOfCartsFollowAMove() {
        put("cave.p8", "");
        put("cave2.p8", "");
        QCOMPARE(afterMove("cave.p8", "deep.p8",
                           "h='♥' load'cave' load(\"Cave.p8\") load'cave2' load'#cave' ?'cave'\n"
                           "cstore(0,0,1,[[cave]]) x=split'a,cave.p8,b' -- load'cave'"),
                 "h='♥' load'deep' load(\"deep.p8\") load'cave2' load'#cave' ?'cave'\n"
                 "cstore(0,0,1,[[deep]]) x=split'a,deep.p8,b' -- load'cave'");
        QCOMPARE(afterMove("cave.p8", "deep.p8", "x=) 'cave.p8'"), "x=) 'deep.p8'");
        QCOMPARE(project::startOfOldName({at(), at("cave2.p8"), {}}, "load('cave'..n)"), "cave");
        QCOMPARE(project::startOfOldName({at(), at("cave2.p8"), {}}, "load(split'cave,cave2'[n])"), "cave2");
        QCOMPARE(project::startOfOldName({at(), at("cave2.p8"), {}}, "load'cave2'"), "");
    }

    void aNewNameCannotBecomeCodeOrLeadOut() {
        for (const char* name : {"a.lua", "src/my file.lua", "ゲーム.p8"})
            QVERIFY2(project::isPlainFileName(name), name);
        for (const char* name : {"", "a\".p8", "a]].p8", "a\n.p8", "a --b.lua", "../a.p8", "/a.p8", ".a.lua", "a/",
                                 "a:1", "a\\b", "a?", "con.lua"})
            QVERIFY2(!project::isPlainFileName(name), name);
    }
};

QTEST_APPLESS_MAIN(ProjectFilesTest)
#include "project_files_test.moc"

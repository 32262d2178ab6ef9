#include "document/backup_file.h"
#include "document/versions.h"
#include "platform/system.h"
#include "player/game_view.h"
#include "project/project_file.h"
#include "project_fixture.h"
#include "studio/shell/studio_folders.h"
#include "system/test_system.h"

#include <QCheckBox>
#include <QDir>
#include <QDirIterator>
#include <QThread>

using player::State;

namespace {

/// Each press of X writes a higher colour to the include and to the other cart's art, and adds a line to a log.
constexpr const char* tool = "n=0 function _update60() if btnp(5) then n+=1\n"
                             " printh('hp='..n,'data.txt',true) printh(n,'log.txt')\n"
                             " poke(0,n) cstore(0,0,1,'play.p8')\n"
                             "end if (btnp(4)) load'play'\nend function _draw() pset(0,0,n) pset(1,0,1) end";
constexpr const char* play = "#include data.txt\nfunction _draw() pset(0,0,hp) pset(1,0,2) pset(2,0,sget(0,0)) end";

} // namespace

/// The carts that write a game's files, and the command that builds them.
class OwnToolsTest : public ProjectFixture {
    Q_OBJECT

    int artOnDisk(const QString& cart = "play.p8") const {
        return cart::load(document::nativePath(path("game/" + cart))).data[0];
    }
    int art() const { return project().bufferNamed("play.p8")->cart()->data[0]; }
    bool hasStoredData() const {
        return QDirIterator(path("data"), {"*.cstore"}, QDir::Files, QDirIterator::Subdirectories).hasNext();
    }

    void startTool() {
        press(Qt::Key_R);
        QTRY_VERIFY(player().progress().now > 4 && pixel(1) == 1);
    }
    void pressX() {
        const int before = pixel(0);
        press(Qt::Key_X, {});
        QTRY_COMPARE(pixel(0), before + 1);
        QTRY_VERIFY(m_answers.isEmpty() && !QApplication::activeModalWidget());
        const replay::Tick then = player().progress().now;
        QTRY_VERIFY(player().progress().now > then + 4);
    }
    void setBuild(const std::string& command) const { project::ProjectFile{"", command}.write(project().folder()); }

private slots:
    void init() {
        begin();
        put("data.txt", "hp=7\n");
        write("game/tool.p8", tool);
        write("game/play.p8", play);
        openGame("tool.p8");
    }
    void cleanup() { end(); }

    void aTrustedToolChangesTheRealFilesAndCanBeUndone() {
        type("play.p8", 2, " x=1");
        startTool();
        m_answers = {"Trust This Folder"};
        pressX();
        QCOMPARE(get("data.txt"), "hp=1\n");
        QCOMPARE(text("data.txt"), "hp=1\n");
        QCOMPARE((std::array{art(), artOnDisk()}), (std::array{1, 1}));
        QCOMPARE(get("play.p8"), play);
        QVERIFY(text("play.p8").ends_with("x=1"));
        QVERIFY(!hasStoredData());

        const auto versions = document::Versions(studio::studioFolder() + "/history").of(path("game/play.p8"));
        QVERIFY(std::ranges::any_of(versions, [](const document::Version& version) {
            const compare::CartContent content = document::BackupFile::read(version.file).content;
            return version.occasion == document::Occasion::Written && content.includes.at("data.txt") == "hp=7\n";
        }));
        run("edit.undo");
        QCOMPARE(text("data.txt"), "hp=7\n");
        QCOMPARE(art(), 0);
        run("file.saveAll");
        QCOMPARE(get("data.txt"), "hp=7\n");
        QCOMPARE(artOnDisk(), 0);
    }

    void itIsAskedOnceAndTheGameMeetsTheChange() {
        startTool();
        m_answers = {"Trust This Folder"};
        pressX();
        launch();
        openGame("tool.p8");
        startTool();
        pressX();
        pressX();
        press(Qt::Key_Z, {});
        QTRY_COMPARE(pixel(1), 2);
        QCOMPARE((std::array{pixel(0), pixel(2)}), (std::array{2, 2}));
        QTRY_COMPARE(get("log.txt"), "1\n1\n2\n");
        QCOMPARE(artOnDisk(), 2);
        QVERIFY(!project().isModified() && !m_window->isWindowModified());
    }

    void aCartThatIsLoadedAtOnceHasWhatWasWritten() {
        startTool();
        m_answers = {"Trust This Folder"};
        pressX();
        type("tool.p8", 3, " printh('hp=5','data.txt',true) poke(0,6) cstore(0,0,1,'play') load'play'");
        type("play.p8", 2, " printh(hp..' '..sget(0,0))");
        startTool();
        press(Qt::Key_X, {});
        QTRY_COMPARE(console(), "5 6");
    }

    void rewindingNeverRepeatsAWrite() {
        startTool();
        m_answers = {"Trust This Folder"};
        pressX();
        pressX();
        QTRY_COMPARE(get("log.txt"), "1\n2\n");
        const int steps = project().history().count();
        const replay::Tick end = player().progress().now;
        m_window->player().send(player::request::SetLoop{replay::TickSpan{1, end}});
        QTRY_COMPARE(pixel(0), 0);
        QTRY_COMPARE_WITH_TIMEOUT(pixel(0), 2, 20'000);
        m_window->player().send(player::request::SetLoop{});
        QTRY_COMPARE(player().state(), State::Paused);
        run("live.replay");
        m_window->player().send(player::request::MoveTo{2});
        QTRY_COMPARE(pixel(0), 0);
        QTest::qWait(400);
        QCOMPARE(get("log.txt"), "1\n2\n");
        QCOMPARE(get("data.txt"), "hp=2\n");
        QCOMPARE(project().history().count(), steps);

        // New play writes anew, and leaves no copies in the project.
        QTest::keyPress(part<player::GameView>(), Qt::Key_X);
        m_window->player().setPaused(false);
        QTRY_COMPARE(pixel(0), 1);
        QTest::keyRelease(part<player::GameView>(), Qt::Key_X);
        QTRY_COMPARE(get("data.txt"), "hp=1\n");
        QCOMPARE(QDir(path("game")).entryList(QDir::Files), (QStringList{"data.txt", "log.txt", "play.p8", "tool.p8"}));
    }

    void anEditorOfItsOwnCartKeepsItsMemory() {
        write("game/tool.p8", "function _update60() if (btnp(5)) poke(9,@9+1) cstore(0,9,1)\nend\n"
                              "function _draw() pset(0,0,@9) pset(1,0,1) pset(2,0,@0) end");
        m_window->open(write("game/other.p8", ""));
        m_window->open(path("game/tool.p8"));
        startTool();
        m_answers = {"Trust This Folder"};
        pressX();
        pressX();
        QTRY_COMPARE(artOnDisk("tool.p8"), 2);
        QCOMPARE(document().cart().data[0], 2);
        QCOMPARE(pixel(2), 0);
        QVERIFY(!project().isModified());
    }

    void aToolThatEndsAndIncludesWhatItWritesRunsOnce() {
        write("game/count.p8", "#include data.txt\nprinth('hp='..hp+1,'data.txt',true) cstore(0,0,9,'new')");
        m_window->open(path("game/count.p8"));
        m_answers = {"Trust This Folder"};
        for (const char* written : {"hp=8\n", "hp=9\n"}) {
            press(Qt::Key_R);
            QTRY_COMPARE(get("data.txt"), written);
            QTest::qWait(700);
            QCOMPARE(get("data.txt"), written);
        }
        QVERIFY(has("new.p8"));
    }

    /// Its first write is made by the window, once the folder is trusted, and its second by the game.
    void aRowThatAToolHasSavedIsNotAddedAgainByAnEdit() {
        put("rows.txt", "rows={{}}\n");
        write("game/rows.p8", "function _init()\n#include rows.txt\nend function _update60() if btnp(5) then\n"
                              "add(rows,{}) printh('rows={'..sub('{},{},{},',1,#rows*3)..'}','rows.txt',true)\n"
                              "end end function _draw() pset(0,0,#rows) pset(1,0,c) end c=1");
        m_window->open(path("game/rows.p8"));
        m_answers = {"Trust This Folder"};
        startTool();
        for (const int rows : {2, 3}) {
            pressX();
            QTRY_COMPARE(QString::fromStdString(text("rows.txt")).count("{}"), rows);
            document().editCode({{document().file(), document().cart().code.rfind("c=") + 2, 1, std::to_string(rows)}},
                                {});
            QTRY_COMPARE(pixel(1), rows);
            QCOMPARE(pixel(0), rows);
        }
    }

    void noEditMakesAToolWriteAgain_data() {
        QTest::addColumn<QString>("ending");
        QTest::newRow("it ends") << "";
        QTest::newRow("it fails") << " fail()";
    }
    void noEditMakesAToolWriteAgain() {
        QFETCH(const QString, ending);
        write("game/once.p8", "#include data.txt\nprinth('hp=99','data.txt',true)" + ending.toStdString());
        m_window->open(path("game/once.p8"));
        m_answers = {"Trust This Folder"};
        for (int round = 0; round < 2; ++round) {
            press(Qt::Key_R);
            QTRY_COMPARE(text("data.txt"), "hp=99\n");
            run("edit.undo");
            QTest::qWait(900);
            QCOMPARE(text("data.txt"), "hp=7\n");
        }
    }

    void aNameThatIsHalfTypedMakesNoFile() {
        write("game/log.p8", "function _draw()\n printh('x','data.txt',true)\nend");
        m_window->open(path("game/log.p8"));
        m_answers = {"Trust This Folder"};
        press(Qt::Key_R);
        QTRY_COMPARE(get("data.txt"), "x\n");
        pane().reveal({"log.p8", 0, 2, 18});
        pane().setFocus();
        QTest::keyClicks(editor(), "2");
        QTRY_VERIFY2(console().contains("data2.txt is unchanged"), qPrintable(console()));
        QVERIFY(!has("data2.txt"));
        press(Qt::Key_R);
        QTRY_VERIFY(has("data2.txt"));
    }

    void aGameThatKeepsWritingLeavesUndoToTheUser() {
        write("game/log.p8", "function _draw()\n printh(t(),'data.txt',true)\nend");
        m_window->open(path("game/log.p8"));
        m_answers = {"Trust This Folder"};
        press(Qt::Key_R);
        QTRY_VERIFY(get("data.txt") != "hp=7\n");
        type("log.p8", 3, "--");
        const std::string written = get("data.txt");
        QTest::qWait(900);
        run("edit.undo");
        QVERIFY(text("log.p8").ends_with("end"));
        QCOMPARE(get("data.txt"), written);

        part<player::GamePanel>()->setFocus();
        press(Qt::Key_X, {});
        QTRY_VERIFY(get("data.txt") != written);
    }

    void storedDataCanBeDiscarded() {
        startTool();
        m_answers = {"Keep It Aside"};
        pressX();
        m_answers = {"Discard It"};
        run("project.takeStored");
        QCOMPARE(artOnDisk(), 0);
        QVERIFY(QDirIterator(studio::studioFolder() + "/deleted", {"play.p8.cstore"}, QDir::Files,
                             QDirIterator::Subdirectories)
                    .hasNext());
        press(Qt::Key_R);
        QTRY_VERIFY(player().progress().now > 4 && pixel(0) == 0);
        press(Qt::Key_Z, {});
        QTRY_COMPARE(pixel(1), 2);
        QCOMPARE(pixel(2), 0);
    }

    void withoutTrustItSaysWhereTheWriteWentAndOffersItLater() {
        startTool();
        m_answers = {"Keep It Aside"};
        pressX();
        pressX();
        QTRY_VERIFY2(console().contains("data.txt is unchanged") &&
                         console().contains(QDir::toNativeSeparators(path("data"))),
                     qPrintable(console()));
        QCOMPARE(get("data.txt"), "hp=7\n");
        QCOMPARE((std::array{art(), artOnDisk()}), (std::array{0, 0}));

        launch();
        openGame("tool.p8");
        m_answers = {"Take It In"};
        clickInConsole("Click to take it in");
        QTRY_COMPARE(artOnDisk(), 2);
        QCOMPARE(art(), 2);
        QVERIFY(!hasStoredData());
    }

    void workThatWasKeptAsideIsOfferedAgainAfterARun() {
        startTool();
        m_answers = {"Keep It Aside"};
        pressX();
        QTRY_VERIFY(console().contains("data.txt is unchanged"));
        startTool();
        clickInConsole("Click to put what the game wrote into data.txt.");
        QTRY_COMPARE(get("data.txt"), "hp=1\n");
        QVERIFY(!has("log.txt"));
    }

    void aKeyThatWasMeantForTheGameDoesNotAnswerTheQuestion() {
        startTool();
        m_answering.stop();
        bool hasStayed = false;
        QTimer player;
        connect(&player, &QTimer::timeout, [&] {
            QWidget* const question = QApplication::activeModalWidget();
            if (!question)
                return;
            player.stop();
            for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Space, Qt::Key_T, Qt::Key_Escape})
                QTest::keyClick(question, key);
            hasStayed = question->isVisible();
            m_answering.start();
        });
        player.start(0);
        m_answers = {"Trust This Folder"};
        pressX();
        QVERIFY(hasStayed);
    }

    void trustIsNeverReadFromTheFolderAndHasItsLimits() {
        put("cartwright.json", R"({"trust": true, "trusted": true, "build": "sh go.txt"})");
        write("game/bad.p8",
              "printh('x','go.txt') printh('x','.git/a.txt') printh('x','../a.txt') printh('x','ok.txt')");
        m_window->open(path("game/bad.p8"));
        m_answers = {"Go On Without It", "Trust This Folder"};
        for (const char* written : {"x\n", "x\nx\n"}) {
            press(Qt::Key_R);
            QTRY_VERIFY(has("ok.txt") && get("ok.txt") == written);
        }
        QVERIFY2(m_asked.contains("wants to write ok.txt"), qPrintable(m_asked));
        QVERIFY(!has("go.txt") && !has(".git") && !has("../a.txt"));
        QVERIFY2(console().contains("a build command might run it"), qPrintable(console()));

        m_drive = [](QWidget* dialog) {
            dialog->findChild<QCheckBox*>("trust")->click();
            static_cast<QDialog*>(dialog)->accept();
        };
        run("project.settings");
        press(Qt::Key_R);
        QTRY_VERIFY(console().contains("ok.txt is unchanged"));
        QCOMPARE(get("ok.txt"), "x\nx\n");
    }

    void theBuildRunsOnlyAfterAYesToThatVeryCommand() {
        const char* const command = "echo hp=3 >data.txt&& echo made it&& echo x>>count";
        setBuild(command);
        launch();
        openGame("play.p8");
        m_answers = {"Cancel"};
        press(Qt::Key_R);
        QVERIFY(m_asked.contains(command));
        QCOMPARE(player().state(), State::Idle);
        QVERIFY(!has("count"));

        type("play.p8", 2, " x=1");
        m_answers = {"Allow This Command"};
        press(Qt::Key_R);
        QTRY_COMPARE(pixel(0), 3);
        QVERIFY(get("play.p8").ends_with("x=1"));
        QTRY_VERIFY(console().contains("\nmade it\nBuilt in"));
        launch();
        openGame("play.p8");
        QCOMPARE(get("count"), "x\n");
        m_drive = [this](QWidget* dialog) {
            QCOMPARE(get("count"), "x\nx\n");
            dialog->close();
        };
        run("ship.game");
        QTRY_VERIFY(!m_drive);

        setBuild("echo y >>count");
        m_answers = {"Go On Without It"};
        press(Qt::Key_R);
        QTRY_COMPARE(pixel(0), 3);
        QCOMPARE(get("count"), "x\nx\n");
    }

    void aMissingIncludeLeadsToTheBuildStepWhichNeedsNoYesOnceTyped() {
        write("game/play.p8", "#include made.txt\nfunction _draw() pset(0,0,hp) end load'two.p8'");
        write("game/two.p8", "#include made.txt\nfunction _draw() pset(0,0,hp) end");
        launch();
        openGame("play.p8");
        press(Qt::Key_R);
        m_drive = [](QWidget* dialog) {
            auto* const command = dialog->findChild<QLineEdit*>();
            QTest::keyClicks(command, "echo hp=5 >made.txt");
            QTest::keyClick(command, Qt::Key_Return);
        };
        clickInConsole("click to set it as the build step");
        QTRY_VERIFY(!m_drive && !QApplication::activeModalWidget());
        press(Qt::Key_R);
        QTRY_COMPARE(pixel(0), 5);
    }

    void cartsThatOnlyBuiltCodeNamesJoinAfterTheBuild() {
        write("game/start.p8", "#include data.txt\n#include made.txt");
        write("game/later.p8", "x=1");
        put("source.txt", "if (t()>99) load'later.p8'\n");
        setBuild(test_system::isWindows ? "copy source.txt made.txt" : "cp source.txt made.txt");
        launch();
        openGame("start.p8");
        QCOMPARE(carts(), QStringList{"start.p8"});
        m_answers = {"Allow This Command"};
        press(Qt::Key_R);
        QTRY_COMPARE(carts(), (QStringList{"later.p8", "start.p8"}));
    }

    void aBuildThatUndoesAnEditSaysSoAndNoHalfOfItsWorkIsAStep() {
        setBuild(('"' + QDir::toNativeSeparators(QApplication::applicationFilePath()) + "\" rewrite && echo done")
                     .toUtf8()
                     .constData());
        launch();
        openGame("play.p8");
        type("data.txt", 1, " hp=4");
        m_answers = {"Allow This Command"};
        press(Qt::Key_R);
        QTRY_COMPARE_WITH_TIMEOUT(pixel(0), 7, 20000);
        QVERIFY2(console().contains("The build wrote data.txt anew, without your edits"), qPrintable(console()));
        run("edit.undo");
        QCOMPARE(text("data.txt"), "hp=7 hp=4\n");
    }

    void anEditToAFileThatNoCartIncludesIsNotCalledLive() {
        put("source.lua", "x=1\n");
        startTool();
        project().openText(document::nativePath(path("game/source.lua")));
        type("source.lua", 1, "0");
        QTRY_COMPARE(status(), "No cart includes that file, so the game is as it was.");
    }

    void aFailedBuildRunsNothingAndItsErrorsAreLinks() {
        put("tools/pack.py", "a\nb\nc\n");
        put("build.sh",
            "printf '\\033[31mplay.p8:5:3: bad\\033[0m\\n'\necho '  File \"tools/pack.py\", line 2' >&2\nexit 3");
        put("build.bat",
            "@echo \033[31mplay.p8:5:3: bad\033[0m\r\n@echo   File \"tools\\pack.py\", line 2 >&2\r\n@exit 3");
        setBuild(test_system::isWindows ? "build.bat" : "sh build.sh");
        m_answers = {"Allow This Command"};
        press(Qt::Key_R);
        QTRY_VERIFY2(console().contains("failed with status 3"), qPrintable(console()));
        QCOMPARE(player().state(), State::Idle);
        clickInConsole("play.p8:5:3: bad");
        QCOMPARE(pane().cursorPosition(), (lang::Position{"play.p8", 0, 2, 3}));
        clickInConsole("pack.py");
        QCOMPARE(pane().cursorPosition(), (lang::Position{"tools/pack.py", 0, 2, 1}));
    }

    void stopEndsABuildWithAllThatItStarted() {
        setBuild(('"' + QDir::toNativeSeparators(QApplication::applicationFilePath()) + "\" sleep && echo woke")
                     .toUtf8()
                     .constData());
        m_answers = {"Allow This Command"};
        press(Qt::Key_R);
        QTRY_VERIFY_WITH_TIMEOUT(has("pid"), 20000);
        const int sleeper = std::stoi(get("pid"));
        QVERIFY(test_system::isRunning(sleeper));
        press(Qt::Key_F5, Qt::ShiftModifier);
        QTRY_VERIFY(!test_system::isRunning(sleeper));
        QCOMPARE(player().state(), State::Idle);
    }
};

int main(int argc, char** argv) {
    if (argc == 2 && argv[1] == std::string_view("sleep")) {
        cart::writeAtomically("pid", std::to_string(platform::processId()));
        QThread::sleep(60);
        return 0;
    }
    if (argc == 2 && argv[1] == std::string_view("rewrite")) {
        cart::writeAtomically("data.txt", "half");
        QThread::msleep(700);
        cart::writeAtomically("data.txt", "hp=7\n");
        return 0;
    }
    const QApplication application(argc, argv);
    OwnToolsTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "own_tools_test.moc"

#include "canvas/sheet_picker.h"
#include "code/model/code_model.h"
#include "code/panels/code_panels.h"
#include "code/view/tab_editor.h"
#include "document/versions.h"
#include "panels/debugger/breakpoint_list.h"
#include "panels/debugger/variable_tree.h"
#include "panels/gauges/gauge.h"
#include "project_fixture.h"
#include "sprite/sprite_page.h"
#include "studio/shell/studio_folders.h"

#include <QClipboard>
#include <QListWidget>
#include <QPushButton>

/// What reaches into every cart of a project, and what is kept of one from one time to the next.
class WholeProjectTest : public ProjectFixture {
    Q_OBJECT

    QStringList problems() const {
        QStringList texts;
        for (const code::Item& item : part<code::ProblemsPanel>()->items())
            texts << (item.text + ' ' + item.detail).trimmed();
        return texts;
    }
    void renameAt(const lang::Position& place) {
        pane().reveal(place);
        pane().setFocus();
        press(Qt::Key_F2, {});
    }
    qsizetype versionsOf(const QString& cart) const {
        return document::Versions(studio::studioFolder() + "/history").of(path(cart)).size();
    }

private slots:
    void init() {
        begin();
        writeGame();
    }
    void cleanup() { end(); }

    void renameIsOneStepOverAllCartsThatShareTheName() {
        write("game/sketch.p8", "#include shared.lua\nshow(3)");
        write("game/end.p8", "function show() end load'main'");
        openGame();
        renameAt({"main.p8", 0, 4, 19});
        answer("paint");
        QVERIFY(holds(text("level.p8"), "paint(2)") && holds(text("shared.lua"), "function paint("));
        QCOMPARE(text("sketch.p8"), "#include shared.lua\npaint(3)");
        QCOMPARE(text("end.p8"), "function show() end load'main'");
        QCOMPARE(project().history().count(), 1);

        // Saving the include alone would break the others.
        press(Qt::Key_S);
        QVERIFY(!project().isModified());
        QCOMPARE(get("sketch.p8"), "#include shared.lua\npaint(3)");
        press(Qt::Key_Z);
        QCOMPARE((std::array{text("main.p8"), text("level.p8"), text("shared.lua")}),
                 (std::array<std::string, 3>{mainCode, levelCode, shared}));
    }

    void renameIsRefusedForWhatAnotherCartWouldMakeOfIt() {
        write("game/level.p8", std::string(levelCode) + " paint=1");
        openGame();
        renameAt({"main.p8", 0, 4, 19});
        answer("paint");
        QVERIFY(QApplication::activePopupWidget());
        QVERIFY(
            std::ranges::any_of(QApplication::activePopupWidget()->findChildren<QLabel*>(),
                                [](const QLabel* label) { return label->text().startsWith("In level.p8: 'paint'"); }));
        QApplication::activePopupWidget()->close();
        QVERIFY(!project().isModified());
    }

    void eachCartLearnsFromItsOwnRun() {
        write("game/main.p8",
              "p={} p[chr(104,112)]=7 function _update() if (t()>2) load'level' end function f() return p.hp end");
        write("game/level.p8", "p={} p[chr(109,112)]=7 function _update() end function f() return p.hp+p.mp end");
        openGame();
        const auto unset = [this] {
            QStringList found;
            for (const code::ProblemMark& problem : pane().model().annotations().problems)
                found << QString::fromStdString(problem.finding.message.text());
            return found.filter("never set").join('\n');
        };
        QTRY_COMPARE(unset(), "field 'hp' is never set, so it is nil");
        press(Qt::Key_R);
        QTRY_COMPARE(unset(), "");
        QTRY_COMPARE(player().runningCart(), "level.p8");
        pane().reveal({"level.p8", 0, 1, 200});
        QTRY_COMPARE(unset(), "field 'hp' is never set, so it is nil");

        // It stays known when the game has ended.
        part<QAction>("game.stop")->trigger();
        pane().setFocus();
        QTest::keyClicks(pane().editor(), " ?p.");
        const auto* offers = pane().findChild<QFrame*>("completions")->findChild<code::ItemList*>();
        QTRY_VERIFY(offers->isVisible());
        QCOMPARE(offers->items().at(0).text + ' ' + offers->items().at(0).note, "mp seen");
    }

    void referencesAndFindReachEveryCart() {
        openGame();
        pane().reveal({"shared.lua", 0, 4, 11});
        pane().setFocus();
        press(Qt::Key_F12, Qt::ShiftModifier);
        QStringList places;
        for (const code::Item& item : part<code::ResultsPanel>()->items().mid(1))
            places << item.note;
        QCOMPARE(places, (QStringList{"shared.lua, line 4", "main.p8, line 4", "level.p8, line 3"}));

        pane().setFocus();
        press(Qt::Key_H);
        QTest::keyClicks(QApplication::focusWidget(), "show(2");
        QCOMPARE(document().name(), "level.p8");
        QVERIFY(qobject_cast<QLineEdit*>(QApplication::focusWidget()));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Backspace);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        QTest::keyClicks(QApplication::focusWidget(), "draw(");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(part<QLabel>("matchCount")->text(), "3 replaced in 3 files");
        QCOMPARE(project().history().count(), 1);
    }

    void replaceTakesOtherFilesOnlyWhileTheyAreOpen() {
        put("open.py", "show(0)");
        put("closed.py", "show(0)");
        openGame();
        for (const char* name : {"game/open.py", "game/closed.py"})
            pane().openFile(project().openText(document::nativePath(path(name))).name());
        pane().setFocus();
        press(Qt::Key_W);
        type("main.p8", 1, "");
        press(Qt::Key_H);
        QTest::keyClicks(QApplication::focusWidget(), "show(");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        QTest::keyClicks(QApplication::focusWidget(), "draw(");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return, Qt::ControlModifier);
        run("file.saveAll");
        QCOMPARE(get("open.py"), "draw(0)");
        QCOMPARE(get("closed.py"), "show(0)");
        const QString notice = m_window->statusBar()->currentMessage();
        QVERIFY2(notice.contains("level.p8") && notice.contains("main.p8") && !notice.contains("copied"),
                 qPrintable(notice));
    }

    void problemsAreThoseOfTheWholeGame() {
        put("shared.lua", shared + std::string("local function helper() end\nlocal function idle() end\n"));
        write("game/level.p8", std::string(levelCode) + "\nhelper() print(sped)");
        openGame();
        QTRY_COMPARE(problems(),
                     (QStringList{"the function 'idle' is never used", "'sped' is never set, so it is nil"}));
        emit part<code::ProblemsPanel>() -> chosen(1);
        QCOMPARE(document().name(), "level.p8");
        QCOMPARE(pane().cursorPosition().line, 5);
    }

    void formatTakesIncludesToo() {
        put("shared.lua", "function show()\ncls()\nend\n");
        put("made.lua", "-- do not edit\ndo\ncls()\nend\n");
        write("game/level.p8", "#include made.lua\ndo\ncls()\nend");
        openGame();
        run("code.formatAll");
        QCOMPARE(text("shared.lua"), "function show()\n cls()\nend\n");
        QCOMPARE(text("level.p8"), "#include made.lua\ndo\n cls()\nend");
        QCOMPARE(text("made.lua"), "-- do not edit\ndo\ncls()\nend\n");
        QCOMPARE(project().history().count(), 1);
    }

    void saveAllWritesEverythingOrNothing() {
        openGame();
        type("level.p8", 4, " x=1");
        type("main.p8", 4, " y=1");
        QFile::setPermissions(path("game/main.p8"), QFile::ReadOwner);
        m_answers = {"OK"};
        run("file.saveAll");
        QCOMPARE(get("level.p8"), levelCode);
        QFile::setPermissions(path("game/main.p8"), QFile::ReadOwner | QFile::WriteOwner);
        press(Qt::Key_S);
        QCOMPARE(get("level.p8"), levelCode);
        QVERIFY(m_window->isWindowModified());
        m_answers = {"Save"};
        QVERIFY(m_window->close());
        QVERIFY2(m_asked.contains("changes to level.p8?"), qPrintable(m_asked));
        QVERIFY(get("level.p8").ends_with("x=1") && get("main.p8").ends_with("y=1"));
    }

    void cartsComeAndGoWithTheirFilesUnlessTheyWereSeen() {
        openGame();
        QFile::remove(path("game/level.p8"));
        QTRY_COMPARE(carts(), QStringList{"main.p8"});
        run("file.saveAll");
        QVERIFY(!has("level.p8"));

        write("game/level.p8", "x=1");
        write("game/boss.p8", "y=1");
        write("game/main.p8", "load'level' load'boss'");
        QTRY_COMPARE(carts(), (QStringList{"boss.p8", "level.p8", "main.p8"}));
        QTRY_COMPARE(text("level.p8"), "x=1");
        clickRow(Kind::Cart, "boss.p8");
        clickRow(Kind::Cart, "main.p8");
        QFile::remove(path("game/boss.p8"));
        QTRY_VERIFY(project().isModified());
        run("file.saveAll");
        QCOMPARE(get("boss.p8"), "y=1");
    }

    void saveAsTakesTheOtherCartsEditsAlong() {
        openGame();
        type("level.p8", 4, " x=1");
        type("shared.lua", 2, "0");
        clickRow(Kind::Cart, "main.p8");
        QDir().mkpath(path("copy"));
        m_answers = {"copy/main.p8"};
        run("file.saveAs");
        QCOMPARE(m_window->statusBar()->currentMessage(),
                 "Saved main.p8, shared.lua, and copied level.p8 as last saved");
        run("file.saveAll");
        QCOMPARE(carts(), (QStringList{"level.p8", "main.p8"}));
        QVERIFY(get("../copy/level.p8").ends_with("x=1") && holds(get("../copy/shared.lua"), "80"));
        QCOMPARE(get("level.p8"), levelCode);
        QCOMPARE(get("shared.lua"), shared);
    }

    void editsToAllCartsAreRecovered() {
        openGame();
        type("level.p8", 4, " x=1");
        type("shared.lua", 2, "0");
        run("project.newInclude");
        answer("new");
        QTest::keyClicks(editor(), "n=1");
        m_window.reset();
        m_answers = {"Recover"};
        launch();
        QTRY_COMPARE(carts(), (QStringList{"level.p8", "main.p8"}));
        QCOMPARE(project().startCart().name(), "main.p8");
        run("file.saveAll");
        QVERIFY(get("level.p8").ends_with("x=1") && holds(get("shared.lua"), "80"));
        QCOMPARE(get("new.lua"), "n=1");
        QCOMPARE(get("main.p8"), mainCode);
    }

    void discardedEditsAreInEachCartsHistory() {
        openGame();
        type("level.p8", 4, " x=1");
        clickRow(Kind::Cart, "main.p8");
        const qsizetype before = versionsOf("game/level.p8");
        m_answers = {"Don't Save"};
        run("file.close");
        QCOMPARE(versionsOf("game/level.p8"), before + 1);
    }

    void exportTakesEveryCartAsItIsEdited() {
        openGame();
        type("level.p8", 4, " printh'edited'");
        m_drive = [this](QWidget* dialog) {
            QTimer::singleShot(0, dialog, [this, dialog] {
                const auto closing = qScopeGuard([dialog] { static_cast<QDialog*>(dialog)->done(0); });
                part<QListWidget>("targets")->setCurrentRow(2);
                QTRY_VERIFY(part<QPushButton>("export")->isEnabled());
                QTest::mouseClick(part<QPushButton>("export"), Qt::LeftButton);
                QTRY_VERIFY_WITH_TIMEOUT(part<QLabel>("outcome")->text().startsWith("Exported"), 30'000);
            });
        };
        press(Qt::Key_X, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(QDir(path("game/export")).entryList(QDir::Files), (QStringList{"level.p8.png", "main.p8.png"}));
        QVERIFY(holds(get("export/level.p8.png"), "edited"));
    }

    void gaugesShowWhatShipsOnceTheSourceIsOver() {
        write("game/level.p8", "x=1 --" + std::string(70'000, 'a'));
        openGame();
        const auto figure = [this] {
            const auto gauges = m_window->findChildren<panels::Gauge*>();
            return (*std::ranges::find(gauges, QString("Characters"), &QWidget::accessibleName))->figure();
        };
        clickRow(Kind::Cart, "level.p8");
        QTRY_VERIFY2(figure().endsWith("minified") && figure().split(' ').front().toInt() < 9, qPrintable(figure()));
        QVERIFY2(console().contains("level.p8 fits"), qPrintable(console()));
        document().editCode({{"level.p8", 0, 0, "if "}}, {"Type"});
        QTest::qWait(1200);
        QVERIFY(figure().endsWith("minified"));
        clickRow(Kind::Cart, "main.p8");
        QTRY_VERIFY2(figure().toInt() > 100, qPrintable(figure()));
    }

    void theGutterMarksWhatIsNotSaved() {
        using Change = code::LineChange::Kind;
        openGame();
        const auto changeAt = [this](const char* line) {
            return pane().model().changedLines().at("shared.lua", text("shared.lua").find(line));
        };
        type("shared.lua", 2, "0");
        type("shared.lua", 6, "");
        QTest::keyClick(editor(), Qt::Key_Return);
        QTest::keyClicks(editor(), "z=1");
        pane().reveal({"shared.lua", 0, 5, 1});
        run("code.deleteLines");
        QTRY_COMPARE(changeAt("z=1"), Change::Added);
        QCOMPARE(changeAt(" return"), Change::Changed);
        QTRY_COMPARE(changeAt("end\nz"), Change::Removed);
        QCOMPARE(changeAt("function colour"), std::nullopt);
        const QImage marked = editor()->findChild<QWidget*>("gutter")->grab().toImage();
        press(Qt::Key_S);
        QTRY_COMPARE(changeAt("z=1"), std::nullopt);
        QVERIFY(editor()->findChild<QWidget*>("gutter")->grab().toImage() != marked);
    }

    void aProjectOpensAsItWasLeftEvenAfterAMove_data() {
        QTest::addColumn<QString>("folder");
        QTest::newRow("stays") << "game";
        QTest::newRow("moves") << "moved";
    }
    void aProjectOpensAsItWasLeftEvenAfterAMove() {
        QFETCH(const QString, folder);
        openGame();
        playToLevel();
        m_answers = {"boss"};
        run("record.saveState");
        QTRY_COMPARE(QDir(studio::statesFolderFor(path("game/main.p8"))).count(), 3);
        run("game.stop");
        part<sprite::SpritePage>()->openSprite(9);
        type("level.p8", 4, " x=1");
        press(Qt::Key_S);
        pane().reveal({"level.p8", 0, 3, 1});
        press(Qt::Key_F9, {});
        pane().openFile("shared.lua");
        pane().reveal({"shared.lua", 0, 5, 4});
        part<debugger::VariableTree>()->addWatch("cart");
        const qsizetype versions = versionsOf("game/level.p8");
        QVERIFY(m_window->close());
        m_window.reset();

        write("game/level.p8", "-- a\n" + std::string(levelCode) + " x=1");
        QDir().rename(path("game"), path(folder));
        launch();
        m_window->open(path(folder + "/main.p8"));
        QCOMPARE(document().name(), "level.p8");
        QCOMPARE(pane().cursorPosition(), (lang::Position{"shared.lua", 0, 5, 4}));
        QCOMPARE(part<debugger::BreakpointList>()->entries().at(0).breakpoint.position,
                 (lang::Position{"level.p8", 0, 4, 1}));
        QCOMPARE(part<debugger::VariableTree>()->watches(), std::vector<std::string>{"cart"});
        QCOMPARE(versionsOf(folder + "/level.p8"), versions + 1);
        QVERIFY(QFile::exists(studio::statesFolderFor(path(folder + "/main.p8")) + "/boss.input"));
        clickRow(Kind::Cart, "main.p8");
        QCOMPARE(part<sprite::SpritePage>()->picker().block().topLeft(), QPoint(9, 0));
    }

    void theHistoryFollowsACartThatIsSavedInItsMovedFolder() {
        openGame();
        type("main.p8", 4, " x=1");
        press(Qt::Key_S);
        const qsizetype versions = versionsOf("game/main.p8");
        QVERIFY(versions > 0 && QDir().rename(path("game"), path("moved")));
        type("main.p8", 4, " y=1");
        m_answers = {"Save As…", "moved/main.p8", "Replace"};
        press(Qt::Key_S);
        QVERIFY(codeIn("moved/main.p8").ends_with("y=1"));
        QVERIFY(versionsOf("moved/main.p8") > versions);
    }

    void aFileThatNoCartIncludesGetsNoRename() {
        put("notes.lua", "colour=1");
        openGame();
        pane().openFile(project().openText(document::nativePath(path("game/notes.lua"))).name());
        renameAt({"notes.lua", 0, 1, 2});
        if (QApplication::activePopupWidget())
            answer("hue");
        QVERIFY(!project().isModified());
    }

    void notesAndScriptsAreNotTakenForLua() {
        put("pack.py", "\tif x then");
        put("data.txt", "");
        put("notes.txt", "x  =  1");
        openGame();
        clickRow(Kind::Folder, "");
        QTest::keyClick(tree(), Qt::Key_Right);
        clickRow(Kind::File, "pack.py");
        type("pack.py", 1, "");
        pane().setShiftTypesGlyphs(true);
        QTest::keyClick(editor(), Qt::Key_Return);
        QTest::keyClick(editor(), 'A', Qt::ShiftModifier);
        QGuiApplication::clipboard()->setText("\u00a0⬅");
        press(Qt::Key_V);
        press(Qt::Key_Slash);
        QCOMPARE(text("pack.py"), "\tif x then\n\t# A\u00a0⬅");
        press(Qt::Key_C);
        QCOMPARE(QGuiApplication::clipboard()->text(), "\t# A\u00a0⬅\n");

        clickRow(Kind::File, "notes.txt");
        run("code.format");
        QCOMPARE(text("notes.txt"), "x  =  1");

        // Any file is code once it is included.
        clickRow(Kind::File, "data.txt");
        type("main.p8", 4, "");
        QTest::keyClick(editor(), Qt::Key_Return);
        QTest::keyClicks(editor(), "#include data.txt");
        pane().model().check();
        type("data.txt", 1, "x=1");
        press(Qt::Key_Slash);
        QCOMPARE(text("data.txt"), "-- x=1");
    }

    void aCopyOrAnotherGameGetsNoneOfIt() {
        openGame();
        part<debugger::VariableTree>()->addWatch("cart");
        QDir().mkpath(path("copy"));
        QFile::copy(path("game/main.p8"), path("copy/main.p8"));
        m_window->open(path("copy/main.p8"));
        QVERIFY(part<debugger::VariableTree>()->watches().empty());
        QDir(path("game")).removeRecursively();
        m_window->open(write("main.p8", "another=1"));
        QVERIFY(part<debugger::VariableTree>()->watches().empty());
        QCOMPARE(versionsOf("main.p8"), 1);
    }
};

QTEST_MAIN(WholeProjectTest)
#include "whole_project_test.moc"

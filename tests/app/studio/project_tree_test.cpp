#include "project_fixture.h"

#include <QDockWidget>
#include <QToolButton>

/// The project's tree, and the files that it opens, makes, renames and deletes.
class ProjectTreeTest : public ProjectFixture {
    Q_OBJECT

    void rename(Kind kind, const std::string& file, const QString& name) {
        clickRow(kind, file);
        press(Qt::Key_F2, {});
        answer(name);
    }

private slots:
    void init() {
        begin();
        writeGame();
    }
    void cleanup() { end(); }

    void oneCartLooksAsItAlwaysDid() {
        openGame();
        m_window->open(write("game/alone.p8", "x=1"));
        QTRY_VERIFY(!tree()->isVisible());
        QVERIFY(!part<QToolButton>("cartSwitch")->isVisible());
        QCOMPARE(carts(), QStringList{"alone.p8"});
        QCOMPARE(m_window->windowTitle(), "alone.p8[*]");
    }

    void theCartInFrontIsNamedInEveryWorkspace() {
        m_window->open(path("game"));
        QCOMPARE(carts(), (QStringList{"level.p8", "main.p8"}));
        QCOMPARE(part<QToolButton>("cartSwitch")->text(), "main.p8");
        QTRY_VERIFY(tree()->itemOf(Kind::Cart, "main.p8") && tree()->itemOf(Kind::Cart, "main.p8")->isExpanded());
        clickRow(Kind::Cart, "level.p8");
        QCOMPARE(editor()->toPlainText(), levelCode);
        QTRY_VERIFY(tree()->itemOf(Kind::Cart, "level.p8")->font(0).bold());
        QTRY_COMPARE(tree()->itemOf(Kind::Cart, "main.p8")->text(1), "48");
        for (const Qt::Key mode : {Qt::Key_2, Qt::Key_3, Qt::Key_4}) {
            press(mode);
            QVERIFY(part<QToolButton>("cartSwitch")->isVisible());
            QCOMPARE(part<QToolButton>("cartSwitch")->text(), "level.p8");
        }
    }

    void noWorkspaceMakesASmallWindowGrow() {
        openGame();
        const QSize small(1280, 690);
        m_window->resize(small);
        for (const Qt::Key mode : {Qt::Key_3, Qt::Key_1, Qt::Key_2, Qt::Key_4, Qt::Key_3, Qt::Key_1, Qt::Key_2}) {
            press(mode);
            QCoreApplication::processEvents();
            QCOMPARE(m_window->size(), small);
        }
    }

    void tabsAreTheFilesThatWereOpened() {
        put("b.lua", "b=1");
        put("c.lua", "c=1");
        write("game/main.p8", std::string(mainCode) + "\n#include b.lua\n#include c.lua");
        openGame();
        QCOMPARE(tabs(), QStringList{"Tab 0"});
        unfold("main.p8");
        clickRow(Kind::Include, "shared.lua");
        // Those that are only passed through make way for each other.
        pane().reveal({"b.lua", 0, 1, 1});
        pane().reveal({"c.lua", 0, 1, 1});
        QCOMPARE(tabs(), (QStringList{"Tab 0", "shared.lua", "c.lua"}));
        type("c.lua", 1, "0");
        pane().reveal({"b.lua", 0, 1, 1});
        QCOMPARE(tabs(), (QStringList{"Tab 0", "shared.lua", "c.lua •", "b.lua"}));
        pane().openFile("c.lua");
        press(Qt::Key_W);
        QCOMPARE(tabs(), (QStringList{"Tab 0", "shared.lua", "b.lua"}));
        QCOMPARE(editor()->page().file, "shared.lua");
        QCOMPARE(text("c.lua"), "c=10");
    }

    void eachSideOfASplitMayHaveItsOwnCart() {
        openGame();
        pane().setFocus();
        run("code.split");
        clickRow(Kind::Cart, "level.p8");
        run("code.otherSide");
        QCOMPARE(document().name(), "main.p8");
        QCOMPARE(editor()->toPlainText(), mainCode);
        run("code.otherSide");
        QCOMPARE(document().name(), "level.p8");
    }

    void otherFilesOpenAndAreSaved() {
        put("notes/todo.txt", "jump\r\n");
        write("game/sketch.p8", "s=1");
        openGame();
        clickRow(Kind::Folder, "");
        clickRow(Kind::Folder, "notes/");
        clickRow(Kind::File, "notes/todo.txt");
        QCOMPARE(editor()->toPlainText(), "jump\n");
        type("notes/todo.txt", 1, "s");
        press(Qt::Key_S);
        QCOMPARE(cart::readFile(document::nativePath(path("game/notes/todo.txt"))), "jumps\r\n");
        clickRow(Kind::File, "sketch.p8");
        QTest::keyClick(tree(), Qt::Key_Return);
        QCOMPARE(document().name(), "sketch.p8");
        QCOMPARE(project().startCart().name(), "main.p8");
    }

    void pastItsLimitTheTreeSaysSo() {
        QDir().mkpath(path("game/many"));
        for (size_t number = 0; number <= projecttree::FolderListing::mostFiles; ++number)
            QVERIFY(QFile(path("game/many/" + QString::number(number))).open(QFile::WriteOnly));
        openGame();
        QTRY_VERIFY(tree()->itemOf(Kind::Note, "", 1));
        QVERIFY(tree()->itemOf(Kind::Note, "", 1)->text(0).contains("files are listed"));
    }

    void newCartsAndIncludes() {
        openGame();
        run("project.newCart");
        answer("cave");
        QCOMPARE(document().name(), "cave.p8");
        QVERIFY(has("cave.p8"));
        QCOMPARE(carts().front(), "cave.p8");
        run("project.newInclude");
        answer("src/bats");
        QTest::keyClicks(editor(), "b=1");
        press(Qt::Key_S);
        QCOMPARE(get("cave.p8"), "#include src/bats.lua");
        QCOMPARE(get("src/bats.lua"), "b=1");

        run("project.newCart");
        answer("LEVEL");
        QVERIFY(QApplication::activePopupWidget());
        QApplication::activePopupWidget()->close();
        QCOMPARE(get("level.p8"), levelCode);
    }

    void renamingFollowsIncludesAndLeavesEditsUnsaved() {
        write("game/sketch.p8", "#include shared.lua");
        openGame();
        type("main.p8", 4, " x=1");
        type("shared.lua", 2, "0");
        unfold("main.p8");
        rename(Kind::Include, "shared.lua", "src/draw.lua");
        QVERIFY(!has("shared.lua"));
        QCOMPARE(get("src/draw.lua"), shared);
        for (const char* cart : {"main.p8", "level.p8", "sketch.p8"})
            QVERIFY2(get(cart).starts_with("#include src/draw.lua"), cart);
        QVERIFY(get("main.p8").ends_with("end") && text("main.p8").ends_with("x=1"));
        QCOMPARE(tabs().back(), "draw.lua •");
        press(Qt::Key_R);
        QTRY_COMPARE(pixel(1), 2);

        press(Qt::Key_Z);
        QCOMPARE(get("main.p8"), mainCode);
        QCOMPARE(get("shared.lua"), shared);
        QVERIFY(!has("src/draw.lua"));
        run("file.saveAll");
        QVERIFY(holds(get("shared.lua"), "80") && get("main.p8").ends_with("x=1"));
    }

    void renamingFollowsLoadAndTheStartCart() {
        openGame();
        run("project.setStart");
        rename(Kind::Cart, "level.p8", "cave.p8");
        QVERIFY(holds(get("main.p8"), "load('cave.p8')"));
        rename(Kind::Cart, "main.p8", "title.p8");
        QVERIFY(holds(get("cartwright.json"), "title.p8"));
        QVERIFY(!project().isModified());
        QCOMPARE(carts(), (QStringList{"cave.p8", "title.p8"}));
        playToLevel();
        QCOMPARE(console(), "");
    }

    void aRenamedCartTakesItsChecksAlong() {
        put("checks/level/walk.input", "ticks 10\n");
        openGame();
        const auto* const summary = part<QToolButton>("checkSummary");
        QTRY_COMPARE(summary->text(), "Checks pass");
        rename(Kind::Cart, "level.p8", "sub/cave.p8");
        QVERIFY(has("sub/checks/cave/walk.input") && !has("checks"));
        QTRY_COMPARE(summary->text(), "Checks pass");
        QVERIFY(summary->isVisible());
        press(Qt::Key_Z);
        QVERIFY(has("checks/level/walk.input") && !has("sub"));
    }

    void aRenameReplacesNoOtherChecks() {
        put("checks/level/walk.input", "ticks 10\n");
        put("checks/cave/walk.input", "ticks 20\n");
        openGame();
        rename(Kind::Cart, "level.p8", "cave.p8");
        QVERIFY2(console().contains("holds others"), qPrintable(console()));
        press(Qt::Key_Z);
        QCOMPARE(get("checks/level/walk.input"), "ticks 10\n");
        QCOMPARE(get("checks/cave/walk.input"), "ticks 20\n");
    }

    void aRenamedRowStaysChosenAndKeepsItsExtension() {
        openGame();
        playToLevel();
        rename(Kind::Cart, "level.p8", "zone");
        QTRY_COMPARE(tree()->currentRow().file, "zone.p8");
        QCOMPARE(part<QDockWidget>("view.game.dock")->windowTitle(), "Game: zone.p8");
        press(Qt::Key_Z);
        QTRY_COMPARE(tree()->currentRow().file, "level.p8");
    }

    void anUndoThatTheDiskRefusesChangesNothing() {
        openGame();
        rename(Kind::Cart, "level.p8", "sub/cave.p8");
        write("game/level.p8", "another=1");
        press(Qt::Key_Z);
        QTRY_VERIFY(console().contains("a file of that name already") && !project().history().canRedo());
        QVERIFY(holds(text("main.p8"), "load('sub/cave.p8')") && !project().isModified());

        QFile::remove(path("game/level.p8"));
        press(Qt::Key_Z);
        QCOMPARE(text("main.p8"), mainCode);
        QCOMPARE(get("level.p8"), levelCode);
        QVERIFY(!has("sub"));
    }

    void undoingARenameReachesCartsThatWereOpenedSince() {
        openGame();
        unfold("main.p8");
        rename(Kind::Include, "shared.lua", "draw.lua");
        project().open(write("game/late.p8", "#include draw.lua"));
        run("edit.undo");
        QCOMPARE(text("late.p8"), "#include shared.lua");
        QVERIFY(!project().isModified());
        run("edit.redo");
        QCOMPARE(text("late.p8"), "#include draw.lua");
        QVERIFY(!project().isModified());
    }

    void filesThatOtherProgramsMakeAppear() {
        openGame();
        put("todo.txt", "");
        QTRY_VERIFY(tree()->itemOf(Kind::Folder, ""));
        clickRow(Kind::Folder, "");
        put("done.txt", "");
        QTRY_VERIFY(tree()->itemOf(Kind::File, "done.txt"));
    }

    void aDeletedCartNoLongerLoadsAndComesBackWithItsBreakpoints() {
        write("game/main.p8", "function _update60() if (btnp(5)) printh(load('level.p8'))\nend");
        openGame();
        pane().reveal({"level.p8", 0, 3, 1});
        press(Qt::Key_F9, {});
        press(Qt::Key_R);
        QTRY_VERIFY(player().progress().now > 4);
        clickRow(Kind::Cart, "level.p8");
        m_answers = {"Delete"};
        press(Qt::Key_Delete, {});
        QVERIFY2(m_asked.contains("named in main.p8"), qPrintable(m_asked));
        part<player::GamePanel>()->setFocus();
        press(Qt::Key_X, {});
        QTRY_VERIFY2(console().contains("There is no cart level.p8"), qPrintable(console()));

        run("edit.undo");
        QTRY_COMPARE(pane().breakpoints().size(), 1);
        press(Qt::Key_X, {});
        QTRY_VERIFY(player().debugStop());
        QTRY_COMPARE(pane().cursorPosition().line, 3);
    }

    void deletingAsksAndCanBeUndone() {
        openGame();
        type("level.p8", 4, " x=1");
        unfold("level.p8");
        for (const auto& [kind, file] : {std::pair(Kind::Include, "shared.lua"), std::pair(Kind::Cart, "level.p8")}) {
            clickRow(kind, file);
            m_answers = {"Delete"};
            press(Qt::Key_Delete, {});
            QVERIFY(!has(file));
        }
        QVERIFY(m_asked.contains("included by level.p8, main.p8"));
        QCOMPARE(carts(), QStringList{"main.p8"});
        QCOMPARE(editor()->toPlainText(), mainCode);
        QVERIFY(!project().isModified());
        press(Qt::Key_S);
        QVERIFY(!has("shared.lua"));
        press(Qt::Key_Z);
        press(Qt::Key_Z);
        QCOMPARE(get("level.p8"), levelCode);
        QCOMPARE(get("shared.lua"), shared);
        QVERIFY(text("level.p8").ends_with("x=1"));
        playToLevel();
    }

    void aFileThatWasNeverSavedCanBeRenamedAndDeleted() {
        write("game/main.p8", std::string(mainCode) + "\n-->8\nbats=1");
        openGame();
        unfold("main.p8");
        clickRow(Kind::Tab, "main.p8", 1);
        run("code.tabToFile");
        answer("btas.lua");
        clickRow(Kind::Include, "btas.lua");
        press(Qt::Key_F2, {});
        answer("bats.lua");
        QVERIFY(code().ends_with("#include bats.lua"));
        clickRow(Kind::Include, "bats.lua");
        m_answers = {"Delete"};
        press(Qt::Key_Delete, {});
        QVERIFY(project().bufferNamed("bats.lua")->failure());

        run("edit.undo");
        QVERIFY(!has("bats.lua"));
        press(Qt::Key_S);
        QCOMPARE(get("bats.lua"), "bats=1\n");
        QVERIFY(!has("btas.lua"));
        run("edit.redo");
        QVERIFY(!has("bats.lua"));
        run("edit.undo");
        run("edit.undo");
        QCOMPARE(get("btas.lua"), "bats=1\n");
        QVERIFY(get("main.p8").ends_with("#include btas.lua"));
    }

    void aTabMovesToAFileAndBack() {
        const std::string before = std::string(mainCode) + "\n-->8\n-- Big Bats\nbats=1\nwings=2";
        write("game/main.p8", before);
        openGame();
        unfold("main.p8");
        clickRow(Kind::Tab, "main.p8", 1);
        run("code.tabToFile");
        answer("big_bats.lua");
        QCOMPARE(editor()->toPlainText(), "bats=1\nwings=2\n");
        QVERIFY(!has("big_bats.lua"));
        press(Qt::Key_S);
        QVERIFY(get("main.p8").ends_with("-- Big Bats\n#include big_bats.lua"));
        QCOMPARE(get("big_bats.lua"), "bats=1\nwings=2\n");

        run("code.fileToTab");
        QCOMPARE(code(), before);
        QVERIFY(has("big_bats.lua"));
        press(Qt::Key_S);
        QVERIFY(!has("big_bats.lua"));
        press(Qt::Key_Z);
        press(Qt::Key_S);
        QCOMPARE(get("big_bats.lua"), "bats=1\nwings=2\n");

        // Another cart needs this one.
        pane().openFile("shared.lua");
        run("code.fileToTab");
        press(Qt::Key_S);
        QVERIFY(get("main.p8").starts_with(shared));
        QCOMPARE(get("shared.lua"), shared);
    }
};

QTEST_MAIN(ProjectTreeTest)
#include "project_tree_test.moc"

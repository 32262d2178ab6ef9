#include "asset_fixture.h"
#include "canvas/notes.h"
#include "cart/pictures/fitting.h"
#include "cart/pictures/picture_text.h"
#include "document/backup_file.h"
#include "document/versions.h"
#include "panels/meter/meter_panel.h"
#include "panels/project/project_tree.h"
#include "studio/shell/studio_folders.h"
#include "support/aseprite_writer.h"

#include <QMenu>
#include <QRadioButton>

using support::AsepriteWriter;

class AssetsTest : public AssetFixture {
    Q_OBJECT

    static constexpr const char* showsArt = "art(0x8000) function _draw() cls() memcpy(0x6000,0x8000,512) end";
    static constexpr const char* inString = "asset.art picture;small;string;;art.png";
    static constexpr const char* inMemory = "asset.art picture;none;memory;;art.png";

    void putArt(uint8_t colour, const QString& name = "art.png") const {
        put(name, cart::encodePng(cart::Bitmap(128, 8, colour)));
    }
    int colourInFile(int x, const QString& name = "art.png") const {
        return cart::bitmapOfText(cart::pictureTextOfPng(get(name), "a"))->at(x, 0);
    }
    void openArt(const char* note = inString) {
        putArt(3);
        openGame(showsArt, note);
        run("art.assets");
    }
    /// Two frames of one sprite, as a tag.
    static std::string hero(char colour, int milliseconds = 100) {
        AsepriteWriter file(8, 8, 8);
        file.palette(cart::standardColours()).layer({}).tag("walk", 0, 1).cel(0, std::string(64, colour));
        return file.frame(milliseconds).cel(0, std::string(64, 1)).bytes();
    }

private slots:
    void init() { begin(); }
    void cleanup() { end(); }

    void aCartWithoutAssetsShowsNoMoreAndAnUnsavedOneIsToldWhy() {
        run("file.new");
        run("art.sprites");
        QVERIFY(page().findChild<QTabBar*>()->count() == 4 && !part<QAction>("art.assets")->isEnabled());
        m_answers << "OK";
        run("asset.newPicture");
        QVERIFY(m_asked.contains("save it as a .p8 first"));
    }

    void aNewPictureIsPaintedShownAndSaved() {
        openGame("-- my game\nfunction _draw()\n cls()\nend");
        willName("title");
        run("asset.newPicture");
        QCOMPARE(page().board().surface(), Surface::Picture);
        QVERIFY(code().starts_with("-- my game\n#include game.assets.lua\n") && steps() == 1 && !has("title.png"));
        tap(1, 0);
        auto* uses = onAssets<QPushButton>("assetUses");
        QTimer::singleShot(100, uses, [uses] {
            QTest::keyClick(uses->menu(), Qt::Key_Down);
            QTest::keyClick(uses->menu(), Qt::Key_Return);
        });
        click(uses);
        QTRY_VERIFY(code().ends_with("title(0x8000)\nfunction _draw()\n cls()\n memcpy(0x6000,0x8000,0x2000)\nend"));
        run("game.run");
        QTRY_COMPARE(pixel(1), 7);
        run("file.save");
        QVERIFY(colourInFile(1, "title.png") == 7 && isBuiltOnDisk() && !document().isModified());

        document().history().setIndex(0);
        QTRY_VERIFY(!part<QAction>("art.assets")->isEnabled());
        QCOMPARE(code(), "-- my game\nfunction _draw()\n cls()\nend");
        document().history().setIndex(3);
        QTRY_VERIFY(!document().isModified());
    }

    void aStrokeAndItsUndoReachTheGameWhichUnpackedItLate() {
        putArt(3);
        openGame("function _draw() if (t()>.1 and not done) done=1 art(0x8000)\nmemcpy(0x6000,0x8000,64) end",
                 inString);
        run("art.assets");
        play();
        QTRY_COMPARE(pixel(5), 3);
        hold({at({5, 0})});
        QTRY_COMPARE(pixel(5), 7);
        QTest::mouseRelease(m_window->windowHandle(), Qt::LeftButton, {}, at({5, 0}));
        QTRY_VERIFY(document().project().bufferNamed("game.assets.lua")->isModified());
        run("mode.code");
        document().history().undo();
        QTRY_COMPARE(pixel(5), 3);
        QVERIFY(page().isVisible());
        QTRY_VERIFY(!document().isModified());
    }

    void eachPackingShowsItsCostAndRuns() {
        openArt();
        for (const char* name : {"Quick", "None"}) {
            click(named<QRadioButton>(name));
            run("game.run");
            QCOMPARE(cartAssets().build().include->tokens < 30, name == QByteArray("None"));
            QTRY_COMPARE(pixel(127, 7), 3);
        }
        QTRY_COMPARE(onAssets<QLabel>("assetPlace")->text(), "512 bytes in the code.");
        const QList<QLabel*> labels = page().findChildren<QLabel*>();
        QTRY_COMPARE(std::ranges::count_if(labels, [](const QLabel* label) { return label->text().startsWith("8+"); }),
                     2);
    }

    void bytesInCartMemoryAreOnlyInTheFileAndMakeWayForArt() {
        openArt(inMemory);
        const auto inFile = [this](int address) {
            return cart::load(document::nativePath(path("game.p8"))).data[address];
        };
        QVERIFY(inFile(0x2fff) == 0x33 && bytes() == cart::blankData() && !document().isModified());
        QCOMPARE(onAssets<QLabel>("assetPlace")->text(), "512 bytes at 0x2e00, in blank map.");
        play();
        cart::Data painted = bytes();
        painted[0x2fff] = 9;
        document().editData(painted, {"Pencil"});
        tap(0, 0);
        QTRY_COMPARE(pixel(0), 7);
        run("file.save");
        QVERIFY(inFile(0x2fff) == 9 && inFile(0x2fbf) == 0x33 && isBuiltOnDisk());
        run("game.restart");
        QTest::qWait(200);
        QVERIFY(pixel(0) == 7 && pixel(127, 7) == 3);

        document().editCode({{document().file(), code().size(), 0, " reload()"}}, {});
        QTRY_VERIFY(onAssets<QLabel>("assetPlace")->text().startsWith("512 bytes are in the code"));
    }

    void keepingTheGamesMapLeavesOutThePackedBytes() {
        putArt(3);
        openGame(showsArt + std::string(" mset(3,0,9) poke(0x2fff,0x33)"), inMemory);
        play();
        run("live.keepMap");
        QTRY_COMPARE(bytes()[cart::layout::map + 3], 9);
        QCOMPARE(bytes()[0x2fff], 0x33);
        QCOMPARE(bytes()[0x2ffe], 0);
    }

    void keepingLeavesOutPackedBytesThatCameWithAStroke() {
        openArt(inMemory);
        play();
        tap(0, 0);
        cartAssets().finish();
        QTRY_COMPARE(pixel(0), 7);
        run("live.keepMap");
        QTRY_VERIFY(notice().contains("the cart"));
        QVERIFY(bytes() == cart::blankData());
    }

    void keepingLeavesOutPackedBytesThatTheGameHasNotTakenYet() {
        openArt(inMemory);
        document().editCode({{document().file(), 0, 0, "while true do flip() end\n"}}, {});
        play();
        run("live.keepMap");
        QTRY_VERIFY(notice().contains("the cart"));
        QVERIFY(bytes() == cart::blankData());
    }

    void aSaveAsThatIsCancelledOrFailsLeavesTheInclude() {
        openArt();
        write("taken.p8", "x=1");
        QDir(m_folder->path()).mkdir("stuck.p8");
        run("mode.code");
        for (const char* name : {"taken", "stuck"}) {
            m_answers << name << "Cancel";
            run("file.saveAs");
            QVERIFY2(code().starts_with("#include game.assets.lua"), code().c_str());
            QVERIFY(document().history().count() == 0 && editor()->isVisible());
            QTRY_VERIFY(!document().project().isModified());
        }
        QVERIFY2(m_asked.contains("taken.p8 exists") && m_asked.contains("stuck.p8 was not saved"),
                 qPrintable(m_asked));
        run("file.save");
        QVERIFY(isBuiltOnDisk() && !has("taken.assets.lua"));
    }

    void renamingTakesTheAnimationsAlong() {
        put("hero.aseprite", hero(8));
        openGame("hero(0) spr(hero_walk()) hero_hp()", "asset.hero picture;small;string;;hero.aseprite");
        run("art.assets");
        willName("player");
        onAssets<QAction>("renameAsset")->trigger();
        QVERIFY2(code().ends_with("player(0) spr(player_walk()) hero_hp()"), code().c_str());
    }

    void renamingLeavesAFileThatAnotherCartIncludes() {
        putArt(3);
        openGameSharing("art(0)\n", "art(0x8000)", inString);
        run("art.assets");
        willName("sky");
        onAssets<QAction>("renameAsset")->trigger();
        QVERIFY(code().ends_with("sky(0x8000)"));
        QCOMPARE(*document().code("lib.lua"), "art(0)\n");
        QVERIFY2(notice().contains("other carts include"), qPrintable(notice()));
    }

    void swappingSoundsLeavesAFileThatAnotherCartIncludes() {
        openGameSharing("sfx(0)\n", "sfx(0)");
        run("mode.sound");
        run("sound.later");
        QVERIFY(code().ends_with("sfx(1)"));
        QCOMPARE(*document().code("lib.lua"), "sfx(0)\n");
        QVERIFY2(notice().contains("other carts include"), qPrintable(notice()));
    }

    void theProjectMenuStartsWithAllThatIsNew() {
        const QList<QMenu*> menus = m_window->findChildren<QMenu*>();
        QStringList ids;
        for (const QAction* action : (*std::ranges::find(menus, "&Project", &QMenu::title))->actions())
            ids << (action->isSeparator() ? "|" : action->objectName().section('.', 1));
        QCOMPARE(ids.join(' '), "newCart newInclude newPicture newTable newBank newWorld addFile | "
                                "nextCart previousCart setStart | takeStored settings");
    }

    void theSpaceMapHasDataCodeAndAssets() {
        openArt(inMemory);
        run("mode.code");
        auto* meter = part<meter::MeterPanel>();
        studio::Workspace::reveal(meter);
        meter->showView(meter::MeterPanel::View::Space);
        const auto* list = named<QTreeWidget>("What takes the cart's space", meter);
        QTRY_VERIFY(!list->findItems("Code, tab 0", Qt::MatchExactly).isEmpty());
        int total = 0;
        for (int row = 0; row < list->topLevelItemCount(); ++row)
            total += list->topLevelItem(row)->text(1).toInt();
        QCOMPARE(total, 0x8000);
        QVERIFY(list->findItems("art", Qt::MatchExactly).at(0)->text(1).toInt() > 512);
        QVERIFY(part<QLabel>("freeSpace")->text().startsWith("Free: 16640 bytes of data"));
    }

    void anotherProgramsSaveIsTakenAndMergedWithStrokes() {
        openArt();
        play();
        putArt(4);
        QTRY_COMPARE(pixel(9), 4);
        tap(0, 0);
        cart::Bitmap theirs(128, 8, 4);
        theirs.at(1, 0) = 12;
        put("art.png", cart::encodePng(theirs));
        QTRY_VERIFY(pixel(0) == 7 && pixel(1) == 12);
        run("file.save");
        QVERIFY(colourInFile(0) == 7 && colourInFile(1) == 12 && isBuiltOnDisk());
    }

    void theVersionThatWasOpenedHasThePicture() {
        openArt();
        tap(0, 0);
        const QList<document::Version> kept =
            document::Versions(studio::studioFolder() + "/history").of(document().path());
        document().openCart().take(document::BackupFile::read(kept.at(0).file).content, "Bring Back");
        QCOMPARE(page().board().draft().at({0, 0}), 3);
    }

    void unsavedStrokesSurviveACrash() {
        openArt(inMemory);
        tap(2, 0);
        m_answers << "Recover";
        launch();
        QTRY_VERIFY(document().project().bufferNamed("art.png"));
        QTRY_VERIFY(m_answers.isEmpty() && document().isModified());
        run("file.save");
        QVERIFY(colourInFile(2) == 7 && isBuiltOnDisk());
    }

    void aDamagedOrMissingSourceIsSaidAndTheLastOutputStays() {
        openArt(inMemory);
        const std::string generated = get("game.assets.lua");
        put("art.png", "not yet written");
        QTRY_VERIFY(problem().contains("not a PNG") && console().contains("art.png"));
        QFile::remove(path("art.png"));
        launch();
        m_window->open(path("game.p8"));
        run("art.assets");
        QTRY_VERIFY(problem().contains("art.png"));
        document().editCode({{document().file(), code().size(), 0, " x=1"}}, {});
        run("file.save");
        QVERIFY(get("game.assets.lua") == generated && !has("art.png"));
        run("game.run");
        QTRY_COMPARE(pixel(0), 3);
        putArt(5);
        QTRY_COMPARE(pixel(0), 5);
        QCOMPARE(problem(), "");
    }

    void generatedCodeTakesNoTypingAndAHandEditWaitsForLeave() {
        openArt();
        QVERIFY(!document().editCode({{"game.assets.lua", 0, 0, "x"}}, {}));
        QVERIFY(notice().contains("is generated"));
        const std::string edited = get("game.assets.lua") + "mine=1\n";
        put("game.assets.lua", edited);
        QTRY_VERIFY(problem().contains("edited by hand"));
        tap(0, 0);
        run("file.save");
        QVERIFY(get("game.assets.lua") == edited && colourInFile(0) == 7);
        QVERIFY(document().editCode({{"game.assets.lua", edited.size(), 0, "more=2\n"}}, {"More"}));

        click(onAssets<QPushButton>("assetRemedy"));
        QTRY_COMPARE(problem(), "");
        document().history().undo(); // of an edit that is no longer there
        run("file.save");
        QVERIFY(isBuiltOnDisk());
        QString file;
        for (const document::Version& version :
             document::Versions(studio::studioFolder() + "/history").of(document().path())) {
            if (document::BackupFile::read(version.file).content.includes["game.assets.lua"].ends_with("more=2\n"))
                file = version.file;
        }
        document().openCart().take(document::BackupFile::read(file).content, "Bring Back");
        QTRY_VERIFY(problem().contains("edited by hand"));
        QVERIFY(document().code("game.assets.lua")->ends_with("more=2\n"));
    }

    void aSourceThatWasPaintedHereIsMissedAndPutBack() {
        openArt();
        tap(0, 0);
        run("file.save");
        QFile::remove(path("art.png"));
        QTRY_VERIFY(problem().contains("art.png"));
        run("file.save");
        QVERIFY(colourInFile(0) == 7 && isBuiltOnDisk());
        QTRY_COMPARE(problem(), "");
    }

    void aRenamedSourceIsFollowedAndSaveAsTakesAllAlong() {
        openArt(inMemory);
        document().project().renameFile(document::nativePath(path("art.png")),
                                        document::nativePath(path("pictures/new.png")));
        QCOMPARE(cartAssets().list().assets.at(0).path, "pictures/new.png");
        QVERIFY(get("game.p8").find("pictures/new.png") != std::string::npos &&
                !document().openCart().buffer().isModified());
        document().history().undo();
        QVERIFY(get("game.p8").find(";art.png") != std::string::npos && has("art.png"));
        document().history().redo();
        run("file.save");
        QVERIFY(isBuiltOnDisk());
        m_answers << "copy.p8";
        run("file.saveAs");
        QVERIFY(has("copy.assets.lua") && isBuiltOnDisk("copy.p8") && isBuiltOnDisk());
        QDir(m_folder->path()).mkdir("away");
        run("art.assets");
        tap(0, 0);
        m_answers << "away/game.p8";
        run("file.saveAs");
        QVERIFY(isBuiltOnDisk("away/game.p8") && colourInFile(0, "away/pictures/new.png") == 7 &&
                colourInFile(0, "pictures/new.png") == 3);
        QTRY_VERIFY(!document().isModified());
        tap(1, 0);
        run("file.save");
        QVERIFY(isBuiltOnDisk("away/game.p8") && isBuiltOnDisk("copy.p8") &&
                colourInFile(1, "away/pictures/new.png") == 7);
    }

    void aCopiedCartGetsAnIncludeOfItsOwn() {
        openArt(inMemory);
        m_window->open(put("copy.p8", get("game.p8")));
        run("art.assets");
        QTRY_VERIFY(problem().contains("generated for another cart"));
        click(onAssets<QPushButton>("assetRemedy"));
        tap(0, 0);
        run("file.save");
        QVERIFY(code().starts_with("#include copy.assets.lua") && isBuiltOnDisk("copy.p8") && problem().isEmpty());
    }

    void aNameThatTheCodeSetsIsDoubtedAndRenamingChangesTheUses() {
        putArt(3);
        openGame("hero={} art(0)", inString);
        m_fillIn = [](QWidget* dialog) {
            QTest::keyClicks(dialog->findChild<QLineEdit*>(), "hero");
            QVERIFY(dialog->findChild<QLabel*>("nameRefusal")->text().contains("take the asset's place"));
            dialog->close();
        };
        run("asset.newPicture");
        run("art.assets");
        willName("sky");
        onAssets<QAction>("renameAsset")->trigger();
        QVERIFY(code().ends_with("hero={} sky(0)") && cartAssets().build().include->find("sky") && steps() == 1);
        QCOMPARE(onAssets<QComboBox>("assetChoice")->currentText(), "sky");
    }

    void theWindowStillFitsWhenTheConsoleOpens() {
        openArt();
        studio::Workspace::reveal(part<panels::ConsolePanel>());
        QTest::qWait(50);
        QCOMPARE_LE(m_window->minimumSizeHint().height(), 690);
    }

    void savingASharedTableBringsEveryCartUpToDate() {
        const std::string note = "asset.foes table;small;string;;foes.csv\n";
        put("foes.csv", "hp\n3\n");
        write("boss.p8", "#include boss.assets.lua\n__meta:cartwright__\nversion 1\n" + note);
        openGame("if (t()>99) load'boss.p8'", note);
        for (const char* command : {"file.save", "file.saveAll"}) {
            QVERIFY(document().editCode({{"foes.csv", 3, 0, "1"}}, {"Edit"}));
            run(command);
            QVERIFY2(isBuiltOnDisk() && !document().project().isModified(), command);
        }
        QCOMPARE(get("foes.csv"), "hp\n113\n");

        m_window.reset();
        put("foes.csv", "hp\n4\n");
        launch();
        m_window->open(path("game.p8"));
        run("file.saveAll");
        QVERIFY(isBuiltOnDisk() && !document().project().isModified());
    }

    void aTableHasTheColumnsThatAnotherCartGaveIt() {
        put("foes.csv", "look,code\n3,007\n");
        write("boss.p8", "x=1");
        openGame("if (t()>99) load'boss.p8'", "asset.foes table;small;string;code:text,look:sprite;foes.csv\n");
        const auto columns = cartAssets().list().assets.front().columns;
        document().show(document().project().open(path("boss.p8")));
        willName("foes");
        m_answers = {"foes.csv"};
        run("asset.addFile");
        QCOMPARE(cartAssets().list().assets.size(), 1U);
        QVERIFY(cartAssets().list().assets.front().columns == columns);
    }

    void theTreeLeadsToAnAssetAndMakesOneOfAFile() {
        put("hero.aseprite", hero(8));
        openArt();
        run("mode.code");
        using Kind = projecttree::TreeRow::Kind;
        auto* tree = part<projecttree::ProjectTree>();
        const auto placeOf = [tree](Kind kind, const char* file) {
            return tree->visualItemRect(tree->itemOf(kind, file)).center();
        };
        QTRY_VERIFY(tree->isVisible() && tree->itemOf(Kind::Folder, ""));
        tree->itemOf(Kind::Folder, "")->setExpanded(true);
        QTRY_VERIFY(tree->itemOf(Kind::File, "hero.aseprite"));
        emit tree->customContextMenuRequested(placeOf(Kind::File, "hero.aseprite"));
        willName("hero");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_A);
        QTRY_COMPARE(onAssets<QComboBox>("assetChoice")->currentText(), "hero");
        run("mode.code");
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, placeOf(Kind::Asset, "art.png"));
        QVERIFY(page().view().isVisible() && onAssets<QComboBox>("assetChoice")->currentText() == "art");
    }

    void eachSaveInAsepriteReachesTheGame() {
        put("hero.aseprite", hero(8));
        openGame("hero(0) function _draw() cls() spr(hero_walk(0),0,0) spr(hero_walk(.15),8,0) end",
                 "asset.hero picture;small;string;;hero.aseprite");
        run("game.run");
        QTRY_VERIFY(pixel(0) == 8 && pixel(8) == 1);
        put("hero.aseprite", hero(9));
        QTRY_COMPARE(pixel(0), 9);
        QTRY_VERIFY(document().isModified());
    }

    void aLinkLastsAndReplacesNoPaintingUnasked() {
        openGame("function _draw() cls() spr(17,0,0) end");
        run("art.sprites");
        art().sprites().openSprite(17);
        m_fillIn = [](QWidget* dialog) { QTest::keyClick(dialog, Qt::Key_Return); };
        drop(put("hero.aseprite", hero(8, 200)));
        const canvas::Animation walk = canvas::animations(document()).value(0);
        const auto* tabs = page().findChild<QTabBar*>();
        QTRY_VERIFY(tabs->count() == 5 && tabs->rect().contains(tabs->tabRect(4)));
        QVERIFY(walk.name == "hero walk" && walk.speed == 10 && walk.frames == (std::vector<uint8_t>{17, 18}) &&
                walk.holds == (std::vector<uint8_t>{1, 2}));
        run("file.save");

        m_window.reset();
        put("hero.aseprite", hero(9));
        launch();
        m_window->open(path("game.p8"));
        run("game.run");
        QTRY_COMPARE(pixel(0), 9);
        QCOMPARE(canvas::animations(document()).size(), 1);
        document().history().undo();
        QTest::qWait(300);
        QCOMPARE(pixel(0), 8);

        cart::Data painted = bytes();
        cart::setSheetPixel(painted, 8, 8, 7);
        document().editData(painted, {"Pencil"});
        put("hero.aseprite", hero(10));
        run("art.assets");
        QTRY_VERIFY(problem().contains("painted here"));
        QTRY_COMPARE(pixel(0), 7);
        click(onAssets<QPushButton>("assetRemedy"));
        QTRY_COMPARE(pixel(0), 10);
    }

    void aSoundBankIsEditedAsACartAndHeardAtOnce() {
        openGame("function _draw() cls() pset(0,0,@0x3200) end");
        willName("night");
        run("asset.newBank");
        document().editCode({{document().file(), code().size(), 0, " night()"}}, {});
        run("game.run");
        QTRY_COMPARE(pixel(0), 0);
        click(onAssets<QPushButton>("assetOpen"));
        QVERIFY(document().name() == "night.p8" && m_window->workspace().mode() == studio::Mode::Sound);
        cart::Data bank = bytes();
        bank[cart::layout::sfx] = 12;
        document().editData(bank, {"Note"});
        QTRY_COMPARE(pixel(0), 12);
        run("file.saveAll");
        QVERIFY(isBuiltOnDisk());
    }

    void aPictureIsCutIntoTilesFromTheImportDialog() {
        openGame("map()");
        run("art.sprites");
        m_fillIn = [this](QWidget* dialog) {
            m_fillIn = [](QWidget* tiles) {
                QCOMPARE(tiles->findChild<QLabel*>("tileCounts")->text().left(29), "32 × 1 cells. New sprites: 1.");
                QTest::keyClick(tiles, Qt::Key_Return);
            };
            QTest::mouseClick(named<QPushButton>("Cut into Tiles…", dialog), Qt::LeftButton);
        };
        drop(put("wide.png", cart::encodePng(cart::Bitmap(256, 8, 9))));
        QVERIFY(page().board().surface() == Surface::Map && steps() == 1);
        QCOMPARE(cells({30, 0, 3, 1}), "11.");
        QCOMPARE(cart::sheetPixel(bytes(), 8, 0), 9);
    }
};

QTEST_MAIN(AssetsTest)
#include "assets_test.moc"

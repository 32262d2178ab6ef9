#include "panels/project/project_tree.h"
#include "world_fixture.h"

#include <QPlainTextEdit>

class WorldFilesTest : public WorldFixture {
    Q_OBJECT

    static constexpr const char* file = "world/level1.tmx";

    /// As an old Tiled saves it on Windows, with what means nothing here.
    static std::string foreignMap(int width = 3) {
        std::string cells;
        for (int cell = 0; cell < width; ++cell)
            cells += cell == 0 ? "3" : ",0";
        return "<?xml version='1.0' encoding='UTF-8'?>\r\n<map version='1.2' orientation='orthogonal' width='" +
               std::to_string(width) +
               "' height='1' tilewidth='8' tileheight='8'>\r\n <!-- mine -->\r\n"
               " <tileset firstgid='1' name='a' tilewidth='8' tileheight='8' columns='16'/>\r\n"
               " <imagelayer name='sky'><image source='sky.png'/></imagelayer>\r\n"
               " <layer name='Ground'>\r\n  <data encoding='csv'>\r\n" +
               cells +
               "\r\n</data>\r\n </layer>\r\n"
               " <objectgroup><object id='1' type='Bat' x='8' y='0' width='8' height='8'/></objectgroup>\r\n</map>\r\n";
    }

    /// What the preview says goes to m_asked.
    void willImport() {
        m_fillIn = [this](QWidget* dialog) {
            m_asked = dialog->findChild<QLabel*>("importSummary")->text() +
                      dialog->findChild<QPlainTextEdit*>()->toPlainText();
            QTest::keyClick(dialog, Qt::Key_Return);
        };
    }
    void replaceIn(const QString& name, const QString& from, const QString& to) const {
        QString text = QString::fromStdString(get(name));
        QVERIFY(text.contains(from));
        put(name, text.replace(text.indexOf(from), from.size(), to).toStdString());
    }

private slots:
    void init() { begin(); }
    void cleanup() { end(); }

    void aWorldIsSavedWithItsCartAndOpensAgain() {
        openWorld();
        tap(1, 0);
        placeKind(0, {2, 2});
        QVERIFY(!has(file));
        run("file.save");
        QVERIFY(isBuiltOnDisk() && !document().isModified() && has("world/cartwright-sheet.png"));
        launch();
        m_window->open(path("game.p8"));
        QTRY_VERIFY(part<QAction>("art.world")->isEnabled());
        QCOMPARE(tiles() + entities(), ".7...player 16,16");
        QVERIFY(!document().isModified());
    }

    void aMapOfTheProjectIsUsedAsItIsAndAStrokeChangesOneNumber() {
        openGame("");
        put("wide.tmx", foreignMap(256));
        run("art.map");
        willImport();
        drop(path("wide.tmx"));
        QVERIFY2(m_asked.contains("Levels: 1. Layers: 1. Entities: 1.") && m_asked.contains("image layers"),
                 qPrintable(m_asked));
        QCOMPARE(level().width, 256);
        QCOMPARE(tiles() + entities(), "2....bat 8,0");
        run("file.save");
        QCOMPARE(get("wide.tmx"), foreignMap(256));

        backToPage();
        page().picker().pick({7, 0, 1, 1});
        tap(1, 0);
        run("file.save");
        QCOMPARE(QString::fromStdString(get("wide.tmx")),
                 QString::fromStdString(foreignMap(256)).replace("3,0", "3,8"));
        QVERIFY(isBuiltOnDisk());
    }

    void aLevelInTheProjectPanelOpensInTheWorldEditor() {
        openWorld();
        addLevel("cave");
        run("file.save");
        keys(",");
        run("mode.code");
        auto* const tree = part<projecttree::ProjectTree>();
        const auto item = [&] {
            for (QTreeWidgetItem* row : tree->findItems({}, Qt::MatchContains | Qt::MatchRecursive))
                row->setExpanded(true);
            return tree->itemOf(projecttree::TreeRow::Kind::File, "world/cave.tmx", 0);
        };
        QTRY_VERIFY(tree->isVisible() && item());
        tree->scrollToItem(item());
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualItemRect(item()).center());
        QVERIFY(!page().isVisible());
        QTest::keyClick(tree, Qt::Key_Return);
        QVERIFY(page().isVisible() && opened().entry()->name == "cave");
    }

    void fieldsFollowALevelWhoseFileIsRenamedAlsoOnDisk() {
        openWorld("printh('to '..world(1).entities[1].to)");
        addLevel("cave");
        const assets::KindField field{"to", assets::FieldType::Level};
        QVERIFY(opened().edit("Add", [&](assets::WorldEditor& editor) {
            editor.setKind({}, {"stairs", 2, 8, 8, false, {field}});
            editor.level(0).setValue(editor.level(0).addEntities({{0, "stairs", {0, 0, 8, 8}}}, editor.kinds())[0],
                                     field, "world/cave.tmx");
        }));
        run("file.save");
        willType("pit\n");
        keys("F2");
        QVERIFY(get(file).find("type=\"file\" value=\"pit.tmx\"") != std::string::npos);
        run("game.run");
        QTRY_VERIFY2(console().contains("to pit"), qPrintable(console()));
    }

    void theWorldOnDiskFollowsARenameAndItsUndoWithoutSaving() {
        openWorld();
        run("file.save");
        addLevel("cave");
        keys(",");
        const auto isListed = [&](const std::string& name) {
            return has(QString::fromStdString("world/" + name)) &&
                   get("world/world.world").find('"' + name + '"') != std::string::npos;
        };
        willType("hall\n");
        keys("F2");
        QVERIFY(isListed("hall.tmx") && !has(file));
        QVERIFY(get("world/world.world").find("cave") == std::string::npos);
        document().history().undo();
        QVERIFY(isListed("level1.tmx") && !has("world/hall.tmx"));
        document().history().redo();
        QVERIFY(isListed("hall.tmx") && !has(file));
    }

    void aConflictInCellsIsShownAsPictures() {
        openWorld();
        document().editData(cartWith(Surface::Sheet, "9", {56, 0}).data, {"Paint"});
        run("file.save");
        tap(0, 0);
        QString captions;
        m_fillIn = [&](QWidget* dialog) {
            for (const QLabel* label : dialog->findChildren<QLabel*>())
                captions += label->text();
            QTest::keyClick(dialog, Qt::Key_T, Qt::AltModifier);
            QTRY_VERIFY(QApplication::focusWidget()->property("text") == "&Merge");
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Space);
        };
        replaceIn(file, "\n0,0,0,", "\n4,0,0,");
        QTRY_COMPARE(tiles(), "3....");
        QVERIFY2(captions.contains("Cells that differ in the level: 1"), qPrintable(captions));
    }

    void whatTiledChangesMeanwhileIsMergedByCellAndReachesTheGame() {
        openWorld();
        placeKind(0, {2, 2});
        run("file.save");
        play();
        keys("B");
        tap(0, 0);
        replaceIn(file, "\n0,0,0,", "\n0,0,4,");
        replaceIn(file, " x=\"16\"", " x=\"40\"");
        QTRY_COMPARE(tiles() + entities(), "7.3..player 40,16");
        QTRY_COMPARE(pixel(2), 3);
        QTRY_COMPARE(pixel(0, 1), 5);
        run("file.save");
        QVERIFY(get(file).find("\n8,0,4,") != std::string::npos && isBuiltOnDisk());
    }

    void aDamagedLevelIsNamedAndNotWrittenOver() {
        openWorld();
        addLevel("cave");
        run("file.save");
        const std::string good = get(file);
        put(file, good.substr(0, 200));
        QTRY_VERIFY2(console().contains("level1.tmx") && console().contains("See Art › World"), qPrintable(console()));
        tap(0, 0);
        run("file.save");
        QCOMPARE(get(file), good.substr(0, 200));
        put(file, good);
        QTRY_VERIFY(cartAssets().problems().empty());
        run("file.save");
        QVERIFY(isBuiltOnDisk());
    }

    void anImportThatIsCancelledLeavesNothing() {
        openWorld();
        const int before = steps();
        m_fillIn = [](QWidget* dialog) { QTest::keyClick(dialog, Qt::Key_Escape); };
        drop(put("other.tmx", foreignMap()));
        QVERIFY(!m_fillIn && steps() == before && opened().world()->levels.size() == 1);
        m_answers << "OK";
        drop(put("a.ldtk", "{}"));
        QVERIFY2(m_asked.contains("LDtk") && steps() == before, qPrintable(m_asked));
    }
};

QTEST_MAIN(WorldFilesTest)
#include "world_files_test.moc"

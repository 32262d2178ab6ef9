#include "canvas/notes.h"
#include "code/model/named_things.h"
#include "world_fixture.h"

#include <QMenuBar>
#include <QToolButton>

class WorldEditorTest : public WorldFixture {
    Q_OBJECT

    /// Rows count from the entities'. The eye is in column 2, and the padlock in 3.
    void clickLayer(int row, int column = 0) const {
        const auto* const list = named<QTreeWidget>("Layers");
        sweep({inWindow(list->viewport(), list->visualRect(list->model()->index(row, column)).center())});
        QTest::qWait(QApplication::doubleClickInterval() / 100);
    }
    bool hasWorldMenu() const {
        return std::ranges::any_of(m_window->menuBar()->actions(),
                                   [](const QAction* menu) { return menu->isVisible() && menu->text() == "&World"; });
    }
    /// Each field is its name, the first letters of its type, and its default.
    void addKind(const QString& name, const QStringList& fields) {
        m_fillIn = [=, this](QWidget* dialog) {
            type(name);
            for (const QString& field : fields) {
                QTest::mouseClick(named<QPushButton>("Add a field", dialog), Qt::LeftButton);
                QCoreApplication::processEvents();
                type(field);
            }
            QTest::keyClick(dialog, Qt::Key_Return);
        };
        run("level.newKind");
        backToPage();
    }
    QString valueOf(int entity, const std::string& field) const {
        const assets::FieldValues& values = level().entities.at(entity).values;
        return values.contains(field) ? values.at(field).value.c_str() : "default";
    }

private slots:
    void init() { begin(); }
    void cleanup() { end(); }

    void aWorldAddsItsTabAndMenuOnlyWhileItIsThere() {
        openGame("");
        run("art.map");
        QVERIFY(!hasWorldMenu() && !part<QAction>("level.newLevel")->isEnabled());
        keys("Alt+Right");
        QCOMPARE(page().board().surface(), Surface::Label);
        willName("world");
        run("asset.newWorld");
        QVERIFY(hasWorldMenu() && steps() == 1 && !has("world"));
        QCOMPARE(page().findChild<QTabBar*>()->tabText(page().findChild<QTabBar*>()->currentIndex()), "World");
        document().history().undo();
        QTRY_VERIFY(!hasWorldMenu());
        QCOMPARE(page().findChild<QTabBar*>()->count(), 4);
    }

    void oneClickMakesABlankCartShowItsLevel() {
        openWorld("");
        sweep({at({0, 0})});
        document().editData(cartWith(Surface::Sheet, "9", {56, 0}).data, {"Paint"});
        auto* use = named<QPushButton>("Use it in the code");
        QTRY_VERIFY(use->isVisible());
        click(use);
        QVERIFY(code().find("level=world(1)\nfunction _draw()\n cls()\n world_draw()") != std::string::npos);
        run("game.run");
        QTRY_COMPARE(pixel(0), 9);
    }

    void aGameThatDrawsItsMapOnlyEntersALevel() {
        openWorld("function _draw()\n map()\nend");
        QTRY_VERIFY(document().isAnalysed());
        run("level.use");
        QVERIFY(code().ends_with("level=world(1)\nfunction _draw()\n map()\nend"));
    }

    void theToolsOfTheMapWorkOnTheChosenLayer() {
        openWorld();
        drag({{0, 0}, {3, 0}});
        willType("front\n");
        run("level.newLayer");
        backToPage();
        page().picker().pick({9, 0, 1, 1});
        keys("G");
        tap(5, 5);
        keys("E");
        tap(1, 0);
        QCOMPARE(tiles() + ' ' + tiles("front"), "7777. 9.999");
        QCOMPARE(opened().gameLayers().main, "ground");
        keys("PgDown");
        drag({{0, 0}, {1, 0}}, Qt::ShiftModifier);
        keys("Del Esc");
        QCOMPARE(tiles(), "..77.");

        run("mode.code");
        document().history().setIndex(1);
        QCOMPARE(tiles() + tiles("front"), ".....");
        QVERIFY(page().isVisible());
    }

    void aRefusedChangeOfLayersIsSaidAndIsNoStep() {
        openWorld();
        tap(0, 0);
        addLevel("cave");
        run("file.save");
        opened().openLevel(0);
        put(QString::fromStdString(opened().world()->levels[1].path), "<map");
        QTRY_VERIFY(!opened().world()->levels[1].level);
        const int before = steps();
        run("level.deleteLayer");
        QVERIFY2(notice().contains("cave.tmx"), qPrintable(notice()));
        willType("floor\n");
        run("level.renameLayer");
        QVERIFY(tiles() == "7...." && steps() == before && document().history().count() == before);
    }

    void aLockedOrHiddenLayerTakesNoStroke() {
        openWorld();
        for (const int column : {2, 3}) {
            clickLayer(1, column);
            tap(0, 0);
            QVERIFY2(notice().contains(column == 2 ? "hidden" : "locked"), qPrintable(notice()));
            keys("Ctrl+Z");
        }
        QCOMPARE(tiles(), ".....");
        tap(0, 0);
        QCOMPARE(tiles(), "7....");
    }

    void entitiesArePlacedDraggedCopiedAndRemoved() {
        openWorld();
        placeKind(0, {1, 1});
        const int before = steps();
        drag({{1, 1}, {2, 1}, {3, 2}});
        QCOMPARE(steps(), before + 1);
        drag({{3, 2}, {6, 2}}, Qt::ControlModifier);
        keys("Down");
        QCOMPARE(entities(), "player 24,16; player 48,24");
        keys("Ctrl+A Ctrl+C");
        addLevel("cave");
        QTest::mouseMove(m_window->windowHandle(), at({0, 0}));
        keys("Ctrl+V");
        QCOMPARE(entities(), "player 0,0; player 24,8");
        keys("Del");
        QCOMPARE(entities(), "");
    }

    void fieldsHaveDefaultsAndAreSetInTheInspectorOrTheLevel() {
        openWorld("level=world(1) local d=level.entities[2]\n"
                  "printh(d.hp..' '..d.says..' '..d.pal.kind..' '..d.way[2].y..' '..level.entities[3].hp)");
        placeKind(0, {1, 1});
        addKind("door", {"hp\t\t3", "says\tte\thi", "pal\ten", "way\tpa"});
        placeKind(1, {4, 4});
        click(named<QToolButton>("Set pal in the level"));
        tap(1, 1);
        click(named<QToolButton>("Set way in the level"));
        tap(6, 4);
        tap(6, 7);
        keys("Esc");
        const int before = steps();
        named<QDoubleSpinBox>("hp")->setFocus();
        keys("Ctrl+A");
        type("12.5\n");
        QCOMPARE(steps(), before + 1);
        QCOMPARE(valueOf(1, "hp") + valueOf(1, "says"), "12.5default");
        placeKind(1, {9, 9});
        run("game.run");
        QTRY_VERIFY2(console().contains("12.5 hi player 56 3"), qPrintable(console()));
    }

    void levelsAreMovedInTheWorldViewAndKnowTheirNeighbours() {
        openWorld("l=world'cave' printh(l.number..' '..l.width..' '..l.up..' '..l.y..' '..tostr(l.left))");
        addLevel("cave\t20");
        keys("Shift+W");
        QVERIFY(worldView().isVisible());
        QTRY_VERIFY(!named<QTreeWidget>("Levels, and what each costs")->topLevelItem(1)->text(2).isEmpty());
        sweep({inWorldView({140, 20}), inWorldView({100, 100}), inWorldView({13, 147})});
        run("game.run");
        QTRY_VERIFY2(console().contains("2 20 1 16 [nil]"), qPrintable(console()));
    }

    void aLevelIsRenamedAndResizedInOneStep() {
        openWorld();
        tap(0, 0);
        run("file.save");
        const int before = steps();
        willType("hall\t18\t16\tt\n");
        keys("F2");
        QCOMPARE(tiles(), "..7..");
        run("file.save");
        QVERIFY(has("world/hall.tmx") && !has("world/level1.tmx") && isBuiltOnDisk() && steps() == before + 1);
        document().history().undo();
        QTRY_COMPARE(opened().entry()->name, "level1");
        QCOMPARE(tiles(), "7....");
    }

    void shrinkingALevelSaysWhatItCutsOff() {
        openWorld();
        drag({{8, 0}, {12, 0}});
        placeKind(0, {12, 3});
        willType("\t10\n");
        keys("F2");
        QVERIFY2(notice().contains("cut off: 3") && notice().contains("outside: 1"), qPrintable(notice()));
    }

    void theGamesFrameIsOnlyOnItsOwnLevel() {
        openWorld();
        addLevel("cave");
        keys(",");
        play();
        run("game.pause");
        const auto hasFrame = [&] {
            const QImage seen = page().view().grab().toImage();
            const QRect level = page().view().place(QRect(0, 0, 16, 16)).toAlignedRect();
            for (int y = level.top() - 2; y < level.top() + 3; ++y) {
                if (seen.pixelColor(level.center().x(), y) == common::Theme::of(common::Theme::Kind::Dark).success)
                    return true;
            }
            return false;
        };
        QTRY_VERIFY(hasFrame());
        keys(".");
        QVERIFY(!hasFrame());
        keys(",");
        QVERIFY(hasFrame());
    }

    void aLevelThatIsTooLargeSaysByHowMuch() {
        openWorld();
        QString remark;
        m_fillIn = [&](QWidget* dialog) {
            type("huge\t256\t130");
            remark = dialog->findChild<QLabel*>("levelRemark")->text();
            QTest::keyClick(dialog, Qt::Key_Escape);
        };
        keys("Shift+N");
        QVERIFY2(remark.contains("512"), qPrintable(remark));
    }

    void levelsAndKindsFollowSpritesThatMoveAndCountAsTheirUses() {
        openWorld("");
        document().editData(cartWith(Surface::Sheet, "9", {56, 0}, cartWith(Surface::Sheet, "8", {8, 0})).data,
                            {"Paint"});
        tap(1, 0);
        run("art.sprites");
        art().sprites().openSprite(7);
        const auto* const uses = named<QListWidget>("Uses");
        QTRY_VERIFY(uses->count() == 1 && uses->item(0)->text() == "Level: level1");
        const int before = steps();
        sweep({onSheet(7), onSheet(1)}, Qt::ControlModifier);
        QTRY_COMPARE(tiles(), ".1...");
        QVERIFY(opened().world()->player()->sprite == 7 && steps() == before + 1);
        keys("Ctrl+Z");
        QVERIFY(tiles() == ".7..." && opened().world()->player()->sprite == 1);
        QVERIFY(page().isVisible() && page().board().surface() == Surface::Sheet);
    }

    void theRoomsOfTheMapBecomeLevelsInOneStep() {
        cart::save(cartWith(Surface::Map, "12345 6789a"), document::nativePath(path("game.p8")));
        m_window->open(path("game.p8"));
        run("art.map");
        for (const auto& [name, left] : {std::pair("west", 0), {"east", 3}}) {
            drag({{left, 0}, {left + 1, 1}}, Qt::ShiftModifier);
            willType(QString(name) + '\n');
            keys("F2");
            backToPage();
            keys("Esc");
        }
        QCOMPARE(code::namedThings(document(), {}).back().code.statement, "map(3,0,0,0,2,2)");
        willName("world");
        run("map.makeWorld");
        QCOMPARE(steps(), 3);
        keys(".");
        QCOMPARE(opened().entry()->name, "east");
        QCOMPARE(tiles("ground", 2, 2), "45 9a");
        QCOMPARE(bytes()[cart::mapAddress(3, 0)], 4);
    }

    void editsShowInTheRunningLevelAndLeaveWhatPlayDid() {
        openWorld(std::string(showsLevel) +
                  " function _init() t0=1 end function _update() if (t()>.1) mset(4,0,3)\nend");
        placeKind(0, {2, 5});
        play();
        QTRY_COMPARE(pixel(0, 1), 2);
        drag({{2, 5}, {6, 5}});
        QTRY_COMPARE(pixel(0, 1), 6);
        keys("B");
        hold({at({1, 0})});
        QTRY_COMPARE(pixel(1), 7);
        QTest::mouseRelease(m_window->windowHandle(), Qt::LeftButton, {}, at({1, 0}));
        keys("Ctrl+Z");
        QTRY_COMPARE(pixel(1), 0);
        QCOMPARE(pixel(4), 3);
    }

    void playStartsAtThePointerAndLeavesAPath() {
        openWorld();
        addLevel("cave");
        QTest::mouseMove(m_window->windowHandle(), at({5, 3}));
        keys("P");
        QTRY_COMPARE(pixel(1, 1), 2);
        QCOMPARE(pixel(0, 1), 5);
        const world::Trails& trails = art().levels().trails();
        QTest::keyPress(m_window->windowHandle(), Qt::Key_Right);
        QTRY_VERIFY(trails.countsIn("world", "cave").first > 2);
        QTest::keyRelease(m_window->windowHandle(), Qt::Key_Right);
        run("game.restart");
        QTRY_COMPARE(pixel(0, 1), 5);
        run("game.run");
        QTRY_COMPARE(pixel(1, 1), 1);
        run("game.stop");
        QVERIFY(trails.countsIn("world", "cave").first > 2);
    }

    void thePlaytestLeavesItsPath() {
        openWorld();
        placeKind(0, {0, 0});
        run("playtest.start");
        QTRY_VERIFY(art().levels().trails().countsIn("world", "level1").second > 5);
        run("playtest.start");
    }
};

QTEST_MAIN(WorldEditorTest)
#include "world_editor_test.moc"

#include "asset_fixture.h"
#include "canvas/colour_grid.h"
#include "cart/model/p8scii.h"
#include "sprite/uses_panel.h"
#include "studio/sound/sound_pane.h"
#include "table/table_editor.h"

#include <QClipboard>
#include <QHeaderView>
#include <QMenu>
#include <QToolBar>

class TableGridTest : public AssetFixture {
    Q_OBJECT

    static constexpr const char* foes = "My foes;;\r\n\"name\";hp;look\r\n\"bat\";3;1\r\nrat;0,5;2\r\n";

    table::GridView& grid() const {
        const QList<table::GridView*> all = m_window->findChildren<table::GridView*>();
        return **std::ranges::find_if(all, &QWidget::isVisible);
    }
    void clickCell(int row, int column) const {
        QTest::mouseClick(grid().viewport(), Qt::LeftButton, {},
                          grid().visualRect(grid().model()->index(row, column)).center());
        grid().setFocus();
    }
    /// A tab moves on, and a line break ends it.
    static void typeIn(const QString& text) {
        for (const QChar letter : text) {
            QWidget* const focus = QApplication::focusWidget();
            if (letter == '\n' || letter == '\t')
                QTest::keyClick(focus, letter == '\n' ? Qt::Key_Return : Qt::Key_Tab);
            else
                QTest::keyClick(focus, letter.toLatin1());
            QCoreApplication::processEvents();
        }
    }
    void command(const char* name) const { grid().parentWidget()->findChild<QAction*>(name)->trigger(); }
    QString refusal() const {
        const auto* const label = grid().parentWidget()->findChild<QLabel*>("refusal");
        return label->isVisible() ? label->text() : QString();
    }
    std::string csv() const { return document().project().bufferNamed("foes.csv")->code(); }
    void openFoes() {
        put("foes.csv", foes);
        openGame("function _draw() cls() pset(0,0,foes[1].hp) pset(1,0,#foes) end",
                 "asset.foes table;small;string;hp:number;foes.csv");
        run("art.assets");
    }
    void openTypedFoes() {
        put("foes.csv", "name,look,cry,hp\n\"bat\",1,0,1\nrat,5,1,0\nowl,,-1,5\n");
        openGame("", "asset.foes table;small;string;cry:sound,hp:number,look:sprite;foes.csv");
        QVERIFY(cartAssets().list().find("foes")->columns.at("cry") == project::ColumnType::Sound);
        document().editData(cartWith(Surface::Sheet, "8.......9", {8, 0}).data, {"Paint"});
    }
    void chooseInEditMenu(const QString& text) const {
        const QList<QMenu*> menus = m_window->findChildren<QMenu*>();
        for (QAction* action : (*std::ranges::find(menus, "&Edit", &QMenu::title))->actions()) {
            if (action->text().remove('&').startsWith(text))
                action->trigger();
        }
        QCoreApplication::processEvents();
    }

private slots:
    void init() { begin(); }
    void cleanup() { end(); }

    void aNewTableIsTypedIn() {
        openGame("");
        willName("goods");
        run("asset.newTable");
        typeIn("=key, \"old\"\t12\nmap\t3\nlamp");
        keys("Ctrl+S");
        QCOMPARE(get("goods.csv"), "name,value\n\"'=key, \"\"old\"\"\",12\nmap,3\nlamp,\n");
        QVERIFY(isBuiltOnDisk() &&
                get("game.assets.lua").find("{name=\"=key, \\\"old\\\"\",value=12}") != std::string::npos);
    }

    void aColumnWithAJapaneseNameKeepsItsType() {
        openGame("");
        run("art.sprites");
        willName("foes");
        drop(put("foes.csv", "なまえ,hp\nbat,1\n"));
        QTRY_VERIFY(cartAssets().list().find("foes"));
        const std::map<std::string, project::ColumnType> types{{cart::toP8scii("なまえ"), project::ColumnType::Text},
                                                               {"hp", project::ColumnType::Number}};
        QVERIFY(cartAssets().list().find("foes")->columns == types);
    }

    void aChangedCellReachesTheGameAndChangesNothingElseInTheFile() {
        openFoes();
        play();
        QCOMPARE(pixel(0), 3);
        clickCell(0, 1);
        typeIn("9\n");
        QTRY_COMPARE(pixel(0), 9);
        QCOMPARE(grid().currentIndex().row(), 1);
        run("file.save");
        QCOMPARE(get("foes.csv"), QByteArray(foes).replace(";3;", ";9;").toStdString());
        run("mode.code");
        document().history().undo();
        QTRY_COMPARE(pixel(0), 3);
        QCOMPARE(grid().model()->index(0, 1).data(), "3");
    }

    void aSpreadsheetsSaveAppears() {
        openFoes();
        play();
        put("foes.csv", "name,hp\na,5\nb,1\nc,2\n");
        QTRY_VERIFY(pixel(0) == 5 && pixel(1) == 3);
        QCOMPARE(grid().model()->columnCount(), 2);
        put("foes.csv", "name,hp\na,five\n");
        QTRY_VERIFY(problem().contains("foes.csv:2: in the column 'hp'"));
        QCOMPARE(pixel(0), 5);
        clickCell(0, 1);
        typeIn("6\n");
        QTRY_VERIFY(pixel(0) == 6 && problem().isEmpty());
    }

    void whatIsBeingTypedOutlastsAnotherSaveAndIsAskedAboutOnClosing() {
        openFoes();
        clickCell(0, 0);
        typeIn("drag");
        put("foes.csv", foes + std::string("owl;1;1\r\n"));
        QTRY_COMPARE(grid().model()->rowCount(), 4);
        typeIn("on");
        m_answers << "Cancel";
        QVERIFY(!m_window->close() && csv().find("dragon;3") != std::string::npos);
    }

    void aColumnOfNumbersRefusesText() {
        openFoes();
        clickCell(0, 1);
        typeIn("many\n");
        QVERIFY(refusal().contains("\"many\" is no number") && steps() == 0);
        choose("The column's type", 1);
        clickCell(0, 1);
        typeIn("many\n");
        QVERIFY(refusal().isEmpty() && csv().find(";many;") != std::string::npos);
    }

    void coloursAndSpritesArePicturedAndPicked() {
        openFoes();
        clickCell(0, 2);
        choose("The column's type", 3);
        QCOMPARE(grid().model()->index(1, 2).data(Qt::DecorationRole).value<QIcon>().pixmap(24).toImage().pixel(0, 0),
                 0xff7e2553);
        clickCell(0, 2);
        typeIn("\n");
        auto* colours = QApplication::activePopupWidget()->findChild<canvas::ColourGrid*>();
        QTest::mouseClick(colours, Qt::LeftButton, {}, colours->place(17).center());
        QVERIFY(csv().find("3;129\n") != std::string::npos);
        choose("The column's type", 2);
        clickCell(1, 2);
        typeIn("\n");
        auto* sprites = QApplication::activePopupWidget()->findChild<canvas::SheetPicker*>();
        QTest::mouseClick(sprites->viewport(), Qt::LeftButton, {}, sprites->place({3, 1, 1, 1}).center().toPoint());
        QVERIFY(csv().ends_with("0,5;19\n"));
        clickCell(1, 2);
        typeIn("\n");
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down, Qt::Key_Return})
            QTest::keyClick(QApplication::activePopupWidget(), key);
        QVERIFY(csv().ends_with("0,5;36\n"));
        QCOMPARE(cartAssets().list().assets.at(0).columns.at("look"), project::ColumnType::Sprite);
    }

    void rowsColumnsAndTheClipboard() {
        openFoes();
        clickCell(1, 0);
        command("up");
        command("copyRows");
        QVERIFY(csv().ends_with("rat;0,5;2\nrat;0,5;2\n\"bat\";3;1\n"));
        command("deleteRows");
        m_answers << "Top Speed";
        command("addColumn");
        clickCell(0, 3);
        command("deleteColumn");
        clickCell(1, 0);
        QGuiApplication::clipboard()->setText("owl\t4\r\n\"two\nlines\"\t5\r\n");
        keys("Ctrl+V");
        QVERIFY2(csv().ends_with("\"name\";Top Speed;hp\nrat;;0,5\nowl;4;3\n\"two\nlines\";5;\n"), csv().c_str());
        QCOMPARE(grid().model()->headerData(1, Qt::Horizontal), "top_speed");
        keys("Shift+Right Ctrl+X");
        QCOMPARE(QGuiApplication::clipboard()->text(), "owl\t4");
        QVERIFY(csv().find("\n;;3\n") != std::string::npos);
    }

    void theEditMenuWorksOnCells() {
        openFoes();
        clickCell(0, 0);
        QGuiApplication::clipboard()->setText("nothing");
        chooseInEditMenu("Copy");
        QCOMPARE(QGuiApplication::clipboard()->text(), "bat");
        clickCell(1, 0);
        chooseInEditMenu("Paste");
        clickCell(0, 1);
        chooseInEditMenu("Cut");
        QVERIFY2(csv().ends_with("\"bat\";;1\nbat;0,5;2\n"), csv().c_str());
        chooseInEditMenu("Select All");
        QCOMPARE(grid().selectionModel()->selectedIndexes().size(), 9);
    }

    void whatIsBeingTypedIsSavedByTheToolBar() {
        openFoes();
        clickCell(0, 0);
        typeIn("drag");
        const QWidget* const field = QApplication::focusWidget();
        sweep({inWindow(field, QPoint(field->width() - 4, 8))});
        typeIn("on");
        click(part<QToolBar>()->widgetForAction(part<QAction>("file.save")));
        QVERIFY2(get("foes.csv").find("dragon;3") != std::string::npos, get("foes.csv").c_str());
    }

    void columnsFitWhatIsTypedUnlessTheyWereDragged() {
        openFoes();
        const int narrow = grid().columnWidth(0);
        clickCell(0, 0);
        typeIn("a very long name for a bat\n");
        QTRY_VERIFY(grid().columnWidth(0) > narrow);
        const int wide = grid().columnWidth(0);

        const int dragged = grid().columnWidth(1) + 50;
        const QPoint edge = inWindow(grid().horizontalHeader(), QPoint(grid().columnViewportPosition(2) - 1, 8));
        sweep({edge, edge + QPoint(50, 0)});
        QCOMPARE(grid().columnWidth(1), dragged);
        clickCell(0, 0);
        m_answers << "kind";
        command("addColumn");
        QTRY_COMPARE(grid().columnWidth(2), dragged);
        QVERIFY(grid().columnWidth(0) == wide && grid().columnWidth(1) == narrow);
    }

    void aPromptHasRoomForItsTitle() {
        openFoes();
        int spare = 0;
        m_fillIn = [&spare](QWidget* dialog) {
            spare = dialog->width() - dialog->fontMetrics().horizontalAdvance(dialog->windowTitle());
            dialog->close();
        };
        command("renameColumn");
        QCOMPARE_GE(spare, 200); // for the title bar's buttons
    }

    void aColumnOfSpritesFollowsAMove() {
        openTypedFoes();
        const std::string before = csv();
        run("art.sprites");
        sweep({onSheet(1), onSheet(5)}, Qt::ControlModifier);
        QTRY_COMPARE(steps(), 2);
        QCOMPARE(csv(), "name,look,cry,hp\n\"bat\",5,0,1\nrat,1,1,0\nowl,,-1,5\n");
        QVERIFY2(notice().contains("tables: 2"), qPrintable(notice()));
        keys("Ctrl+Z");
        QVERIFY(csv() == before && art().sprites().isVisible());
    }

    void aColumnOfSoundsFollowsASwap() {
        openTypedFoes();
        const std::string before = csv();
        run("mode.sound");
        document().setNote("sfx.0", "squeak", "Name");
        run("sound.later");
        QCOMPARE(csv(), "name,look,cry,hp\n\"bat\",1,1,1\nrat,5,0,0\nowl,,-1,5\n");
        QCOMPARE(steps(), 3);
        keys("Ctrl+Z");
        QVERIFY(csv() == before && part<studio::SoundPane>()->isVisible());
    }

    void aTableThatAnotherCartHasKeepsItsNumbers() {
        write("other.p8",
              "#include other.assets.lua\n__meta:cartwright__\nversion 1\nasset.foes table;small;string;;foes.csv");
        openTypedFoes();
        document().project().open(path("other.p8")).assets().finish();
        const std::string before = csv();
        run("mode.sound");
        run("sound.later");
        QCOMPARE(csv(), before);
        QVERIFY2(notice().contains("other carts"), qPrintable(notice()));
    }

    void aSpriteInATableIsInUse() {
        using Badge = canvas::SheetPicker::Badge;
        openTypedFoes();
        run("art.sprites");
        art().sprites().openSprite(1);
        keys("Ctrl+U");
        const std::vector<Badge>& badges = part<sprite::UsesPanel>()->badges();
        QTRY_VERIFY(!badges.empty() && badges[2] == Badge::Unused);
        QVERIFY(badges[1] == Badge::None);
        const auto* const uses = named<QListWidget>("Uses");
        QCOMPARE(uses->item(1)->text(), "Table: foes");
        clickRow(uses, 1);
        QTRY_VERIFY(art().assets().isVisible());
    }

    void aBlankSoundInATableIsNotFree() {
        openTypedFoes();
        const audio::Slots free = part<studio::SoundPane>()->context().model.freeSlots();
        QVERIFY(!free[0] && !free[1] && free[5]);
    }

    void aStringOfNamesAndValuesBecomesATable() {
        openGame("foes=parse('id;1;name;bat|id;2;name;+1;boss;1')");
        part<code::CodePane>()->reveal({document().file(), 0, 1, 15});
        run("code.editAsTable");
        QTRY_VERIFY(qobject_cast<QDialog*>(QApplication::activeWindow()));
        willName("foes");
        QTest::keyClick(QApplication::activeWindow()->windowHandle(), Qt::Key_T, Qt::AltModifier);
        QTRY_VERIFY(cartAssets().list().find("foes"));
        QCOMPARE(csv(), "id,name,boss\n1,bat,\n2,+1,1\n");
        QVERIFY(cartAssets().build().include->code.find("{id=1,name=\"bat\"}") != std::string::npos);
    }

    void aSplitStringIsEditedInPlace() {
        openGame("rows=split('\\065,3|b,4','|')\nfunction _draw() cls(split(rows[2])[2]) end");
        run("game.run");
        QTRY_COMPARE(pixel(0), 4);
        part<code::CodePane>()->reveal({document().file(), 0, 1, 15});
        run("code.pick");
        QTRY_VERIFY(qobject_cast<QDialog*>(QApplication::activeWindow()));
        clickCell(1, 1);
        typeIn("12\n");
        QTRY_COMPARE(pixel(0), 12);
        clickCell(1, 0);
        typeIn("x|y\n");
        QVERIFY(refusal().contains("divides"));
        clickCell(2, 0);
        typeIn("it's\t5\n");
        QVERIFY2(code().starts_with("rows=split('\\065,3|b,12|it\\'s,5','|')"), code().c_str());
        QTest::keyClick(QApplication::activeWindow()->windowHandle(), Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(code().find("it\\'s'") != std::string::npos && grid().model()->index(2, 1).data() == "");
        const QPointer<QWidget> dialog = grid().window();
        document().editCode({{document().file(), 0, 0, "x=1 "}}, {});
        QTRY_VERIFY(!dialog);
    }
};

QTEST_MAIN(TableGridTest)
#include "table_grid_test.moc"

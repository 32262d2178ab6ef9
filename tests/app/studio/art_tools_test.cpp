#include "art_fixture.h"

#include <QLabel>

/// What the sprite and map editors share. Every test runs in both.
class ArtToolsTest : public ArtFixture {
    Q_OBJECT

    Surface m_surface = Surface::Sheet;

    void startWith(const QString& rows) { start(m_surface, cartWith(m_surface, rows)); }

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("isMap");
        QTest::newRow("sprites") << false;
        QTest::newRow("map") << true;
    }
    void initTestCase() { begin(); }
    void cleanupTestCase() { end(); }
    void init() {
        QFETCH_GLOBAL(bool, isMap);
        m_surface = isMap ? Surface::Map : Surface::Sheet;
        start(m_surface);
    }

    void theLassoSelectsWhatItGoesRound() {
        startWith("11111 11111 11111 11111");
        keys("Shift+S");
        drag({{0, 0}, {3, 0}, {0, 3}});
        drag({{4, 3}}, Qt::ShiftModifier);
        drag({{0, 0}}, Qt::AltModifier);
        keys("Del");
        QCOMPARE(cells({0, 0, 5, 4}), "1...1 ...11 ..111 .111.");
    }

    void theWandSelectsWhatIsAlikeAndPaintStaysInside() {
        startWith("11.1. 1221. ..11.");
        keys("J");
        tap(0, 0);
        keys("L");
        drag({{0, 1}, {4, 1}});
        QCOMPARE(cells(), "11.1. 7221. ..11.");
        keys("Return J");
        tap(3, 0, Qt::ControlModifier);
        keys("F");
        QCOMPARE(cells(), "1.11. 122.. 11...");
    }

    void aMovedSelectionLetsWhatIsBeneathShowThrough() {
        startWith("1..22 .1.22 .....");
        keys("S");
        drag({{0, 0}, {1, 1}});
        drag({{0, 0}, {3, 0}});
        QCOMPARE(cells(), "...12 ...21 .....");
        keys("Down");
        QCOMPARE(cells(), "...22 ...12 ....1");
        drag({{3, 1}, {3, 0}}, Qt::AltModifier);
        QCOMPARE(cells(), "...1. ....1 .....");
    }

    void tools_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QList<QPoint>>("way");
        QTest::addColumn<Modifiers>("held");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* name, const char* before, const char* key, const QList<QPoint>& way,
                            Modifiers held,
                            const char* after) { QTest::newRow(name) << before << key << way << held << after; };
        const char* walled = "..1.. ..1.. 111..";
        row("a fast pencil leaves no gaps", "", "B", {{0, 0}, {4, 0}, {2, 2}}, {}, "77777 ...7. ..7..");
        row("eraser", "11111 11111", "E", {{1, 0}, {3, 0}}, {}, "1...1 11111 .....");
        row("line", "", "L", {{0, 0}, {4, 2}, {3, 1}}, {}, "77... ..77. .....");
        row("snapped line", "", "L", {{0, 0}, {7, 1}}, Qt::ShiftModifier, "77777 ..... .....");
        row("rectangle", "", "U", {{3, 2}, {0, 0}}, {}, "7777. 7..7. 7777.");
        row("filled rectangle", "", "U", {{0, 0}, {3, 2}}, Qt::ControlModifier, "7777. 7777. 7777.");
        row("filled by option", "", "Shift+U U", {{0, 0}, {3, 2}}, {}, "7777. 7777. 7777.");
        row("square", "", "U", {{0, 0}, {2, 1}}, Qt::ShiftModifier, "777.. 7.7.. 777..");
        row("oval", "", "O", {{0, 0}, {4, 2}}, {}, ".777. 7...7 .777.");
        row("filled oval", "", "O", {{0, 0}, {4, 2}}, Qt::ControlModifier, ".777. 77777 .777.");
        row("fill", walled, "G", {{0, 0}}, {}, "771.. 771.. 111..");
        row("replace", walled, "Shift+G", {{0, 0}}, {}, "77177 77177 11177");
        row("replace with Ctrl", "1.1.2", "B", {{0, 0}}, Qt::ControlModifier, "7.7.2 ..... .....");
    }
    void tools() {
        QFETCH(QString, before);
        QFETCH(QString, key);
        QFETCH(QList<QPoint>, way);
        QFETCH(Modifiers, held);
        startWith(before);
        const cart::Data untouched = bytes();
        keys(key);

        hold({at(way.first()), at(way.last())}, held);
        QVERIFY(bytes() != untouched);
        keys("Esc");
        QTest::mouseRelease(m_window->windowHandle(), Qt::LeftButton, held, at({1, 1}));
        QVERIFY(bytes() == untouched);
        QVERIFY(!document().isModified());

        drag(way, held);
        QTEST(cells(), "after");
        QCOMPARE(steps(), 1);
        keys("Ctrl+Z");
        QVERIFY(bytes() == untouched);
    }

    void thePickerTakesACellOrABlock() {
        startWith("12");
        drag({{1, 0}}, {}, Qt::RightButton);
        tap(0, 1);
        keys("I");
        drag({{0, 0}, {1, 0}});
        keys("B");
        tap(3, 2);
        QCOMPARE(cells(), "12... 2.... ...12");
        QCOMPARE(steps(), 2);
    }

    void commands_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("after");
        QTest::newRow("flip across") << "F" << "219.. .3... .....";
        QTest::newRow("flip down") << "V" << "3.9.. 12... .....";
        QTest::newRow("rotate") << "R" << "319.. .2... .....";
        QTest::newRow("wrap") << "Shift+Left" << "219.. .3... .....";
        QTest::newRow("move uncovers what it passed") << "Right Right Right Down" << "..9.. ...12 ...3.";
        QTest::newRow("clear") << "Del" << "..9.. ..... .....";
        QTest::newRow("copy") << "Ctrl+C Ctrl+V Down" << "129.. 12... 3....";
        QTest::newRow("cut") << "Ctrl+X Ctrl+V Down" << "..9.. 12... 3....";
        QTest::newRow("all") << "Return Ctrl+A Backspace" << "..... ..... .....";
    }
    void commands() {
        QFETCH(QString, typed);
        startWith("129 3");
        keys("S");
        drag({{0, 0}, {1, 1}});
        keys(typed);
        QTEST(cells(), "after");
    }

    void aSelectionIsDraggedAndLimitsPainting() {
        startWith("12");
        drag({{0, 0}, {1, 0}}, Qt::ShiftModifier);
        QCOMPARE(page().board().selection(), QRect(0, 0, 2, 1));
        keys("S");
        drag({{0, 0}, {4, 2}, {2, 1}});
        QCOMPARE(cells(), "..... ..12. .....");
        QCOMPARE(steps(), 1);
        keys("B");
        drag({{0, 1}, {4, 1}});
        QCOMPARE(cells(), "..... ..77. .....");
    }

    void aSelectionBecomesTheBrush() {
        startWith("1.2 ..... 99999");
        drag({{0, 0}, {2, 0}}, Qt::ShiftModifier);
        keys("Ctrl+B");
        tap(3, 1);
        tap(1, 2, Qt::ControlModifier);
        QCOMPARE(cells(), "1.2.. ..1.2 19299");
    }

    void zoomKeepsThePointersCellAndSpacePans() {
        const QPoint pointer = at({5, 2});
        const double scale = page().view().scale();
        QTest::mouseMove(m_window->windowHandle(), pointer);
        QTest::wheelEvent(m_window->windowHandle(), pointer, {0, 120});
        QVERIFY(page().view().scale() > scale);
        QVERIFY((at({5, 2}) - pointer).manhattanLength() <= 4);
        keys("<");
        QVERIFY(page().view().scale() <= scale);

        const QPoint before = at({5, 2});
        QTest::keyPress(m_window->windowHandle(), Qt::Key_Space);
        sweep({before, before + QPoint(20, 10)});
        QTest::keyRelease(m_window->windowHandle(), Qt::Key_Space);
        keys("H");
        sweep({before, before + QPoint(5, 5)});
        sweep({before, before + QPoint(5, 5)}, {}, Qt::MiddleButton);
        QCOMPARE(at({5, 2}), before + QPoint(30, 20));
        QCOMPARE(steps(), 0);
        keys("0");
        QVERIFY(page().view().visibleCells().contains(page().board().bounds()));
    }

    void coordinatesAreDecimalOrHexAndTheGridGoesAway() {
        QTest::mouseMove(m_window->windowHandle(), at({5, 2}));
        const QLabel* readout = page().findChild<QLabel*>("readout");
        QVERIFY(readout->text().startsWith("x 5  y 2"));
        keys("Ctrl+H");
        QVERIFY(readout->text().startsWith("x 0x05  y 0x02"));
        const QImage gridded = page().view().grab().toImage();
        keys("Ctrl+G");
        QVERIFY(page().view().grab().toImage() != gridded);
    }

    void undoShowsWhatItUndid() {
        tap(2, 2);
        const canvas::ArtPage* drawn = &page();
        art().sprites().openSprite(40);
        art().map().view().centreOn({100, 50});
        keys("Alt+Right Ctrl+1 Ctrl+Z");
        QVERIFY(drawn->isVisible());
        QVERIFY(drawn->board().bounds().contains(2, 2));
        QVERIFY(drawn->view().visibleCells().contains(QRect(2, 2, 1, 1)));
    }

    void undoInTheMiddleOfAStrokeEndsIt() {
        hold({at({0, 0}), at({2, 0})});
        keys("Ctrl+Z");
        QTest::mouseRelease(m_window->windowHandle(), Qt::LeftButton, {}, at({4, 2}));
        QCOMPARE(cells(), "..... ..... .....");
    }

    void everyControlIsNamedAndInsideASmallWindow() {
        QVERIFY(page().minimumSizeHint().width() <= 1000);
        QVERIFY(page().minimumSizeHint().height() <= 600);
        for (const QAbstractButton* button : page().findChildren<QAbstractButton*>())
            QVERIFY2(!button->isVisible() ||
                         (!button->toolTip().isEmpty() && !(button->text() + button->accessibleName()).isEmpty()),
                     qPrintable(button->text()));
    }
};

QTEST_MAIN(ArtToolsTest)
#include "art_tools_test.moc"

#include "art_fixture.h"
#include "canvas/shared_memory.h"
#include "cart/model/palette.h"
#include "player/player.h"

#include <QSpinBox>

#include <QLabel>
#include <QRadioButton>
#include <rapidcheck.h>

class ArtMapTest : public ArtFixture {
    Q_OBJECT

    /// A map of 2x1 cells.
    static std::string tmx(const QString& layers, const QString& from = {}, const QString& to = {}) {
        QString text = R"(<?xml version="1.0"?><map orientation="orthogonal" width="2" height="1" tilewidth="8" )"
                       R"(tileheight="8" infinite="0"><tileset firstgid="1" source="a.tsx"/>)" +
                       layers + "</map>";
        return (from.isEmpty() ? text : text.replace(from, to)).toStdString();
    }
    static QString layer(const QString& content, const QString& attributes = "encoding='csv'") {
        return "<layer><data " + attributes + '>' + content + "</data></layer>";
    }

    /// All that its preview says goes to m_asked. It imports, if it can.
    void willPreview(bool imports = true) {
        m_fillIn = [this, imports](QWidget* dialog) {
            dialog->findChildren<QRadioButton*>().last()->click();
            m_asked = dialog->findChild<QLabel*>("importSummary")->text() +
                      dialog->findChild<QPlainTextEdit*>()->toPlainText();
            if (imports)
                QTest::keyClick(dialog, Qt::Key_Return);
            if (dialog->isVisible())
                QTest::keyClick(dialog, Qt::Key_Escape);
        };
    }

    /// In hex, so that each tile reads as its row and column on the sheet.
    QString pieces(const QRect& box) const {
        QStringList found;
        for (int y = box.top(); y <= box.bottom(); ++y)
            for (int x = box.left(); x <= box.right(); ++x)
                found << QStringLiteral("%1").arg(bytes()[cart::mapAddress(x, y)], 2, 16, QChar('0'));
        return found.join(' ');
    }

    void makeRandomEdit() {
        const auto any = [](int end) { return *rc::gen::resize(100, rc::gen::inRange(0, end)); };
        const QStringList tools = QString("B E L U O G Shift+G I S").split(' ');
        const QStringList commands =
            QString("F V R Left Down Shift+Up Del Ctrl+X Ctrl+A Ctrl+B Esc W Z 1 2 3 Alt+0 N K X T Alt+Right Ctrl+Z")
                .split(' ');
        const Modifiers modifiers =
            std::array{Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier}[any(4)];
        const QPoint corner = page().board().bounds().topLeft();
        const int kind = any(8);
        if (kind < 4) {
            keys(tools[any(tools.size())]);
            drag({corner + QPoint(any(8), any(8)), corner + QPoint(any(9), any(9))}, modifiers);
        } else if (kind == 4) {
            sweep({onSheet(1 + any(15)), onSheet(17 + any(15))}, modifiers);
        } else if (const QString& command = commands[any(commands.size())]; command == "Alt+Right") {
            open(page().board().surface() == Surface::Map ? Surface::Sheet : Surface::Map);
        } else {
            keys(command == "Ctrl+X" ? "Ctrl+A Ctrl+X Ctrl+V" : command);
        }
    }

private slots:
    void initTestCase() { begin(); }
    void cleanupTestCase() { end(); }
    void init() { start(Surface::Map); }
    void cleanup() { QCOMPARE(std::exchange(m_answers, {}), QStringList()); }

    void theMinimapLeadsToEveryCell() {
        const auto* minimap = part<QWidget>("minimap");
        sweep({inWindow(minimap, minimap->rect().bottomRight())});
        tap(127, 63);
        QCOMPARE(bytes()[0x1fff], 7);
    }

    void stampsRepeatWithoutSmearingAndFlip() {
        sweep({onSheet(1), onSheet(2)});
        drag({{0, 0}, {3, 0}});
        keys("F");
        tap(0, 1);
        keys("Esc");
        tap(4, 2);
        QCOMPARE(cells(), "12121 21... ....2");
    }

    void scatterMixesThePickedTiles() {
        sweep({onSheet(1), onSheet(3)});
        keys("2 U");
        drag({{0, 0}, {9, 9}}, Qt::ControlModifier);
        const QString dense = cells({0, 0, 10, 10});
        QVERIFY(!dense.contains('.') && dense.count('1') > 15 && dense.count('2') > 15 && dense.count('3') > 15);
        auto* density = page().findChild<QSpinBox*>();
        density->setValue(30);
        drag({{10, 0}, {19, 9}}, Qt::ControlModifier);
        density->setValue(100);
        const auto empty = cells({10, 0, 10, 10}).count('.');
        QVERIFY(empty > 50 && empty < 90);
    }

    void terrainChoosesEdgesAndCorners() {
        sweep({onSheet(0x01), onSheet(0x36)});
        keys("3 U");
        drag({{1, 1}, {5, 5}}, Qt::ControlModifier);
        QCOMPARE(pieces({1, 1, 5, 2}), "01 02 02 02 03 11 12 12 12 13");
        keys("E");
        tap(3, 3);
        QCOMPARE(pieces({2, 2, 3, 3}), "05 22 06 13 00 11 15 02 16");
        keys("B");
        drag({{8, 1}, {10, 1}});
        tap(12, 1);
        drag({{14, 1}, {14, 3}});
        QCOMPARE(pieces({8, 1, 5, 1}), "31 32 33 00 34");
        QCOMPARE(pieces({14, 1, 1, 3}), "04 14 24");
        QCOMPARE(steps(), 5);
    }

    void theEraserRefitsTerrainWhateverTheBrush() {
        sweep({onSheet(0x01), onSheet(0x36)});
        keys("3 U");
        drag({{1, 1}, {5, 5}}, Qt::ControlModifier);
        keys("1");
        sweep({onSheet(0x40)});
        keys("E");
        tap(3, 3);
        QCOMPARE(pieces({2, 2, 3, 3}), "05 22 06 13 00 11 15 02 16");
    }

    void aSmallTerrainGoesOnPastTheMapsEdge() {
        sweep({onSheet(0x01), onSheet(0x23)});
        keys("3 U");
        drag({{0, 0}, {1, 1}});
        QCOMPARE(pieces({0, 0, 2, 2}), "12 13 22 23");
    }

    void brushesAreKeptWithTheCart() {
        QVERIFY(document().cart().notes.empty());
        sweep({onSheet(1), onSheet(2)});
        keys("K 2 K");
        m_answers << "grass" << "kept.p8";
        keys("Shift+R Ctrl+S");
        QVERIFY(cart::readFile(document::nativePath(path("kept.p8"))).find("__meta:cartwright__") != std::string::npos);
        document().open(path("kept.p8"));
        const auto* shelf = named<QListWidget>("Kept brushes");
        QCOMPARE(shelf->item(1)->text(), "grass");
        clickRow(shelf, 1);
        QVERIFY(page().isOn("scatter"));
        keys("N");
        tap(0, 0);
        QCOMPARE(cells({0, 0, 3, 1}), "12.");
        run("map.deleteStamp");
        QCOMPARE(shelf->count(), 1);
    }

    void flagsTintAndScreensAreBordered() {
        cart::Cart cart = cartWith(Surface::Map, "12");
        cart.data[cart::layout::flags + 1] = 1;
        cart.data[cart::layout::flags + 2] = 8;
        start(Surface::Map, cart);
        QCOMPARE(seenAt({0, 0}), 0U);
        keys("Shift+F");
        QVERIFY(qRed(seenAt({0, 0})) > 100 && qGreen(seenAt({1, 0})) > 100);
        click(page().findChild<QWidget*>("flag0"));
        QVERIFY(seenAt({0, 0}) == 0 && seenAt({1, 0}) != 0);
        const QImage bordered = page().view().grab().toImage();
        keys("Ctrl+Shift+G");
        QVERIFY(page().view().grab().toImage() != bordered);
    }

    void aDoubleClickOpensTheSpriteAndPaintsNothing() {
        start(Surface::Map, cartWith(Surface::Map, "3"));
        QTest::mouseDClick(m_window->windowHandle(), Qt::LeftButton, {}, at({0, 0}));
        QVERIFY(art().sprites().isVisible());
        QCOMPARE(page().picker().block(), QRect(3, 0, 1, 1));
        QVERIFY(!document().isModified());
        keys("G");
        tap(25, 1);
        open(Surface::Map);
        QCOMPARE(seenAt({0, 0}), cart::palette[7]);
    }

    void theGameShowsAStrokeBeforeItEndsAndTheMapShowsItsCamera() {
        cart::Cart cart = cartWith(Surface::Sheet, "b", {56, 0});
        cart.code = "function _draw() cls() camera(16,8) map() end";
        start(Surface::Map, cart);
        run("game.run");
        QTRY_COMPARE(art().map().camera(), QRectF(2, 1, 16, 16));
        hold({at({2, 1})});
        QTRY_COMPARE(m_window->player().frame()->picture[0], 11);
        QTest::mouseRelease(m_window->windowHandle(), Qt::LeftButton, {}, at({2, 1}));
        keys("Shift+C");
        QVERIFY((page().view().visibleCells().center() - QPointF(10, 9)).manhattanLength() < 1);
        run("game.stop");
        QTRY_VERIFY(art().map().camera().isNull());
    }

    void spritesThatTheCodeDrawsAreRepaintedWithoutAQuestion() {
        cart::Cart cart = cartWith(Surface::Sheet, "12", {0, 64});
        cart.code = "spr(128)";
        start(Surface::Sheet, cart);
        sweep({onSheet(128)});
        QTRY_VERIFY(part<canvas::SharedMemory>()->heldBy(Surface::Sheet).test(0));
        tap(2, 64);
        QCOMPARE(cells({0, 64, 3, 1}), "127");
    }

    void sharedMemoryIsGuardedBothWays() {
        page().view().centreOn({4, 32});
        drag({{0, 32}, {3, 32}});
        const cart::Data level = bytes();
        open(Surface::Sheet);
        sweep({onSheet(128)});
        m_answers << "Cancel";
        hold({at({0, 64}), at({5, 64})});
        QVERIFY(bytes() == level);
        QTest::mouseRelease(m_window->windowHandle(), Qt::LeftButton, {}, at({5, 64}));
        QVERIFY(m_asked.contains("map rows 32–35") && bytes() == level);

        m_answers << "Overwrite";
        tap(1, 64);
        tap(3, 64);
        QCOMPARE(cells({0, 64, 5, 1}), "77777");
        open(Surface::Map);
        m_answers << "Cancel";
        tap(5, 32);
        QVERIFY(m_asked.contains("sprites 128–143"));
        tap(5, 36);
        QCOMPARE(steps(), 4);
    }

    void theMapGoesToTiledAndBack() {
        cart::Cart cart;
        for (int address = cart::layout::sharedMap; address < cart::layout::flags; ++address)
            cart.data[address] = address % 257;
        start(Surface::Map, cart);
        m_answers << "a&b.tmx" << "map.png";
        run("map.exportTmx");
        run("map.exportPng");
        QCOMPARE(QImage(path("a&b.tmx.png")).size(), QSize(128, 128));
        QCOMPARE(QImage(path("map.png")).size(), QSize(1024, 512));
        start(Surface::Map);
        m_answers << "a&b.tmx";
        willPreview();
        keys("Ctrl+I");
        QVERIFY(bytes() == cart.data);
        QCOMPARE(steps(), 1);
    }

    void everyKindOfTmxIsRead_data() {
        QTest::addColumn<std::string>("text");
        QTest::newRow("csv") << "\xef\xbb\xbf" + tmx(layer("\r\n2,\r\n4\r\n"));
        QTest::newRow("xml") << tmx(layer("<tile gid='2'/><tile gid='4'/>", ""));
        QTest::newRow("base64") << tmx(layer("AgAAAAQAAAA=", "encoding='base64'"));
        QTest::newRow("zlib") << tmx(layer("eJxjYmBgYAFiAAAoAAc=", "encoding='base64' compression='zlib'"));
        QTest::newRow("gzip") << tmx(
            layer("H4sIAAAAAAACA2NiYGBgAWIAQ09lqAgAAAA=", "encoding='base64' compression='gzip'"));
        QTest::newRow("zstd") << tmx(layer("KLUv/SAIQQAAAgAAAAQAAAA=", "encoding='base64' compression='zstd'"));
        QTest::newRow("first id") << tmx(layer("11,13"), "firstgid=\"1\"", "firstgid='10'");
        QTest::newRow("layers") << tmx(layer("2,9") + "<objectgroup/><group>" + layer("0,4") +
                                       "</group><group visible='0'>" + layer("9,9") + "</group>");
    }
    void everyKindOfTmxIsRead() {
        QFETCH(std::string, text);
        start(Surface::Map, cartWith(Surface::Map, "555"));
        willPreview();
        drop(put("LEVEL.TMX", text));
        QCOMPARE(cells({0, 0, 3, 1}), "135");
    }

    void aTmxThatDoesNotFitChangesNothing_data() {
        QTest::addColumn<std::string>("text");
        QTest::newRow("not a Tiled map") << std::string("{}");
        QTest::newRow("XML is damaged") << tmx(layer("2,4"), "</map>", "");
        QTest::newRow("129x1 cells") << tmx({}, "width=\"2\"", "width='129'");
        QTest::newRow("16x8 pixels") << tmx({}, "tilewidth=\"8\"", "tilewidth='16'");
        QTest::newRow("not orthogonal") << tmx({}, "\"orthogonal\"", "'isometric'");
        QTest::newRow("infinite") << tmx({}, "infinite=\"0\"", "infinite='1'");
        QTest::newRow("8 tiles wide") << tmx(layer("2,4"), "source=\"a.tsx\"", "columns='8'");
        QTest::newRow("no visible tile layer") << tmx({});
        QTest::newRow("map's 2 cells") << tmx(layer("2,4,6"));
        QTest::newRow("layer is damaged") << tmx(layer("AgAAAAQAAAA=", "encoding='base64' compression='zlib'"));
    }
    void aTmxThatDoesNotFitChangesNothing() {
        QFETCH(std::string, text);
        m_answers << "OK";
        willPreview();
        drop(put("bad.tmx", text));
        m_answers.clear();
        m_fillIn = {};
        QVERIFY2(m_asked.contains(QTest::currentDataTag()), qPrintable(m_asked));
        QCOMPARE(steps(), 0);
    }

    void thePreviewOfATmxSaysWhatItLeavesOutAndReplaces_data() {
        QTest::addColumn<std::string>("text");
        QTest::newRow("flipped") << tmx(layer("2,2147483650"));
        QTest::newRow("not among") << tmx(layer("2,257"));
        QTest::newRow("objects: 1") << tmx(layer("2,4") +
                                           "<objectgroup><object id='1' type='a' x='0' y='0'/></objectgroup>");
        QTest::newRow("replaces: 2") << tmx(layer("2,4"));
    }
    void thePreviewOfATmxSaysWhatItLeavesOutAndReplaces() {
        QFETCH(std::string, text);
        start(Surface::Map, cartWith(Surface::Map, "555"));
        willPreview(false);
        drop(put("a.tmx", text));
        QVERIFY2(m_asked.contains(QTest::currentDataTag()), qPrintable(m_asked));
        QCOMPARE(steps(), 0);
    }

    void anyRunOfEditsUndoneRestoresEveryByte() {
        cart::Cart first;
        for (int address = 0; address < cart::layout::music; ++address)
            first.data[address] = address / 0x1000 == 1 ? 0 : address * 7 % 31;
        int stepsTaken = 0;
        m_window->setUpdatesEnabled(false);
        const auto repaintAgain = qScopeGuard([this] { m_window->setUpdatesEnabled(true); });
        QVERIFY(rc::check([&] {
            start(*rc::gen::element(Surface::Sheet, Surface::Map), first);
            for (int edit = 0; edit < 6; ++edit)
                makeRandomEdit();
            const cart::Cart last = document().cart();
            const int count = steps();
            stepsTaken += count;
            document().history().setIndex(0);
            RC_ASSERT(bytes() == first.data && document().cart().notes.empty());
            document().history().setIndex(count);
            RC_ASSERT(bytes() == last.data && document().cart().notes == last.notes);
        }));
        QVERIFY(stepsTaken > 100);
    }
};

QTEST_MAIN(ArtMapTest)
#include "art_map_test.moc"

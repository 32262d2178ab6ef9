#include "art_fixture.h"
#include "canvas/notes.h"
#include "cart/model/palette.h"
#include "player/player.h"
#include "sprite/animation_strip.h"
#include "sprite/label_page.h"
#include "sprite/sprite_uses.h"
#include "sprite/swatches.h"
#include "sprite/uses_panel.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QSpinBox>

using Badge = canvas::SheetPicker::Badge;

class ArtSpritesTest : public ArtFixture {
    Q_OBJECT

    int flagsOf(int sprite) const { return bytes()[cart::layout::flags + sprite]; }
    int tileAt(int x, int y) const { return bytes()[cart::mapAddress(x, y)]; }

    void choose(const QString& name, int index) const {
        auto* box = named<QComboBox>(name);
        box->setFocus();
        QTest::keyClick(box, Qt::Key_Home);
        for (int step = 0; step < index; ++step)
            QTest::keyClick(box, Qt::Key_Down);
        page().setFocus();
    }
    static void accept(QWidget* dialog) { QTest::keyClick(dialog, Qt::Key_Return); }

    /// One row of pixels.
    static QImage strip(std::initializer_list<QRgb> pixels) {
        QImage image(static_cast<int>(pixels.size()), 1, QImage::Format_ARGB32);
        std::ranges::copy(pixels, reinterpret_cast<QRgb*>(image.bits()));
        return image;
    }
    QString saved(const QImage& image, const QString& name = "in.png") const {
        return image.save(path(name), "PNG") ? path(name) : QString();
    }

private slots:
    void initTestCase() { begin(); }
    void cleanupTestCase() { end(); }
    void init() { start(Surface::Sheet); }
    void cleanup() { QVERIFY(std::exchange(m_answers, {}).isEmpty() && !std::exchange(m_fillIn, {})); }

    void anyBlockIsTheCanvas() {
        sweep({onSheet(18), onSheet(36)});
        QCOMPARE(page().board().bounds(), QRect(16, 8, 24, 16));
        keys("W Z");
        QCOMPARE(page().board().bounds(), QRect(40, 24, 24, 16));
        QVERIFY(page().view().visibleCells().contains(page().board().bounds()));
        choose("Canvas size", 1);
        sweep({onSheet(15)});
        QCOMPARE(page().board().bounds(), QRect(112, 0, 16, 16));
        choose("Canvas size", 0);
        keys("Shift+W");
        tap(100, 60);
        QCOMPARE(cells({100, 60, 1, 1}), "7");
    }

    void coloursComeFromSwatchesAndKeys() {
        const auto* swatches = art().sprites().findChild<sprite::Swatches*>();
        sweep({inWindow(swatches, swatches->place(15).center())});
        tap(0, 0);
        keys("2 2");
        tap(1, 0);
        keys("1 1 1 ] ]");
        tap(3, 1);
        keys("[ [");
        QCOMPARE(cells(), "f1.e. ..eee ...e.");
    }

    void brushOptions_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("after");
        QTest::newRow("plain") << "B" << "77...... .77..... ........";
        QTest::newRow("pixel-perfect") << "Shift+P" << "7....... .77..... ........";
        QTest::newRow("mirrored") << "X" << "77....77 .77..77. ........";
        QTest::newRow("dithered") << "Shift+D Shift+D" << "7....... .7...... ........";
    }
    void brushOptions() {
        QFETCH(QString, typed);
        keys(typed);
        drag({{0, 0}, {1, 0}, {1, 1}, {2, 1}});
        choose("Dither pattern", 0);
        QTEST(cells({0, 0, 8, 3}), "after");
    }

    void tiledPreviewRepeatsAndWraps() {
        keys("T Y");
        drag({{7, 0}, {9, 0}});
        QCOMPARE(cells({0, 0, 10, 1}), "77.....7..");
        QCOMPARE(cells({0, 7, 10, 1}), "77.....7..");
        QCOMPARE(seenAt({-8, 8}), cart::palette[7]);
    }

    void flagsAreSetOnTheBlockAndNamed() {
        sweep({onSheet(1), onSheet(2)});
        click(page().findChild<QWidget*>("flag3"));
        keys("Alt+0 Alt+7 Alt+7");
        QCOMPARE(flagsOf(1), 9);
        QCOMPARE(flagsOf(2), 9);
        sweep({onSheet(60)});
        keys("Ctrl+Z");
        QCOMPARE(page().picker().block(), QRect(1, 0, 2, 1));

        m_fillIn = [this](QWidget* dialog) {
            QTest::keyClicks(named<QLineEdit>("Name of flag 0", dialog), "<b>solid");
            named<QLineEdit>("Name of flag 3", dialog)->setText("glacé");
            accept(dialog);
        };
        run("sprites.nameFlags");
        QCOMPARE(canvas::flagName(document(), 3), "glacé");
        QVERIFY(page().findChild<QWidget*>("flag0")->toolTip().contains("&lt;b&gt;solid"));
        keys("Alt+Right Ctrl+Z");
        QVERIFY(document().cart().notes.empty());
        QVERIFY(art().sprites().isVisible());
    }

    void animationsPlayStepAndShowOnionSkins() {
        start(Surface::Sheet, cartWith(Surface::Sheet, "8", {8, 0}));
        sweep({onSheet(1)});
        keys("N");
        sweep({onSheet(2), onSheet(4)});
        keys("N Alt+, Shift+Del");
        QCOMPARE(canvas::animations(document()).value(0).frames, (std::vector<uint8_t>{1, 2, 3}));
        auto* speed = named<QSpinBox>("Frames a second");
        speed->setFocus();
        speed->selectAll();
        QTest::keyClicks(speed, "30\r");
        QCOMPARE(canvas::animations(document()).value(0).speed, 30);
        const auto* animation = part<sprite::AnimationStrip>();
        // QTRY_COMPARE looks every 50 ms, and could miss the same frame in each turn of 100 ms.
        for (const int frame : {2, 1})
            QVERIFY(QTest::qWaitFor([&] { return animation->playing().x() == frame; }));

        clickRow(named<QListWidget>("Frames"), 0);
        keys("P .");
        QCOMPARE(animation->playing().x(), 2);
        QCOMPARE(seenAt({16, 0}), 0U);
        keys("Shift+O");
        const QRectF cell = page().view().place(QRect(16, 0, 1, 1));
        QCOMPARE(page().view().grab().toImage().pixel((cell.topLeft() + QPointF(0.18, 0.18) * cell.width()).toPoint()),
                 0xffff004d);

        m_answers << "walk; 100%" << "kept.p8";
        keys("Shift+R Ctrl+S");
        document().open(path("kept.p8"));
        QCOMPARE(named<QComboBox>("Animation")->currentText(), "walk; 100%");
        run("sprites.deleteAnimation");
        QVERIFY(document().cart().notes.empty());
    }

    void damagedNotesAreIgnored() {
        cart::Cart cart;
        cart.notes = {{"animation.0", "8;99;1;01;a"},
                      {"animation.1", "0;16;16;ff;b"},
                      {"stamp.0", "stamp;2;2;01;c"},
                      {"palette", "zz"}};
        start(Surface::Sheet, cart);
        keys(". Shift+O");
        QCOMPARE(canvas::animations(document()).keys(), QList{1});
        QVERIFY(canvas::stamps(document()).isEmpty());
        QCOMPARE(seenAt({0, 0}), 0U);
    }

    void otherPalettesChangeOnlyTheView() {
        cart::Cart cart = cartWith(Surface::Sheet, "8");
        cart.code = "function _draw() cls() pal(8,140,1) end";
        start(Surface::Sheet, cart);
        choose("Preview palette", 1);
        QCOMPARE(seenAt({0, 0}), cart::palette[24]);
        choose("Preview palette", 3);
        run("game.run");
        QTRY_COMPARE(seenAt({0, 0}), cart::palette[28]);
        run("game.stop");
        QTRY_COMPARE(seenAt({0, 0}), cart::palette[8]);
        QVERIFY(!document().isModified());

        auto* swatches = art().sprites().findChild<sprite::Swatches*>();
        QTest::mouseClick(swatches, Qt::RightButton, {}, swatches->place(8).center());
        auto* choices = named<canvas::ColourGrid>("Preview colour 8 as", swatches);
        QTest::mouseClick(choices, Qt::LeftButton, {}, choices->place(17).center());
        QCOMPARE(seenAt({0, 0}), cart::palette[17]);
        QVERIFY(bytes() == cart.data);
    }

    void escapeClosesTheColourPopup() {
        auto* swatches = art().sprites().findChild<sprite::Swatches*>();
        QTest::mouseClick(swatches, Qt::RightButton, {}, swatches->place(8).center());
        QVERIFY(QApplication::activePopupWidget());
        QTest::keyClick(m_window->windowHandle(), Qt::Key_Escape);
        QVERIFY(!QApplication::activePopupWidget());
    }

    void keysInAMenuDoNotEdit() {
        tap(2, 1);
        keys("Alt+E");
        for (int menus = 0; menus < 12; ++menus) {
            QVERIFY(QApplication::activePopupWidget());
            QTest::keyClick(m_window->windowHandle(), Qt::Key_Left);
            QTest::keyClick(m_window->windowHandle(), Qt::Key_Delete);
        }
        QTest::keyClick(m_window->windowHandle(), Qt::Key_Escape);
        QTest::keyClick(m_window->windowHandle(), Qt::Key_Right);
        QTest::keyClick(m_window->windowHandle(), Qt::Key_Escape);
        QCOMPARE(steps(), 1);
    }

    void arrowsAfterPaintingGoToARunningGame() {
        cart::Cart cart;
        cart.code = "function _update60() if(btn(1))pset(0,0,9)\nend function _draw() end";
        start(Surface::Sheet, cart);
        run("game.run");
        QTRY_VERIFY(m_window->player().progress().now > 2);
        tap(2, 1);
        keys("Right Right");
        QTRY_COMPARE(m_window->player().frame()->picture[0], 9);
        QCOMPARE(cells(), "..... ..7.. .....");

        run("game.stop");
        tap(2, 1);
        keys("Right");
        QCOMPARE(cells(), "..... ...7. .....");
    }

    void theBrushSizeBoxLetsToolKeysThrough() {
        auto* size = named<QSpinBox>("Brush size");
        tap(0, 0);
        sweep({inWindow(size, {8.0, size->height() / 2.0})});
        QVERIFY(size->hasFocus());
        keys("E");
        QVERIFY(!size->hasFocus());
        tap(0, 0);
        QCOMPARE(cells({0, 0, 1, 1}), ".");

        sweep({inWindow(size, {size->width() - 4.0, 4})});
        QCOMPARE(size->value(), 2);
        keys("[");
        QCOMPARE(size->value(), 1);
    }

    void usesInCode_data() {
        QTest::addColumn<QList<int>>("sprites");
        QTest::addColumn<int>("untraced");
        QTest::newRow("spr(1,0,0,2,1.5) --spr(9)") << QList{1, 2, 17, 18} << 0;
        QTest::newRow("sspr(8,8,9,8,0,0)") << QList{17, 18} << 0;
        QTest::newRow("spr(4+flr(t())%2*2,0,0)") << QList{4, 6} << 0;
        QTest::newRow("p={s=3} p.s=hurt and 5 or 6 spr(p.s)") << QList{3, 5, 6} << 0;
        QTest::newRow("w=split'7,8' function f(n) spr(n) end f(w[i])") << QList{7, 8} << 0;
        QTest::newRow("for i=2,3 do spr(i) end") << QList{2, 3} << 0;
        QTest::newRow("mset(0,0,9) x=mget(0,0)==10 fget(11)") << QList{9, 10, 11} << 0;
        QTest::newRow("n=16 n+=1 spr(n) spr(peek(0))") << QList{16} << 2;
        QTest::newRow("a=b b=a spr(a) spr(-1) spr(300) spr()") << QList<int>{} << 1;
    }
    void usesInCode() {
        const sprite::SpriteUses found = sprite::findSpriteUses(lang::Analysis({{}, QTest::currentDataTag()}));
        QList<int> sprites;
        for (int number = 0; number < cart::spriteCount; ++number) {
            if (std::ranges::any_of(found.uses, [&](const sprite::SpriteUse& use) { return use.sprites[number]; }))
                sprites << number;
        }
        QTEST(sprites, "sprites");
        QTEST(found.untraced, "untraced");
    }

    void usesLeadToMapCodeAndTwins() {
        cart::Cart cart =
            cartWith(Surface::Map, "1.1", {100, 20}, cartWith(Surface::Sheet, "8.......8.......9", {8, 0}));
        cart.code = "x=0\nspr(1,x,0)";
        start(Surface::Sheet, cart);
        sweep({onSheet(1)});
        const auto* list = named<QListWidget>("Uses");
        QTRY_COMPARE(list->count(), 3);
        QCOMPARE(list->item(0)->text(), "Map: 2 cells");
        clickRow(list, 0);
        QTRY_VERIFY(art().map().isVisible());
        QVERIFY(art().map().view().visibleCells().contains(QPointF(100, 20)));
        open(Surface::Sheet);
        clickRow(list, 1);
        QTRY_VERIFY(editor()->isVisible());
        QCOMPARE(editor()->textCursor().blockNumber(), 1);
        open(Surface::Sheet);
        clickRow(list, 2);
        QTRY_COMPARE(page().picker().block(), QRect(2, 0, 1, 1));
        keys("Ctrl+U");
        const std::vector<Badge>& badges = part<sprite::UsesPanel>()->badges();
        QVERIFY(badges[1] == Badge::None && badges[2] == Badge::Duplicate && badges[3] == Badge::Unused &&
                badges[4] == Badge::None);
    }

    void aClickOnAUseOutlastsARefresh() {
        start(Surface::Sheet, cartWith(Surface::Sheet, "8.......8", {8, 0}));
        sweep({onSheet(1)});
        const auto* list = named<QListWidget>("Uses");
        QTRY_COMPARE(list->count(), 1);
        const QPoint row = inWindow(list->viewport(), list->visualItemRect(list->item(0)).center());
        hold({row});
        part<sprite::UsesPanel>()->setMarking(false);
        QTest::mouseRelease(m_window->windowHandle(), Qt::LeftButton, {}, row);
        QTRY_COMPARE(page().picker().block(), QRect(2, 0, 1, 1));
    }

    void movingSpritesCarriesFlagsMapAndNotes() {
        cart::Cart cart = cartWith(Surface::Map, "12.3", {}, cartWith(Surface::Sheet, "a.......b.......c", {8, 0}));
        cart.data[cart::layout::flags + 1] = 5;
        cart.notes = {{"animation.0", "8;1;1;0103;a"}, {"stamp.0", "stamp;2;1;0002;b"}};
        start(Surface::Sheet, cart);
        sweep({onSheet(1), onSheet(2)});
        sweep({onSheet(1), onSheet(2)}, Qt::ControlModifier);
        QCOMPARE(cells({8, 0, 17, 1}), "c.......a.......b");
        QCOMPARE(flagsOf(2), 5);
        QCOMPARE((QList{tileAt(0, 0), tileAt(1, 0), tileAt(2, 0), tileAt(3, 0)}), (QList{2, 3, 0, 1}));
        QCOMPARE(document().note("animation.0"), "8;1;1;0201;a");
        QCOMPARE(document().note("stamp.0"), "stamp;2;1;0003;b");
        keys("Ctrl+Z");
        QVERIFY(bytes() == cart.data && document().cart().notes == cart.notes && art().sprites().isVisible());

        sweep({onSheet(1)});
        keys("Shift+M");
        m_answers << "OK";
        sweep({onSheet(1), onSheet(0)});
        QVERIFY(m_asked.contains("sprite 0") && bytes() == cart.data);
    }

    void undoingAMoveOpensTheSpriteThatMoved() {
        start(Surface::Sheet, cartWith(Surface::Sheet, "a", {8, 0}));
        sweep({onSheet(1)});
        sweep({onSheet(1), onSheet(54)}, Qt::ControlModifier);
        keys("Ctrl+Z");
        QCOMPARE(page().picker().block(), QRect(1, 0, 1, 1));
        keys("Ctrl+Shift+Z");
        QCOMPARE(page().picker().block(), QRect(6, 3, 1, 1));
    }

    void movingAsksWhetherSharedRowsAreMap_data() {
        QTest::addColumn<int>("tile");
        QTest::newRow("Map") << 5;
        QTest::newRow("Sprites") << 1;
        QTest::newRow("Cancel") << 1;
    }
    void movingAsksWhetherSharedRowsAreMap() {
        start(Surface::Sheet, cartWith(Surface::Map, "1", {0, 40}));
        m_answers << QTest::currentDataTag();
        sweep({onSheet(1), onSheet(5)}, Qt::ControlModifier);
        QTEST(tileAt(0, 40), "tile");
    }

    void gfxTextTravelsBothWays() {
        start(Surface::Sheet, cartWith(Surface::Sheet, "1a .3"));
        drag({{0, 0}, {1, 1}}, Qt::ShiftModifier);
        keys("Ctrl+C Return");
        QCOMPARE(QApplication::clipboard()->text(), "[gfx]02021a03[/gfx]");
        QApplication::clipboard()->setText("[gfx]0a01123456789a[/gfx]");
        sweep({onSheet(16)});
        keys("Ctrl+V");
        QCOMPARE(cells({0, 8, 11, 1}), "123456789a.");
        QApplication::clipboard()->setText("[gfx]0202123[/gfx]");
        m_answers << "OK";
        keys("Ctrl+V");
        QVERIFY(m_asked.contains("but holds 3"));
        QCOMPARE(steps(), 1);
    }

    void anyKindOfPngIsImported_data() {
        QTest::addColumn<QImage::Format>("format");
        QTest::addColumn<QString>("after");
        QTest::newRow("rgba") << QImage::Format_ARGB32 << "78.";
        QTest::newRow("16 bits") << QImage::Format_RGBA64 << "78.";
        QTest::newRow("indexed") << QImage::Format_Indexed8 << "78.";
        QTest::newRow("rgb") << QImage::Format_RGB888 << "78.";
        QTest::newRow("grey") << QImage::Format_Grayscale8 << "7d.";
    }
    void anyKindOfPngIsImported() {
        QFETCH(QImage::Format, format);
        saved(strip({0xffffffff, 0xfff00040, 0}).convertToFormat(format), "IN.PNG");
        sweep({onSheet(17)});
        m_answers << "IN.PNG";
        m_fillIn = accept;
        keys("Ctrl+I");
        QTEST(cells({8, 8, 3, 1}), "after");
        QCOMPARE(steps(), 1);
    }

    void picturesArePastedOrPreviewedFirst() {
        sweep({onSheet(0)});
        QApplication::clipboard()->setImage(strip({0xffff004d, 0xff29adff}));
        keys("Ctrl+V Return");
        QApplication::clipboard()->setImage(strip({0xff00e030}));
        m_fillIn = [](QWidget* dialog) { QTest::keyClick(dialog, Qt::Key_Escape); };
        keys("Ctrl+V");
        QCOMPARE(cells({0, 0, 3, 1}), "8c.");
        m_fillIn = [this](QWidget* dialog) {
            QTest::keyClick(named<QSpinBox>("Left edge", dialog), Qt::Key_Up);
            accept(dialog);
        };
        keys("Ctrl+V");
        QCOMPARE(cells({0, 0, 3, 1}), "8b.");
    }

    void wrongPicturesChangeNothing() {
        const QList<std::pair<QString, QString>> cases{
            {put("a.png", "GIF89a"), "not a PNG"},
            {put("b.png", cart::encodePng(cart::Picture()).substr(0, 60)), "cut short"},
            {saved(strip({0}).scaled(5000, 1)), "5000x1"}};
        for (const auto& [file, cause] : cases) {
            m_answers << "OK";
            drop(file);
            QVERIFY2(m_asked.contains(cause), qPrintable(m_asked));
        }
        QCOMPARE(steps(), 0);
    }

    void aDroppedFileIsFollowed() {
        m_fillIn = [](QWidget* dialog) {
            QTest::keyClick(dialog->findChild<QCheckBox*>("follow"), Qt::Key_Space);
            accept(dialog);
        };
        drop(saved(strip({0xffff004d})));
        QCOMPARE(cells({0, 0, 2, 1}), "8.");
        saved(strip({0xff29adff}));
        QTRY_COMPARE(cells({0, 0, 2, 1}), "c.");
        put("in.png", "half written");
        QTRY_VERIFY(notice().contains("not a PNG"));
        put("in.png", cart::encodePng(canvas::Block(2, 1, 3)));
        QTRY_COMPARE(cells({0, 0, 2, 1}), "33");
        QCOMPARE(steps(), 3);
        run("sprites.unfollow");
        QVERIFY(!part<QAction>("sprites.unfollow")->isEnabled());
    }

    void theSheetAndASelectionAreExported() {
        tap(2, 1);
        drag({{2, 1}, {4, 2}}, Qt::ShiftModifier);
        m_answers << "all" << "some.png" << "game.p8.png" << "OK";
        run("sprites.exportSheet");
        run("sprites.exportSelection");
        run("sprites.exportSheet");
        QCOMPARE(QImage(path("all.png")).pixel(2, 1), 0xfffff1e8);
        QCOMPARE(QImage(path("some.png")).size(), QSize(3, 2));
        QVERIFY(!QFile::exists(path("game.p8.png")));
    }

    void theLabelIsImportedShownAndExported() {
        keys("Alt+Right Alt+Right");
        m_fillIn = accept;
        drop(saved(strip({0xff065ab5}).scaled(256, 256)));
        QCOMPARE(document().cart().label->back(), 28);
        QCOMPARE(seenAt({64, 64}), 0x065ab5U);
        m_answers << "label.png";
        run("label.export");
        QCOMPARE(QImage(path("label.png")).pixel(127, 127), 0xff065ab5);
        keys("Alt+Right Ctrl+Z");
        QVERIFY(!document().cart().label && art().label().isVisible());
    }
};

QTEST_MAIN(ArtSpritesTest)
#include "art_sprites_test.moc"

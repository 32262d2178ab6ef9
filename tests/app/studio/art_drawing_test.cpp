#include "art_fixture.h"
#include "canvas/colour_grid.h"
#include "canvas/notes.h"
#include "common/splitter.h"
#include "common/theme.h"
#include "map/terrain_diagram.h"
#include "sprite/frame_list.h"
#include "sprite/label_page.h"
#include "sprite/swatches.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

/// Shading, transparency, the label, frames, and what follows a sprite.
class ArtDrawingTest : public ArtFixture {
    Q_OBJECT

    void startWith(const QString& rows, const std::string& code = {}) {
        cart::Cart cart = cartWith(Surface::Sheet, rows);
        cart.code = code;
        start(Surface::Sheet, cart);
    }
    void swatch(int colour, Modifiers modifiers = {}) const {
        const auto* swatches = page().findChild<sprite::Swatches*>();
        sweep({inWindow(swatches, swatches->place(colour).center())}, modifiers);
    }
    void chooseTransparent(int colour, int backdrop) {
        run("sprites.backdrop");
        QWidget* popup = QApplication::activePopupWidget();
        for (const auto& [name, index] : {std::pair("Transparent colour", colour), {"Backdrop", backdrop}}) {
            auto* colours = named<canvas::ColourGrid>(name, popup);
            QTest::mouseClick(colours, Qt::LeftButton, {}, colours->place(index).center());
        }
        popup->close();
    }
    canvas::Animation animation() const { return canvas::animations(document()).value(0); }
    QPoint frame(int index) const {
        const auto* list = part<sprite::FrameList>();
        return inWindow(list->viewport(), list->visualItemRect(list->item(index)).center());
    }
    using Bytes = std::vector<uint8_t>;

private slots:
    void initTestCase() { begin(); }
    void cleanupTestCase() { end(); }

    void anOutlineGoesRoundTheSelectedFigure() {
        startWith("..... .1.2. .....");
        keys("J");
        tap(1, 1);
        keys("Shift+L");
        QCOMPARE(cells(), ".7... 7172. .7...");
        keys("Ctrl+Z Ctrl+Shift+L");
        QCOMPARE(cells(), "77777 71727 77777");
        QCOMPARE(steps(), 1);
    }

    void shadingGoesOneStepAlongTheRampForEachStroke() {
        startWith("7a.b1");
        keys("K");
        drag({{0, 0}, {4, 0}, {0, 0}});
        QCOMPARE(cells({0, 0, 5, 1}), "69.31");
        drag({{0, 0}, {4, 0}}, Qt::ControlModifier);
        QCOMPARE(cells({0, 0, 5, 1}), "7a.bd");
        keys("B");
        for (const int colour : {7, 2, 11})
            swatch(colour, Qt::ShiftModifier);
        QVERIFY(named<QComboBox>("Ramp")->isVisible());
        drag({{0, 0}, {4, 0}});
        QCOMPARE(cells({0, 0, 5, 1}), "ba.2d");
    }

    void anotherColourCanBeTheTransparentOne() {
        startWith("e.3e5 eeeee");
        chooseTransparent(14, 12);
        QCOMPARE(seenAt({0, 0}), cart::palette[12]);
        QCOMPARE(seenAt({1, 0}), cart::palette[0]);
        keys("E");
        tap(2, 0);
        keys("S");
        drag({{0, 0}, {1, 0}});
        drag({{0, 0}, {4, 0}});
        QCOMPARE(cells({0, 0, 6, 1}), "eeee5.");
        cart::Cart saved = cart::decode(cart::encode(document().cart(), "a.p8"), "a.p8");
        start(Surface::Sheet, saved);
        QCOMPARE(art().colours().transparent(), 14);
        QCOMPARE(art().colours().backdrop(), 12);
    }

    void aPasteCoversOnlyWhatItFills() {
        startWith("1. .1 22 22");
        keys("S");
        drag({{0, 0}, {1, 1}});
        keys("Ctrl+C Return");
        sweep({at({0, 2})});
        keys("Ctrl+V");
        QCOMPARE(cells({0, 2, 2, 2}), "12 21");
        keys("Ctrl+V");
        QCOMPARE(cells({0, 2, 2, 2}), "1. .1");
    }

    void aPartIsPastedAtTheSamePlaceInAnotherSprite() {
        startWith("........ ...........5");
        keys("W S");
        drag({{11, 1}, {12, 2}});
        keys("Ctrl+C");
        sweep({onSheet(4)});
        keys("Ctrl+V");
        QCOMPARE(cells({32, 1, 5, 1}), "...5.");
    }

    void enterChoosesInADropDownList() {
        startWith({});
        auto* list = named<QComboBox>("Dither pattern", &page());
        QTest::mouseClick(list, Qt::LeftButton);
        QTRY_VERIFY(QApplication::activePopupWidget());
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Return})
            QTest::keyClick(QApplication::activePopupWidget()->windowHandle(), key);
        QTRY_COMPARE(list->currentIndex(), 1);
    }

    void aSizeStaysChosenAndTheMapTakesWhatWasDrawn() {
        startWith({});
        sweep({onSheet(2), onSheet(19)});
        sweep({onSheet(37)});
        QCOMPARE(page().picker().block(), QRect(4, 2, 2, 2));
        art().sprites().openSprite(6);
        QCOMPARE(page().picker().block(), QRect(6, 0, 2, 2));
        QCOMPARE(named<QComboBox>("Canvas size")->currentText(), "16 px");
        tap(48, 0);
        keys("Alt+Right");
        tap(0, 0);
        QCOMPARE(cells({0, 0, 2, 2}), "67 1617");

        // A tile of the brush is touched up.
        art().sprites().picker().pick({7, 0, 1, 1});
        open(Surface::Sheet);
        tap(56, 0);
        open(Surface::Map);
        QCOMPARE(page().picker().block(), QRect(6, 0, 2, 2));
    }

    void theSheetZoomsAndItsSplitterIsRemembered() {
        startWith({});
        const auto side = [this] { return page().picker().place({0, 0, 16, 16}).width(); };
        const double usual = side();
        run("sprites.sheetLarger");
        QCOMPARE(side(), usual + 128);
        keys("Z Z Z Z Z Z Z Z Z Z Z Z Z Z Z");
        sweep({onSheet(241)});
        QCOMPARE(page().picker().block(), QRect(1, 15, 1, 1));
        run("sprites.sheetSmaller");

        const QWidget* handle = part<common::Splitter>("spritesSide")->handle(1);
        const QPoint grip = inWindow(handle, handle->rect().center());
        sweep({grip, grip - QPoint(60, 0), grip - QPoint(130, 0)});
        QTRY_COMPARE(side(), usual + 128);
        launch();
        startWith({});
        QTRY_COMPARE(side(), usual + 128);
        run("view.resetLayout");
        QTRY_COMPARE(side(), usual);
    }

    void theLabelIsPaintedInAll32Colours() {
        startWith({});
        run("art.label");
        hold({at({5, 5}), at({9, 5})});
        keys("Esc");
        QTest::mouseRelease(m_window->windowHandle(), Qt::LeftButton, {}, at({9, 5}));
        QVERIFY(!document().cart().label);
        swatch(28);
        drag({{3, 2}, {4, 2}, {6, 2}});
        QCOMPARE(steps(), 1);
        QCOMPARE(std::ranges::count(document().cart().label.value(), 28), 4);
        QCOMPARE(seenAt({4, 2}), cart::palette[28]);
        keys("Ctrl+A Ctrl+X Ctrl+V");
        QCOMPARE(document().cart().label->at(2 * 128 + 3), 28);
        QVERIFY(bytes() == cart::blankData());
    }

    void importingSaysWhatItCoversAndIsPlacedByDragging() {
        startWith("........1.......1", "spr(1)");
        const QString picture = put("a.png", cart::encodePng(canvas::Block(24, 8, 9)));
        QStringList said;
        m_fillIn = [&](QWidget* dialog) {
            auto* pane = named<QWidget>("After importing", dialog);
            said << dialog->findChild<QLabel*>("covered")->text();
            QTest::mousePress(pane, Qt::LeftButton, {}, {4, 4});
            QTest::mouseMove(pane, {38, 35});
            QTest::mouseRelease(pane, Qt::LeftButton, {}, {38, 35});
            said << dialog->findChild<QLabel*>("covered")->text();
            QTest::keyClick(dialog, Qt::Key_Return);
        };
        drop(picture);
        QTRY_COMPARE(said.size(), 2);
        QCOMPARE(said[0],
                 "It covers sprites that are in use: 1. It covers drawn sprites of which no use was found: 2.");
        QVERIFY(said[1].startsWith("It covers nothing"));
        QCOMPARE(cells({15, 15, 2, 2}), ".. .9");
    }

    void aLongListOfCoveredSpritesIsShortenedAndShownWhole() {
        cart::Cart cart;
        std::fill_n(cart.data.begin(), cart::layout::map, 0x11);
        for (int sprite = 1; sprite < 128; sprite += 2)
            cart.code += "spr(" + std::to_string(sprite) + ")\n";
        start(Surface::Sheet, cart);
        QString said;
        int spareHeight = -1;
        m_fillIn = [&](QWidget* dialog) {
            const auto* label = dialog->findChild<QLabel*>("covered");
            spareHeight = label->height() - label->heightForWidth(label->width());
            said = label->text();
            QTest::keyClick(dialog, Qt::Key_Escape);
        };
        drop(put("a.png", cart::encodePng(canvas::Block(128, 64, 9))));
        QTRY_VERIFY(said.startsWith("It covers sprites that are in use: 1, 3, 5, 7, 9, 11, 13, 15, …"));
        QCOMPARE_GE(spareHeight, 0);
    }

    void aFrameIsDuplicatedIntoAFreePlace() {
        cart::Cart cart = cartWith(Surface::Sheet, "12", {8, 0}, cartWith(Surface::Sheet, "3", {24, 8}));
        cart.data[cart::layout::flags + 2] = 4;
        cart.code = "spr(5)";
        start(Surface::Sheet, cart);
        sweep({onSheet(1), onSheet(18)});
        keys("Ctrl+Shift+D");
        QCOMPARE(animation().frames, (Bytes{1, 7}));
        QCOMPARE(page().picker().block(), QRect(7, 0, 2, 2));
        QCOMPARE(cells({56, 0, 2, 1}), "12");
        QCOMPARE(bytes()[cart::layout::flags + 8], 4);
        keys("Ctrl+Z");
        QVERIFY(bytes() == cart.data && document().cart().notes.empty());
    }

    void aDuplicateStaysOutOfTheMapsEmptyRows() {
        cart::Cart cart;
        std::fill_n(cart.data.begin(), cart::layout::sharedMap + 100, 0x11);
        start(Surface::Sheet, cart);
        keys("W Ctrl+Shift+D");
        QVERIFY(bytes() == cart.data);
        QCOMPARE(notice(), "The sheet has no free place of this size.");
    }

    void framesHaveDurationsBounceAndAreDragged() {
        startWith({});
        keys("W N W N W N Alt+Up Alt+Up");
        run("sprites.pingPong");
        sweep({frame(2), frame(1), frame(0)});
        QCOMPARE(animation().frames, (Bytes{3, 1, 2}));
        QCOMPARE(animation().beats(), (std::vector{0, 0, 0, 1, 2, 1}));

        QTimer::singleShot(50, this, [] {
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(2)).center());
        });
        sweep({frame(1)});
        QWidget* list = part<sprite::FrameList>()->viewport();
        QContextMenuEvent asking(QContextMenuEvent::Mouse, {5, 5}, list->mapToGlobal(QPoint(5, 5)));
        QCoreApplication::sendEvent(list, &asking);
        QCOMPARE(animation().frames, (Bytes{3, 2}));
        QCOMPARE(animation().holds, (Bytes{3, 1}));
    }

    void theOnionSkinShowsChangesInsideTheFigure() {
        startWith("77......73");
        keys("N W N Shift+O");
        const auto hasMark = [this](QPoint cell, QRgb colour) {
            const QImage picture = page()
                                       .view()
                                       .grab(page().view().place(QRect(cell, cell)).toRect().adjusted(2, 2, -2, -2))
                                       .toImage()
                                       .convertToFormat(QImage::Format_RGB32);
            const auto* pixels = reinterpret_cast<const QRgb*>(picture.constBits());
            return std::count(pixels, pixels + picture.width() * picture.height(), 0xff000000 | colour) > 0;
        };
        QVERIFY(hasMark({9, 0}, 0xff004d) && hasMark({9, 0}, cart::palette[7]));
        QVERIFY(!hasMark({8, 0}, 0xff004d));
    }

    void movingASpriteOffersToChangeTheCode() {
        const std::string before = "spr(1,1,1) spr(1+f)";
        startWith("........1", before);
        keys("W");
        m_answers = {"hero", "Cancel", "Leave the Code", "Change the Code"};
        keys("F2");
        const auto move = [this] { sweep({onSheet(1), onSheet(4)}, Qt::ControlModifier); };
        move();
        QCOMPARE(steps(), 1);
        move();
        QVERIFY(code() == before && cells({32, 0, 1, 1}) == "1");
        keys("Ctrl+Z");
        move();
        QCOMPARE(code(), "spr(4,1,1) spr(1+f)");
        QVERIFY2(notice().endsWith("changed in the code: 1. Places in the code that may still use the old numbers: 1."),
                 qPrintable(notice()));
        QCOMPARE(canvas::namedSprites(document()).keys(), QList{4});
        keys("Ctrl+Z");
        QVERIFY(code() == before && cells({8, 0, 1, 1}) == "1" && page().isVisible());
        QCOMPARE(canvas::namedSprites(document()).value(1).name, "hero");
    }

    void movingASpriteShowsTheUsesThatCannotBeChanged() {
        startWith("........1", "k=1 spr(k+f)");
        m_answers = {"Cancel", "Move the Sprites"};
        sweep({onSheet(1), onSheet(4)}, Qt::ControlModifier);
        QCOMPARE(steps(), 0);
        sweep({onSheet(1), onSheet(4)}, Qt::ControlModifier);
        QVERIFY(code() == "k=1 spr(k+f)" && cells({32, 0, 1, 1}) == "1" && m_answers.isEmpty());
    }

    void anIncludeThatAnotherCartHasIsLeftAlone() {
        put("shared.lua", "spr(1)\n");
        write("other.p8", "#include shared.lua");
        cart::Cart cart = cartWith(Surface::Sheet, "1", {8, 0});
        cart.code = "#include shared.lua\nspr(1) load'other'\n";
        startWith({});
        document().open(put("game.p8", cart::encode(cart, "game.p8")));
        m_answers = {"Change the Code"};
        sweep({onSheet(1), onSheet(4)}, Qt::ControlModifier);
        QVERIFY(code().find("spr(4)") != std::string::npos);
        QCOMPARE(*document().code("shared.lua"), "spr(1)\n");
    }

    void theMapHasRulersADiagramAndNoGarbage() {
        cart::Cart cart;
        std::fill_n(cart.data.begin(), 0x1400, 0x88);
        start(Surface::Map, cart);
        const QImage minimap = part<QWidget>("minimap")->grab().toImage();
        QCOMPARE(minimap.pixelColor(4, minimap.height() / 2 + 4), common::Theme::of(common::Theme::Kind::Dark).raised);
        auto* ruler = named<QWidget>("Columns of the map");
        hold({at({5, 3})});
        const int middle = qRound(page().view().place(QRect(5, 3, 1, 1)).center().x());
        QCOMPARE(ruler->grab().toImage().pixelColor(middle, 1), common::Theme::current().selection);
        sweep({at({5, 3})});
        QVERIFY(!art().map().findChild<map::TerrainDiagram*>()->isVisible());
        keys("3");
        QVERIFY(art().map().findChild<map::TerrainDiagram*>()->isVisible());
    }
};

QTEST_MAIN(ArtDrawingTest)
#include "art_drawing_test.moc"

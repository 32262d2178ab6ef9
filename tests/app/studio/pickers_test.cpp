#include "art_fixture.h"
#include "canvas/colour_grid.h"
#include "canvas/notes.h"
#include "canvas/widgets.h"
#include "code/model/code_model.h"
#include "code/pickers/names_panel.h"
#include "code/pickers/picker.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

/// Art in the code: chips with their pickers, and names.
class PickersTest : public ArtFixture {
    Q_OBJECT

    code::CodeModel& model() const { return part<code::CodePane>()->model(); }
    static QWidget* picker() { return qobject_cast<code::Picker*>(QApplication::activePopupWidget()); }

    void startWith(const std::string& code) {
        cart::Cart cart;
        cart.code = code;
        cart.notes = {{"flag.3", "solid"},
                      {"sfx.9", "jump"},
                      {"pattern.2", "theme"},
                      {"sprite.32", ";2;2;;hero"},
                      {"animation.0", "6:1:020101;2;2;202224;run"}};
        start(Surface::Sheet, cart);
        run("mode.code");
        keys("Ctrl+End");
    }
    void clickChip(int index, Modifiers modifiers = {}) const {
        QTRY_VERIFY(model().isChecked());
        sweep({inWindow(editor()->viewport(), editor()->chipRect(model().annotations().chips.at(index)).center())},
              modifiers);
    }
    void pick(const QString& colours, int index) const {
        auto* grid = named<canvas::ColourGrid>(colours, picker());
        QTest::mouseClick(grid, Qt::LeftButton, {}, grid->place(index).center());
    }
    void push(const QString& name) const {
        auto* button = named<QAbstractButton>(name, picker());
        QTest::mouseClick(button, Qt::LeftButton, {}, {6, button->height() / 2});
    }
    static void leave(Qt::Key key = Qt::Key_Return) { QTest::keyClick(picker(), key); }
    void type(const QString& text) const {
        QTest::keyClicks(editor(), text);
        QTRY_VERIFY(model().isChecked());
        QCoreApplication::processEvents();
    }
    int gamePixel(int x, int y) const {
        const auto& frame = m_window->player().frame();
        return frame ? frame->picture[y * 128 + x] : -1;
    }
    QRgb chipColour(int index) const {
        const QPoint middle = editor()->chipRect(model().annotations().chips.at(index)).center().toPoint();
        return editor()->viewport()->grab().toImage().pixel(middle) & 0xffffff;
    }

private slots:
    void initTestCase() { begin(); }
    void cleanupTestCase() { end(); }
    void cleanup() {
        if (picker())
            leave();
        m_window->player().stop();
    }

    void aColourIsPickedLiveAsOneStep() {
        startWith("function _draw() cls(1) end");
        run("game.run");
        QTRY_COMPARE(gamePixel(0, 0), 1);
        clickChip(0);
        pick("Colour", 12);
        QTRY_COMPARE(gamePixel(0, 0), 12);
        QTest::keyClick(picker()->focusWidget(), Qt::Key_Up);
        leave();
        QVERIFY(code() == "function _draw() cls(4) end" && steps() == 1 && !picker());
        clickChip(0);
        pick("Colour", 9);
        leave(Qt::Key_Escape);
        QVERIFY(code() == "function _draw() cls(4) end" && steps() == 1);
        QTRY_COMPARE(gamePixel(0, 0), 4);
    }

    void aColourKeepsItsOtherBitsAndIsChangedWhereItIsSet() {
        startWith("sky=0x1c\ncls(sky) pal(1,2,1)");
        clickChip(0);
        pick("Colour", 3);
        leave();
        clickChip(2);
        pick("Colour on the screen", 28);
        QCOMPARE(code(), "sky=0x13\ncls(sky) pal(1,140,1)");
    }

    void chipsGoThroughTheScreenPalette() {
        startWith("cls(1) cls(2) pal(1,140,1) poke(0x5f12,137) function _draw() end");
        QTRY_VERIFY(model().isChecked());
        QCOMPARE(chipColour(0), cart::palette[28]);
        QCOMPARE(chipColour(1), cart::palette[2]);
        run("game.run");
        QTRY_COMPARE(chipColour(1), cart::palette[25]);
    }

    void aPickerClosesWhenSomethingElseChangesTheCode() {
        startWith("cls(1)");
        clickChip(0);
        QVERIFY(picker());
        document().editCode({{document().file(), 0, 0, "x=1 "}}, {"Reload"});
        QVERIFY(!picker());
    }

    void aSpriteIsPickedWithItsSize() {
        startWith("spr(1,x,y) fget(2,0) map(0,0,0,0,9,9,1)");
        clickChip(0);
        auto* sheet = picker()->findChild<canvas::SheetPicker*>();
        const auto middle = [sheet](int x, int y) { return sheet->place({x, y, 1, 1}).center().toPoint(); };
        QTest::mousePress(sheet->viewport(), Qt::LeftButton, {}, middle(4, 1));
        QTest::mouseMove(sheet->viewport(), middle(5, 3));
        QTest::mouseRelease(sheet->viewport(), Qt::LeftButton, {}, middle(5, 3));
        leave();
        clickChip(2);
        push("Flag 3 solid");
        leave();
        clickChip(3);
        push("Flag 3 solid");
        leave();
        QCOMPARE(code(), "spr(20,x,y,2,3) fget(2,3) map(0,0,0,0,9,9,9)");
        clickChip(1, Qt::ControlModifier);
        QVERIFY(!picker() && art().sprites().isVisible());
        QCOMPARE(page().picker().block().topLeft(), QPoint(2, 0));
    }

    void aPatternIsPaintedAndSpelledShortest() {
        startWith("fillp(▒)");
        clickChip(0);
        pick("Cells of the pattern", 0);
        QCOMPARE(code(), "fillp(0xda5a.8)");
        push("Pattern 0x0f0f");
        QCOMPARE(code(), "fillp(▤)");
        push("Dark cells are transparent");
        QCOMPARE(code(), "fillp(0x0f0f)");
    }

    void aPaletteHasTheHiddenColours() {
        startWith("night={1,2}\npal(night,1)");
        clickChip(1);
        pick("Choose a colour", 7);
        pick("What the screen shows it as", 22);
        QCOMPARE(code(), "night={1,2,[7]=134}\npal(night,1)");
    }

    void aFadeIsMadeFromItsTargetAndAdjusted() {
        startWith("fade=1\nfunction _draw()\n cls(8)\nend");
        keys("Up");
        run("code.insertFade");
        pick("Fade to", 7);
        QTest::keyClick(named<QSpinBox>("Steps", picker()), Qt::Key_Down);
        pick("The colours at each step", 8);
        pick("This cell", 11);
        leave();
        QVERIFY2(code().starts_with("fade=1\nfade2_steps={\n split\"1,2,3,4,5,6,7,11,9,") &&
                     code().ends_with("\n cls(8)\n fade2(1-t())\nend"),
                 code().c_str());
        QCOMPARE(QString::fromStdString(code()).count("split"), 7);
        run("game.run");
        QTRY_COMPARE(gamePixel(0, 0), 11);
        m_window->player().send(player::request::MoveTo{3});
        QTRY_COMPARE(gamePixel(0, 0), 7);
        QCOMPARE(steps(), 2);
    }

    void artThatIsPutInTheCodeGoesWhereItIsDrawn() {
        startWith("-- title\n-- by me\nx=1\n-->8\nfunction _draw()\n cls() -- black\nend");
        run("sprites.toCode");
        QCOMPARE(code(), "-- title\n-- by me\nx=1\n-->8\nfunction _draw()\n cls() -- black\n spr(0,60,60)\nend");
    }

    void aPopupWithNoRoomAboveOrBelowGoesToTheSide() {
        startWith("");
        const QRect room = m_window->screen()->availableGeometry();
        const std::unique_ptr<QFrame> popup(canvas::newPopup(editor()));
        popup->setFixedSize(200, room.height() * 2 / 3);
        const QRect value(room.center(), QSize(20, 16));
        canvas::showPopup(popup.get(), value);
        QVERIFY(room.contains(popup->geometry()) && !popup->geometry().intersects(value));
    }

    void aStringIsDrawnAsPico8WillAndStaysAString() {
        startWith("print('hi',3,3,9)");
        keys("Home Right Right Right Right Right Right Right Ctrl+E");
        auto* field = picker()->findChild<QLineEdit*>();
        QCOMPARE(picker()->focusWidget(), field);
        push("Wide");
        pick("Colour from the cursor on", 8);
        pick("Colour from the cursor on", 12);
        QTest::keyClicks(field, "'\\");
        QCOMPARE(code(), R"(print('\^w\fc\'hi',3,3,9))");
        QTest::keyClick(field, Qt::Key_Backspace);
        const QImage preview = named<QLabel>("As PICO-8 draws it", picker())->pixmap().toImage();
        leave();
        run("game.run");
        QTRY_COMPARE(gamePixel(11, 3), 12);
        for (int at = 0; at < 128 * 16; ++at)
            QCOMPARE(preview.pixel(at % 128 * 3, at / 128 * 3) & 0xffffff,
                     cart::palette[gamePixel(at % 128, at / 128)]);
    }

    void namesAreCompletedAsPlainNumbers_data() {
        QTest::addColumn<QString>("expected");
        QTest::newRow("fget(n,") << "fget(n,3";
        QTest::newRow("fset(n,so") << "fset(n,3";
        QTest::newRow("map(0,0,0,0,9,9,solid") << "map(0,0,0,0,9,9,8";
        QTest::newRow("sfx(j") << "sfx(9";
        QTest::newRow("music(") << "music(2";
        QTest::newRow("spr(hero") << "spr(32";
        QTest::newRow("spr(") << "spr(({32,32,34,36,34})[t()*6\\1%5+1]";
        QTest::newRow("hero=1 spr(hero") << "hero=1 spr(hero\n";
        QTest::newRow("fget(n,1") << "fget(n,1\n";
        QTest::newRow("x=solid") << "x=solid\n";
        QTest::newRow("rect(1,") << "rect(1,\n";
    }
    void namesAreCompletedAsPlainNumbers() {
        QFETCH(const QString, expected);
        startWith({});
        type(QTest::currentDataTag());
        keys("Return");
        QCOMPARE(QString::fromStdString(code()).remove('\t'), expected);
    }

    void namesAreDraggedIntoTheCode() {
        startWith("function _draw()\n cls()\nend\nframes=\nsfx(1)");
        auto* panel = part<code::NamesPanel>();
        studio::Workspace::reveal(panel);
        QTRY_COMPARE(panel->items().size(), 5);
        const auto dragTo = [&](int row, int line, int column) {
            editor()->goTo(line, column);
            const QPoint there = inWindow(editor()->viewport(), editor()->cursorRect().center());
            editor()->goTo(1, 1);
            sweep({inWindow(panel->viewport(), panel->visualRect(panel->model()->index(row, 0)).center()),
                   there + QPoint(0, 40), there});
        };
        dragTo(3, 5, 6);
        dragTo(0, 4, 8);
        dragTo(1, 2, 7);
        QCOMPARE(code(), "function _draw()\n cls()\n spr(32,56,56,2,2)\nend\nframes={32,32,34,36,34}\nsfx(9)");
        QCOMPARE(steps(), 3);
    }

    void aGameIsMadeWithoutTypingANumber() {
        cart::Cart cart;
        cart.code = "function _draw()\n cls()\nend";
        start(Surface::Sheet, cart);
        sweep({onSheet(2), onSheet(19)});
        keys("G");
        tap(16, 0);
        keys("Ctrl+Shift+D 2");
        tap(32, 0);
        run("font.fromBuiltIn");
        keys("G");
        tap(8 + 1, 48 + 1);
        run("mode.code");
        editor()->goTo(3, 1);
        run("code.insertFill");
        leave();
        keys("End Return");
        type("circfill(x,x,r,");
        keys("Ctrl+E");
        pick("Colour", 3);
        leave();
        type(") print'a'");
        run("sprites.animationToCode");
        run("code.insertFade");
        leave();
        run("game.run");
        QTRY_VERIFY2(gamePixel(71, 71) == 8, code().substr(code().find("function")).c_str());
        QTRY_COMPARE(gamePixel(71, 71), 7);
        QCOMPARE(gamePixel(1, 1), 3);
    }
};

QTEST_MAIN(PickersTest)
#include "pickers_test.moc"

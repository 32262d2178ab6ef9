#include "art_fixture.h"
#include "code/model/code_model.h"
#include "font/font_page.h"
#include "lang/analysis/analysis.h"
#include "lang/literals/fonts.h"

#include <QCheckBox>
#include <QPushButton>

class FontTest : public ArtFixture {
    Q_OBJECT

    /// The top left of the glyph "a".
    static constexpr QPoint a{8, 48};

    void startWith(const std::string& code) {
        cart::Cart cart;
        cart.code = code;
        start(Surface::Sheet, cart);
        run("art.font");
        art().fontPage().picker().pick({1, 6, 1, 1});
    }
    lang::FontSnippet kept(int index = 0) const { return lang::findFonts(*document().analysis()).at(index); }
    void pressIn(const QString& control, const QString& key) {
        named<QWidget>(control)->setFocus();
        keys(key);
        page().setFocus();
    }
    int gamePixel(int x, int y) const {
        const auto& frame = m_window->player().frame();
        return frame ? frame->picture[y * 128 + x] : -1;
    }

private slots:
    void initTestCase() { begin(); }
    void cleanupTestCase() { end(); }
    void cleanup() { m_window->player().stop(); }

    void aFontStartsAsPico8sAndAStrokeShowsInTheGame() {
        startWith("-- title\nfunction _draw() cls() ?'aa',0,0,7\nend\n");
        QVERIFY(!page().view().isVisible());
        click(named<QPushButton>("Start from PICO-8's Font"));
        QVERIFY(code().starts_with("-- title\n?\"") && kept().bytes == font::builtInFont());
        run("game.run");
        QTRY_COMPARE(gamePixel(4, 0), 7);
        run("art.font");
        drag({a + QPoint(0, 5), a + QPoint(1, 5), a + QPoint(2, 5)});
        drag({a}, {}, Qt::RightButton);
        QCOMPARE(steps(), 3);
        QTRY_VERIFY(gamePixel(2, 5) == 7 && gamePixel(0, 0) == 0);

        pressIn("Width of this glyph", "Up");
        QTRY_VERIFY(gamePixel(7, 5) == 7 && gamePixel(4, 5) == 0);
        click(named<QCheckBox>("Draw this glyph a pixel higher"));
        pressIn("Offset down", "PgUp");
        QTRY_COMPARE(gamePixel(2, 14), 7);
        pressIn("Use for all text", "Space");
        QTRY_COMPARE(gamePixel(0, 0), 7);
    }

    void aFontPokedInByHandOpensFromItsChip() {
        const std::string before = "function _init()\n poke(0x5600,4,8,6)\n poke(0x5908,1,2,4,2,1)\nend\n";
        startWith(before);
        run("mode.code");
        const code::CodeModel& model = part<code::CodePane>()->model();
        QTRY_VERIFY(model.isChecked());
        sweep({inWindow(editor()->viewport(), editor()->chipRect(model.annotations().chips.at(0)).center())});
        QVERIFY(art().fontPage().isVisible());
        QCOMPARE(seenAt(a + QPoint(2, 2)), cart::palette[7]);
        hold({at(a + QPoint(1, 0))});
        keys("Esc");
        QTest::mouseRelease(m_window->windowHandle(), Qt::LeftButton, {}, at(a));
        QVERIFY(code() == before && steps() == 0);

        tap(a.x() + 1, a.y());
        QCOMPARE(code(), "function _init()\n ?\"⁶@56000003⁴⁸⁶⁶!5908³²⁴²¹\"\nend\n");
        run("mode.code");
        keys("Ctrl+Z");
        QVERIFY(code() == before && art().fontPage().isVisible());
        QCOMPARE(seenAt(a + QPoint(1, 0)), cart::palette[0]);
    }

    void eachOfSeveralFontsIsEditedWhereItIs() {
        put("bold.lua", "poke(0x5908,7,7,7,7,7)\n");
        startWith({});
        document().open(write("game.p8", "poke(0x5908,1,1,1,1,1)\n#include bold.lua"));
        pressIn("The fonts in the code", "Down");
        keys("Del");
        QCOMPARE(*document().code("bold.lua"), "?\"⁶!5908\\0\\0\\0\\0\\0\"\n");
        QVERIFY(code().starts_with("poke(0x5908,1,"));
    }

    void aFontComesFromAPictureAndGoesToOne() {
        startWith({});
        canvas::Block sheet(16 * 6, 6 * 8, 12);
        for (int x = 0; x < 5; ++x)
            sheet.at(6 + x, 4 * 8 + 6) = sheet.at(2 * 6 + x / 4, 4 * 8) = 1;
        m_fillIn = [](QWidget* dialog) { QTest::keyClick(dialog, Qt::Key_Return); };
        drop(put("font.png", cart::encodePng(sheet)));
        QTRY_COMPARE(steps(), 1);
        const font::FontBytes imported = kept().bytes;
        QCOMPARE(imported[8 * 'a' + 6], 0x1f);
        QCOMPARE(font::metricsOf(imported, 'a').width, 6);
        QCOMPARE(font::metricsOf(imported, 'b').width, 3);
        QCOMPARE(imported[font::Height], 8);

        m_answers = {"out.png"};
        run("font.export");
        const cart::Image image = cart::decodePng(cart::readFile(document::nativePath(path("out.png"))), "out.png");
        const font::FontBytes again = font::fontIn(image, font::guessLayout(image));
        QVERIFY(std::ranges::equal(std::span(again).subspan(128), std::span(imported).subspan(128)));
    }

    void theRunningGamesFontIsTaken() {
        startWith("for i=0,2047 do poke(0x5600+i,i%7+1) end function _draw() end");
        QVERIFY(!named<QPushButton>("Take the Running Game's Font")->isEnabled());
        run("game.run");
        QTRY_VERIFY(m_window->player().progress().now > 2);
        click(named<QPushButton>("Take the Running Game's Font"));
        QTRY_COMPARE(steps(), 1);
        QCOMPARE(kept().bytes[2047], 2047 % 7 + 1);
    }
};

QTEST_MAIN(FontTest)
#include "font_test.moc"

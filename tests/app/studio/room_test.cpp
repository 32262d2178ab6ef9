#include "canvas/sheet_picker.h"
#include "cart/files/cart_image.h"
#include "common/glyph_font.h"
#include "common/glyph_text.h"
#include "player/game_panel.h"
#include "player/game_view.h"
#include "sprite/sprite_page.h"
#include "studio_fixture.h"

#include <QClipboard>
#include <QDockWidget>
#include <QFileDialog>
#include <QMenuBar>
#include <QPainter>
#include <QStatusBar>
#include <QToolButton>

/// The window as a whole: its room, its Edit menu, and carts that travel in other ways.
class RoomTest : public StudioFixture {
    Q_OBJECT

    int gameSide() const { return part<player::GameView>()->screenRect().width(); }
    void run(const QString& id) const {
        part<QAction>(id)->trigger();
        QCoreApplication::processEvents();
    }

private slots:
    void init() { begin(); }
    void cleanup() { end(); }

    void theFirstWindowUsesTheScreen() {
        m_window = std::make_unique<studio::MainWindow>();
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        m_window->document().reset();
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_3, Qt::Key_4, Qt::Key_2}) {
            press(key);
            QTRY_COMPARE(gameSide(), 512);
        }
        QCOMPARE(part<sprite::SpritePage>()->picker().place({0, 0, 16, 16}).size(), QSizeF(512, 512));
    }

    void theGameFollowsTheWindowInEveryWorkspace() {
        m_window->document().reset();
        press(Qt::Key_2);
        QTRY_COMPARE(gameSide(), 384);
        m_window->resize(1900, 1040);
        QTRY_COMPARE(gameSide(), 512);
        press(Qt::Key_1);
        QTRY_COMPARE(gameSide(), 512);
        QVERIFY(part<QDockWidget>("view.outline.dock")->geometry().right() <
                m_window->workspace().centralWidget()->x());
    }

    void theGameHasALargeViewAndFullScreen() {
        m_window->open(write("a.p8", "function _draw() cls(btn(0) and 8 or 1) end"));
        press(Qt::Key_R);
        const QSize size = m_window->size();
        press(Qt::Key_5);
        QTRY_COMPARE_GE(gameSide(), 512);
        QVERIFY(!editor()->isVisible());
        QTest::keyClick(m_window->windowHandle(), Qt::Key_Return, Qt::AltModifier);
        QTRY_COMPARE(gameSide(), 1024);
        QTest::keyPress(m_window->windowHandle(), Qt::Key_Left);
        QTRY_COMPARE(m_window->player().frame()->picture[0], 8);
        QTest::keyClick(m_window->windowHandle(), Qt::Key_Escape);
        QTRY_COMPARE(m_window->size(), size);
        QTRY_COMPARE(gameSide(), 384);
        QVERIFY(editor()->hasFocus() && m_window->menuBar()->isVisible() &&
                part<QDockWidget>("view.outline.dock")->isVisible());

        press(Qt::Key_5);
        part<QDockWidget>("view.game.dock")->close();
        QTRY_VERIFY(editor()->isVisible());
        run("game.fullScreen");
        m_window->close();
        launch();
        m_window->open(path("a.p8"));
        QVERIFY(!m_window->isFullScreen() && editor()->isVisible() &&
                part<QDockWidget>("view.outline.dock")->isVisible());
    }

    void theEditMenuServesWhateverHasTheKeyboard() {
        m_window->open(write("a.p8", "x=1"));
        const auto choose = [this](Qt::Key key) {
            press(Qt::Key_E, Qt::AltModifier);
            QTRY_VERIFY(QApplication::activePopupWidget());
            QTest::keyClick(QApplication::activePopupWidget(), key);
            QCoreApplication::processEvents();
        };
        choose(Qt::Key_A);
        choose(Qt::Key_T);
        QCOMPARE(code(), "");
        press(Qt::Key_F);
        choose(Qt::Key_P);
        QCOMPARE(qobject_cast<QLineEdit*>(QApplication::focusWidget())->text(), "x=1");
        for (const auto& [key, tag] : {std::pair(Qt::Key_2, "[gfx]"), {Qt::Key_3, "[sfx]"}}) {
            press(key);
            choose(Qt::Key_O);
            QTRY_COMPARE(QGuiApplication::clipboard()->text().left(5), tag);
        }
    }

    void aNoticeGoesWithItsWorkspace() {
        m_window->open(write("a.p8", "x=1"));
        press(Qt::Key_S);
        QTRY_VERIFY(!m_window->statusBar()->currentMessage().isEmpty());
        press(Qt::Key_2);
        QCOMPARE(m_window->statusBar()->currentMessage(), "");
    }

    void aCartTravelsAsTextAndAsATinyRom() {
        cart::writeAtomically(document::nativePath(path("lib.lua")), "?'♥'\n");
        m_window->open(write("a.p8", "#include lib.lua\n__gfx__\n12"));
        m_answers = {"small.p8.rom"};
        run("ship.tinyRom");
        QCOMPARE(cart::readFile(document::nativePath(path("small.p8.rom"))).size(), 5U);
        QCOMPARE(codeIn("small.p8.rom"), "?'♥'\n");

        run("ship.copyCart");
        const QString text = QGuiApplication::clipboard()->text();
        QVERIFY(text.startsWith("[cart]89504e47") && text.endsWith("[/cart]"));
        QGuiApplication::clipboard()->setText(text.left(999));
        m_answers = {"OK"};
        run("file.openClipboard");
        QCOMPARE(m_window->document().name(), "a.p8");
        QGuiApplication::clipboard()->setText("Try this:\n" + text.toUpper().insert(500, "\r\n"));
        run("file.openClipboard");
        QVERIFY(code() == "?'♥'\n" && m_window->document().cart().data[0] == 0x21 &&
                m_window->document().path().isEmpty());
    }

    void aLuaFileOpensAsANewCartUnlessACartIncludesIt() {
        cart::writeAtomically(document::nativePath(path("lib.lua")), "y=2\n");
        cart::writeAtomically(document::nativePath(path("Game.LUA")), "\xef\xbb\xbfx=1\r\ncls()\r\n");
        m_window->open(write("a.p8", "#include lib.lua"));
        m_window->open(path("lib.lua"));
        QVERIFY(editor()->page().file == "lib.lua" && m_window->document().name() == "a.p8");
        m_window->open(path("Game.LUA"));
        QVERIFY(code() == "x=1\ncls()\n" && m_window->document().path().isEmpty());
        m_window->open(path("lib.lua"));
        QVERIFY(editor()->page().file == "lib.lua" && m_window->document().name() == "a.p8");
    }

    void theButtonsLookDifferentInCode() {
        QList<QImage> pictures;
        for (const char* button : {"⬅️", "➡️", "⬆️", "⬇️", "🅾️", "❎"}) {
            QImage& picture = pictures.emplace_back(16, 16, QImage::Format_RGB32);
            picture.fill(Qt::white);
            QPainter painter(&picture);
            painter.setFont(common::codeFont());
            painter.drawText(0, 12, common::toShown(button));
        }
        for (int pair = 0; pair < 36; ++pair) {
            int different = 0;
            for (int at = 0; at < 256; ++at)
                different += std::abs(qGray(pictures[pair / 6].pixel(at % 16, at / 16)) -
                                      qGray(pictures[pair % 6].pixel(at % 16, at / 16))) > 128;
            QVERIFY2(pair / 6 == pair % 6 || different >= 28, qPrintable(QString("%1: %2").arg(pair).arg(different)));
        }
    }

    void theFileDialogsArrowsShowInTheDark() {
        QFileDialog dialog(m_window.get());
        for (const char* name : {"backButton", "forwardButton", "toParentButton"}) {
            const QImage icon = dialog.findChild<QToolButton*>(name)->icon().pixmap(16).toImage();
            int lightest = 0;
            for (int at = 0; at < 256; ++at)
                lightest = std::max(
                    lightest, qAlpha(icon.pixel(at % 16, at / 16)) > 128 ? qGray(icon.pixel(at % 16, at / 16)) : 0);
            QCOMPARE_GT(lightest, 128);
        }
    }
};

QTEST_MAIN(RoomTest)
#include "room_test.moc"

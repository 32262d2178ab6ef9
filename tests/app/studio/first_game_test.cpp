#include "art_fixture.h"
#include "cart/model/palette.h"
#include "panels/manual/sections.h"
#include "support/programs.h"
#include "system/test_system.h"

#include <QMenu>
#include <QPushButton>
#include <QScreen>

/// docs/first-game.md, by keys and clicks alone, and then the exported game as a friend would play it.
class FirstGameTest : public ArtFixture {
    Q_OBJECT

    void type(const QString& text) const {
        for (const QChar character : text) {
            if (character == '\n') {
                QTest::keyClick(m_window->windowHandle(), Qt::Key_Escape);
                QTest::keyClick(m_window->windowHandle(), Qt::Key_Return);
            } else if (character != '\t') {
                QTest::keyClick(m_window->windowHandle(), character.toLatin1());
            }
        }
    }

    /// Fills the open sprite with the next colour, and opens the next sprite.
    void paintSprite() {
        keys("2 G");
        drag({page().board().bounds().center()});
        keys("W");
    }

    void chooseFromMenu(const QWidget* button, const QString& text) const {
        QTimer::singleShot(200, this, [text] {
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            const QList<QAction*> entries = menu->actions();
            QAction* entry = *std::ranges::find(entries, text, &QAction::iconText);
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(entry).center());
        });
        click(button);
        QTRY_VERIFY(!QApplication::activePopupWidget());
    }

    /// Of a pixel of the game in the active window.
    static QRgb colourAt(int x, int y) {
        const QImage window =
            QGuiApplication::primaryScreen()->grabWindow(outputOf("xdotool", {"getactivewindow"}).toULong()).toImage();
        return window.pixel(x * window.width() / 128, y * window.height() / 128) & 0xffffff;
    }

private slots:
    void initTestCase() { begin(); }
    void cleanupTestCase() { end(); }

    void makeIt() {
        keys("Ctrl+N Ctrl+2");
        paintSprite();
        paintSprite();
        paintSprite();
        keys("Ctrl+1");
        const QString listing = manual::markdownOf("first-game.md").section("```lua\n", 1).section("```", 0, 0);
        type(listing);
        QCOMPARE(QString::fromStdString(code()).trimmed(), listing.trimmed());
        keys("Ctrl+R");
        const auto shown = [this](int x, int y) { return m_window->player().frame()->picture[y * 128 + x]; };
        QTRY_VERIFY(m_window->player().frame() && shown(63, 115) == 8);

        keys("Ctrl+2 Alt+Right B");
        sweep({onSheet(3)});
        drag({QPoint(0, 15), QPoint(15, 15)});
        QTRY_COMPARE(shown(127, 127), 10);

        keys("Ctrl+3");
        chooseFromMenu(part<QWidget>("startFrom"), "Coin Sound");
        QVERIFY(bytes()[cart::layout::sfx + 1] != 0);

        m_answers = {"stars"};
        keys("Ctrl+S");
        keys("Ctrl+7");
        QTRY_VERIFY(document().cart().label);
    }

    void exportIt() {
        m_fillIn = [this](QWidget* dialog) {
            for (const int row : {0, 3}) {
                const auto* targets = part<QListWidget>("targets");
                QTest::mouseClick(targets->viewport(), Qt::LeftButton, {},
                                  targets->visualItemRect(targets->item(row)).center());
                QTRY_VERIFY(part<QPushButton>("export")->isEnabled());
                QTest::mouseClick(part<QPushButton>("export"), Qt::LeftButton);
                QTRY_VERIFY_WITH_TIMEOUT(part<QPushButton>("export")->isEnabled(), 30000);
            }
            QTest::keyClick(dialog, Qt::Key_Escape);
        };
        keys("Ctrl+Shift+X");
        QVERIFY(cart::readFile(path("export/stars.html").toStdString()).find("<title>star catcher<") !=
                std::string::npos);
        m_window.reset();
    }

    void playIt() {
        if (test_system::isWindows)
            QSKIP("It is played with a tool for X11");
        QProcess game;
        game.start(path("export/stars"), {});
        // SDL may make its window twice, so the title can come and go.
        QVERIFY(QTest::qWaitFor(
            [] { return activeWindowTitle() == "star catcher" && colourAt(63, 115) == cart::palette[8]; }, 30000));
        QCOMPARE(colourAt(100, 125), cart::palette[10]);
        outputOf("xdotool", {"keydown", "Left"});
        const bool hasMoved = QTest::qWaitFor([&] { return colourAt(66, 115) == cart::palette[1]; });
        outputOf("xdotool", {"keyup", "Left"});
        QVERIFY(hasMoved);
        outputOf("xdotool", {"key", "ctrl+q"});
        QVERIFY(game.waitForFinished());
        QCOMPARE(game.exitCode(), 0);
    }
};

QTEST_MAIN(FirstGameTest)
#include "first_game_test.moc"

#include "bundle/bundle.h"
#include "cart/model/p8scii.h"
#include "lang/syntax/measure.h"
#include "panels/gauges/timeline_slider.h"
#include "player/game_view.h"
#include "player/player.h"
#include "studio_fixture.h"
#include "support/large_game.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDesktopServices>
#include <QImageReader>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

class ShippingTest : public StudioFixture {
    Q_OBJECT

    /// Opens the export dialog by its key, lets `work` use it, and closes it.
    void inDialog(const std::function<void()>& work) {
        m_drive = [this, work](QWidget* dialog) {
            // Later, so that the fixture can answer what the dialog asks meanwhile.
            QTimer::singleShot(0, dialog, [this, work, dialog] {
                const auto closing = qScopeGuard([dialog] { static_cast<QDialog*>(dialog)->done(0); });
                QTRY_VERIFY(part<QPushButton>("export")->isEnabled());
                work();
            });
        };
        press(Qt::Key_X, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(!m_drive);
    }

    QListWidgetItem* item(const char* list, const QString& text) const {
        return part<QListWidget>(list)->findItems(text, Qt::MatchContains).value(0);
    }

    void choose(const char* list, const QString& text) const {
        const QListWidget* view = part<QListWidget>(list);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualItemRect(item(list, text)).center());
    }

    void clickExport() {
        QTest::mouseClick(part<QPushButton>("export"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(part<QPushButton>("export")->isEnabled(), 30000);
    }

    /// Until it has answered what it was asked so far.
    void awaitConsole() {
        bool hasAnswered = false;
        m_window->player().ask(player::request::ReadStack{}, this, [&](const auto&) { hasAnswered = true; });
        QTRY_VERIFY(hasAnswered);
    }

    QString said(const char* label) const { return part<QLabel>(label)->text(); }

    void capture(Qt::Key key, const QString& name, const std::function<void(QWidget*)>& adjust) {
        m_answers = {name};
        m_drive = [this, adjust](QWidget* dialog) {
            QTimer::singleShot(0, dialog, [this, adjust, dialog] {
                adjust(dialog);
                QTRY_VERIFY(part<QPushButton>("save")->isEnabled());
                QTest::mouseClick(part<QPushButton>("save"), Qt::LeftButton);
            });
        };
        press(key);
    }

    QUrl m_opened;

public slots:
    void openUrl(const QUrl& url) { m_opened = url; }

private slots:
    void init() { begin(); }
    void cleanup() { end(); }

    void saysThatThePlayersAreBeingBuiltAndThenExports() {
        const QByteArray real = qgetenv("CARTWRIGHT_PLAYERS");
        const auto restore = qScopeGuard([&] { qputenv("CARTWRIGHT_PLAYERS", real); });
        std::filesystem::copy(real.toStdString(), document::nativePath(path("players")));
        qputenv("CARTWRIGHT_PLAYERS", path("players").toLocal8Bit());
        m_window->open(write("a.p8", "cls(1)"));
        inDialog([&] {
            const auto* button = part<QPushButton>("export");
            write("players/building.log", "");
            choose("targets", "Zip");
            QVERIFY(said("outcome").contains("still being built") && !button->isEnabled());
            choose("targets", "PICO-8 cart");
            QVERIFY(button->isEnabled());
            choose("targets", "Web page");
            QVERIFY(QFile::rename(path("players/building.log"), path("players/failed.log")));
            QTRY_VERIFY(said("outcome").contains(QDir::toNativeSeparators("players/failed.log")) &&
                        !button->isEnabled());
            QFile::remove(path("players/failed.log"));
            QTRY_VERIFY(button->isEnabled());
            clickExport();
        });
        QVERIFY(QFile::exists(path("export/a.html")));
    }

    void aCartThatIsOverIsMadeToFitOrCancelled() {
        const std::string source = support::largeGame(11'000);
        m_window->open(write("a.p8", source));
        inDialog([this] {
            choose("targets", "PICO-8 cart");
            QTest::mouseClick(part<QPushButton>("export"), Qt::LeftButton);
            QTRY_VERIFY(part<QProgressBar>("progress")->value() > 0);
            QTest::mouseClick(part<QPushButton>("close"), Qt::LeftButton);
            QTRY_COMPARE(said("outcome"), "Cancelled. Nothing was written.");
            QVERIFY(!QFile::exists(path("export/a.p8.png")));

            clickExport();
            for (const char* words :
                 {"Packing the least busy code", "in the busiest frame", "starts as soon as before", "bytes more"})
                QVERIFY2(said("fitting").contains(words), qPrintable(said("outcome") + said("fitting")));
            QVERIFY(part<QTreeWidget>("packed")->isVisible());
            QVERIFY(part<QTreeWidget>("packed")->topLevelItem(0)->text(0).startsWith("scene_"));
            QVERIFY(said("check").startsWith("Every frame matched"));
            QTest::mouseClick(part<QPushButton>("turn"), Qt::LeftButton);
            QVERIFY(part<QListWidget>("targets")->isVisible() && !part<QTreeWidget>("packed")->isVisible());
        });
        QCOMPARE_LE(lang::countTokens(cart::toP8scii(cart::load(document::nativePath(path("export/a.p8.png"))).code)),
                    8192);
        QVERIFY(code().starts_with(source) && !m_window->document().project().isModified());
    }

    void aPageOpensInTheBrowser() {
        QDesktopServices::setUrlHandler("file", this, "openUrl");
        const auto restore = qScopeGuard([] { QDesktopServices::unsetUrlHandler("file"); });
        m_window->open(write("a.p8", "cls(1)"));
        inDialog([this] {
            choose("targets", "Web page");
            QVERIFY(!part<QPushButton>("browse")->isVisible());
            clickExport();
            QTest::mouseClick(part<QPushButton>("browse"), Qt::LeftButton);
            choose("targets", "Linux");
            clickExport();
            QVERIFY(!part<QPushButton>("browse")->isVisible());
        });
        QCOMPARE(m_opened, QUrl::fromLocalFile(path("export/a.html")));
    }

    void exportsWhatIsOnScreenAndRemembersHow() {
        write("b.p8", "");
        write("c.p8", "");
        m_window->open(write("a.p8", "--hop\nif (t()>99) load'b' load'c'\n"));
        QTest::keyClick(editor(), Qt::Key_End, Qt::ControlModifier);
        QTest::keyClicks(editor(), "?4242,0,lives,a ");
        inDialog([this] {
            choose("targets", "Linux");
            choose("carts", "c.p8");
            QTest::keyClick(part<QListWidget>("carts"), Qt::Key_Space);
            QVERIFY(part<QListWidget>("carts")->isVisible() && !part<QLineEdit>("constants")->isVisible());
            QTest::mouseClick(part<QPushButton>("more"), Qt::LeftButton);
            QTest::keyClicks(part<QLineEdit>("constants"), "lives=3, a='1,2'");
            clickExport();
            QVERIFY2(said("outcome").startsWith("Exported a ("), qPrintable(said("outcome")));
        });
        const bundle::Bundle game = bundle::unpack(cart::readFile(path("export/a").toStdString())).value();
        QCOMPARE(game.carts.size(), 2U);
        QVERIFY(QString::fromStdString(game.carts[0].code).contains(QRegularExpression("4242,0,3,.1,2")));
        QVERIFY(m_window->document().isModified());

        press(Qt::Key_S);
        launch();
        m_window->open(path("a.p8"));
        inDialog([this] {
            QCOMPARE(part<QLineEdit>("out")->text(), "export/a");
            QCOMPARE(item("carts", "c.p8")->checkState(), Qt::Unchecked);
            QCOMPARE(part<QLineEdit>("constants")->text(), "lives=3, a='1,2'");
            QVERIFY(part<QLineEdit>("constants")->isVisible());
            clickExport();
        });
    }

    void checksTheExportWithThePlayersOwnInput() {
        m_window->open(write("a.p8", "cheat=true function _draw() cls(btn(0,1) and cheat and 1 or 0) end"));
        press(Qt::Key_R);
        QTRY_VERIFY(m_window->player().progress().now > 2);
        QTest::keyPress(part<player::GameView>(), Qt::Key_S);
        QTRY_COMPARE(m_window->player().frame()->picture[0], 1);
        inDialog([this] {
            awaitConsole();
            clickExport();
            QVERIFY2(said("check").startsWith("Every frame matched the source in your"), qPrintable(said("check")));
            QTest::keyClicks(part<QLineEdit>("constants"), "cheat=false");
            clickExport();
            QVERIFY(said("check").startsWith("It differs from the source"));
        });
        QTRY_COMPARE(m_window->player().state(), player::State::Running);
    }

    void checksAllOfThePlayHoweverFarItIsRewound() {
        m_window->open(write("a.p8", "cheat=true function _draw() cls(btn(4) and cheat and 1 or 0) end"));
        press(Qt::Key_R);
        QTRY_VERIFY(m_window->player().progress().now > 60);
        QTest::keyPress(part<player::GameView>(), Qt::Key_Z);
        QTRY_COMPARE(m_window->player().frame()->picture[0], 1);
        auto* slider = part<panels::TimelineSlider>("timeline");
        QTest::mouseClick(slider, Qt::LeftButton, {}, {qRound(slider->xOf(20)), slider->height() / 3});
        QTRY_VERIFY(m_window->player().progress().now < 60);
        inDialog([this] {
            awaitConsole();
            QTest::keyClicks(part<QLineEdit>("constants"), "cheat=false");
            clickExport();
            QVERIFY2(said("check").startsWith("It differs from the source"), qPrintable(said("check")));
        });
    }

    void anotherTargetForgetsTheLastOutcome() {
        m_window->open(write("a.p8", "x=1"));
        inDialog([this] {
            clickExport();
            QVERIFY(said("check").startsWith("Every frame matched") && part<QLabel>("check")->isVisible());
            choose("targets", "Linux");
            QVERIFY(said("check").isEmpty() || !part<QLabel>("check")->isVisible());
            QVERIFY(!said("outcome").contains("Exported"));
        });
    }

    void asksBeforeReplacingAndRefusesTheSource() {
        m_window->open(write("a.p8", "x=1"));
        inDialog([this] {
            choose("targets", "PICO-8");
            part<QLineEdit>("out")->setText("a.p8");
            m_answers = {"Replace"};
            clickExport();
            QVERIFY(said("outcome").contains("not written over"));
        });
        QCOMPARE(codeIn("a.p8"), "x=1");
    }

    void cancellingWritesNothing() {
        m_window->open(write("a.p8", "while true do end"));
        inDialog([this] {
            QTest::mouseClick(part<QPushButton>("export"), Qt::LeftButton);
            QCOMPARE(part<QPushButton>("close")->text(), "Cancel");
            QTest::mouseClick(part<QPushButton>("close"), Qt::LeftButton);
            QTRY_VERIFY(said("outcome").startsWith("Cancelled"));
        });
        QVERIFY(!QFile::exists(path("export")));
    }

    void aPlayersErrorLeadsToItsLine() {
        m_window->open(write("a.p8", "-- a game\n\n\nmissing()"));
        inDialog([this] {
            QTest::keyClick(part<QCheckBox>("map"), Qt::Key_Space);
            clickExport();
        });
        m_drive = [this](QWidget*) {
            QTest::keyClicks(part<QLineEdit>("line"), "line 1:1");
            QTest::keyClick(part<QLineEdit>("line"), Qt::Key_Return);
        };
        part<QAction>("ship.locate")->trigger();
        QCOMPARE(editor()->textCursor().blockNumber(), 3);
    }

    void savesAScreenshotAndGifs() {
        m_window->open(write("a.p8", "n=0 function _draw() n+=1 cls(8) print(n,9,9) end"));
        press(Qt::Key_R);
        QTRY_VERIFY(m_window->player().progress().now > 90);
        capture(Qt::Key_6, "shot", [this](QWidget*) { QTest::keyClick(part<QComboBox>("scale"), Qt::Key_Up); });
        const QImage shot(path("shot.png"));
        QCOMPARE(shot.size(), QSize(256, 256));
        QCOMPARE(shot.pixelColor(0, 0), QColor(0xff004d));

        capture(Qt::Key_9, "last", [](QWidget* dialog) { dialog->findChild<QSpinBox*>()->setValue(1); });
        QCOMPARE(QImageReader(path("last.gif")).imageCount(), 30);
        QImageReader gif(path("last.gif"));
        QCOMPARE(gif.size(), QSize(256, 256));
        int milliseconds = 0;
        while (!gif.read().isNull())
            milliseconds += gif.nextImageDelay();
        QCOMPARE(milliseconds, 1000);

        part<panels::TimelineSlider>("timeline")->setMarks(replay::TickSpan{20, 40});
        capture(Qt::Key_9, "marked", [](QWidget*) {});
        QCOMPARE(QImageReader(path("marked.gif")).imageCount(), 10);
    }
};

QTEST_MAIN(ShippingTest)
#include "shipping_test.moc"

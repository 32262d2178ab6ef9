#include "code/popups/item_list.h"
#include "panels/manual/manual_window.h"
#include "panels/manual/page_view.h"
#include "player/game_view.h"
#include "studio/files/examples.h"
#include "studio_fixture.h"

#include <QDir>
#include <QScreen>
#include <QScrollBar>
#include <QWindow>

/// What the studio offers a newcomer: the manual and the examples.
class HelpTest : public StudioFixture {
    Q_OBJECT

    static manual::ManualWindow* manualWindow() {
        for (QWidget* window : QApplication::topLevelWidgets()) {
            if (auto* manual = qobject_cast<manual::ManualWindow*>(window))
                return manual;
        }
        return nullptr;
    }
    static manual::PageView* page() { return manualWindow()->findChild<manual::PageView*>(); }

    void askForManual() {
        press(Qt::Key_F1, {});
        QTRY_COMPARE(QApplication::activeWindow(), manualWindow());
    }

    QString pageAskedFor() {
        askForManual();
        QTest::keyClick(page(), Qt::Key_Escape);
        const bool isBack = QTest::qWaitFor([this] { return QApplication::activeWindow() == m_window.get(); });
        return isBack ? page()->page() : QString();
    }

private slots:
    void init() { begin(); }
    void cleanup() { end(); }

    void everyPageIsListedAndEveryLinkLeadsSomewhere() {
        askForManual();
        QStringList addresses;
        for (const manual::Section& section : manual::sections())
            addresses << section.address();
        for (const QString& name : QDir(":/manual/docs").entryList(QDir::Files)) {
            QVERIFY2(addresses.contains(name), qPrintable(name));
            const QRegularExpression link(R"(\]\((?!https:)([^)]*)\))");
            for (const QRegularExpressionMatch& match : link.globalMatch(manual::markdownOf(name))) {
                const QString target = (match.captured(1).startsWith('#') ? name : QString()) + match.captured(1);
                const bool isPicture =
                    target.endsWith(".png") && !page()->loadResource(QTextDocument::ImageResource, target).isNull();
                QVERIFY2(isPicture || addresses.contains(target), qPrintable(name + " links to " + target));
            }
        }
        QVERIFY(addresses.contains("studio.md#playing"));
    }

    void f1OpensThePageOfWhatIsInUse() {
        QCOMPARE(pageAskedFor(), "first-game.md");
        m_window->open(write("a.p8", "cls()\n"));
        press(Qt::Key_F1, {});
        QVERIFY(part<QWidget>("view.reference.dock")->isVisible() && !page()->isVisible());

        editor()->setFocus();
        press(Qt::Key_End);
        QCOMPARE(pageAskedFor(), "code-editor.md");
        press(Qt::Key_3);
        QCOMPARE(pageAskedFor(), "sound-and-music.md");
        QVERIFY(page()->toPlainText().startsWith("Sound and music"));
        part<player::GameView>()->setFocus();
        QCOMPARE(pageAskedFor(), "live-editing.md");
    }

    void searchingAndLinksLeadToSections() {
        askForManual();
        auto* window = manualWindow();
        QTest::keyClicks(window->findChild<QLineEdit*>(), "onion SKIN");
        QCOMPARE(page()->page(), "sprites-and-map.md");
        QVERIFY(page()->verticalScrollBar()->value() > 0);
        QCOMPARE(page()->extraSelections().front().cursor.selectedText(), "Onion");

        window->openAt("from-pico-8.md");
        QTextCursor link = page()->document()->find("keep both");
        link.setPosition(link.position() - 2);
        QTest::mouseClick(page()->viewport(), Qt::LeftButton, {}, page()->cursorRect(link).center());
        QCOMPARE(page()->page(), "your-work.md");
        const auto* contents = window->findChild<code::ItemList*>();
        QCOMPARE(contents->items()[contents->row()].text, "When another program changes the cart");
    }

    void theManualStandsBesideTheStudioAndGoesWithIt() {
        askForManual();
        QVERIFY(!manualWindow()->windowHandle()->transientParent());
        QVERIFY(manualWindow()->screen()->geometry().contains(manualWindow()->frameGeometry()));
        manualWindow()->resize(400, 600);
        QTRY_VERIFY(manualWindow()->width() == 400 && page()->width() == 400);
        m_window.reset();
        QVERIFY(!manualWindow());
    }

    void eachExampleOpensAndPlays() {
        QDir().mkpath(path("games/village"));
        for (const studio::Example& example : studio::Example::all()) {
            if (example.isFolder())
                m_answers = {"games"};
            QTest::mouseClick(part<QAbstractButton>(example.id), Qt::LeftButton);
            QCOMPARE(code(), example.cart().code);
            QVERIFY(example.cart().label);
            QTRY_VERIFY(m_window->player().progress().now > 30);
            QCOMPARE(m_window->player().state(), player::State::Running);
            QCOMPARE(console(), "");
            if (example.id == "twoCarts")
                QCOMPARE(m_window->document().path(), path("games/village2/village.p8"));
            QVERIFY(example.isFolder() != m_window->document().path().isEmpty() && !m_window->isWindowModified());
            part<QAction>("file.close")->trigger();
            QTRY_COMPARE(m_window->player().state(), player::State::Idle);
        }
        QVERIFY(QFile::exists(path("games/village2/cave.p8")) && QFile::exists(path("games/wick/island/pond.tmx")));
    }
};

QTEST_MAIN(HelpTest)
#include "help_test.moc"

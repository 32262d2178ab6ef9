#include "common/glyph_font.h"
#include "common/glyph_text.h"
#include "platform/qt/key_positions.h"
#include "player/game_view.h"
#include "studio_fixture.h"

#include <QFileOpenEvent>
#include <QProcess>
#include <QRawFont>
#include <QScreen>
#include <QtEndian>

using platform::WindowSystem;

Q_DECLARE_METATYPE(WindowSystem)

/// What Windows and macOS ask of the window, with the events that Qt makes there.
class SystemsTest : public StudioFixture {
    Q_OBJECT

private slots:
    void init() { begin(); }
    void cleanup() { end(); }

    void keysGoByTheirPlaces_data() {
        QTest::addColumn<WindowSystem>("system");
        QTest::addColumn<int>("code");
        QTest::addColumn<int>("position");
        QTest::newRow("X11, Z") << WindowSystem::X11 << 52 << 29;
        QTest::newRow("Wayland, up") << WindowSystem::Wayland << 111 << 82;
        QTest::newRow("Windows, Z") << WindowSystem::Windows << 0x2c << 29;
        QTest::newRow("Windows, up") << WindowSystem::Windows << 0xe048 << 82;
        QTest::newRow("Windows, keypad 8") << WindowSystem::Windows << 0x48 << 96;
        QTest::newRow("macOS, Z") << WindowSystem::Cocoa << 6 << 29;
        QTest::newRow("macOS, A") << WindowSystem::Cocoa << 0 << 4;
    }
    void keysGoByTheirPlaces() {
        QFETCH(WindowSystem, system);
        QFETCH(int, code);
        const bool isMac = system == WindowSystem::Cocoa;
        const QKeyEvent event(QEvent::KeyPress, Qt::Key_W, {}, isMac ? 0 : code, isMac ? code : 0, isMac ? 0x100 : 0);
        QTEST(int(platform::positionOf(event, system)), "position");
    }

    void altGrTypesAndRunsNoCommand() {
        m_window->open(write("a.p8", ""));
        editor()->setFocus();
        QTest::sendKeyEvent(QTest::Click, m_window->windowHandle(), Qt::Key_Backslash, "\\", Qt::GroupSwitchModifier);
        QCOMPARE(code(), "\\");
        m_window->document().history().undo();
    }

    void noCommandHasAKeyThatMacOsKeeps() {
        QCOMPARE(platform::usableKeys({"Ctrl+Space"}, WindowSystem::Cocoa), QKeySequence("Meta+Space"));
        QCOMPARE(platform::usableKeys({"Ctrl+S"}, WindowSystem::Cocoa), QKeySequence("Ctrl+S"));
        QCOMPARE(platform::usableKeys({"Ctrl+H"}, WindowSystem::Windows), QKeySequence("Ctrl+H"));
    }

    void theApplicationMenuGetsThreeCommands() {
        QMap<QString, QAction::MenuRole> roles;
        for (const QAction* action : m_window->findChildren<QAction*>(QRegularExpression(R"(^\w+\.\w+$)"))) {
            if (action->menuRole() != QAction::NoRole)
                roles[action->objectName()] = action->menuRole();
        }
        QCOMPARE(roles, (decltype(roles){{"file.quit", QAction::QuitRole},
                                         {"window.about", QAction::AboutRole},
                                         {"window.shortcuts", QAction::PreferencesRole}}));
    }

    void theFinderOpensACartAfterAskingAboutEdits() {
        m_window->open(write("a.p8", "x=1"));
        QTest::keyClicks(editor(), "y");
        m_answers = {"Save"};
        QCoreApplication::postEvent(qApp, new QFileOpenEvent(write("ゲーム.p8", "z=3")));
        QTRY_COMPARE(code(), "z=3");
        QVERIFY(codeIn("a.p8").find('y') != std::string::npos);
    }

    void theGameReachesTheScreen() {
        m_window->open(write("a.p8", "function _draw() cls(8) end"));
        part<QAction>("game.run")->trigger();
        const QWidget* const view = m_window->findChild<player::GameView*>();
        const auto seen = [&] {
            const QPoint middle = view->mapToGlobal(view->rect().center());
            return m_window->screen()->grabWindow(0, middle.x(), middle.y(), 1, 1).toImage().pixelColor(0, 0);
        };
        QTRY_COMPARE(seen(), QColor(0xff, 0, 0x4d));
    }

    void anExportedProgramPlaysOnThisSystem() {
        const QString system = QSysInfo::kernelType().replace("winnt", "windows");
        if (system == "darwin")
            QSKIP("There is no player for macOS");
        const QString cart = write("ゲーム.p8", "function _draw()\nif (t()>.2) printh'played' extcmd'shutdown'\nend");
        QCOMPARE(QProcess::execute(CLI_PATH, {"export", cart, path("遊ぶ.exe"), "--program", system}), 0);
        QProcess game;
        game.start(path("遊ぶ.exe"), {});
        QVERIFY(game.waitForFinished(120'000));
        QCOMPARE(game.exitCode(), 0);
        QCOMPARE(game.readAllStandardOutput().trimmed(), "played");
    }

    void theGlyphFontIsAWholeOne() {
        const QByteArray file = common::glyphFontFile();
        quint32 sum = 0;
        for (qsizetype at = 0; at < file.size(); at += 4)
            sum += qFromBigEndian<quint32>(file.constData() + at);
        QCOMPARE(sum, 0xb1b0afba);
        const QRawFont font(file, 14);
        QVERIFY(font.supportsCharacter(common::firstGlyph + 135));
        QCOMPARE(font.fontTable("OS/2").size(), 86);
        QCOMPARE(font.fontTable("post").size(), 32);
    }
};

QTEST_MAIN(SystemsTest)
#include "systems_test.moc"

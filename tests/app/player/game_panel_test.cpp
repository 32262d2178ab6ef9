#include "cart/model/palette.h"
#include "player/controls_dialog.h"
#include "player/game_panel.h"
#include "player/game_view.h"
#include "player/player.h"
#include "system/test_system.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>
#include <QPushButton>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

#include <SDL3/SDL_gamepad.h>

using player::Player;

struct BrokenRequest {
    static constexpr player::Handling handling = player::keepsStop;
    void run(player::Session&) const { throw std::runtime_error("out of order"); }
};

class GamePanelTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    Player m_player;
    player::GamePanel m_panel{m_player};
    QString m_output;

    player::GameView* view() { return &m_panel.view(); }

    /// Returns once the cart has printed something, which it does first of all.
    void run(const std::string& code) {
        const player::Launch launch{
            {"test.p8", cart::blankData(), {"test.p8", "printh('go')\n" + code}}, {}, m_folder.path().toStdString()};
        m_output.clear();
        m_player.run(launch);
        m_panel.setFocus();
        QTRY_VERIFY(m_output.startsWith("go\n"));
        m_output.remove(0, 3);
    }

    void awaitTicks(int count) {
        const replay::Tick start = m_player.progress().now;
        QTRY_VERIFY(m_player.progress().now >= start + count);
    }

    void drop(const QString& path) {
        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent release({9, 9}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QApplication::sendEvent(view(), &enter);
        QApplication::sendEvent(view(), &release);
    }

    static constexpr const char* printButtons =
        "was=0 function _update() if btn()!=was then was=btn() printh(was) end end function _draw() end";

private slots:
    void initTestCase() {
        connect(&m_player, &Player::printed, this,
                [this](const std::string& text) { m_output += QString::fromStdString(text); });
        m_panel.resize(421, 460);
        m_panel.show();
        QVERIFY(QTest::qWaitForWindowActive(&m_panel));
    }

    void everyPixelIsAWholeSquare() {
        run("cls(1) pset(0,0,8) pset(127,127,11)");
        QTRY_COMPARE(m_player.state(), Player::State::Ended);
        const QRect screen = view()->screenRect();
        QCOMPARE(screen.size(), QSize(384, 384));
        const QImage image = view()->grabFramebuffer().copy(screen);
        for (int y = 0; y < 384; ++y) {
            for (int x = 0; x < 384; ++x) {
                const int colour = x < 3 && y < 3 ? 8 : x > 380 && y > 380 ? 11 : 1;
                QCOMPARE(image.pixel(x, y) & RGB_MASK, cart::palette[colour]);
            }
        }
    }

    void instantTapsReachA30FpsCart() {
        run(printButtons);
        QTest::keyClick(view(), Qt::Key_Z);
        QTRY_COMPARE(m_output, "16\n0\n");
        QTest::keyClick(view(), Qt::Key_Tab);
        QTRY_COMPARE(m_output, "16\n0\n8192\n0\n");
    }

    void keysGoByPositionAndAreReleasedWithTheFocus() {
        run(printButtons);
        // On AZERTY the key at Z's place, which Windows numbers 44 and X11 52, says W.
        QKeyEvent azerty(QEvent::KeyPress, Qt::Key_W, {}, test_system::isWindows ? 44 : 52, 0, 0, "w");
        QApplication::sendEvent(view(), &azerty);
        QTRY_COMPARE(m_output, "16\n");
        QTest::keyClick(view(), Qt::Key_Escape);
        QTRY_COMPARE(m_output, "16\n0\n");
    }

    void theDevkitGetsMouseKeysAndClipboard() {
        run(R"(poke(0x5f2d,1) function _update()
            if (stat(34)>0) printh(stat(32)..","..stat(33)..","..stat(34))
            if (stat(30)) printh(ord(stat(31)))
            if (stat(4)!="" and not said) said=true printh(stat(4))
            end)");
        QTest::mouseClick(view(), Qt::RightButton, {}, view()->screenRect().topLeft() + QPoint(31, 62));
        QTRY_COMPARE(m_output, "10,20,2\n");
        m_output.clear();
        QTest::keyClick(view(), 'a');
        QTest::keyClick(view(), 'B', Qt::ShiftModifier);
        QTRY_COMPARE(m_output, "97\n129\n");
        QApplication::clipboard()->setText("★");
        QTest::keyClick(view(), Qt::Key_V, Qt::ControlModifier);
        QTRY_COMPARE(m_output, "97\n129\n213\n★\n");

        m_output.clear();
        QTest::keyClick(view(), Qt::Key_Escape);
        // As Windows reports AltGr and Q on a German keyboard.
        QKeyEvent composed(QEvent::KeyPress, Qt::Key_At, Qt::ControlModifier | Qt::AltModifier, "@");
        QApplication::sendEvent(view(), &composed);
        QTRY_COMPARE(m_output, "27\n64\n");
    }

    void anExceptionOnTheConsolesThreadEndsOnlyTheGame() {
        QSignalSpy breakdowns(&m_player, &Player::brokeDown);
        run(printButtons);
        m_player.send(BrokenRequest{});
        QTRY_COMPARE(breakdowns.value(0), QVariantList{"out of order"});
        QCOMPARE(m_player.state(), Player::State::Idle);
        run("printh'again'");
        QTRY_COMPARE(m_output, "again\n");
    }

    void aLockedPointerGivesMovementUntilEsc() {
        run("poke(0x5f2d,5) function _update() if (stat(38)!=0) printh(stat(38)..','..stat(39))\nend");
        QTRY_VERIFY(m_panel.input().isPointerLocked());
        const QPoint centre = view()->mapToGlobal(view()->rect().center());
        QTRY_COMPARE(QCursor::pos(), centre);
        awaitTicks(10);
        m_output.clear();
        QCursor::setPos(centre + QPoint(30, -10));
        QTRY_COMPARE(m_output, "30,-10\n");
        QCOMPARE(QCursor::pos(), centre);
        QTest::keyClick(view(), Qt::Key_Escape);
        QVERIFY(!m_panel.input().isPointerLocked());
    }

    void droppedFilesAndImagesReachTheCart() {
        run(R"(function _update()
            if (stat(120)) printh(chr(peek(0x4300,serial(0x800,0x4300,99))))
            if (stat(121)) serial(0x802,0x4300,99) printh(%0x4300 .."x".. %0x4302 ..":".. @0x4304)
            end)");
        QFile file(m_folder.filePath("note.txt"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("hello") == 5 && file.flush());
        drop(file.fileName());
        QTRY_COMPARE(m_output, "hello\n");
        QImage image(3, 2, QImage::Format_RGB32);
        image.fill(QColor(cart::palette[12]));
        QVERIFY(image.save(m_folder.filePath("art.png")));
        drop(m_folder.filePath("art.png"));
        QTRY_COMPARE(m_output, "hello\n3x2:12\n");
    }

    void aGamepadCanComeAndGoInPlay() {
        run(printButtons);
        SDL_VirtualJoystickDesc description;
        SDL_INIT_INTERFACE(&description);
        description.type = SDL_JOYSTICK_TYPE_GAMEPAD;
        description.naxes = SDL_GAMEPAD_AXIS_COUNT;
        description.nbuttons = SDL_GAMEPAD_BUTTON_COUNT;
        const SDL_JoystickID id = SDL_AttachVirtualJoystick(&description);
        QTRY_VERIFY(SDL_GetGamepadFromID(id));
        SDL_Joystick* pad = SDL_GetJoystickFromID(id);
        SDL_SetJoystickVirtualButton(pad, SDL_GAMEPAD_BUTTON_SOUTH, true);
        QTRY_COMPARE(m_output, "16\n");
        SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_LEFTX, 30000);
        QTRY_COMPARE(m_output, "16\n18\n");
        SDL_DetachVirtualJoystick(id);
        QTRY_VERIFY(m_output.endsWith("\n0\n"));
    }

    void pauseHoldsTheGameAndAnEndlessLoopCanBeLeft() {
        run("while true do printh(1) for i=1,30000 do end end");
        m_player.setPaused(true);
        QTRY_COMPARE(m_player.state(), Player::State::Paused);
        m_output.clear();
        QTest::qWait(200);
        QCOMPARE(m_output, "");
        m_player.setPaused(false);
        QTRY_VERIFY(!m_output.isEmpty());
        run("");
        QTRY_COMPARE(m_player.state(), Player::State::Ended);
    }

    void aKeyCanBeRebound() {
        player::ControlsDialog dialog({}, &m_panel);
        auto* left = dialog.findChild<QPushButton*>();
        QTest::mouseClick(left, Qt::LeftButton);
        QTest::keyClick(left, Qt::Key_Space);
        QCOMPARE(left->text(), "Space");
        m_panel.input().setBindings(player::KeyBindings::fromMap(dialog.bindings().toMap()));
        run(printButtons);
        QTest::keyClick(view(), Qt::Key_Space);
        QTRY_COMPARE(m_output, "1\n0\n");
        QTest::keyClick(view(), Qt::Key_Left);
        QTest::keyClick(view(), Qt::Key_Right);
        QTRY_COMPARE(m_output, "1\n0\n2\n0\n");
    }
};

QTEST_MAIN(GamePanelTest)
#include "game_panel_test.moc"

#include "player/game_panel.h"
#include "player/player.h"

#include <QApplication>
#include <QLabel>
#include <QTest>

/// Runs with Qt's OpenGL switched off.
class NoOpenGlTest : public QObject {
    Q_OBJECT

public:
    static void initMain() {
        qputenv("QT_XCB_GL_INTEGRATION", "none");
        // For Windows.
        qputenv("QT_OPENGL", "software");
        qputenv("QT_OPENGL_DLL", "missing");
    }

private slots:
    void thePanelSaysWhyItShowsNoGame() {
        player::Player player;
        player::GamePanel panel(player);
        panel.show();
        QVERIFY(QTest::qWaitForWindowExposed(&panel));
        const auto* notice = panel.findChild<QLabel*>("noOpenGl");
        QVERIFY(notice && notice->isVisible());
    }
};

QTEST_MAIN(NoOpenGlTest)
#include "no_opengl_test.moc"

#include "cart/files/files.h"
#include "support/programs.h"

#include <QTemporaryDir>
#include <QTest>

/// An exported program, run as its players would.
class ProgramTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QProcess m_game;
    QString m_printed;

    void write(const char* name, const std::string& code) const {
        cart::writeAtomically(m_folder.filePath(name).toStdString(), "pico-8 cartridge\nversion 43\n__lua__\n" + code);
    }

    bool hasPrinted(const char* line) {
        m_printed += m_game.readAllStandardOutput();
        return m_printed.split('\n').contains(line);
    }

    void launch() {
        m_printed.clear();
        m_game.start(m_folder.filePath("out/game"), {});
        // SDL may make its window twice, but is done by the time that the cart prints.
        QVERIFY(m_game.waitForReadyRead());
        QTRY_COMPARE_WITH_TIMEOUT(activeWindowTitle(), "Hop & Go", 20000);
    }

private slots:
    void initTestCase() {
        write("a.p8", R"(--Hop & Go
            cartdata"hop" printh("best "..dget(0)) poke(0x5f2d,1)
            function _update()
                if (btnp(5)) dset(0,7) printh"saved"
                if (stat(34)==1) printh("click "..stat(32)..","..stat(33))
                while (stat(30)) printh("typed "..ord(stat(31)))
                if (btnp(1)) load"b"
            end)");
        write("b.p8", R"(printh"second" extcmd"shutdown")");
        QCOMPARE(QProcess::execute(CLI_PATH, {"export", m_folder.filePath("a.p8"), m_folder.filePath("out/game"),
                                              "--program", "linux"}),
                 0);
        QFile::remove(m_folder.filePath("b.p8"));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", m_folder.filePath("data"));
        m_game.setProcessEnvironment(environment);
    }

    void needsOnlyTheCLibrary() {
        const QStringList libraries = outputOf("ldd", {m_folder.filePath("out/game")}).split('\n');
        QCOMPARE(libraries.filter("libc.so").size(), 1);
        QCOMPARE(libraries.filter(QRegularExpression(R"(^\s*lib(?!(c|m)\.so))")), QStringList());
    }

    void playsSavesAndLoadsASecondCart() {
        launch();
        QTRY_VERIFY(hasPrinted("best 0"));
        QTRY_VERIFY(outputOf("pactl", {"list", "sink-inputs"}).contains("Hop & Go"));
        outputOf("xdotool", {"getactivewindow", "mousemove", "--window", "%1", "41", "81", "click", "1", "key",
                             "--window", "0", "x"});
        QTRY_VERIFY(hasPrinted("click 10,20"));
        QTRY_VERIFY(hasPrinted("saved"));
        outputOf("xdotool", {"key", "Escape", "ctrl+z"});
        QTRY_VERIFY(hasPrinted("typed 27") && hasPrinted("typed 217"));
        outputOf("xdotool", {"key", "ctrl+q"});
        QVERIFY(m_game.waitForFinished());

        launch();
        QTRY_VERIFY(hasPrinted("best 7"));
        outputOf("xdotool", {"key", "Right"});
        QVERIFY(m_game.waitForFinished());
        QVERIFY(hasPrinted("second"));
        QCOMPARE(m_game.exitCode(), 0);
    }
};

QTEST_GUILESS_MAIN(ProgramTest)
#include "program_test.moc"

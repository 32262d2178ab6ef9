#include "cart/files/files.h"
#include "support/programs.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

/// What `cmake --install` leaves, after it has been moved.
class PackageTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString inPackage(const QString& file) const { return m_folder.filePath("my $tudio/" + file); }
    static QString textOf(const QString& file) { return QString::fromStdString(cart::readFile(file.toStdString())); }

private slots:
    void initTestCase() {
        outputOf(CMAKE_PATH, {"--install", BUILD_FOLDER, "--prefix", m_folder.filePath("first")});
        QVERIFY(QDir().rename(m_folder.filePath("first"), QDir::cleanPath(inPackage(""))));
        qunsetenv("CARTWRIGHT_PLAYERS");
        qputenv("XDG_DATA_HOME", m_folder.filePath("data").toLocal8Bit());
        qputenv("XDG_CONFIG_HOME", m_folder.filePath("config").toLocal8Bit());
    }

    void playsWithNothingOfTheBuild() {
        const QString cart = m_folder.filePath("a.p8");
        cart::writeAtomically(cart.toStdString(),
                              "pico-8 cartridge\nversion 43\n__lua__\ncartdata'played' dset(0,1)\n");
        QProcess studio;
        studio.start(inPackage("bin/cartwright"), {cart});
        QTRY_VERIFY_WITH_TIMEOUT(activeWindowTitle().startsWith("a.p8"), 20000);
        outputOf("xdotool", {"key", "ctrl+r"});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(m_folder.filePath("data/Cartwright/data/cdata/played.p8d.txt")), 20000);
        QTRY_VERIFY(outputOf("pactl", {"list", "sink-inputs"}).contains("cartwright", Qt::CaseInsensitive));
        const QStringList loaded = outputOf("cat", {QString("/proc/%1/maps").arg(studio.processId())}).split('\n');
        QVERIFY(loaded.filter("libQt6Core").value(0).contains(inPackage("lib")));
        QCOMPARE(loaded.filter(SOURCE_FOLDER "/"), QStringList());
        outputOf("xdotool", {"key", "ctrl+q"});
        QVERIFY(studio.waitForFinished());
    }

    void exportsWithItsOwnPlayers() {
        const QString cart = inPackage("share/cartwright/examples/village/village.p8");
        const QString program = inPackage("bin/cartwright-cli");
        QCOMPARE(QProcess::execute(program, {"export", cart, m_folder.filePath("a.html")}), 0);
        QCOMPARE(QProcess::execute(program, {"export", cart, m_folder.filePath("a"), "--program", "linux"}), 0);
    }

    void namesOthersWorkAndJoinsTheDesktop() {
        const QString notices = textOf(inPackage("share/doc/cartwright/THIRD-PARTY-NOTICES.txt"));
        for (const char* words : {"PUC-Rio", "Sam Lantinga", "RtMidi", "GNU LESSER GENERAL PUBLIC LICENSE"})
            QVERIFY2(notices.contains(words, Qt::CaseInsensitive), words);
        QCOMPARE(QProcess::execute(inPackage("bin/cartwright-add-to-desktop"), {}), 0);
        QVERIFY(textOf(m_folder.filePath("data/applications/cartwright.desktop"))
                    .contains("/my \\\\$tudio/bin/cartwright\" %f"));
    }

    void carriesNothingThatWouldBindOurLicence() {
        const QStringList libraries = QDir(inPackage("lib/cartwright")).entryList(QDir::Files);
        QVERIFY(libraries.contains("libQt6Core.so.6"));
        QCOMPARE(libraries.filter(QRegularExpression("libdb|jack|Multimedia|Network")), QStringList());
    }

    void packagingRefusesALibrary_data() {
        QTest::addColumn<QString>("reason");
        QTest::newRow("libdb-5.3.so") << "is not in packaging/libraries.tsv";
        QTest::newRow("libreadline.so.8") << "would bind ours";
        QTest::newRow("libQt6Core.a") << "must be a shared library";
        QTest::newRow("libquiet.a") << "has no notice";
    }
    void packagingRefusesALibrary() {
        QFETCH(QString, reason);
        const QString list = m_folder.filePath("libraries.tsv");
        cart::writeAtomically(list.toStdString(), "libreadline.*\tReadline\tGPL-3.0\t-\nlibQt6*\tQt\tLGPL-3.0\t-\n"
                                                  "libquiet.a\tQuiet\tMIT\t-\n");
        QProcess notices;
        notices.start("env",
                      {"CARTWRIGHT_LIBRARY_LIST=" + list, SOURCE_FOLDER "/scripts/notices", QTest::currentDataTag()});
        QVERIFY(notices.waitForFinished());
        QCOMPARE(notices.exitCode(), 1);
        QVERIFY(QString(notices.readAllStandardError()).contains(reason));
    }
};

QTEST_GUILESS_MAIN(PackageTest)
#include "package_test.moc"

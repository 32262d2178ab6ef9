#include "cart/files/file_finder.h"
#include "cart/files/files.h"
#include "cart/model/error.h"
#include "cart/model/format.h"
#include "platform/paths.h"
#include "platform/system.h"
#include "system/test_system.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>
#include <rapidcheck.h>

namespace fs = std::filesystem;
using test_system::HeldFile;
using test_system::isWindows;

namespace {

class PathsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    fs::path at(const char* name) const { return fs::path(m_folder->path().toStdString()) / name; }

private slots:
    void init() { m_folder.emplace(); }

    void whatWindowsForbidsIsEscaped_data() {
        QTest::addColumn<QString>("escaped");
        QTest::newRow("levels/console.p8") << "levels/console.p8";
        QTest::newRow("../com10/ゲーム 1.lua") << "../com10/ゲーム 1.lua";
        QTest::newRow("con") << "%63on";
        QTest::newRow("a/NUL .tar.gz") << "a/%4EUL .tar.gz";
        QTest::newRow("lpt¹.txt/conout$") << "%6Cpt¹.txt/%63onout$";
        QTest::newRow("a.txt:stream") << "a.txt%3Astream";
        QTest::newRow("cstore./a? ") << "cstore%2E/a%3F%20";
    }
    void whatWindowsForbidsIsEscaped() {
        QFETCH(QString, escaped);
        QCOMPARE(platform::windowsName(QTest::currentDataTag()), escaped.toStdString());
    }

    void anEscapedNameNeedsNoMoreEscaping() {
        QVERIFY(rc::check([] {
            const auto name = *rc::gen::container<std::string>(rc::gen::elementOf(std::string("con./ :?%")));
            const std::string escaped = platform::windowsName(name);
            RC_ASSERT(platform::windowsName(escaped) == escaped);
            RC_ASSERT(std::ranges::count(escaped, '/') == std::ranges::count(name, '/'));
        }));
    }

    void namesAreUtf8() {
        fs::create_directory(at("ゲーム"));
        cart::writeAtomically(at("ゲーム/año🐇.p8"), "x");
        QCOMPARE(QDir(m_folder->filePath("ゲーム")).entryList(QDir::Files), QStringList("año🐇.p8"));
        QCOMPARE(fs::directory_iterator(at("ゲーム"))->path().filename().string(), "año🐇.p8");
        QCOMPARE(cart::formatOf("caf\xe9.p8"), cart::Format::P8);
    }

    void aRealPathMayEndInWhatIsNotThereYet() {
        fs::create_directory(at("Art"));
        QCOMPARE(platform::realPath(at("Art/../Art/./new/a.p8")), platform::realPath(at("Art")) / "new/a.p8");
        QVERIFY(platform::realPath({}).empty());
        if (isWindows)
            QCOMPARE(platform::realPath(at("ART\\a.p8")).parent_path().filename().string(), "Art");
    }

    void aFileIsFoundAsTheDiskSpellsIt() {
        fs::create_directory(at("Lib"));
        cart::writeAtomically(at("Lib/Hero.lua"), "");
        cart::FileFinder finder;
        QCOMPARE(finder.find(at(""), "lib\\HERO.lua"), at("Lib/Hero.lua"));
        QVERIFY(finder.isSpelledSo(at(""), "Lib/Hero.lua"));
        QVERIFY(!finder.isSpelledSo(at(""), "lib/Hero.lua"));
    }

    void onWindowsNoDeviceOrOtherComputerIsLookedUp() {
        for (const char* name : {R"(\\.\nul)", R"(\\?\C:\a.lua)", R"(\??\C:\a.lua)", "//./a.lua", "con.lua", "C:a.lua",
                                 "a.lua::$DATA", "caf\xe9.lua"})
            QVERIFY2(platform::isSafeToLookUp(name) != isWindows, name);
        for (const char* name : {R"(..\lib\a.lua)", R"(C:\lib\a.lua)", "d:/ゲーム/a.lua", ""})
            QVERIFY2(platform::isSafeToLookUp(name), name);
        if (isWindows)
            QVERIFY_THROWS_EXCEPTION(cart::Error, cart::FileFinder().find(at(""), "aux.lua"));
    }

    void aPathOnTheNetworkStaysOne() {
        if (!isWindows)
            QSKIP("Only Windows has such paths");
        QCOMPARE(platform::normalPath("//host/share/a/../b.p8").string(), R"(\\host\share\b.p8)");
        QCOMPARE(platform::absolutePath("//host/share/b.p8").string(), R"(\\host\share\b.p8)");
        QVERIFY(platform::mirrorOf("C:/game") != platform::mirrorOf("D:/game"));
    }

    void aFileThatAnotherProgramReadsIsReplaced() {
        cart::writeAtomically(at("a"), "the old bytes");
        const HeldFile held(at("a"), HeldFile::Keeps::OnlyName);
        cart::writeAtomically(at("a"), "new");
        QCOMPARE(cart::readFile(at("a")), "new");
        QCOMPARE(std::distance(fs::directory_iterator(at("")), {}), 1);
    }

    void aFileThatAnotherProgramLocksIsRefusedBeforeAnyIsChanged() {
        if (!isWindows)
            QSKIP("Only Windows has such locks");
        cart::writeAtomically(at("a"), "old");
        const HeldFile held(at("a"), HeldFile::Keeps::All);
        QVERIFY_THROWS_EXCEPTION(cart::Error, cart::PendingFile(at("a"), "new"));
        QCOMPARE(cart::readFile(at("a")), "old");
        QCOMPARE(std::distance(fs::directory_iterator(at("")), {}), 1);
    }

    void aFileWithALockedPartKeepsAllOfItsBytes() {
        if (!isWindows)
            QSKIP("Only Windows has such locks");
        cart::writeAtomically(at("a"), "the old bytes");
        {
            const HeldFile held(at("a"), HeldFile::Keeps::SecondByte);
            QVERIFY_THROWS_EXCEPTION(cart::Error, cart::writeAtomically(at("a"), "new"));
        }
        QCOMPARE(cart::readFile(at("a")), "the old bytes");
        QCOMPARE(std::distance(fs::directory_iterator(at("")), {}), 1);
    }

    void theCopyOfAPartlyWrittenFileIsKeptAndNamed() {
        if (!isWindows)
            QSKIP("Only Windows writes in place");
        cart::writeAtomically(at("a"), "old");
        const HeldFile held(at("a"), HeldFile::Keeps::OnlyName);
        fs::path copy;
        try {
            cart::PendingFile pending(at("a"), "new");
            copy = std::ranges::min(std::vector<fs::path>(fs::directory_iterator(at("")), {}));
            // A folder can be opened but not read, like a file on a disk that fails.
            fs::remove(copy);
            fs::create_directory(copy);
            pending.commit();
            QFAIL("It has worked");
        } catch (const cart::Error& error) {
            QVERIFY2(std::string(error.what()).ends_with(copy.filename().string()), error.what());
        }
        QVERIFY(fs::exists(copy));
    }

    void nulIsAnOrdinaryNameOutsideWindows() {
        QVERIFY(platform::isNullDevice("/dev/null"));
        QCOMPARE(platform::isNullDevice("nul"), isWindows);
    }

    void theUsersFoldersCanBeChosen() {
        qputenv("XDG_DATA_HOME", m_folder->filePath("データ").toUtf8());
        QCOMPARE(platform::ownFolder(platform::Purpose::Data), at("データ/Cartwright"));
        qputenv("XDG_DATA_HOME", "relative");
        QCOMPARE(platform::ownFolder(platform::Purpose::Data),
                 platform::usersFolder(platform::Purpose::Data) / "Cartwright");
    }
};

} // namespace

QTEST_APPLESS_MAIN(PathsTest)
#include "paths_test.moc"

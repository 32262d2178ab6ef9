#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "failure.h"
#include "system/test_system.h"

#include <QTemporaryDir>
#include <QTest>

using namespace cart;
namespace fs = std::filesystem;

namespace {

class FilesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    fs::path at(const char* name) const { return m_folder->filePath(name).toStdString(); }
    ptrdiff_t fileCount() const { return std::distance(fs::directory_iterator(at("")), {}); }

private slots:
    void init() { m_folder.emplace(); }

    void replacingKeepsPermissionsAndLinks() {
        if (test_system::isWindows)
            QSKIP("Windows has other permissions, and no link to a file that is yet to be made");
        test_system::makeLink("real", at("link"));
        writeAtomically(at("link"), "old");
        const fs::perms mode = fs::perms::owner_all | fs::perms::group_read;
        fs::permissions(at("real"), mode);
        writeAtomically(at("link"), "new");
        QVERIFY(fs::is_symlink(at("link")));
        QCOMPARE(readFile(at("real")), "new");
        QCOMPARE(fs::status(at("real")).permissions(), mode);
        QCOMPARE(fileCount(), 2);
    }

    void fullDiskLeavesTheOldFile() {
        writeAtomically(at("a"), "old");
        if (test_system::isWindows)
            QSKIP("A test cannot fill the disk here");
        const QString failure =
            (test_system::SmallDisk(10), failureOf([&] { writeAtomically(at("a"), std::string(100, 'x')); }));
        QVERIFY(failure.contains("a: cannot write the file"));
        QCOMPARE(readFile(at("a")), "old");
        QCOMPARE(fileCount(), 1);
    }

    void onlyOrdinaryFilesAreUsed() {
        if (test_system::makePipe(at("pipe"))) {
            QVERIFY(failureOf([&] { readFile(at("pipe")); }).contains("not an ordinary file"));
            QVERIFY(failureOf([&] { writeAtomically(at("pipe"), ""); }).contains("not an ordinary file"));
        }
        QVERIFY(failureOf([&] { readFile(at("")); }).contains("a folder"));
        QVERIFY(failureOf([&] { readFile(at("none")); }).contains("none: cannot read"));
        QVERIFY(failureOf([&] { writeAtomically(at("none/a"), ""); }).contains("cannot write"));
        if (test_system::makeLink("loop", at("loop")))
            QVERIFY(failureOf([&] { writeAtomically(at("loop"), ""); }).contains("cannot write"));
    }

    void hugeFileIsRefused() {
        writeAtomically(at("a"), "");
        fs::resize_file(at("a"), maxFileSize);
        QCOMPARE(readFile(at("a")).size(), maxFileSize);
        fs::resize_file(at("a"), maxFileSize + 1);
        QVERIFY(failureOf([&] { readFile(at("a")); }).contains("limit of 16 MiB"));
    }

    void textLosesItsMarkAndCarriageReturns() {
        writeAtomically(at("a"), "\xef\xbb\xbfx\r\ny\n\r\nz");
        QCOMPARE(readText(at("a")), "x\ny\n\nz");
    }

    void includedFileIsACartIfItStartsLikeOne() {
        for (const char* const name : {"a.p8", "a.lua"}) {
            QCOMPARE(codeIn("pico-8 cartridge\nversion 8\n__lua__\nx=1\n__gfx__\n", name), "x=1");
            QCOMPARE(codeIn("y=2\r\n", name), "y=2\n");
        }
    }

    void includedFileKeepsItsLineEnds() {
        for (const std::string end : {"\n", "\r\n", "\r"}) {
            const std::string bytes = "--a" + end + "x=1";
            QCOMPARE(codeIn(bytes, "a.lua"), "--a\nx=1");
            QCOMPARE(withCode(bytes, "a.lua", "--a\nx=1\n"), bytes + end);
        }
    }

    void codeForACartThatIsGoneMakesACart() {
        for (const char* name : {"a.p8", "a.p8.png", "a.p8.rom"})
            QCOMPARE(decode(withCode("", name, "x=1"), name).code, "x=1");
        QCOMPARE(withCode("", "a.lua", "x=1"), "x=1");
    }

    void aPendingFileChangesNothingUntilItIsCommitted() {
        writeAtomically(at("a"), "old");
        QCOMPARE((PendingFile(at("a"), "new"), readFile(at("a"))), "old");
        QCOMPARE(fileCount(), 1);
        fs::permissions(at("a"), fs::perms::owner_read);
        QVERIFY(failureOf([&] { const PendingFile refused(at("a"), "new"); }).contains(" denied"));
    }

    void extensionPicksTheFormat() {
        QCOMPARE(formatOf("a/B.P8"), Format::P8);
        QCOMPARE(formatOf("b.p8.PNG"), Format::Png);
        QCOMPARE(formatOf("b.p8.rom"), Format::Rom);
        QVERIFY(!formatOf("b.p8/c.lua"));
        QVERIFY(failureOf([&] { save(Cart(), at("b.txt")); }).contains("ends in .p8"));
        QCOMPARE(fileCount(), 0);
    }
};

} // namespace

QTEST_APPLESS_MAIN(FilesTest)
#include "files_test.moc"

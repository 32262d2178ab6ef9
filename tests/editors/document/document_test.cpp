#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "cart/model/error.h"
#include "document/code_meter.h"
#include "document/document.h"
#include "document/paths.h"

#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using document::Document;
using document::nativePath;

namespace {

constexpr std::string_view header = "pico-8 cartridge // http://www.pico-8.com\nversion 43\n__lua__\n";

void type(Document& document, std::string_view text) {
    for (const char letter : text)
        document.editCode({{document.file(), document.cart().code.size(), 0, {letter}}}, {});
}

void save(Document& document, const QString& path) {
    document.project().save(std::array{document.project().planSave(document.openCart(), path)}, [] {});
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString write(const QString& name, const std::string& bytes) {
        cart::writeAtomically(nativePath(m_folder.filePath(name)), bytes);
        return m_folder.filePath(name);
    }
    QString writeCart(const QString& name, const std::string& code) {
        return write(name, std::string(header) + code + "\n");
    }

private slots:
    void typingIsUndoneWordByWord() {
        document::Project project;
        Document document{project};
        type(document, "local x\nend");
        for (const char* left : {"local x", "local", ""}) {
            document.history().undo();
            QCOMPARE(document.cart().code, left);
        }
        QVERIFY(!document.isModified());
    }

    void typingThatIsRubbedOutLeavesNoStep() {
        document::Project project;
        Document document{project};
        type(document, "ab");
        document.editCode({{document.file(), 1, 1, {}}}, {});
        document.editCode({{document.file(), 0, 1, {}}}, {});
        QCOMPARE(document.history().count(), 0);
    }

    void savingRewritesOnlyTheEdit() {
        const std::string before =
            "pico-8 cartridge\r\nversion 8\r\n__lua__\r\n?\"\xe2\xac\x85\"\r\n--\x8b\r\n__meta:x__\r\nkeep\r\n";
        document::Project project;
        Document document{project};
        document.open(write("odd.p8", before));
        document.editCode({{document.file(), 2, 0, "a"}}, {});
        save(document, document.path());
        QCOMPARE(cart::readFile(nativePath(document.path())), std::string(before).insert(before.find('"') + 1, "a"));
        QVERIFY(!document.isModified());
        QVERIFY(!document.openCart().buffer().hasOtherBytesOnDisk());
    }

    void aFailedOpenOrSaveChangesNothing() {
        document::Project project;
        Document document{project};
        const QString path = writeCart("good.p8", "x=1");
        document.open(path);
        type(document, "2");
        QVERIFY_THROWS_EXCEPTION(cart::Error, document.open(write("bad.p8.png", "not a picture")));
        QVERIFY_THROWS_EXCEPTION(cart::Error, save(document, m_folder.filePath("nowhere/a.p8")));
        QCOMPARE(document.cart().code, "x=12");
        QCOMPARE(document.path(), path);
        QVERIFY(document.isModified());
    }

    void aFlattenedCartIsOnlyACopy() {
        write("lib.lua", "y=2");
        document::Project project;
        Document document{project};
        const QString path = writeCart("main.p8", "#include lib.lua\nx=1");
        document.open(path);
        type(document, "0");
        const QString copy = m_folder.filePath("main.p8.png");
        save(document, copy);
        QCOMPARE(cart::load(nativePath(copy)).code, "y=2\nx=10");
        QCOMPARE(document.cart().code, "#include lib.lua\nx=10");
        QCOMPARE(document.path(), path);
        QVERIFY(document.isModified());
    }

    void aMissingIncludeIsNotFlattenedAway() {
        document::Project project;
        Document document{project};
        document.open(writeCart("needy.p8", "#include gone.lua"));
        QVERIFY_THROWS_EXCEPTION(cart::Error, save(document, m_folder.filePath("needy.p8.rom")));
        QVERIFY(!QFile::exists(m_folder.filePath("needy.p8.rom")));
    }

    void theWatcherSeesEachReplacementButNotOurSave() {
        document::Project project;
        Document document{project};
        QSignalSpy changes(&document, &Document::changedOnDisk);
        document.open(writeCart("watched.p8", "x=0"));
        type(document, "0");
        save(document, document.path());
        QVERIFY(!changes.wait(400));
        for (const char* code : {"x=1", "x=2"}) {
            writeCart("watched.p8", code);
            QVERIFY(changes.wait());
            document.openCart().reload();
            QCOMPARE(document.cart().code, code);
            QVERIFY(!document.isModified());
        }
        document.history().undo();
        QCOMPARE(document.cart().code, "x=1");
    }

    void watchingGoesOnInAFolderThatIsMadeAgain() {
        const QDir folder(m_folder.filePath("branch"));
        const auto checkOut = [&](const std::string& value) {
            folder.mkpath("lib");
            write("branch/lib/a.lua", "y=" + value);
            return writeCart("branch/a.p8", "#include lib/a.lua\nx=" + value);
        };
        document::Project project;
        Document document{project};
        connect(&document, &Document::changedOnDisk, this, [&] { document.openCart().reload(); });
        QSignalSpy removals(&document, &Document::vanished);
        document.open(checkOut("1"));
        QDir(folder).removeRecursively();
        QVERIFY(removals.wait());
        checkOut("2");
        QTRY_COMPARE(document.source()->text(), "y=2\nx=2");
        write("branch/lib/a.lua", "y=3");
        QTRY_COMPARE(document.source()->text(), "y=3\nx=2");
        checkOut("4");
        QTRY_COMPARE(document.source()->text(), "y=4\nx=4");
    }

    void theMeterFollowsEdits() {
        document::Project project;
        Document document{project};
        const document::CodeMeter meter(document);
        int tokens = 0;
        connect(&meter, &document::CodeMeter::measured, this,
                [&](const lang::CodeSize& size) { tokens = size.tokens; });
        type(document, "x=1");
        QTRY_COMPARE(tokens, 3);
        type(document, "+y");
        QTRY_COMPARE(tokens, 5);
    }
};

QTEST_GUILESS_MAIN(DocumentTest)
#include "document_test.moc"

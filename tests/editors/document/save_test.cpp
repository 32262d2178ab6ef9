#include "cart/files/files.h"
#include "cart/model/error.h"
#include "document/document.h"
#include "document/paths.h"
#include "system/test_system.h"

#include <QDirIterator>
#include <QTemporaryDir>
#include <QTest>

namespace fs = std::filesystem;
using document::SavePlan;

namespace {

constexpr const char* header = "pico-8 cartridge\nversion 43\n__lua__\n";
constexpr const char* includes = "#include one.lua\n#include lib/two.lua\n#include lib/three.lua\n";

} // namespace

/// Each test starts with game/a.p8 open, and with that and two of its three includes edited.
class SaveTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_root;
    document::Project m_project;
    std::optional<document::Document> m_document;

    fs::path at(const QString& name) const { return document::nativePath(m_root->filePath(name)); }
    std::string get(const QString& name) const { return cart::readFile(at(name)); }
    void put(const QString& name, const std::string& bytes) const {
        fs::create_directories(at(name).parent_path());
        cart::writeAtomically(at(name), bytes);
    }

    /// Every file and folder, hidden ones too.
    QMap<QString, QString> disk(const QString& folder = {}) const {
        QMap<QString, QString> all;
        const QDir top(m_root->filePath(folder));
        for (QDirIterator entries(top.path(), QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                                  QDirIterator::Subdirectories);
             entries.hasNext();) {
            const QFileInfo entry = entries.nextFileInfo();
            all[top.relativeFilePath(entry.filePath())] =
                entry.isDir() ? "" : cart::readFile(entry.filesystemFilePath()).c_str();
        }
        return all;
    }

    /// Why not, if it fails.
    QString save(const QString& name, const std::function<void()>& keep = [] {}) try {
        m_project.save(std::array{m_project.planSave(m_document->openCart(), m_root->filePath(name))}, keep);
        return {};
    } catch (const cart::Error& error) {
        return error.what();
    }

    std::string reopened(const QString& name) const {
        document::Project project;
        document::Document other{project};
        other.open(m_root->filePath(name));
        return other.source()->text();
    }

    void verifyAllIsStillToSave(const std::string& code) {
        QVERIFY(m_document->isModified());
        QCOMPARE(m_document->path(), m_root->filePath("game/a.p8"));
        QCOMPARE(m_document->source()->text(), code);
        QVERIFY(!m_document->openCart().buffer().hasOtherBytesOnDisk());
        QCOMPARE(save("game/a.p8"), "");
        QCOMPARE(reopened("game/a.p8"), code);
    }

private slots:
    void init() {
        m_root.emplace();
        put("game/a.p8", std::string(header) + includes + "load'next'\n");
        put("game/next.p8", std::string(header) + "#include lib/four.lua\n");
        put("game/one.lua", "a=1\r\n");
        put("game/Lib/Two.lua", "b=2");
        put("game/Lib/three.lua", "c=3");
        put("game/Lib/four.lua", "d=4");
        m_document.emplace(m_project).open(m_root->filePath("game/a.p8"));
        QVERIFY(m_document->editCode(
            {{m_document->file(), 0, 0, "--new\n"}, {"one.lua", 2, 1, "10"}, {"lib/two.lua", 2, 1, "20"}}, {}));
    }

    void linesKeepTheirOwnEndsInAFileThatHasBoth() {
        put("game/Lib/three.lua", "a=1\nb=2\r\nc=3\r\nd=4\ne=5");
        m_project.refreshIncludes();
        QVERIFY(m_document->editCode({{"Lib/three.lua", 0, 0, "--x\n"}, {"Lib/three.lua", 19, 0, "\nf=6"}}, {}));
        QCOMPARE(save("game/a.p8"), "");
        QCOMPARE(get("game/Lib/three.lua"), "--x\na=1\nb=2\r\nc=3\r\nd=4\ne=5\nf=6");
    }

    void aFileThatWasCaughtHalfWrittenIsNoUndoStep() {
        QCOMPARE(save("game/a.p8"), "");
        for (const char* written : {"", "a=", "a=2\n"}) {
            put("game/one.lua", written);
            m_project.refreshIncludes();
            QCOMPARE(*m_document->code("one.lua"), written);
        }
        m_project.history().undo();
        QCOMPARE(*m_document->code("one.lua"), "a=10\n");
    }

    void eachWriteMayFail_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("failing");
        for (const QString target : {"game/a.p8", "game/b.p8", "copy/a.p8"}) {
            for (const QString file : {"", "one.lua", "lib/two.lua"})
                QTest::newRow(qPrintable(target + ' ' + file)) << target << file;
        }
    }
    void eachWriteMayFail() {
        if (test_system::isWindows)
            QSKIP("A test cannot fill the disk here");
        QFETCH(QString, target);
        QFETCH(QString, failing);
        fs::create_directory(at("copy"));
        QVERIFY(m_document->editCode(
            {{failing.isEmpty() ? "a.p8" : failing.toStdString(), 0, 0, std::string(1000, '\n')}}, {}));
        const std::string code = m_document->source()->text();
        const auto before = disk();
        const QString failure = (test_system::SmallDisk(500), save(target));
        QVERIFY2(failure.contains(QFileInfo(failing.isEmpty() ? target : failing).fileName() + ": cannot write",
                                  Qt::CaseInsensitive),
                 qPrintable(failure));
        QCOMPARE(disk(), before);
        verifyAllIsStillToSave(code);
    }

    void eachFileMayBeReadOnly_data() {
        QTest::addColumn<QString>("target");
        QTest::newRow("game/a.p8") << "game/a.p8";
        QTest::newRow("game/one.lua") << "game/b.p8";
        QTest::newRow("game/Lib/Two.lua") << "game/b.p8";
    }
    void eachFileMayBeReadOnly() {
        QFETCH(QString, target);
        const std::string code = m_document->source()->text();
        const auto before = disk();
        fs::permissions(at(QTest::currentDataTag()), fs::perms::owner_read);
        QVERIFY(QDir::fromNativeSeparators(save(target)).contains(QTest::currentDataTag()));
        QCOMPARE(disk(), before);
        fs::permissions(at(QTest::currentDataTag()), fs::perms::owner_all);
        verifyAllIsStillToSave(code);
    }

    void nothingIsReplacedThatCouldNotBeKept() {
        const auto before = disk();
        QCOMPARE(save("game/a.p8", [] { throw cart::Error(cart::Message::verbatim("no room")); }), "no room");
        QCOMPARE(disk(), before);
    }

    void aFailureAtTheLastMomentSaysWhatWasWritten() {
        const std::string code = m_document->source()->text();
        const QString failure = save("game/b.p8", [&] { put("game/b.p8/in-the-way", ""); });
        QVERIFY2(failure.contains(QRegularExpression("Only these files were written: .*Two.lua, .*one.lua$")),
                 qPrintable(failure));
        QCOMPARE(m_document->openCart().includesInConflict(), QStringList());
        verifyAllIsStillToSave(code);
    }

    void aChangeSinceThePlanStopsTheSave() {
        const SavePlan plan = m_project.planSave(m_document->openCart(), m_document->path());
        put("game/one.lua", "theirs");
        const auto before = disk();
        QVERIFY_THROWS_EXCEPTION(cart::Error, m_project.save(std::array{plan}, [] {}));
        QCOMPARE(disk(), before);
    }

    void thePlanHoldsAnotherProgramsText() {
        put("game/one.lua", "theirs");
        const SavePlan plan = m_project.planSave(m_document->openCart(), m_root->filePath("game/b.p8"));
        QCOMPARE(std::ranges::count(plan.files, true, &SavePlan::File::isForeign), 1);
        QCOMPARE(plan.replaced.includes.at("one.lua"), "theirs");
    }

    void aCopyInAnotherFolderRunsAndLeavesTheOriginal() {
        const std::string code = m_document->source()->text();
        const auto original = disk("game");
        fs::create_directory(at("copy"));
        QCOMPARE(save("copy/b.p8"), "");
        QCOMPARE(disk("game"), original);
        QCOMPARE(reopened("copy/b.p8"), code);
        QCOMPARE(reopened("copy/next.p8"), "d=4");
        QCOMPARE(get("copy/one.lua"), "a=10\r\n");
        QCOMPARE(get("copy/Lib/three.lua"), "c=3");
        QVERIFY(!m_document->isModified());

        m_document->history().undo();
        QCOMPARE(save("copy/b.p8"), "");
        QCOMPARE(get("copy/one.lua"), "a=1\r\n");
        QCOMPARE(disk("game"), original);
    }

    void aFileWithTwoNamesIsCopiedUnderBoth_data() {
        QTest::addColumn<QString>("link");
        QTest::addColumn<QString>("linked");
        QTest::addColumn<QString>("spelling");
        QTest::newRow("a linked file") << "game/Link.lua" << "game/Lib/Two.lua" << "link.lua";
        QTest::newRow("a linked folder") << "game/Link" << "game/Lib" << "link/two.lua";
    }
    void aFileWithTwoNamesIsCopiedUnderBoth() {
        QFETCH(QString, link);
        QFETCH(QString, linked);
        QFETCH(QString, spelling);
        if (!test_system::makeLink(at(linked), at(link)))
            QSKIP("A test cannot make links here");
        const std::string line = "\n#include " + spelling.toStdString();
        QVERIFY(m_document->editCode({{m_document->file(), m_document->cart().code.size(), 0, line}}, {}));
        const std::string code = m_document->source()->text();
        QCOMPARE(QByteArray(code.c_str()).count("b=20"), 2);
        fs::create_directory(at("copy"));
        QCOMPARE(save("copy/b.p8"), "");
        QCOMPARE(reopened("copy/b.p8"), code);
        QVERIFY(!m_document->isModified());

        // They are two files now, and the first has the history.
        m_document->history().undo();
        m_document->history().undo();
        QCOMPARE(save("copy/b.p8"), "");
        QCOMPARE(get("copy/Lib/Two.lua"), "b=2");
        m_document->history().redo();
        m_document->history().redo();
        QCOMPARE(m_document->source()->text(), code);
    }

    void includesAreWatchedInTheirNewPlace() {
        fs::create_directory(at("copy"));
        QCOMPARE(save("copy/b.p8"), "");
        put("copy/one.lua", "edited here before");
        QTRY_COMPARE(*m_document->code("one.lua"), "edited here before");
        put("copy/Lib/three.lua", "never edited here");
        QTRY_COMPARE(*m_document->code("lib/three.lua"), "never edited here");
    }

    void aRenamedFolderTakesTheEditsWithoutAQuestion() {
        const std::string code = m_document->source()->text();
        fs::rename(at("game"), at("renamed"));
        const SavePlan plan = m_project.planSave(m_document->openCart(), m_root->filePath("renamed/b.p8"));
        QCOMPARE(std::ranges::count(plan.files, true, &SavePlan::File::isForeign), 0);
        m_project.save(std::array{plan}, [] {});
        QCOMPARE(reopened("renamed/b.p8"), code);
        QVERIFY(!fs::exists(at("game")));
    }

    void theCartIsNotSavedOverItsOwnInclude() {
        put("game/part.p8", std::string(header) + "e=5\n");
        QVERIFY(m_document->editCode({{m_document->file(), 0, 0, "#include part.p8\n"}}, {}));
        const auto before = disk();
        QVERIFY(save("game/part.p8").contains("not written over"));
        QCOMPARE(disk(), before);
    }
};

QTEST_GUILESS_MAIN(SaveTest)
#include "save_test.moc"

#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "cart/model/error.h"
#include "document/document.h"
#include "document/paths.h"

#include <QDir>
#include <QSemaphore>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

namespace {

namespace fs = std::filesystem;
using document::Document;
using document::OpenCart;

constexpr const char* header = "pico-8 cartridge\nversion 43\n__lua__\n";

/// Each test starts with two carts open, a.p8 in front, that include one file under different spellings.
class ProjectTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_root;
    document::Project m_project;
    Document m_document{m_project};
    OpenCart *m_a = nullptr, *m_b = nullptr;

    fs::path at(const QString& name) const { return document::nativePath(m_root->filePath(name)); }
    std::string get(const QString& name) const { return cart::codeIn(cart::readFile(at(name)), at(name)); }
    void put(const QString& name, const std::string& code) const {
        fs::create_directories(at(name).parent_path());
        cart::writeAtomically(at(name), name.endsWith(".p8") ? header + code + '\n' : code);
    }
    void save(OpenCart& cart, const QString& name) {
        m_project.save(std::array{m_project.planSave(cart, m_root->filePath(name))}, [] {});
    }

private slots:
    void init() {
        m_root.emplace();
        put("game/a.p8", "#include Lib.lua\na=1");
        put("game/levels/b.p8", "#include ../lib.lua\nb=1");
        put("game/lib.lua", "x=1");
        m_document.open(m_root->filePath("game/a.p8"));
        m_a = &m_document.openCart();
        m_b = &m_project.open(m_root->filePath("game/levels/b.p8"));
    }

    void positionsNameTheirFileAlikeInEveryCart() {
        QCOMPARE(m_a->source()->position(0), (lang::Position{"lib.lua", 0, 1, 1}));
        QCOMPARE(m_b->source()->position(0), (lang::Position{"lib.lua", 0, 1, 1}));
        QCOMPARE(m_a->source()->position(4), (lang::Position{"a.p8", 0, 2, 1}));
        QCOMPARE(m_b->source()->position(4), (lang::Position{"levels/b.p8", 0, 2, 1}));
        QCOMPARE(&m_project.open(m_root->filePath("game/levels/../a.p8")), m_a);
    }

    void oneChangeOnDiskIsToldOnce() {
        const QSignalSpy changes(m_a, &OpenCart::changedOnDisk);
        const QSignalSpy others(m_b, &OpenCart::changedOnDisk);
        put("game/a.p8", "a=2");
        QTRY_COMPARE(changes.size(), 1);
        put("game/a.p8", "a=2");
        put("game/levels/b.p8", "b=2"); // by which time the first has been looked at again
        QTRY_COMPARE(others.size(), 1);
        QCOMPARE(changes.size(), 1);
        put("game/a.p8", "a=3");
        QTRY_COMPARE(changes.size(), 2);
    }

    void aSharedFileIsOneBuffer() {
        QSignalSpy changes(m_b, &OpenCart::sourceChanged);
        QVERIFY(m_document.editCode({{"lib.lua", 2, 1, "2"}}, {"Edit"}));
        QCOMPARE(changes.size(), 1);
        QCOMPARE(m_b->source()->text(), "x=2\nb=1");
        QVERIFY(m_a->isModified() && m_b->isModified());
        save(*m_b, "game/levels/b.p8");
        QCOMPARE(get("game/lib.lua"), "x=2");
        QVERIFY(!m_a->isModified() && !m_b->isModified());
    }

    void oneStepSpansCartsAndEachIsSavedApart() {
        QVERIFY(m_project.editCode({{"a.p8", 19, 1, "2"}, {"levels/b.p8", 22, 1, "2"}}, {"Both"}));
        save(*m_a, "game/a.p8");
        QVERIFY(!m_a->isModified() && m_b->isModified());
        QVERIFY(get("game/levels/b.p8").ends_with("b=1"));
        m_project.history().undo();
        QCOMPARE(m_a->source()->text() + m_b->source()->text(), "x=1\na=1x=1\nb=1");
        QVERIFY(m_a->isModified() && !m_b->isModified());
    }

    void theDocumentTellsOnlyOfTheCartInFront() {
        QSignalSpy edits(&m_document, &Document::codeEdited);
        QVERIFY(m_project.editCode({{"levels/b.p8", 22, 1, "2"}}, {"Edit"}));
        QCOMPARE(edits.size(), 0);
        m_document.show(*m_b);
        QVERIFY(m_document.isModified());
        m_project.history().undo();
        QVERIFY(m_project.editCode({{"a.p8", 19, 1, "2"}}, {"Edit"}));
        QCOMPARE(edits.size(), 1);
    }

    void aCartThatIsIncludedIsOneBufferToo() {
        put("game/part.p8", "p=1");
        QVERIFY(m_document.editCode({{"a.p8", 0, 0, "#include part.p8\n"}, {"part.p8", 2, 1, "2"}}, {"Edit"}));
        OpenCart& part = m_project.open(m_root->filePath("game/part.p8"));
        QCOMPARE(part.cart().code, "p=2");
        m_document.show(part);
        cart::Data data = part.cart().data;
        data[0] = 7;
        m_document.editData(data, {"Paint"});
        save(*m_a, "game/a.p8");
        QCOMPARE(get("game/part.p8"), "p=2");
        QCOMPARE(cart::load(at("game/part.p8")).data[0], 7);
        QVERIFY(!part.isModified() && !part.buffer().hasOtherBytesOnDisk());
    }

    void aCartThatIncludesItsOwnTabSavesAndSeesItsEdits() {
        put("own/c.p8", "#include c.p8:1\n-->8\nc=1");
        m_document.open(m_root->filePath("own/c.p8"));
        QVERIFY(m_document.editCode({{"c.p8", 23, 1, "2"}}, {"Edit"}));
        QCOMPARE(m_document.source()->text(), "c=2\n-->8\nc=2");
        save(m_document.openCart(), "own/c.p8");
        QVERIFY(get("own/c.p8").ends_with("c=2") && !m_document.isModified());
    }

    void savingOneCartElsewhereLeavesTheOtherItsFileAndItsEdits() {
        QVERIFY(m_document.editCode({{"lib.lua", 2, 1, "2"}}, {"Edit"}));
        fs::create_directory(at("copy"));
        save(*m_a, "copy/a.p8");
        QCOMPARE(get("copy/lib.lua") + get("game/lib.lua"), "x=2x=1");
        QVERIFY(!m_a->isModified() && m_b->isModified());
        QVERIFY(m_document.editCode({{"lib.lua", 2, 1, "3"}}, {"Edit"}));
        QCOMPARE(m_a->source()->text() + m_b->source()->text(), "x=3\na=1x=2\nb=1");
        save(*m_b, "game/levels/b.p8");
        QCOMPARE(get("copy/lib.lua") + get("game/lib.lua"), "x=2x=2");
    }

    void noCartIsSavedOverAnotherThatIsOpen() { QVERIFY_THROWS_EXCEPTION(cart::Error, save(*m_a, "game/levels/b.p8")); }

    void anOldNameStillLeadsToItsFile() {
        QSignalSpy renames(&m_document, &Document::filesRenamed);
        QVERIFY(m_document.editCode({{"a.p8", 19, 1, "2"}}, {"Edit"}));
        save(*m_a, "game/new.p8");
        QCOMPARE(renames.size(), 1);
        QCOMPARE(m_document.currentName("a.p8"), "new.p8");
        QCOMPARE(m_document.source()->position(4).file, "new.p8");
        m_project.history().undo();
        QCOMPARE(m_document.source()->text(), "x=1\na=1");
    }

    void anEditedFileThatChangesItsCaseKeepsItsEdits() {
        m_document.open(m_root->filePath("game/a.p8"));
        QVERIFY(m_document.editCode({{"lib.lua", 2, 1, "2"}}, {"Edit"}));
        fs::rename(at("game/lib.lua"), at("game/other")); // Wine cannot change the case in one step
        fs::rename(at("game/other"), at("game/LIB.lua"));
        save(m_document.openCart(), "game/a.p8");
        QCOMPARE(get("game/LIB.lua"), "x=2");
        QCOMPARE(QDir(m_root->filePath("game")).entryList({"lib.lua"}), QStringList("LIB.lua"));
    }

    void aFileMadeSinceOpeningIsFoundInAnyCase() {
        put("game/New.lua", "n=1");
        QVERIFY(m_document.editCode({{"a.p8", 0, 0, "#include new.lua\n"}}, {"Edit"}));
        QCOMPARE(m_document.source()->text(), "n=1\nx=1\na=1");
    }

    void anotherProgramsChangeReachesEveryCart() {
        put("game/lib.lua", "x=5");
        QTRY_COMPARE(m_b->source()->text(), "x=5\nb=1");
        QCOMPARE(m_a->source()->text(), "x=5\na=1");
        QCOMPARE(m_project.history().count(), 0);
    }

    void aFileThatIsNotIncludedNowMakesNoUndoStep() {
        m_document.open(m_root->filePath("game/a.p8"));
        QVERIFY(m_document.editCode({{"lib.lua", 2, 1, "2"}}, {"Edit"}));
        QVERIFY(m_document.editCode({{"a.p8", 0, 0, "--"}}, {"Comment"}));
        save(m_document.openCart(), "game/a.p8");
        put("game/lib.lua", "x=7");
        m_project.refreshIncludes();
        m_project.history().undo();
        save(m_document.openCart(), "game/a.p8");
        QCOMPARE(get("game/lib.lua"), "x=7");
        QCOMPARE(m_document.source()->text(), "x=7\na=1");
    }

    void aChangeThatHadToWaitIsTakenWithTheNextEdit_data() {
        QTest::addColumn<bool>("isIncluded");
        QTest::newRow("for the file to be included again") << false;
        QTest::newRow("for an edit to be taken back") << true;
    }
    void aChangeThatHadToWaitIsTakenWithTheNextEdit() {
        QFETCH(bool, isIncluded);
        m_document.open(m_root->filePath("game/a.p8"));
        QVERIFY(m_document.editCode({{"lib.lua", 2, 1, "2"}}, {"Edit"}));
        if (!isIncluded) {
            QVERIFY(m_document.editCode({{"a.p8", 0, 0, "--"}}, {"Comment"}));
            save(m_document.openCart(), "game/a.p8");
        }
        put("game/lib.lua", "x=7");
        m_project.refreshIncludes();
        QVERIFY(m_document.editCode(
            {isIncluded ? lang::FileEdit{"lib.lua", 2, 1, "1"} : lang::FileEdit{"a.p8", 0, 2, ""}}, {"Back"}));
        QCoreApplication::sendPostedEvents();
        QCOMPARE(m_document.source()->text(), "x=7\na=1");
    }

    void aChangeThatWaitsDoesNotTakeAwayRedo() {
        QVERIFY(m_document.editCode({{"lib.lua", 2, 1, "2"}}, {"Edit"}));
        put("game/lib.lua", "x=7");
        m_project.refreshIncludes();
        m_project.history().undo();
        QCoreApplication::sendPostedEvents();
        m_project.history().redo();
        QCOMPARE(m_document.source()->text(), "x=2\na=1");
    }

    void eachVersionIsAnalysedOnceAndNeverChanges() {
        const document::SharedAnalysis before = m_document.analysis();
        QCOMPARE(m_document.analysis(), before);
        put("game/more.lua", "more=1");
        QSignalSpy done(&m_document, &Document::analysed);
        QVERIFY(m_document.editCode({{"a.p8", 0, 0, "#include more.lua\n"}}, {"Edit"}));
        QVERIFY(m_document.editCode({{"lib.lua", 0, 1, "y"}}, {"Edit"}));
        QVERIFY(!m_document.isAnalysed() && done.wait());
        QVERIFY(done.size() == 1 && m_document.isAnalysed());
        const document::SharedAnalysis after = m_document.analysis();
        QVERIFY(after->version() > before->version());
        QVERIFY(after->symbols().global("more") && after->symbols().global("y"));
        QVERIFY(before->symbols().global("x") && before->codeOf("lib.lua") == "x=1");
    }

    void onlyTheLatestJobIsHeardOf() {
        document::LatestJob job;
        QSemaphore started;
        QList<int> heard;
        const auto hear = [&](int number) { heard << number; };
        const auto untilStopped = [&](const std::stop_token& stop) {
            started.release();
            while (!stop.stop_requested())
                QThread::yieldCurrentThread();
            return 1;
        };
        job.start(untilStopped, hear);
        started.acquire();
        job.start([] { return 2; }, hear);
        job.start([] { return 3; }, hear);
        QTRY_COMPARE(heard, QList{3});
    }
};

} // namespace

QTEST_GUILESS_MAIN(ProjectTest)
#include "project_test.moc"

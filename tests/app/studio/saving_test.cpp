#include "studio_fixture.h"

#include "document/backup_file.h"
#include "document/versions.h"
#include "system/test_system.h"

#include <QDir>
#include <QStatusBar>

using document::nativePath;

/// Each test starts with game/a.p8 open, and with that and its include edited.
class SavingTest : public StudioFixture {
    Q_OBJECT

    document::Document& document() const { return m_window->document(); }
    std::string get(const QString& name) const { return cart::readFile(nativePath(path(name))); }
    void put(const QString& name, const std::string& bytes) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        cart::writeAtomically(nativePath(path(name)), bytes);
    }
    QString notice() const { return m_window->statusBar()->currentMessage(); }

    void saveAs(const QStringList& answers) {
        m_answers = answers;
        press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
    }

    /// Another program changes the line that was edited here, and the user puts off the conflict.
    void conflictInTheInclude() {
        m_drive = [](QWidget* dialog) { dialog->close(); };
        put("game/lib.lua", "y=3");
        QTRY_VERIFY(console().contains("not merged yet"));
    }

    bool historyHolds(const QString& cart, const std::string& include) const {
        return std::ranges::any_of(
            document::Versions(path("data/Cartwright/history")).of(path(cart)), [&](const document::Version& version) {
                return document::BackupFile::read(version.file).content.includes["lib.lua"] == include;
            });
    }

private slots:
    void init() {
        begin();
        put("game/lib.lua", "y=1");
        m_window->open(write("game/a.p8", "x=1\n#include lib.lua"));
        QVERIFY(document().editCode({{document().file(), 2, 1, "2"}, {"lib.lua", 2, 1, "2"}}, {"Edit"}));
    }
    void cleanup() { end(); }

    void theNoticeNamesEachFileThatWasWritten() {
        press(Qt::Key_S);
        QCOMPARE(notice(), "Saved a.p8, lib.lua");
        QTest::keyClicks(editor(), " ");
        press(Qt::Key_S);
        QCOMPARE(notice(), "Saved a.p8");
    }

    void saveAsAsksBeforeItReplacesAnotherProgramsTextAndKeepsIt() {
        conflictInTheInclude();
        saveAs({"game/b", "Cancel"});
        QVERIFY2(m_asked.contains("lib.lua"), qPrintable(m_asked));
        QCOMPARE(get("game/lib.lua"), "y=3");
        QVERIFY(!QFile::exists(path("game/b.p8")));

        saveAs({"game/b", "Overwrite"});
        QCOMPARE(get("game/lib.lua"), "y=2");
        QVERIFY(historyHolds("game/b.p8", "y=3"));
    }

    void anotherFolderKeepsBothSidesOfAConflict() {
        conflictInTheInclude();
        QDir().mkpath(path("copy"));
        saveAs({"game/b", "Choose Another Folder…", "copy/b"});
        QCOMPARE(get("game/lib.lua"), "y=3");
        QCOMPARE(get("copy/lib.lua"), "y=2");
        QCOMPARE(codeIn("game/a.p8"), "x=1\n#include lib.lua");
        QCOMPARE(document().source()->text(), "x=2\ny=2");
        QCOMPARE(notice(), "Saved b.p8, lib.lua");
    }

    void aSaveAsThatFailedCanBeFollowedByASave() {
        QFile::setPermissions(path("game/lib.lua"), QFile::ReadOwner);
        saveAs({"game/b", "Cancel"});
        QVERIFY(m_asked.contains("b.p8 was not saved") && !QFile::exists(path("game/b.p8")));
        QFile::setPermissions(path("game/lib.lua"), QFile::ReadOwner | QFile::WriteOwner);
        press(Qt::Key_S);
        QCOMPARE(code(), "x=2\n#include lib.lua");
        QCOMPARE(codeIn("game/a.p8"), code());
        QCOMPARE(get("game/lib.lua"), "y=2");
    }

    void aRenamedFolderIsSavedInto() {
        QVERIFY(QDir().rename(path("game"), path("renamed")));
        m_answers = {"Save As…", "renamed/a", "Replace"};
        press(Qt::Key_S);
        QCOMPARE(codeIn("renamed/a.p8"), "x=2\n#include lib.lua");
        QCOMPARE(get("renamed/lib.lua"), "y=2");
        QVERIFY(!m_window->isWindowModified() && !QFile::exists(path("game")));
    }

    void aRemovedFolderIsMadeAgainWithItsIncludes() {
        if (test_system::isWindows)
            QSKIP("Windows keeps a folder that is being watched");
        QDir(path("game")).removeRecursively();
        QTRY_VERIFY(!console().isEmpty());
        m_answers = {"Make It Again"};
        press(Qt::Key_S);
        QCOMPARE(codeIn("game/a.p8"), "x=2\n#include lib.lua");
        QCOMPARE(get("game/lib.lua"), "y=2");
    }

    void aBranchThatComesBackIsMerged() {
        QDir(path("game")).removeRecursively();
        QTRY_VERIFY(!console().isEmpty());
        put("game/lib.lua", "y=1");
        write("game/a.p8", "x=1\n#include lib.lua\nz=1");
        QTRY_COMPARE(document().source()->text(), "x=2\ny=2\nz=1");
    }

    void aCopyNeverReplacesTheOpenCart() {
        press(Qt::Key_S);
        cart::Cart plain;
        plain.code = "x=1";
        cart::save(plain, nativePath(path("game/c.p8.png")));
        const std::string before = get("game/c.p8.png");
        m_window->open(path("game/c.p8.png"));
        document().setNote("flag.0", "solid", "Name");
        m_answers = {"Write a Copy…", "game/c.p8.png", "Cancel"};
        press(Qt::Key_S);
        m_answers = {"Write a Copy…", "game/d"};
        press(Qt::Key_S);
        QCOMPARE(get("game/c.p8.png"), before);
        QCOMPARE(codeIn("game/d.p8.png"), "x=1");
        QVERIFY(m_window->isWindowModified());
    }
};

QTEST_MAIN(SavingTest)
#include "saving_test.moc"

#include "studio_fixture.h"

#include "document/backup_file.h"
#include "document/versions.h"
#include "studio/shell/studio_folders.h"

#include <QDir>
#include <QListWidget>
#include <QPushButton>

using document::nativePath;
using document::Occasion;

namespace {

void click(QWidget* dialog, const QString& text) {
    for (QPushButton* button : dialog->findChildren<QPushButton*>()) {
        if (button->text().remove('&') == text && button->isEnabled()) {
            QTest::mouseClick(button, Qt::LeftButton);
            return;
        }
    }
    dialog->close();
    QFAIL(qPrintable("No button to click: " + text));
}

QString rowsOf(const QListWidget* list) {
    QStringList rows;
    for (int row = 0; row < list->count(); ++row)
        rows << list->item(row)->text();
    return rows.join("; ");
}

} // namespace

class SafetyTest : public StudioFixture {
    Q_OBJECT

    document::Document& document() const { return m_window->document(); }
    void put(const QString& name, const std::string& bytes) const {
        cart::writeAtomically(nativePath(path(name)), bytes);
    }
    QList<document::Version> versions() const {
        return document::Versions(path("data/Cartwright/history")).of(path("a.p8"));
    }
    QStringList journals() const { return QDir(path("data/Cartwright/journal")).entryList({"*.work"}); }
    void paint(int address, uint8_t value) const {
        cart::Data data = document().cart().data;
        data[address] = value;
        document().editData(data, {"Paint"});
    }

private slots:
    void init() { begin(); }
    void cleanup() {
        end();
        QVERIFY(!std::exchange(m_drive, nullptr));
    }

    void editsOfEveryKindComeBackAndMergeWithTheDisk() {
        put("lib.lua", "one\ntwo");
        m_window->open(write("a.p8", "#include lib.lua\ny=1"));
        const std::string unwritable = "\n--[[\n__gfx__\n]]";
        document().editCode({{document().file(), 16, 0, unwritable}, {"lib.lua", 0, 3, "ONE"}}, {"Edit"});
        paint(0, 7);
        document().setNote("flag.0", "solid", "Name");
        QTRY_COMPARE(journals().size(), 1);
        m_window.reset();
        write("a.p8", "--new\n#include lib.lua\ny=1");
        put("lib.lua", "one\nTWO");

        m_answers = {"Recover"};
        launch();
        QTRY_COMPARE(code(), "--new\n#include lib.lua" + unwritable + "\ny=1");
        QCOMPARE(*document().code("lib.lua"), "ONE\nTWO");
        QCOMPARE(document().cart().data[0], 7);
        QCOMPARE(document().note("flag.0"), "solid");
        QVERIFY(m_window->isWindowModified());
        m_answers = {"Don't Save"};
        QVERIFY(m_window->close());
        m_window.reset();
        QCOMPARE(journals(), QStringList());
        QCOMPARE(versions().front().occasion, Occasion::Discarded);
    }

    void aCrashAtTheEndOfASaveLeavesNoOlderEditsToConflict() {
        m_window->open(write("a.p8", "x=1"));
        document().editCode({{document().file(), 3, 0, "1"}}, {"Edit"});
        QTRY_COMPARE(journals().size(), 1);
        const QString journal = QDir(studio::studioFolder() + "/journal").entryInfoList({"*.work"}).front().filePath();
        document().editCode({{document().file(), 4, 0, "1"}}, {"Edit"});
        std::string left;
        connect(
            &document().history(), &QUndoStack::cleanChanged, m_window.get(),
            [&] { left = cart::readFile(document::nativePath(journal)); }, Qt::SingleShotConnection);
        press(Qt::Key_S);
        m_window.reset();

        put("left.work", left);
        QCOMPARE(document::BackupFile::read(path("left.work")).content.cart.code, codeIn("a.p8"));
    }

    void anUntitledCartIsOfferedUntilItIsDealtWith() {
        press(Qt::Key_N);
        QTest::keyClicks(editor(), "x=1");
        QTRY_COMPARE(journals().size(), 1);
        const studio::MainWindow second; // which must leave the first one's journal alone
        QTest::qWait(50);
        for (const char* answer : {"Cancel", "Recover", "Recover"}) {
            m_answers = {answer};
            launch();
            QTRY_VERIFY(m_answers.isEmpty());
        }
        QTRY_COMPARE(code(), "x=1");
        m_answers = {"a"};
        press(Qt::Key_S);
        QTRY_COMPARE(journals(), QStringList());
    }

    void aDamagedOrNewerJournalIsLeftAlone() {
        QDir().mkpath(path("data/Cartwright/journal"));
        put("data/Cartwright/journal/1.work", "cartwright work 3\n");
        put("data/Cartwright/journal/2.work", "cartwright work 1\n\xff\xff\xff\xff..");
        launch();
        QTRY_VERIFY(console().contains("newer Cartwright") && console().contains("damaged"));
        QCOMPARE(journals().size(), 2);
    }

    void anotherProgramsChangesAreMergedAsOneStep() {
        m_window->open(write("a.p8", "x=1\ny=1"));
        write("a.p8", "x=2\ny=1");
        QTRY_COMPARE(code(), "x=2\ny=1");
        QVERIFY(!m_window->isWindowModified());
        QTest::keyClicks(editor(), "z=0 ");
        paint(0, 0x01);
        write("a.p8", "x=2\ny=3\n__gfx__\n02");
        QTRY_COMPARE(code(), "z=0 x=2\ny=3");
        QCOMPARE(document().cart().data[0], 0x21);
        press(Qt::Key_S);
        QCOMPARE(codeIn("a.p8"), code());
        press(Qt::Key_Z);
        QCOMPARE(code(), "z=0 x=2\ny=1");
        QCOMPARE(document().cart().data[0], 0x01);
    }

    void conflictsAreSettledNowOrAtSaving() {
        m_window->open(write("a.p8", "x=1"));
        QTest::keyClicks(editor(), "y=0 ");
        paint(0, 1);
        m_drive = [](QWidget* dialog) { click(dialog, "Later"); };
        write("a.p8", "x=3\n__gfx__\n2");
        QTRY_VERIFY(console().contains("not merged yet"));
        QCOMPARE(code(), "y=0 x=1");

        QString listed;
        m_drive = [&](QWidget* dialog) {
            listed = rowsOf(dialog->findChild<QListWidget*>());
            for (const char* button : {"Keep Both", "Take Theirs", "Merge"})
                click(dialog, button);
        };
        press(Qt::Key_S);
        QCOMPARE(listed, "Code; Sprite 0");
        QCOMPARE(codeIn("a.p8"), "y=0 x=1\nx=3");
        QCOMPARE(document().cart().data[0], 2);
    }

    void aHalfWrittenOrDeletedFileLosesNothing() {
        const std::string whole = "x=1\ny=2\nz=3\n__gfx__\n5";
        m_window->open(write("a.p8", whole));
        paint(0, 0);
        write("a.p8", "x=1");
        QTRY_COMPARE(code(), "x=1");
        write("a.p8", "--new\n" + whole);
        QTRY_COMPARE(code(), "--new\nx=1\ny=2\nz=3");
        QCOMPARE(document().cart().data[0], 0);

        press(Qt::Key_S);
        QFile::remove(path("a.p8"));
        QTRY_VERIFY(m_window->isWindowModified());
        QTRY_COMPARE(journals().size(), 1);
        press(Qt::Key_S);
        QCOMPARE(codeIn("a.p8"), code());
    }

    void whatIsSavedOverStaysInTheHistory() {
        m_window->open(write("a.p8", "x=1"));
        put("a.p8", "not a cart");
        QTRY_VERIFY(console().contains("not reloaded"));
        m_answers = {"Overwrite"};
        press(Qt::Key_S);
        QCOMPARE(codeIn("a.p8"), "x=1");
        QCOMPARE(document::BackupFile::read(versions().at(1).file).content.cart.code, "not a cart");
    }

    void aFailedSaveSaysWhyAndKeepsTheEdits() {
        QDir().mkpath(path("gone"));
        m_window->open(write("gone/a.p8", "x=1"));
        QTest::keyClicks(editor(), "y=0 ");
        QDir(path("gone")).removeRecursively();
        m_answers = {"Save As…", "a"};
        press(Qt::Key_S);
        QVERIFY2(m_asked.contains("no longer there"), qPrintable(m_asked));
        QCOMPARE(codeIn("a.p8"), "y=0 x=1");
    }

    void gitsMarkersAreNamedAndCanBeSettled() {
        write("a.p8", "<<<<<<< HEAD\nx=1\n=======\nx=2\n>>>>>>> other\ny=0");
        m_answers = {"Settle Conflicts…"};
        m_drive = [](QWidget* dialog) {
            click(dialog, "Take Theirs");
            click(dialog, "Merge");
        };
        m_window->open(path("a.p8"));
        QVERIFY(m_asked.contains("conflict markers"));
        press(Qt::Key_S);
        QCOMPARE(codeIn("a.p8"), "x=2\ny=0");
    }

    void aPartOrAllOfAVersionComesBack() {
        m_window->open(write("a.p8", "x=1\n-->8\n--two"));
        QTest::keyClicks(editor(), "y=0 ");
        paint(4, 7);
        press(Qt::Key_R);
        QTRY_COMPARE(versions().size(), 2);
        QString listed;
        m_drive = [&](QWidget* dialog) {
            QListWidget* changes = dialog->findChildren<QListWidget*>().back();
            listed = rowsOf(changes);
            QTest::keyClick(changes, Qt::Key_Down);
            click(dialog, "Bring Back This Part");
            listed += " | " + rowsOf(changes);
            click(dialog, "Bring Back the Whole Cart");
            click(dialog, "Close");
        };
        press(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(listed, "Tab 0; Sprite 1 | Tab 0");
        QCOMPARE(code(), "x=1\n-->8\n--two");
        press(Qt::Key_Z);
        QCOMPARE(code(), "y=0 x=1\n-->8\n--two");
        QCOMPARE(document().cart().data[4], 0);
    }

    void versionsThinWithAgeAndKeepWithinTheirRoom() {
        const QDateTime start = QDateTime::fromSecsSinceEpoch(0);
        const document::Versions roomy(path("roomy"));
        const document::Versions tight(path("tight"), 1000);
        compare::CartContent content;
        for (int minute = 0; minute <= 120; minute += 4) {
            content.cart.code = std::to_string(minute);
            roomy.keep("a", content, Occasion::Run, start.addSecs(60 * minute));
            tight.keep("a", content, Occasion::Run, start.addSecs(60 * minute));
        }
        QCOMPARE(roomy.of("a").size(), 15 + 6);
        QVERIFY(tight.of("a").size() < 5);
        roomy.keep("a", content, Occasion::Saved, start.addDays(100));
        QCOMPARE(roomy.of("a").size(), 2);
        QCOMPARE(document::BackupFile::read(tight.of("a").front().file).content.cart.code, "120");
    }
};

QTEST_MAIN(SafetyTest)
#include "safety_test.moc"

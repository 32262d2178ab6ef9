#include "canvas/notes.h"
#include "document/backup_file.h"
#include "document/versions.h"
#include "panels/shipping/choices.h"
#include "ship/name_map.h"
#include "studio_fixture.h"
#include "system/test_system.h"

#include <QDockWidget>
#include <QMenu>
#include <QSettings>

namespace {

/// Where the cart was as the files were written, and what the studio's folders for it were called.
constexpr const char* oldPath = "/tmp/game/keep.p8";
constexpr const char* oldFolderName = "a4200fd8b1f6c9eb";

/// Opens one file of each of our formats, as the studio and the command line of version 1 (commit a1a7091) wrote
/// them. Those files never change; a release with a new version of a format adds a folder beside theirs.
class StoredFilesTest : public StudioFixture {
    Q_OBJECT

    document::Document& document() { return m_window->document(); }
    QString ownFolder(const QString& kind) const {
        return "data/Cartwright/" + kind + '/' + document::folderNameFor(path("game/keep.p8"));
    }
    void place(const QString& stored, const QString& name) const {
        const std::filesystem::path to = document::nativePath(path(name));
        std::filesystem::create_directories(to.parent_path());
        std::filesystem::copy(document::nativePath(STORED_FOLDER "/" + stored), to,
                              std::filesystem::copy_options::recursive);
    }
    void verifyThePlayOfThreePresses() {
        std::string state;
        m_window->player().ask(player::request::Evaluate{"presses,luck", SIZE_MAX, false}, this,
                               [&](const debug::Answer& answer) { state = answer.text; });
        QTRY_COMPARE(state, "3, 962");
    }

private slots:
    void init() {
        begin();
        place("game", "game");
    }
    void cleanup() { end(); }

    void theMetaSection() {
        m_window->open(path("game/keep.p8"));
        QCOMPARE(document().note("sfx.0"), "Jump, 50% up");
        QCOMPARE(canvas::flagName(document(), 0), "solid");
        QCOMPARE(canvas::animations(document()).value(0).frames, std::vector<uint8_t>{1});
        QCOMPARE(canvas::stamps(document()).value(0).name, "stamp 1");
        press(Qt::Key_S);
        QCOMPARE(cart::readFile(document::nativePath(path("game/keep.p8"))),
                 cart::readFile(STORED_FOLDER "/game/keep.p8"));
    }

    void theJournal() {
        place("journal.work", "data/Cartwright/journal/left.work");
        m_answers = {"Recover"};
        m_window = std::make_unique<studio::MainWindow>();
        m_window->show();
        QTRY_COMPARE(document().path(), QFileInfo(oldPath).absoluteFilePath());
        QVERIFY(document().isModified() && code().find("end -- unsaved") != std::string::npos);
        QCOMPARE(*document().code("lib.lua"), "function more(number)\n return number+1\nend\n-- also unsaved");
        QCOMPARE(document().note("flag.0"), "solid");
        QCOMPARE(document().cart().data, cart::load(STORED_FOLDER "/game/keep.p8").data);
    }

    void theHistory() {
        QCOMPARE(document::folderNameFor(oldPath), oldFolderName);
        place("history", ownFolder("history"));
        const QList<document::Version> versions =
            document::Versions(path("data/Cartwright/history")).of(path("game/keep.p8"));
        QCOMPARE(versions.size(), 2);
        QVERIFY(versions[0].occasion == document::Occasion::Run && versions[1].occasion == document::Occasion::Opened);
        const compare::CartContent run = document::BackupFile::read(versions[0].file).content;
        const compare::CartContent opened = document::BackupFile::read(versions[1].file).content;
        m_window->open(path("game/keep.p8"));
        QVERIFY(run == document().openCart().content());
        QVERIFY(opened.cart.code == code() && opened.includes == run.includes && opened.cart.notes.empty());
    }

    void theSettings() {
        m_window.reset();
        QFile::remove(path("config/Cartwright/studio.ini"));
        place("studio.ini", "config/Cartwright/studio.ini");
        launch();
        m_window->open(path("game/keep.p8"));
        for (const char* id : {"window.lightTheme", "game.mute", "live.saving"})
            QVERIFY2(part<QAction>(id)->isChecked(), id);
        QCOMPARE(part<QAction>("record.save")->shortcut(), QKeySequence("Ctrl+Alt+K"));
        QVERIFY(!part<QDockWidget>("view.outline.dock")->isVisible() &&
                part<QDockWidget>("view.game.dock")->isVisible());
        QSettings file(path("config/Cartwright/studio.ini"), QSettings::IniFormat);
        QCOMPARE(shipping::Choices::load(file, oldPath).title, "The Keep");
        const studio::Settings settings = studio::Settings::load(file);
        QCOMPARE(settings.recent, QStringList(oldPath));
        QCOMPARE(settings.keys.toMap().size(), 21);
    }

    void aSaveState() {
        place("third press.input", ownFolder("states") + "/third press.input");
        m_window->open(path("game/keep.p8"));
        auto* states = part<QMenu>("states");
        emit states->aboutToShow();
        const QList<QAction*> actions = states->actions();
        const auto state = std::ranges::find(actions, "third press", &QAction::text);
        QVERIFY(state != actions.end());
        (*state)->trigger();
        QTRY_COMPARE(m_window->player().progress().now, 202);
        verifyThePlayOfThreePresses();
    }

    void aRecording() {
        m_window->open(path("game/keep.p8"));
        m_answers = {"game/keep.input"};
        part<QAction>("record.open")->trigger();
        QTRY_COMPARE(m_window->player().progress().now, 530);
        verifyThePlayOfThreePresses();
    }

    void whatGamesStored() {
        if (test_system::isWindows)
            QSKIP("Version 1 did not run here, and the folders have other names");
        place("store.p8.cstore",
              "data/Cartwright/data/cstore" + QFileInfo(path("game")).canonicalFilePath() + "/store.p8.cstore");
        place("keep.p8d.txt", "data/Cartwright/data/cdata/keep.p8d.txt");
        m_window->open(path("game/store.p8"));
        document().editCode({{"store.p8", 0, 0, "cartdata'keep' printh('saved '..dget(0))\n"}}, {"Edit"});
        m_answers = {"Keep It Aside"};
        press(Qt::Key_R);
        QTRY_VERIFY2(console().contains("\nsaved 3\nstored 42") && m_answers.isEmpty(), qPrintable(console()));
    }

    void aNameMap() {
        const auto placeOf = [](int line, int column) {
            return ship::locate(STORED_FOLDER "/game/keep.map", "keep.p8", line, column).at(0).position;
        };
        QCOMPARE(placeOf(2, 5), (lang::Position{"lib.lua", 0, 2, 2}));
        QCOMPARE(placeOf(9, 21), (lang::Position{"keep.p8", 1, 4, 3}));
    }
};

} // namespace

QTEST_MAIN(StoredFilesTest)
#include "stored_files_test.moc"

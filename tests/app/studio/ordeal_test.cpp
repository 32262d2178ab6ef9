// Both ordeals are short unless CARTWRIGHT_KILLS or CARTWRIGHT_ACTIONS asks for more. CARTWRIGHT_SEED varies them.

#include "assets/building/disk_build.h"
#include "cart/model/error.h"
#include "code/model/tab_commands.h"
#include "studio/files/examples.h"
#include "studio_fixture.h"
#include "system/test_system.h"

#include <QDir>
#include <QDirIterator>
#include <QElapsedTimer>
#include <QMenu>
#include <QProcess>

#include <cstdio>
#include <random>

using document::nativePath;

namespace {

constexpr int promisedMilliseconds = 2000;
constexpr int victimsAtOnce = 4;

int setting(const char* name, int usual) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

/// The files of the big example in which a victim puts digits by turns, and the text that they follow.
constexpr std::array<std::pair<const char*, std::string_view>, 6> victimFiles{{{"wick.p8", "--"},
                                                                               {"beacon.p8", "--"},
                                                                               {"candle.lua", "--"},
                                                                               {"foes.csv", "\nqueen"},
                                                                               {"island/pond.tmx", "dry reeds"},
                                                                               {"title.png", "\n"}}};

QString copyOfWick(const QString& parent) {
    return studio::Example::all().at(1).copyInto(parent);
}

/// Code is typed. In a picture the digit is a pixel, which takes the place of another.
void putDigit(studio::MainWindow& window, size_t turn) {
    const auto& [name, mark] = victimFiles.at(turn % victimFiles.size());
    if (mark == "--") {
        auto* pane = window.findChild<code::CodePane*>();
        pane->reveal({name, 0, 1, 3});
        return QTest::keyClick(pane->editor(), '1');
    }
    document::Project& project = window.document().project();
    const document::Buffer& file = *project.bufferNamed(name);
    const size_t end = file.code().find_first_not_of('1', file.code().find(mark) + mark.size());
    project.editCode({{name, end, file.isPicture() ? 1U : 0U, "1"}}, {"Digit"});
}

/// A studio in which digits are typed and one cart or all are saved, without end. After each digit it prints the time.
int beVictim(const QString& cart, unsigned seed) {
    studio::setUpApplication();
    studio::MainWindow window;
    window.open(cart);
    window.show();
    std::mt19937 random(seed);
    const unsigned keysPerSave = seed % 2 ? 2 : 100;
    QElapsedTimer clock;
    clock.start();
    QTimer typist;
    size_t keys = 0;
    QObject::connect(&typist, &QTimer::timeout, [&] {
        putDigit(window, keys++);
        std::printf("%lld\n", clock.elapsed());
        std::fflush(stdout);
        if (random() % keysPerSave == 0)
            window.findChild<QAction*>(random() % 2 ? "file.save" : "file.saveAll")->trigger();
    });
    typist.start(40);
    return QApplication::exec();
}

} // namespace

class OrdealTest : public StudioFixture {
    Q_OBJECT

    std::mt19937 m_random{static_cast<unsigned>(setting("CARTWRIGHT_SEED", 1))};

    int m_changes = 0;

    int below(qsizetype count) { return static_cast<int>(m_random() % count); }

    void startVictim(QProcess& victim, int number) {
        const QString home = path(QString::number(number));
        QDir().mkpath(home);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", home);
        victim.setProcessEnvironment(environment);
        connect(
            &victim, &QProcess::readyRead, this,
            [&victim, life = below(4000)] { QTimer::singleShot(life, &victim, &QProcess::kill); },
            Qt::SingleShotConnection);
        victim.start(QApplication::applicationFilePath(), {"victim", copyOfWick(home), QString::number(number)});
    }

    void checkRemains(QProcess& victim, int number) {
        const QList<QByteArray> times = victim.readAll().trimmed().split('\n');
        const auto owed = std::ranges::count_if(
            times, [&](const QByteArray& time) { return time.toInt() + promisedMilliseconds < times.back().toInt(); });
        const QString name = QString::number(number) + "/wick/wick.p8";
        const cart::Data data = studio::Example::all().at(1).cart().data;
        QVERIFY(cart::load(nativePath(path(name))).data == data);

        qputenv("XDG_DATA_HOME", path(QString::number(number)).toLocal8Bit());
        m_answers = {"Recover"};
        launch();
        QCoreApplication::processEvents();
        if (!std::exchange(m_answers, {}).isEmpty())
            m_window->open(path(name));
        document::Project& project = m_window->document().project();
        for (qsizetype turn = 0; const auto& [file, mark] : victimFiles) {
            const std::string& text = project.bufferNamed(file)->code();
            const size_t start = text.find(mark) + mark.size();
            const auto digits = static_cast<qsizetype>(text.find_first_not_of('1', start) - start);
            QCOMPARE_GE(digits, (owed + std::ssize(victimFiles) - ++turn) / std::ssize(victimFiles));
        }
        QCOMPARE(project.carts().size(), 2);
        QVERIFY(project.firstCart().cart().data == data);
        part<QAction>("file.saveAll")->trigger();
        const assets::DiskBuild check = assets::buildOnDisk(nativePath(path(name)), {.onlyChecks = true});
        QCOMPARE(check.problems.empty() ? "" : check.problems.front().what(), "");
        QCOMPARE(check.changed.empty() ? "" : check.changed.front().filename().string(), "");
        m_window.reset();
    }

    /// Three carts that load each other every few seconds, and share two includes.
    void makeProjectOf(cart::Cart game) {
        QDir().mkpath(path("game"));
        cart::writeAtomically(nativePath(path("game/moon.lua")), game.code);
        cart::writeAtomically(nativePath(path("game/next.lua")),
                              "function go(cart)\n local draw=_draw\n"
                              " function _draw() draw() if (t()>1) load(cart)\n end\nend\n");
        for (const auto& [name, next] : {std::pair("a.p8", "b.p8"), {"b.p8", "c.p8"}, {"c.p8", "a.p8"}}) {
            game.code = "#include moon.lua\n-->8\n#include next.lua\n-->8\ngo'" + std::string(next) + "'";
            cart::save(game, nativePath(path("game/") + name));
        }
        m_window->open(path("game/a.p8"));
    }

    void openWick() {
        QVERIFY(QDir().rename(QFileInfo(copyOfWick(path(""))).path(), path("game")));
        m_window->open(path("game/wick.p8"));
        QTRY_VERIFY(part<QAction>("art.world")->isEnabled());
    }

    /// What each open file holds, and under "disk" each file of the project's folder.
    std::map<std::string, std::string> everything() const {
        std::map<std::string, std::string> files;
        for (const document::Buffer* file : m_window->document().project().files())
            files[file->name()] = file->cart() ? cart::encode(*file->cart(), "a.p8") : file->code();
        for (const document::OpenCart* cart : m_window->document().project().carts()) {
            for (const auto& [name, source] : cart->assets().buffers())
                files[source->name()] = source->code();
        }
        for (QDirIterator all(path("game"), QDir::Files, QDirIterator::Subdirectories); all.hasNext();) {
            const std::filesystem::path file = all.nextFileInfo().filesystemFilePath();
            files["disk/" + file.generic_string()] = cart::readFile(file);
        }
        return files;
    }

    /// These take questions, which the monkey only ever closes.
    void changeAFile() try {
        document::Document& document = m_window->document();
        const std::vector<document::Buffer*> files = document.project().files();
        const std::filesystem::path file = files[below(std::ssize(files))]->path();
        const std::string stem = "file" + std::to_string(++m_changes);
        const int tab = below(code::Tabs(document).count());
        if (const int kind = below(6); kind == 0)
            document.project().deleteFile(file, nativePath(path("deleted")) / stem);
        else if (kind == 1 && code::obstacleToMovingOut(document, tab).isEmpty())
            code::moveTabToFile(document, tab, stem + ".lua");
        else
            document.project().renameFile(file, file.parent_path() / (stem + file.extension().string()));
    } catch (const cart::Error& refusal) {
        QVERIFY2(QString(refusal.what()).contains("at least one cart"), refusal.what());
    }

    /// Whatever would leave the project, or the window, is not for the monkey.
    void triggerAnAction(const QString& pattern) {
        const QList<QAction*> actions =
            m_window->findChildren<QAction*>(QRegularExpression(pattern), Qt::FindDirectChildrenOnly);
        QAction* action = actions[below(actions.size())];
        if (action->isEnabled() && !action->menu() &&
            !action->objectName().contains(QRegularExpression(R"(^(file|example|ship)\.|showInFolder)")))
            action->trigger();
    }

    /// The dialogs of levels and kinds are taken as they come, and all else is closed.
    static void dismiss() {
        for (QWidget* waiting : {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
            if (waiting && QByteArrayView(waiting->metaObject()->className()).startsWith("world::"))
                QTest::keyClick(waiting, Qt::Key_Return);
            if (waiting && waiting->isVisible())
                waiting->close();
        }
    }

    void useTheMouse() {
        const QRect area = m_window->centralWidget()->geometry();
        const QPoint from = area.topLeft() + QPoint(below(area.width()), below(area.height()));
        const QPoint to = below(2) ? from : from + QPoint(below(81) - 40, below(81) - 40);
        const QWidget* target = m_window->childAt(from);
        // Dragging a panel or a list's row would wait for a real pointer.
        const bool mayDrag = target && !target->inherits("studio::PanelTitle") &&
                             !target->parentWidget()->inherits("studio::PanelTitle") &&
                             !target->parentWidget()->inherits("QAbstractScrollArea");
        const Qt::MouseButton button = below(8) ? Qt::LeftButton : Qt::RightButton;
        const Qt::KeyboardModifiers modifiers = below(8)   ? Qt::NoModifier
                                                : below(2) ? Qt::ShiftModifier
                                                           : Qt::ControlModifier;
        QTest::mousePress(m_window->windowHandle(), button, modifiers, from);
        QTest::mouseMove(m_window->windowHandle(), mayDrag ? to : from);
        QTest::mouseRelease(m_window->windowHandle(), button, modifiers, mayDrag ? to : from);
    }

    void pressAKey() {
        constexpr std::array keys{Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up,        Qt::Key_Down, Qt::Key_Return,
                                  Qt::Key_Delete, Qt::Key_Escape, Qt::Key_Backspace, Qt::Key_Tab,  Qt::Key_PageDown};
        if (below(2))
            QTest::keyClick(m_window->windowHandle(), keys.at(below(keys.size())),
                            below(4) ? Qt::NoModifier : Qt::ShiftModifier);
        else
            QTest::keyClick(m_window->windowHandle(), static_cast<char>(' ' + below(95)));
    }

private slots:
    void init() { begin(); }
    void cleanup() { end(); }

    void aKilledStudioLosesAtMostTwoSeconds() {
        m_window.reset();
        for (int first = 0; first < setting("CARTWRIGHT_KILLS", 8); first += victimsAtOnce) {
            std::array<QProcess, victimsAtOnce> victims;
            for (int at = 0; at < victimsAtOnce; ++at)
                startVictim(victims[at], first + at);
            QTRY_VERIFY_WITH_TIMEOUT(
                std::ranges::all_of(victims, [](const QProcess& one) { return one.state() == QProcess::NotRunning; }),
                120'000);
            for (int at = 0; at < victimsAtOnce; ++at) {
                QCOMPARE(victims[at].exitCode(), test_system::killedStatus);
                checkRemains(victims[at], first + at);
            }
        }
    }

    void randomActionsUndoToTheFirstByte_data() {
        QTest::addColumn<bool>("hasSeveralCarts");
        QTest::addColumn<bool>("hasWorld");
        QTest::newRow("one cart") << false << false;
        QTest::newRow("a project") << true << false;
        QTest::newRow("assets and levels") << false << true;
    }
    void randomActionsUndoToTheFirstByte() {
        QFETCH(const bool, hasSeveralCarts);
        QFETCH(const bool, hasWorld);
        m_answering.stop();
        QTimer dismissing;
        connect(&dismissing, &QTimer::timeout, dismiss);
        dismissing.start(5);
        part<QAction>("example.moonhop")->trigger();
        document::Document& document = m_window->document();
        if (hasSeveralCarts)
            makeProjectOf(document.cart());
        if (hasWorld)
            openWick();
        const std::map<std::string, std::string> first = everything();
        for (int count = 0; count < setting("CARTWRIGHT_ACTIONS", 600); ++count) {
            if (count % 50 == 0) {
                const QStringList places =
                    hasWorld
                        ? QStringList{"art.world", "art.assets", "art.world", "mode.code", "art.sprites", "mode.sound"}
                        : QStringList{"mode.code", "mode.art", "mode.sound", "mode.profile"};
                part<QAction>(places[count / 50 % places.size()])->trigger();
                part<QAction>("view.resetLayout")->trigger();
                part<QAction>("game.restart")->trigger();
                if (m_window->player().state() == player::State::Idle)
                    part<QAction>("game.run")->trigger();
                m_window->workspace().focusEditor();
            }
            const int kind = below(5);
            if (kind == 0)
                triggerAnAction(hasWorld && below(2) ? R"(^(level\.|edit\.(undo|redo)))" : "");
            else if (kind == 1 && hasSeveralCarts && below(8) == 0)
                changeAFile();
            else if (kind < 3)
                useTheMouse();
            else
                pressAKey();
            QCoreApplication::processEvents();
        }
        QVERIFY(document.history().count() > 5);
        while (document.history().canUndo())
            document.history().undo();
        document.project().finishAssets();
        std::map<std::string, std::string> last = everything();
        // A new cart, like the project file, is no undo step.
        std::erase_if(last, [&](const auto& file) { return !first.contains(file.first); });
        QCOMPARE(last, first);
        m_answering.start();
    }
};

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    if (const QStringList arguments = QApplication::arguments(); arguments.value(1) == "victim")
        return beVictim(arguments.value(2), arguments.value(3).toUInt());
    OrdealTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "ordeal_test.moc"

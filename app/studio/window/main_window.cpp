#include "studio/window/main_window.h"

#include "code/pane/code_pane.h"
#include "common/asset_actions.h"
#include "common/dropped_files.h"
#include "common/glyph_text.h"
#include "common/splitter.h"
#include "panels/console/console_panel.h"
#include "player/game_panel.h"
#include "studio/art/art_feature.h"
#include "studio/coding/code_feature.h"
#include "studio/coding/seen_values_feature.h"
#include "studio/coding/token_meter_feature.h"
#include "studio/debugging/debugger_feature.h"
#include "studio/debugging/profiler_feature.h"
#include "studio/export/export_feature.h"
#include "studio/files/file_controller.h"
#include "studio/files/welcome_page.h"
#include "studio/game/build_step.h"
#include "studio/game/keep_in_cart.h"
#include "studio/game/live_controller.h"
#include "studio/game/recording_controller.h"
#include "studio/game/rewind_controller.h"
#include "studio/game/run_controller.h"
#include "studio/help/help_feature.h"
#include "studio/help/language.h"
#include "studio/keys/command_palette_feature.h"
#include "studio/keys/key_map.h"
#include "studio/project/project_feature.h"
#include "studio/shell/workspace.h"
#include "studio/sound/sound_feature.h"
#include "studio/testing/playtest_feature.h"
#include "studio/window/edit_menu.h"
#include "studio/window/game_dock.h"
#include "studio/window/tool_bar.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QFileInfo>
#include <QMenu>
#include <QMenuBar>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTimer>
#include <QToolBar>

namespace studio {
namespace {

using common::Theme;
using document::Document;
using panels::ConsolePanel;
using player::Player;

/// On a screen that has less room, the window starts maximised.
constexpr QSize firstSize(1900, 1040);

/// The theme comes before any widget, so that none is styled twice.
Settings loadAndApplyTheme(QSettings& file) {
    Settings settings = Settings::load(file);
    Theme::of(settings.theme).apply();
    return settings;
}

} // namespace

MainWindow::MainWindow()
    : m_settingsFile(settingsFile(), QSettings::IniFormat), m_settings(loadAndApplyTheme(m_settingsFile)),
      m_actions(this), m_pages(new QStackedWidget), m_code(new code::CodePane(m_document)),
      m_game(new player::GamePanel(m_player)), m_console(new ConsolePanel), m_workspace(new Workspace(m_actions)),
      m_menus(*this, m_actions, *m_workspace), m_files(new FileController(m_document, m_actions, this)),
      m_keys(new KeyMap(m_settingsFile, m_workspace)), m_recent(new QMenu(tr("Open &Recent"), this)) {
    m_files->setParent(m_pages);
    m_pages->addWidget(m_workspace);
    setCentralWidget(m_pages);
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);

    addPanels();
    addActions();
    addModes();
    addFeatures();
    m_welcome = new WelcomePage(m_actions);
    m_pages->addWidget(m_welcome);
    m_toolBar = studio::addToolBar(*this, m_actions, m_document);
    statusBar()->setSizeGripEnabled(false);
    connectFiles();
    restoreSettings();
    expireNotices();
    showCart(false);
}

MainWindow::~MainWindow() {
    // The widgets and controllers refer to our members, and must go first.
    m_places.forget();
    delete m_pages;
}

void MainWindow::open(const QString& path) {
    m_files->open(path);
}

void MainWindow::addPanels() {
    QAction* clear = m_actions.add({"view.clearConsole", tr("Clear the Console"), {}, "clear"}, m_console,
                                   [this] { m_console->clearAll(); });
    QDockWidget* game = addGameDock(*this, *m_workspace, m_actions, *m_game, [this](bool areShown) {
        menuBar()->setVisible(areShown);
        m_toolBar->setVisible(areShown);
    });
    m_workspace->addPanel(m_console, {"view.console", tr("Console")},
                          {Qt::BottomDockWidgetArea, {Mode::Code, Mode::Profile}}, {clear});
    const auto title = std::make_shared<QString>();
    const auto showGameTitle = [this, game, title] {
        const document::OpenCart* const running = m_project.carts().size() > 1 ? m_runningCarts.current() : nullptr;
        const QString name = title->isEmpty() && running ? running->name() : title->simplified().left(64);
        game->setWindowTitle(name.isEmpty() ? tr("Game") : tr("Game: %1").arg(name));
    };
    connect(&m_runningCarts, &RunningCarts::currentChanged, game, showGameTitle);
    connect(&m_player, &Player::titleChanged, game, [title, showGameTitle](const QString& text) {
        *title = text;
        showGameTitle();
    });
}

void MainWindow::addActions() {
    QUndoStack& history = m_document.history();
    m_actions.adopt(history.createUndoAction(this), {"edit.undo", tr("Undo"), {QKeySequence::Undo}, "undo"});
    m_actions.adopt(history.createRedoAction(this),
                    {"edit.redo", tr("Redo"), {QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")}, "redo"});
    m_actions.add({"view.resetLayout", tr("&Reset Layout")}, this, [this] { m_workspace->resetArrangement(); });
    QAction* light = m_actions.add({"window.lightTheme", tr("&Light Theme")}, this, [this] {
        m_settings.theme = m_settings.theme == Theme::Kind::Dark ? Theme::Kind::Light : Theme::Kind::Dark;
        Theme::of(m_settings.theme).apply();
    });
    light->setCheckable(true);
    light->setChecked(m_settings.theme == Theme::Kind::Light);

    QMenu* file = m_menus.menu(Menus::File);
    m_menus.add(Menus::File, {"file.new", "file.open", "file.openFolder", "file.openClipboard"});
    file->addMenu(m_recent);
    QMenu* examples = file->addMenu(tr("Open an &Example"));
    for (const Example& example : Example::all())
        examples->addAction(m_actions.action("example." + example.id));
    m_menus.add(Menus::File, {"", "file.save", "file.saveAll", "file.saveAs", "file.reload", "", "file.history",
                              "file.recover", ""});
    file->addMenu(m_menus.menu(Menus::Project));
    file->addMenu(m_menus.menu(Menus::Import));
    file->addMenu(m_menus.menu(Menus::Export));
    m_menus.add(Menus::File, {"", "file.close", "file.quit"});
    m_menus.add(Menus::Edit, {"edit.undo", "edit.redo"});
}

void MainWindow::addModes() {
    using Keys = QKeySequence;
    const QList<common::ActionSpec> specs{{"mode.code", tr("Code"), {Keys("Ctrl+1")}},
                                          {"mode.art", tr("Art"), {Keys("Ctrl+2")}},
                                          {"mode.sound", tr("Sound"), {Keys("Ctrl+3")}},
                                          {"mode.profile", tr("Profile"), {Keys("Ctrl+4")}}};
    auto* group = new QActionGroup(this);
    for (const Mode mode : allModes) {
        QAction* action =
            m_actions.add(specs[static_cast<int>(mode)], this, [this, mode] { m_workspace->setMode(mode); });
        action->setCheckable(true);
        action->setChecked(mode == m_workspace->mode());
        m_menus.menu(Menus::View)->addAction(group->addAction(action));
    }
    connect(m_workspace, &Workspace::modeChanged, this, [this, group](Mode mode) {
        group->actions().at(static_cast<int>(mode))->setChecked(true);
        m_menus.refresh();
    });
    m_workspace->setEditor(Mode::Code, m_code);
    m_workspace->setEditor(Mode::Profile, m_code);
}

void MainWindow::addFeatures() {
    const Parts parts{m_document, m_links,  m_actions, m_menus,    *m_workspace,   *statusBar(), m_settingsFile,
                      *m_code,    m_player, *m_game,   *m_console, m_runningCarts, m_places};
    connect(m_files, &FileController::warned, this, [parts](const QString& text) { warn(parts, text); });
    auto* build = new BuildStep(parts, *m_files);
    m_runController = new RunController(parts, *build);
    addProject(parts, *m_files, *m_runController);
    addCodeEditing(parts);
    addSeenValues(parts);
    new LiveController(parts);
    addKeepInCart(parts);
    auto* recording = new RecordingController(parts);
    const auto* rewind = new RewindController(parts, recording->statesMenu());
    connect(recording, &RecordingController::replayRequested, m_runController,
            qOverload<const replay::Recording&>(&RunController::replay));
    m_menus.menu(Menus::Game)->addMenu(recording->statesMenu());
    m_menus.add(Menus::Game, {"record.save", "record.open", "", "game.large", "game.fullScreen", "game.mute",
                              "game.label", "game.controls"});
    addTokenMeter(parts);
    addExport(parts, *rewind, *build);
    addArt(parts, m_runController->captureLabelAction(),
           [this] { m_files->versions().keep(m_document.openCart(), document::Occasion::Overwritten); });
    addSound(parts);
    addProfiler(parts);
    addDebugger(parts, *m_runController);
    addPlaytest(parts, *m_runController);
    addHelp(parts);
    addClipboardEntries(parts);
    addCommandPalette(parts, *m_keys);

    m_menus.add(Menus::Project, {"project.newCart", "project.newInclude"});
    m_menus.add(Menus::Project, common::newAssetActions);
    m_menus.add(Menus::Project, {"", "project.nextCart", "project.previousCart", "project.setStart", "",
                                 "project.takeStored", "project.settings"});

    QMenu* view = m_menus.menu(Menus::View);
    view->addSeparator();
    view->addActions(m_workspace->panelActions());
    m_menus.add(Menus::View, {"", "view.resetLayout", "window.lightTheme"});
    view->addMenu(languageMenu(m_settingsFile, this));
}

/// A notice is about what was just done, and goes once the user is at something else.
void MainWindow::expireNotices() {
    const auto clear = [this] {
        if (statusBar()->currentMessage() == m_settledNotice)
            statusBar()->clearMessage();
    };
    // One that comes with the change itself stays.
    connect(statusBar(), &QStatusBar::messageChanged, this, [this](const QString& text) {
        m_settledNotice.clear();
        QTimer::singleShot(0, this, [this, text] { m_settledNotice = text; });
    });
    connect(m_workspace, &Workspace::modeChanged, this, clear);
    connect(&m_project, &document::Project::restarted, this, clear);
    connect(m_actions.action("edit.undo"), &QAction::triggered, this, clear);
}

void MainWindow::connectFiles() {
    using document::Project;
    connect(&m_project, &Project::restarted, this, [this] {
        showCart(true);
        addToRecent();
        m_places.restore();
    });
    connect(&m_project, &Project::saved, this, &MainWindow::addToRecent);
    connect(&m_document, &Document::pathChanged, this, &MainWindow::showTitle);
    connect(&m_project, &Project::cartsChanged, this, &MainWindow::showTitle);
    connect(&m_project, &Project::modifiedChanged, this, [this] { setWindowModified(m_project.isModified()); });
    connect(&m_player, &Player::started, this, [this] {
        m_files->versions().keep(m_runningCarts.lastStarted(), document::Occasion::Run);
        m_files->versions().keepEdits(document::Occasion::Run);
    });
    connect(m_files, &FileController::closed, this, [this] { showCart(false); });
    connect(m_files, &FileController::includeWanted, m_code, &code::CodePane::openFile);
    const auto showNotice = [this](const QString& text) { statusBar()->showMessage(text, noticeMilliseconds); };
    connect(m_files, &FileController::noticed, this, showNotice);
    connect(&m_project, &Project::noticed, this, showNotice);
    connect(m_welcome, &WelcomePage::openRequested, this, &MainWindow::open);
    connect(m_welcome, &WelcomePage::exampleRequested, this, [this](const Example& example) {
        if (m_files->openExample(example))
            m_runController->run();
    });
    connect(&m_game->input(), &player::GameInput::cartDropped, this, &MainWindow::openDropped);
}

void MainWindow::restoreSettings() {
    if (!restoreGeometry(m_settings.geometry)) {
        const QSize room = screen()->availableSize() * 0.9;
        resize(firstSize.boundedTo(room));
        if (size() != firstSize)
            setWindowState(Qt::WindowMaximized);
    }
    m_workspace->setArrangements(m_settings.layouts);
    rememberSplitters();
    m_keys->load(m_actions.actions());
    m_code->setPixelSize(m_settings.codeSize);
    m_game->input().setBindings(m_settings.keys);
    m_actions.action("game.mute")->setChecked(m_settings.muted);
    showRecent();
}

void MainWindow::rememberSplitters() {
    for (common::Splitter* splitter : findChildren<common::Splitter*>()) {
        const QString key = "splitters/" + splitter->objectName();
        splitter->setChosenSize(m_settingsFile.value(key).toInt());
        connect(splitter, &common::Splitter::sizeChosen, this,
                [this, key](int size) { m_settingsFile.setValue(key, size); });
        connect(m_actions.action("view.resetLayout"), &QAction::triggered, splitter, [this, splitter, key] {
            if (!splitter->isVisible())
                return;
            m_settingsFile.remove(key);
            splitter->setChosenSize(0);
        });
    }
}

void MainWindow::saveSettings() {
    m_settings.geometry = saveGeometry();
    m_settings.layouts = m_workspace->arrangements();
    m_settings.codeSize = m_code->pixelSize();
    m_settings.keys = m_game->input().bindings();
    m_settings.muted = m_actions.action("game.mute")->isChecked();
    m_settings.save(m_settingsFile);
}

void MainWindow::showCart(bool shown) {
    m_workspace->setInUse(shown);
    m_pages->setCurrentWidget(shown ? static_cast<QWidget*>(m_workspace) : m_welcome);
    m_toolBar->setVisible(shown);
    statusBar()->setVisible(shown);
    const QStringList cartless{"file.new",           "file.open",    "file.openFolder",
                               "file.openClipboard", "file.recover", "file.quit"};
    for (QAction* action : m_actions.actions())
        action->setVisible(shown || action->objectName().startsWith("window.") ||
                           action->objectName().startsWith("example.") || cartless.contains(action->objectName()));
    m_menus.refresh();
    if (shown) {
        m_workspace->focusEditor();
    } else {
        setWindowTitle({});
        m_welcome->setFocus();
    }
}

void MainWindow::showTitle() {
    const auto plain = [](QString text) { return text.replace("[*]", "[*][*]"); };
    const QString folder = QFileInfo(m_project.folder()).fileName();
    setWindowTitle(plain(m_document.name()) + "[*]" + (m_project.carts().size() > 1 ? " · " + plain(folder) : ""));
}

void MainWindow::addToRecent() {
    if (m_project.firstCart().path().isEmpty())
        return;
    m_settings.addRecent(m_project.firstCart().path());
    showRecent();
}

void MainWindow::showRecent() {
    m_welcome->setRecent(m_settings.recent);
    m_recent->clear();
    m_recent->setEnabled(!m_settings.recent.isEmpty());
    for (const QString& path : std::as_const(m_settings.recent)) {
        const QString text = fontMetrics().elidedText(path, Qt::ElideLeft, 128 * common::grid).replace('&', "&&");
        // Queued, since opening rebuilds this menu.
        connect(
            m_recent->addAction(text), &QAction::triggered, this, [this, path] { open(path); }, Qt::QueuedConnection);
    }
}

void MainWindow::showEvent(QShowEvent*) {
    // Queued, so that the question has a window to stand in front of.
    if (!std::exchange(m_wasShown, true))
        QMetaObject::invokeMethod(m_files, &FileController::offerRecovery, Qt::QueuedConnection);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_files->mayDiscard());
    if (!event->isAccepted())
        return;
    m_files->recovery().dropJournal();
    m_workspace->showAlone(nullptr);
    m_places.store();
    saveSettings();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!common::droppedFile(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (const QStringList levels = common::droppedLevels(*event); !levels.isEmpty() && m_workspace->isInUse())
        QMetaObject::invokeMethod(
            this, [this, levels] { emit m_links.importLevels(levels, false); }, Qt::QueuedConnection);
    else
        openDropped(common::droppedFile(*event));
}

void MainWindow::openDropped(const QString& path) {
    QMetaObject::invokeMethod(this, [this, path] { open(path); }, Qt::QueuedConnection);
}

} // namespace studio

#include "studio/project/project_feature.h"

#include "cart/model/error.h"
#include "code/model/code_model.h"
#include "code/pane/code_pane.h"
#include "common/action_registry.h"
#include "common/asset_actions.h"
#include "common/dropped_files.h"
#include "common/eliding_label.h"
#include "common/icons.h"
#include "common/question.h"
#include "common/theme.h"
#include "document/links.h"
#include "panels/project/project_tree.h"
#include "panels/project/settings_dialog.h"
#include "studio/files/file_controller.h"
#include "studio/game/run_controller.h"
#include "studio/project/file_tools.h"
#include "studio/project/game_writes.h"
#include "studio/project/remember_editors.h"
#include "studio/shell/consent.h"
#include "studio/shell/running_carts.h"

#include <QBoxLayout>
#include <QDir>
#include <QDockWidget>
#include <QMenu>
#include <QStatusBar>
#include <QToolButton>

namespace studio {
namespace {

using document::OpenCart;
using document::Project;
using projecttree::TreeRow;
using RowKind = TreeRow::Kind;

class ProjectFeature : public QObject {
    Q_DECLARE_TR_FUNCTIONS(studio::ProjectFeature)

public:
    ProjectFeature(const Parts& parts, FileController& files, const RunController& runController)
        : QObject(&parts.workspace), m_parts(parts), m_project(parts.document.project()),
          m_tools(parts, files.versions()), m_writes(new GameWrites(parts, files.versions())),
          m_tree(new projecttree::ProjectTree(parts.document)), m_folder(new common::ElidingLabel) {
        addActions();
        addPanel();
        rememberEditors(parts);
        connect(&runController, &RunController::aboutToLaunch, m_writes, &GameWrites::flush);
        connect(m_writes, &GameWrites::written, m_tree, &projecttree::ProjectTree::listFolder);
        connect(m_tree, &projecttree::ProjectTree::chosen, this,
                [this](const TreeRow& row, bool isMeant) { open(row, isMeant); });
        connect(m_tree, &QWidget::customContextMenuRequested, this, [this](QPoint at) { showMenu(at); });
        connect(&parts.runningCarts, &RunningCarts::currentChanged, m_tree, [this] {
            m_tree->setRunning(m_project.carts().size() > 1 ? m_parts.runningCarts.current() : nullptr);
        });
        connect(&parts.code, &code::CodePane::cursorMoved, m_tree, [this] {
            const lang::Position cursor = m_parts.code.cursorPosition();
            m_tree->showPage(cursor.file, cursor.tab);
        });
        connect(&parts.code.model().projectProblems().analyser(), &document::ProjectAnalyser::analysed, this, [this] {
            m_tree->refresh();
            showIfOfUse();
        });
    }

private:
    void addActions() {
        using Keys = QKeySequence;
        common::ActionRegistry& actions = m_parts.actions;
        const common::Condition hasFolder(m_project, &Project::cartsChanged,
                                          [this] { return !m_project.folder().empty(); });
        const common::Condition hasSeveral(m_project, &Project::cartsChanged,
                                           [this] { return m_project.carts().size() > 1; });
        actions.add({"project.newCart", tr("New &Cart in the Project…"), {}, "ship-cart"}, hasFolder, this,
                    [this] { m_tools.addCart(); });
        actions.add({"project.newInclude", tr("New &Included File…"), {}, "new"}, hasFolder, this,
                    [this] { m_tools.addInclude(); });
        actions.add({"project.nextCart", tr("&Next Cart"), {Keys("Ctrl+Alt+PgDown")}}, hasSeveral, this,
                    [this] { step(1); });
        actions.add({"project.previousCart", tr("&Previous Cart"), {Keys("Ctrl+Alt+PgUp")}}, hasSeveral, this,
                    [this] { step(-1); });
        actions.add({"project.setStart", tr("&Start the Game with This Cart")}, hasSeveral, this,
                    [this] { changeSettings(&ProjectFeature::setStart); });
        actions.add({"project.takeStored", tr("&Take Stored Data into the Carts…")}, hasFolder, m_writes,
                    [this] { m_writes->offerStoredData(); });
        actions.add({"project.settings", tr("Project S&ettings…"), {}, "settings"}, hasFolder, this,
                    [this] { changeSettings(&ProjectFeature::editSettings); });

        const common::Condition isOnFile(*m_tree, &QTreeWidget::currentItemChanged, [this] {
            const RowKind kind = m_tree->currentRow().kind;
            return !m_project.folder().empty() && (kind == RowKind::Cart || kind == RowKind::Include ||
                                                   kind == RowKind::Asset || kind == RowKind::File);
        });
        actions.add({"project.rename", tr("&Rename File…"), {Keys("F2")}, {}, m_tree}, isOnFile, this,
                    [this] { m_tools.rename(m_tree->currentRow().file); });
        actions.add({"project.delete", tr("&Delete File…"), {Keys::Delete}, {}, m_tree}, isOnFile, this,
                    [this] { m_tools.remove(m_tree->currentRow().file); });
        actions.add({"project.showInFolder", tr("Show in Its &Folder")}, hasFolder, this,
                    [this] { m_tools.showInFolder(m_tree->currentRow().file); });
    }

    void addPanel() {
        using common::grid;
        common::setLook(m_folder, "tone", "muted");
        auto* panel = new QFrame;
        common::setLook(panel, "surface", "base");
        auto* header = new QHBoxLayout;
        header->setContentsMargins(3 * grid, grid, grid, 0);
        header->addWidget(m_folder, 1);
        auto* assets = new QToolButton;
        assets->setAccessibleName(tr("Add an asset"));
        assets->setToolTip(tr("Add a picture, a table, a sound bank or a world"));
        assets->setIcon(common::icon("asset-picture"));
        assets->setFixedSize(6 * grid, 6 * grid);
        assets->setFocusPolicy(Qt::TabFocus);
        connect(assets, &QToolButton::clicked, this, [this, assets] {
            auto* menu = new QMenu(assets);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            m_parts.actions.fill(menu, common::newAssetActions);
            menu->popup(assets->mapToGlobal(assets->rect().bottomLeft()));
        });
        for (const char* id : {"project.newCart", "project.newInclude", "game.follow", "project.settings"}) {
            QWidget* button = common::toolButton(m_parts.actions.action(id));
            button->setFixedSize(6 * grid, 6 * grid);
            header->addWidget(button);
        }
        header->insertWidget(3, assets);
        auto* layout = new QVBoxLayout(panel);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addLayout(header);
        layout->addWidget(m_tree, 1);
        panel->setFocusProxy(m_tree);
        m_dock = m_parts.workspace.addPanel(panel, {"view.project", tr("Project")}, {Qt::LeftDockWidgetArea, {}});

        // Queued, since the workspace arranges its panels first.
        connect(&m_project, &Project::restarted, this, [this] { m_hasDecided = m_wasOfUse = false; });
        connect(&m_project, &Project::cartsChanged, this, [this] { showIfOfUse(); }, Qt::QueuedConnection);
        connect(&m_parts.workspace, &Workspace::modeChanged, this, [this] { showIfOfUse(); });
        connect(&m_parts.workspace, &Workspace::arrangementReset, this, [this] {
            m_hasDecided = m_wasOfUse = false;
            showIfOfUse();
        });
    }

    /// One cart with no includes has no use for the tree. Once it has been shown or hidden for a project, the user
    /// decides.
    void showIfOfUse() {
        const QDir folder(m_project.folder());
        m_folder->setText(m_project.folder().empty() ? tr("Not saved yet") : folder.dirName());
        m_folder->setToolTip(m_project.folder().empty() ? QString()
                                                        : QDir::toNativeSeparators(folder.path()).toHtmlEscaped());
        const bool isOfUse = m_project.carts().size() > 1 || !m_project.firstCart().includedFiles().empty();
        if (m_parts.workspace.mode() != Mode::Code || !m_parts.workspace.isInUse() ||
            (m_hasDecided && (m_wasOfUse || !isOfUse)))
            return;
        m_hasDecided = true;
        m_wasOfUse = isOfUse;
        isOfUse ? Workspace::reveal(m_dock->widget()) : m_dock->hide();
    }

    void step(int steps) {
        const std::vector<OpenCart*> carts = m_project.carts();
        const auto index = std::ranges::find(carts, &m_parts.document.openCart()) - carts.begin();
        m_parts.document.show(*carts[(index + steps + carts.size()) % carts.size()]);
    }

    void open(const TreeRow& row, bool isMeant) {
        code::CodePane& code = m_parts.code;
        if (row.kind == RowKind::Cart || row.kind == RowKind::Tab || !row.cart.empty())
            m_parts.document.showUserOf(row.cart.empty() ? row.file : row.cart);
        if (row.kind == RowKind::Asset)
            emit m_parts.links.showAsset(row.key);
        else if (row.kind == RowKind::File)
            m_tools.open(row.file, isMeant);
        else if (row.kind == RowKind::Tab)
            code.openPage({row.file, row.tab});
        else if (row.kind == RowKind::Include || (row.kind == RowKind::Cart && code.isVisible()))
            code.openFile(row.file);
        // A click leaves the keyboard in the tree, for F2 and Delete.
        if (isMeant && row.kind != RowKind::Folder)
            m_parts.workspace.focusEditor();
    }

    void showMenu(QPoint at) {
        m_tree->setCurrentItem(m_tree->itemAt(at));
        const TreeRow row = m_tree->currentRow();
        auto* menu = new QMenu(m_tree);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        if (row.kind != RowKind::File && row.kind != RowKind::Folder && row.kind != RowKind::Asset)
            open(row, false);
        const common::ActionRegistry& actions = m_parts.actions;
        if (row.kind == RowKind::Cart)
            actions.fill(menu, {"game.runAlone", "project.setStart", "file.history", ""});
        else if (row.kind == RowKind::Tab)
            actions.fill(menu, {"code.nameTab", "code.tabToFile", "code.closeTab", ""});
        else if (row.kind == RowKind::Include)
            actions.fill(menu, {"code.fileToTab", ""});
        else if (row.kind == RowKind::File)
            offerUses(*menu, row.file);
        if (actions.action("project.rename")->isEnabled())
            actions.fill(menu, {"project.rename", "project.delete"});
        actions.fill(menu, {"project.showInFolder", "", "project.newCart", "project.newInclude", "asset.newPicture",
                            "asset.newTable", "asset.newBank", "asset.newWorld"});
        menu->popup(m_tree->viewport()->mapToGlobal(at));
    }

    /// What the cart in front can make of a file.
    void offerUses(QMenu& menu, const std::string& file) {
        if (common::isLevelsName(QString::fromStdString(file))) {
            menu.addAction(tr("Open as &Levels…"), this, [this, file] { m_tools.open(file, true); });
            menu.addSeparator();
            return;
        }
        const std::optional<project::AssetKind> kind = project::kindOfAssetFile(file);
        if (!kind)
            return;
        const auto add = [&](const QString& text, void (document::Links::*signal)(const QString&)) {
            menu.addAction(text, this, [this, signal, path = QFileInfo(m_project.folder() / file).filePath()] {
                emit(m_parts.links.*signal)(path);
            });
        };
        add(kind == project::AssetKind::Sound ? tr("Use as a Sound &Bank…") : tr("Use as an &Asset…"),
            &document::Links::addAsset);
        if (kind == project::AssetKind::Picture) {
            add(tr("&Link to the Sheet…"), &document::Links::linkToSheet);
            add(tr("Cut into &Tiles…"), &document::Links::cutIntoTiles);
        }
        menu.addSeparator();
    }

    /// `change` may throw cart::Error.
    void changeSettings(void (ProjectFeature::*change)()) {
        common::attempt(&m_parts.workspace, tr("The settings were not changed."), [&] { (this->*change)(); });
    }

    void setStart() {
        m_project.setStartCart(m_parts.document.openCart(), true);
        m_tree->listFolder();
        m_parts.statusBar.showMessage(tr("The game now starts with %1. That is kept in %2.")
                                          .arg(m_parts.document.name(), project::ProjectFile::name),
                                      noticeMilliseconds);
    }

    void editSettings() {
        QStringList names;
        for (const OpenCart* cart : m_project.carts())
            names << cart->name();
        const project::ProjectFile before = project::ProjectFile::read(m_project.folder());
        const bool wasTrusted = Consent(m_parts.settings, m_project.folder()).isTrusted().value_or(false);
        projecttree::SettingsDialog dialog(before, names, wasTrusted, &m_parts.workspace);
        if (dialog.exec() != QDialog::Accepted)
            return;
        if (dialog.settings() != before)
            dialog.settings().write(m_project.folder());
        // All of it is the user's own.
        if (before.build.empty() && !dialog.settings().build.empty())
            Consent(m_parts.settings, m_project.folder()).agreeTo(dialog.settings().build);
        // The build command has a say in what a trusted cart may write.
        if (wasTrusted || dialog.isTrusted())
            m_writes->setTrusted(dialog.isTrusted());
        if (dialog.settings().start.empty() && !before.start.empty())
            m_project.setStartCart(m_project.firstCart(), false);
        m_project.readSettings();
        m_tree->listFolder();
    }

    Parts m_parts;
    Project& m_project;
    FileTools m_tools;
    GameWrites* m_writes;
    projecttree::ProjectTree* m_tree;
    QLabel* m_folder;
    QDockWidget* m_dock = nullptr;
    /// Whether the tree has been shown or hidden for this project, and which.
    bool m_hasDecided = false, m_wasOfUse = false;
};

} // namespace

void addProject(const Parts& parts, FileController& files, const RunController& runController) {
    new ProjectFeature(parts, files, runController);
}

} // namespace studio

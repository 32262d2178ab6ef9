#pragma once

#include "common/action_registry.h"
#include "document/document.h"
#include "document/links.h"
#include "player/player.h"
#include "studio/shell/parts.h"
#include "studio/shell/project_places.h"
#include "studio/shell/running_carts.h"
#include "studio/shell/settings.h"

#include <QMainWindow>

class QStackedWidget;

namespace code {
class CodePane;
}
namespace panels {
class ConsolePanel;
} // namespace panels
namespace player {
class GamePanel;
}

namespace studio {

class FileController;
class KeyMap;
class RunController;
class WelcomePage;

/// Makes the studio's parts and puts them together. What they do is theirs, or a controller's.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    void open(const QString& path);
    document::Document& document() { return m_document; }
    Workspace& workspace() { return *m_workspace; }
    player::Player& player() { return m_player; }

protected:
    void showEvent(QShowEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPanels();
    void addActions();
    void addModes();
    void addFeatures();
    void connectFiles();
    void expireNotices();
    void restoreSettings();
    void rememberSplitters();
    void saveSettings();
    void showCart(bool shown);
    void showTitle();
    void addToRecent();
    void showRecent();
    /// Opens once the drag has ended, since the program that it came from waits until then.
    void openDropped(const QString& path);

    QSettings m_settingsFile;
    Settings m_settings;
    common::ActionRegistry m_actions;
    document::Project m_project;
    document::Document m_document{m_project};
    document::Links m_links;
    player::Player m_player;
    ProjectPlaces m_places{m_project};
    RunningCarts m_runningCarts{m_project, m_player};

    QStackedWidget* m_pages;
    code::CodePane* m_code;
    player::GamePanel* m_game;
    panels::ConsolePanel* m_console;
    Workspace* m_workspace;
    Menus m_menus;
    FileController* m_files;
    KeyMap* m_keys;
    RunController* m_runController = nullptr;
    WelcomePage* m_welcome = nullptr;
    QMenu* m_recent;
    QToolBar* m_toolBar = nullptr;
    bool m_wasShown = false;
    QString m_settledNotice;
};

} // namespace studio

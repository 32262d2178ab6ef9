#pragma once

#include "map/tile_page.h"
#include "world/entity_tool.h"
#include "world/level_commands.h"
#include "world/trails.h"

class QComboBox;
class QPushButton;
class QStackedWidget;

namespace asset {
class AssetForm;
}

namespace world {

class EntityInspector;
class KindStrip;
class LevelCosts;
class LevelStore;
class WorldView;

/// The editor of worlds: one level among its neighbours, or all of them from above.
class LevelPage : public map::TilePage {
    Q_OBJECT

public:
    /// The world outlives it.
    LevelPage(const canvas::ArtContext& context, OpenWorld& world);

    /// Whether the cart has a world.
    bool isOfUse() const { return m_world.asset() != nullptr; }
    OpenWorld& openWorld() const { return m_world; }
    Trails& trails() { return m_trails; }
    WorldView& worldView() const { return *m_worldView; }
    asset::AssetForm& form() const { return *m_form; }
    void showWorld(bool isShown);
    /// The level that the running game is in, by its key in Trails or 0, and the pixel at the top left of its screen.
    void setGame(uint32_t level, const std::optional<QPoint>& camera);

signals:
    void useChanged();

protected:
    void paintSurface(QPainter& painter) override;
    QString describe(QPoint cell) const override;
    void brushChosen() override;
    std::unique_ptr<canvas::Gesture> ownGesture(const canvas::Press& press, Qt::MouseButton button) override;
    bool takesCommand(const QString& name) override;
    void showEvent(QShowEvent* event) override;

private:
    LevelPage(const canvas::ArtContext& context, OpenWorld& world, LevelStore* store);

    // In level_page_layout.cpp.
    void addLevelCommands();
    void layOutSide();
    void layOutWorld();

    void follow();
    void refresh();
    void showLevels();
    void showCosts();
    void showReplayed(const std::string& file);
    void startLevel();
    /// In the cells of the open level.
    QRectF cellsOf(const assets::WorldLevel& other) const;
    void paintNeighbours(QPainter& painter);
    void paintLostCells(QPainter& painter) const;
    /// From the pointer; or without one, from the next click.
    void playFromPointer();
    void playFrom(int level, QPoint pixel);

    OpenWorld& m_world;
    LevelStore& m_store;
    LevelPictures m_pictures;
    /// Of the open level, at each size.
    std::map<int, map::TileImage> m_images;
    Trails m_trails;
    EntityTool m_tool;
    LevelCommands m_levels;
    WorldView* m_worldView;
    LevelCosts* m_costs;
    asset::AssetForm* m_form;
    KindStrip* m_kinds = nullptr;
    EntityInspector* m_inspector = nullptr;
    QWidget* m_sheet = nullptr;
    QWidget* m_cover = nullptr;
    QStackedWidget* m_strips = nullptr;
    QComboBox* m_choice = nullptr;
    QLabel* m_summary = nullptr;
    QLabel* m_problem = nullptr;
    QLabel* m_worldProblem = nullptr;
    QPushButton* m_use = nullptr;
    QList<QAction*> m_ownActions;
    std::optional<bool> m_wasOfUse;
    bool m_awaitsStart = false;
    uint32_t m_running = 0;
    std::optional<QPoint> m_gameCamera;
    /// Those that the choice has.
    assets::SharedText m_listed;
    /// As it is, and as it was before its last change, for showing an undo.
    std::shared_ptr<const World> m_now, m_before;
};

} // namespace world

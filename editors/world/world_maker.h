#pragma once

#include "asset/asset_maker.h"
#include "assets/worlds/level_import.h"
#include "world/import_dialog.h"

namespace world {

class LevelPage;

/// The commands that give the cart in front a world, or levels from elsewhere, each as one undo step.
class WorldMaker : public QObject {
    Q_OBJECT

public:
    /// `window` owns it, and the rest outlives it.
    WorldMaker(const canvas::ArtContext& context, asset::AssetMaker& assets, LevelPage& page, QWidget* window);

signals:
    /// For the top left of the cart's own map, from that file.
    void mapImported(const canvas::Block& tiles, const QString& file);

private:
    /// What an import makes of a world's files. Its levels come from `first` on.
    struct Levels {
        project::Asset asset;
        bool isNew = false;
        assets::FileChanges changes;
        size_t first = 0;
    };

    std::filesystem::path folder() const;
    /// For a new world of that name, in a folder of its own.
    project::Asset newAsset(const std::string& name) const;
    assets::LevelImporter importerFor(WorldEditor& editor) const;
    /// Asks for its name, and gives it the levels that `fill` adds.
    void addWorld(const QString& title, const QString& purpose, const std::function<void(WorldEditor&)>& fill);
    void addBlank();
    void addFromMap();

    // In world_import.cpp.
    void import(QStringList paths, bool prefersMap);
    /// False unless a world of the cart has that file.
    bool showKnown(const QString& path);
    std::string freeWorldName() const;
    /// These two throw cart::Error.
    ImportOffer offerLevels(const QStringList& paths, Levels& levels) const;
    ImportOffer offerMap(const QString& path, canvas::Block& tiles) const;

    const canvas::ArtContext& m_context;
    asset::AssetMaker& m_assets;
    LevelPage& m_page;
    QWidget* m_window;
};

} // namespace world

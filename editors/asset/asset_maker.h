#pragma once

#include "assets/worlds/world_editor.h"
#include "canvas/context.h"
#include "project/asset_list.h"

class QWidget;

namespace asset {

/// The commands that give the cart in front a new asset, each as one undo step. Their ids start with "asset.".
class AssetMaker : public QObject {
    Q_OBJECT

public:
    /// `window` owns it.
    AssetMaker(const canvas::ArtContext& context, QWidget* window);

    /// Runs `work` if the cart can have one more asset, and says what fails.
    void attemptAdding(const std::function<void()>& work);
    /// Empty if the user cancels. With an `ending`, a file of that name must be free too.
    std::optional<std::pair<std::string, QSize>> ask(const QString& title, const QString& purpose,
                                                     const std::string& stem, const std::string& ending,
                                                     QSize size = {});
    /// With new files, which are written when the cart is saved.
    void add(const project::Asset& asset, const assets::FileChanges& files = {});

signals:
    /// These cells of the map have been made from a picture.
    void tilesCut(const QRect& cells);

private:
    void addPicture();
    void addTable() { addTableOf("name,value\n", {}); }
    void addTableOf(const std::string& csv, const std::map<std::string, project::ColumnType>& types);
    void addBank();
    void addFile(const QString& path);
    void takeColumnsOfSameTable(project::Asset& asset, const std::filesystem::path& file) const;
    /// Empty if the user cancels.
    std::optional<cart::Bitmap> fitted(const cart::Image& image);
    void cutIntoTiles(const QString& path);
    std::filesystem::path folder() const;

    const canvas::ArtContext& m_context;
    QWidget* m_window;
};

} // namespace asset

#pragma once

#include "canvas/art_page.h"
#include "world/open_world.h"

class QTreeWidget;
class QTreeWidgetItem;

namespace world {

/// The entities and the world's layers, from front to back, with what the open level shows and locks of them.
class LayerList : public QWidget {
    Q_OBJECT

public:
    /// Adds its commands to `page`.
    LayerList(canvas::ArtPage& page, OpenWorld& world);

protected:
    void showEvent(QShowEvent*) override { refresh(); }

private:
    struct Row {
        /// Empty for the entities.
        std::string key;
        bool isShown = true, isLocked = false, isMain = false, isInGame = true;

        bool operator==(const Row&) const = default;
    };

    void addCommands();
    std::vector<Row> rows() const;
    int currentRow() const;
    void refresh();
    void showRow(const Row& row, QTreeWidgetItem* item) const;
    void click(int row, int column);
    void showMenu(QPoint at);
    /// Null if the user cancels.
    std::optional<std::string> askName(const QString& title, const std::string& name);
    /// As one step, with what the cart does with each layer. False if it is refused, and the user has been told.
    bool edit(const QString& step, const std::map<std::string, project::LayerUse>& uses,
              const OpenWorld::Change& change);
    void add();
    void rename();
    void remove();
    void move(int way);
    void setUse(const std::optional<project::LayerUse>& use);

    canvas::ArtPage& m_page;
    OpenWorld& m_world;
    QTreeWidget* m_tree;
    /// Those in the tree.
    std::vector<Row> m_rows;
};

} // namespace world

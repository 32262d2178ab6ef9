#pragma once

#include "panels/project/tree_rows.h"

#include <QTreeWidget>

namespace projecttree {

/// The carts with their tabs and includes, and the folder's other files. It only shows them, and says what is chosen.
class ProjectTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit ProjectTree(document::Document& document);

    /// The one that has the tree's cursor. It is a note if there is none.
    TreeRow currentRow() const;
    /// Null unless it is in view, or would be if the tree were scrolled.
    QTreeWidgetItem* itemOf(TreeRow::Kind kind, const std::string& file, int tab = 0) const;
    /// Null for none.
    void setRunning(const document::OpenCart* cart);
    /// Marks the row of the page that is being edited.
    void showPage(const std::string& file, int tab);
    /// Shortly. Nothing is worked out while it is out of sight.
    void refresh() { m_soon.start(); }
    void listFolder();

    QSize minimumSizeHint() const override;

signals:
    /// By a click or Enter. With `isMeant` it was a double click or Enter.
    void chosen(const projecttree::TreeRow& row, bool isMeant);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Delegate;
    class Item;

    TreeRows rows();
    void showRows();
    /// Keeps the items that stand for the same things, so that what is open and chosen stays so.
    void fill(QTreeWidgetItem* parent, const std::vector<TreeRow>& wanted, const TreeRows& rows);
    void markPage();

    document::Document& m_document;
    FolderListing m_listing;
    /// Of the folders that have been unfolded, and the top one.
    document::FileWatcher m_watcher{200};
    /// The new name of the file that was last renamed.
    std::string m_moved;
    const document::OpenCart* m_running = nullptr;
    std::map<const document::OpenCart*, int> m_tokens;
    std::pair<std::string, int> m_page;
    QHash<QString, QIcon> m_icons;
    QTimer m_soon;
    document::LatestJob m_listingJob;
};

} // namespace projecttree

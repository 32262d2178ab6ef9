#pragma once

#include "document/document.h"
#include "panels/project/folder_listing.h"

#include <QCoreApplication>

namespace projecttree {

/// One row of the project's tree. All its text is plain.
struct TreeRow {
    enum class Kind { Cart, Tab, Include, Asset, Folder, File, Note };
    enum class Tone { Plain, Muted, Running, Wrong };

    Kind kind = Kind::Note;
    /// A path from the project's folder; for a tab, its cart's. That of a folder ends in a slash, and the one that
    /// holds all other files has none.
    std::string file{};
    int tab = 0;
    /// For an include or an asset, the cart that it is listed under.
    std::string cart{};
    /// For an asset or a link, the key of its note.
    std::string key{};
    QString text{}, note{}, toolTip{}, icon{};
    Tone tone = Tone::Plain, noteTone = Tone::Muted;
    bool isFront = false;
    bool hasChildren = false;

    bool isSameThing(const TreeRow& other) const {
        return kind == other.kind && file == other.file && tab == other.tab;
    }
    bool operator==(const TreeRow&) const = default;
};

/// Says what the rows are. It must not be kept over a change to the project.
class TreeRows {
    Q_DECLARE_TR_FUNCTIONS(projecttree::TreeRows)

public:
    /// `running` may be null. `tokens` has the last count that is known of each cart.
    TreeRows(document::Document& document, const FolderListing& listing, const document::OpenCart* running,
             const std::map<const document::OpenCart*, int>& tokens);

    std::vector<TreeRow> top() const;
    std::vector<TreeRow> childrenOf(const TreeRow& row) const;

private:
    TreeRow rowOf(document::OpenCart& cart) const;
    std::vector<TreeRow> partsOf(document::OpenCart& cart) const;
    std::vector<TreeRow> assetsOf(document::OpenCart& cart) const;
    /// Of the world whose note has that key.
    std::vector<TreeRow> levelsOf(document::OpenCart& cart, const std::string& key) const;
    std::vector<TreeRow> filesIn(const std::string& folder) const;

    document::Document& m_document;
    const FolderListing& m_listing;
    const document::OpenCart* m_running;
    const std::map<const document::OpenCart*, int>& m_tokens;
    std::vector<document::OpenCart*> m_carts;
    /// The names of those, of their includes and of their assets.
    std::set<std::string> m_shownAbove;
};

} // namespace projecttree

#pragma once

#include "assets/building/asset_build.h"
#include "assets/worlds/world_editor.h"
#include "document/followed_files.h"
#include "document/latest_job.h"
#include "document/step.h"
#include "lang/syntax/edits.h"

#include <QTimer>

namespace document {

class Buffer;
class OpenCart;

/// Why something is not as its sources are.
struct AssetProblem {
    /// What the user may have done about it.
    enum class Remedy { None, AddInclude, ReplaceInclude, ClearMemory, TakeLinked };

    /// The key of the asset's or the link's note. Empty if it is about all.
    std::string key;
    cart::Message message;
    Remedy remedy = Remedy::None;
};

/// A cell of a table that holds the number of a sprite or a sound.
struct TableUse {
    /// The table's.
    std::string name, key;
    int number = 0;
};

struct TableRenumbering {
    std::vector<lang::FileEdit> edits;
    /// Cells that the edits change; and those that keep an old number, since another cart has their file too.
    int changed = 0, shared = 0;

    /// A sentence for each of the two that is not 0.
    QStringList notices() const;
};

/// The name of its icon.
const char* iconOf(project::AssetKind kind);

/// Keeps a cart's generated include, its stored data and its linked sprites up to date with their sources. The first
/// two are no undo steps: they follow the steps that change a source. It packs on another thread.
class CartAssets : public QObject {
    Q_OBJECT

public:
    /// The running game has a stroke at once. Its code can wait for a pause, since that makes the start-up run again.
    static constexpr int strokePauseMilliseconds = 300;
    /// For what the game only sees in its code.
    static constexpr int briefMilliseconds = 20;

    explicit CartAssets(OpenCart& cart);

    const project::AssetList& list();
    /// The last. It may be behind the list.
    const assets::AssetBuild& build() const { return *m_build; }
    /// As they are now, packed or not.
    const cart::LiveAssets& live() const { return m_live; }
    /// As the generated include has them.
    const cart::LiveAssets& packedAssets() const { return m_packedAssets; }
    std::vector<AssetProblem> problems();
    /// Puts it in the list, in place of any of its name, as an undo step if that changes anything.
    void set(const project::Asset& asset, const QString& stepName);
    /// That of a PNG, a CSV or a .world file, through which it is edited; else null. It may have a failure.
    Buffer* bufferOf(const project::Asset& asset);
    /// Those of all assets, by their paths from the cart's folder.
    std::map<std::string, Buffer*> buffers();
    /// The file that a path of the list names. Empty if it may not be read.
    std::filesystem::path pathOf(const std::string& spelling);
    /// Has the cart hold all those buffers, so that they are a part of each version of it.
    void attachSources() { buffers(); }

    // In cart_assets_worlds.cpp.

    /// As its files are now. Throws cart::Error.
    std::shared_ptr<const assets::World> world(const project::Asset& asset);
    /// Those that can be read, by the keys of their notes.
    std::map<std::string, std::shared_ptr<const assets::World>> worlds();
    /// Gives the texts of the cart's files as they are here.
    assets::TextReader reader();
    /// Makes those changes as one step. Files that are new are written when the cart is saved. Throws cart::Error, and
    /// then changes nothing.
    void write(const assets::FileChanges& changes, const Step& step);

    // In cart_assets_tables.cpp. A table that cannot be read is left out.

    /// The cells in columns of that type whose numbers are from 0 up to `count`.
    std::vector<TableUse> tableUses(project::ColumnType type, int count);
    /// `numbers` has the new number for each old one.
    TableRenumbering renumberTables(project::ColumnType type, std::span<const uint8_t> numbers);

    /// Null if the cart has no #include line for one.
    Buffer* generatedFile();
    /// What the cart's code, and that of the others, may read or write of its data. For any thread.
    std::function<assets::DataAddresses()> addressesInUse() const;

    void refreshSoon();
    /// Does now what is due.
    void finish();
    /// Makes the cart include a generated file of its own, unless it does. If it is about to be saved beside itself at
    /// another `path`, the line gets that cart's name, so that the two do not share one.
    void includeOwnFile(const std::filesystem::path& path, const QString& stepName, int gesture = 0);
    /// Makes the #include line of the generated file have that name. An empty one removes the line.
    void includeFile(const std::string& name, const QString& stepName, int gesture);
    /// Replaces what was edited by hand.
    void apply(const AssetProblem& problem);

signals:
    /// The build or the problems. Comes once they are up to date.
    void built();
    void liveChanged();
    /// What world() gives may be different.
    void worldsChanged();

private:
    void schedule(int milliseconds);
    void noticeEdit(const Buffer& file);
    void setBlock(const std::string& name, const cart::MemoryBlock& block);
    assets::AssetContent contentOf(const project::Asset& asset);
    assets::BuildInput input();
    void start();
    void adopt(std::shared_ptr<const assets::AssetBuild> build);
    bool isIncludeOfAnother(const Buffer& file);
    std::optional<AssetProblem> writeInclude();
    void followLinks();
    void follow(project::SheetLink link, bool isForced);
    /// Reads them again, and has what is different packed.
    void followWorlds();
    /// Says whether nothing but tiles is different.
    bool passOnTiles(const project::Asset& asset, const assets::World& before, const assets::World& after);
    std::set<std::string> helpersInCode();
    void writeSheetPictures();

    OpenCart& m_cart;
    /// Empty after a note has changed.
    std::optional<project::AssetList> m_list;
    std::shared_ptr<const assets::AssetBuild> m_build = std::make_shared<const assets::AssetBuild>();
    cart::LiveAssets m_live, m_packedAssets;
    /// The sources that are no buffers.
    FollowedFiles m_files;
    /// By their paths, as they were last read.
    struct ReadWorld {
        std::shared_ptr<const assets::World> world;
        std::optional<cart::Error> failure;
        bool isCurrent = false;
    };
    std::map<std::string, ReadWorld> m_worlds;
    /// Those of the last build that was started.
    std::set<std::string> m_helpers;
    /// By link: the bytes that it was last compared with, and what is wrong with it.
    std::map<int, std::shared_ptr<const std::string>> m_linkedBytes;
    std::map<int, AssetProblem> m_linkProblems;
    std::optional<AssetProblem> m_includeProblem;
    /// The one that was last generated.
    Buffer* m_generated = nullptr;
    /// What the user has agreed to lose of the generated file.
    std::optional<std::string> m_dispensableCode;
    bool m_isDue = false;
    bool m_isAdopting = false;
    QTimer m_soon, m_linksSoon;
    /// Made when first needed.
    std::optional<LatestJob> m_job;
};

} // namespace document

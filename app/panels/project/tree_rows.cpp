#include "panels/project/tree_rows.h"

#include "cart/model/format.h"
#include "code/model/text_index.h"
#include "common/glyph_text.h"
#include "lang/syntax/measure.h"
#include "project/includes.h"

namespace projecttree {
namespace {

using document::OpenCart;
using Kind = TreeRow::Kind;

QString withMark(const QString& name, bool isModified) {
    return isModified ? name + QStringLiteral(" •") : name;
}

} // namespace

TreeRows::TreeRows(document::Document& document, const FolderListing& listing, const OpenCart* running,
                   const std::map<const OpenCart*, int>& tokens)
    : m_document(document), m_listing(listing), m_running(running), m_tokens(tokens),
      m_carts(document.project().carts()) {
    std::unordered_set<const document::Buffer*> seen;
    for (OpenCart* cart : m_carts) {
        m_shownAbove.insert(cart->buffer().name());
        for (const TreeRow& asset : assetsOf(*cart)) {
            m_shownAbove.insert(asset.file);
            for (const TreeRow& level : asset.hasChildren ? levelsOf(*cart, asset.key) : std::vector<TreeRow>())
                m_shownAbove.insert(level.file);
        }
        for (const document::Buffer* file : cart->includedFiles()) {
            if (seen.insert(file).second)
                m_shownAbove.insert(file->name());
        }
    }
}

std::vector<TreeRow> TreeRows::top() const {
    std::vector<TreeRow> rows;
    rows.reserve(m_carts.size());
    for (OpenCart* cart : m_carts)
        rows.push_back(rowOf(*cart));
    if (m_document.project().isCut())
        rows.push_back({.text = tr("More carts may belong here"),
                        .toolTip = tr("A project finds up to %1 carts by itself, among the first %2 of a folder. Open "
                                      "any other from the files below.")
                                       .arg(project::mostCarts)
                                       .arg(project::mostSearchedCarts),
                        .icon = "notice",
                        .tone = TreeRow::Tone::Muted});
    if (std::ranges::any_of(m_listing.files, [this](const std::string& file) { return !m_shownAbove.contains(file); }))
        rows.push_back({.kind = Kind::Folder,
                        .text = tr("Other files"),
                        .toolTip = tr("What else is in the project's folder"),
                        .icon = "open",
                        .hasChildren = true});
    if (m_listing.isCut)
        rows.push_back({.tab = 1,
                        .text = tr("Only %L1 files are listed").arg(FolderListing::mostFiles),
                        .toolTip = tr("The folder has more. The carts and all their includes are shown even so."),
                        .icon = "notice",
                        .tone = TreeRow::Tone::Muted});
    return rows;
}

TreeRow TreeRows::rowOf(OpenCart& cart) const {
    const bool isStart = m_carts.size() > 1 && &cart == &m_document.project().startCart();
    TreeRow row{.kind = Kind::Cart,
                .file = cart.buffer().name(),
                .text = withMark(cart.name(), cart.isModified()),
                .icon = isStart ? "start-cart" : "ship-cart",
                .tone = &cart == m_running ? TreeRow::Tone::Running : TreeRow::Tone::Plain,
                .isFront = &cart == &m_document.openCart(),
                .hasChildren = !cart.includedFiles().empty() || !cart.assets().list().paths().empty() ||
                               code::Tabs(cart.cart().code, cart.buffer().name()).count() > 1};
    QStringList facts{cart.name()};
    if (isStart)
        facts << tr("The game starts with this cart");
    if (&cart == m_running)
        facts << tr("It is running");
    if (cart.isModified())
        facts << tr("It has unsaved edits");
    if (const auto tokens = m_tokens.find(&cart); tokens != m_tokens.end()) {
        row.note = QString::number(tokens->second);
        row.noteTone = tokens->second > lang::pico8Limits.tokens ? TreeRow::Tone::Wrong : TreeRow::Tone::Muted;
        facts << tr("%1 of PICO-8's %2 tokens, as it is written").arg(tokens->second).arg(lang::pico8Limits.tokens);
    }
    row.toolTip = facts.join('\n');
    return row;
}

std::vector<TreeRow> TreeRows::childrenOf(const TreeRow& row) const {
    if (row.kind == Kind::Folder)
        return filesIn(row.file);
    const auto cart = std::ranges::find(m_carts, row.kind == Kind::Asset ? row.cart : row.file,
                                        [](const OpenCart* one) { return one->buffer().name(); });
    if (cart == m_carts.end())
        return {};
    return row.kind == Kind::Cart    ? partsOf(**cart)
           : row.kind == Kind::Asset ? levelsOf(**cart, row.key)
                                     : std::vector<TreeRow>();
}

std::vector<TreeRow> TreeRows::partsOf(OpenCart& cart) const {
    std::vector<TreeRow> rows;
    const std::string& name = cart.buffer().name();
    const code::Tabs tabs(cart.cart().code, name);
    for (int tab = 0; tab < tabs.count() && tabs.count() > 1; ++tab) {
        const QString title = code::titleOf({name, tab}, tabs, name);
        rows.push_back({.kind = Kind::Tab, .file = name, .tab = tab, .text = title, .toolTip = title, .icon = "tab"});
    }
    for (const document::Buffer* file : cart.includedFiles()) {
        const QString path = QString::fromStdString(file->name());
        const auto users = std::ranges::count_if(m_carts, [&](const OpenCart* other) { return other->uses(*file); });
        rows.push_back({.kind = Kind::Include,
                        .file = file->name(),
                        .cart = name,
                        .text = withMark(path.section('/', -1), file->isModified()),
                        .toolTip = file->failure()       ? common::translated(*file->failure())
                                   : file->isGenerated() ? tr("%1\nGenerated from the cart's assets").arg(path)
                                   : users > 1           ? tr("%1\nShared by %2 carts").arg(path).arg(users)
                                                         : path,
                        .icon = "include",
                        .tone = file->failure()       ? TreeRow::Tone::Wrong
                                : file->isGenerated() ? TreeRow::Tone::Muted
                                                      : TreeRow::Tone::Plain});
    }
    std::ranges::move(assetsOf(cart), std::back_inserter(rows));
    return rows;
}

std::vector<TreeRow> TreeRows::assetsOf(OpenCart& cart) const {
    std::vector<TreeRow> rows;
    document::CartAssets& assets = cart.assets();
    const std::vector<document::AssetProblem> problems = assets.problems();
    const auto add = [&](const std::string& key, const std::string& spelling, const QString& use, const char* icon) {
        const std::filesystem::path path = cart.buffer().path().parent_path() / spelling;
        const std::string name = project::nameIn(cart.project().folder(), path);
        const document::Buffer* const open = cart.project().bufferNamed(name);
        const auto problem = std::ranges::find(problems, key, &document::AssetProblem::key);
        rows.push_back({.kind = Kind::Asset,
                        .file = name,
                        .tab = static_cast<int>(rows.size()),
                        .cart = cart.buffer().name(),
                        .key = key,
                        .text = withMark(QString::fromStdString(path.filename().string()), open && open->isModified()),
                        .toolTip = problem != problems.end() ? common::translated(problem->message)
                                                             : QString::fromStdString(name) + '\n' + use,
                        .icon = icon,
                        .tone = problem != problems.end() ? TreeRow::Tone::Wrong : TreeRow::Tone::Plain});
    };
    for (const project::Asset& asset : assets.list().assets) {
        add(asset.key(), asset.path, tr("The code calls it %1").arg(QString::fromStdString(asset.name)),
            document::iconOf(asset.kind));
        rows.back().hasChildren = asset.kind == project::AssetKind::World;
    }
    for (const project::SheetLink& link : assets.list().links)
        add(link.key(), link.path, tr("The sheet follows it"), "art-follow");
    return rows;
}

std::vector<TreeRow> TreeRows::levelsOf(OpenCart& cart, const std::string& key) const {
    std::vector<TreeRow> rows;
    const auto worlds = cart.assets().worlds();
    if (!worlds.contains(key))
        return rows;
    for (const assets::WorldLevel& level : worlds.at(key)->levels) {
        const std::filesystem::path path = cart.buffer().path().parent_path() / level.path;
        const std::string name = project::nameIn(cart.project().folder(), path);
        const document::Buffer* const open = cart.project().bufferNamed(name);
        rows.push_back(
            {.kind = Kind::File,
             .file = name,
             .cart = cart.buffer().name(),
             .text = withMark(QString::fromStdString(path.filename().string()), open && open->isModified()),
             .toolTip = level.failure ? common::translated(level.failure->message()) : QString::fromStdString(name),
             .icon = "art-grid",
             .tone = level.failure ? TreeRow::Tone::Wrong : TreeRow::Tone::Plain});
    }
    return rows;
}

std::vector<TreeRow> TreeRows::filesIn(const std::string& folder) const {
    std::vector<TreeRow> rows;
    for (auto file = std::ranges::lower_bound(m_listing.files, folder);
         file != m_listing.files.end() && file->starts_with(folder); ++file) {
        const size_t slash = file->find('/', folder.size());
        const bool isFolder = slash != std::string::npos;
        const std::string path = file->substr(0, isFolder ? slash + 1 : slash);
        if (m_shownAbove.contains(*file) || (!rows.empty() && rows.back().file == path))
            continue;
        const document::Buffer* const open = m_document.project().bufferNamed(path);
        const std::optional<project::AssetKind> kind = project::kindOfAssetFile(path);
        rows.push_back({.kind = isFolder ? Kind::Folder : Kind::File,
                        .file = path,
                        .text = withMark(QString::fromStdString(file->substr(folder.size(), slash - folder.size())),
                                         open && open->isModified()),
                        .toolTip = QString::fromStdString(path),
                        .icon = isFolder                 ? "open"
                                : cart::isCartName(path) ? "ship-cart"
                                : kind                   ? document::iconOf(*kind)
                                                         : "include",
                        .hasChildren = isFolder});
    }
    std::ranges::stable_partition(rows, &TreeRow::hasChildren);
    return rows;
}

} // namespace projecttree

#include "asset/asset_maker.h"

#include "asset/asset_names.h"
#include "asset/name_dialog.h"
#include "asset/tiles_dialog.h"
#include "assets/worlds/level_import.h"
#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "cart/pictures/picture_text.h"
#include "common/action_registry.h"
#include "common/glyph_text.h"
#include "common/question.h"
#include "document/links.h"
#include "document/one_step.h"
#include "document/paths.h"
#include "project/folders.h"
#include "sprite/picture_files.h"
#include "sprite/picture_import_dialog.h"
#include "table/csv_source.h"

#include <QFileDialog>
#include <ranges>

namespace asset {

using cart::Error;
using cart::Message;
using project::Asset;
using project::AssetKind;

AssetMaker::AssetMaker(const canvas::ArtContext& context, QWidget* window)
    : QObject(window), m_context(context), m_window(window) {
    const auto add = [this](const char* id, const QString& text, const QString& icon, void (AssetMaker::*make)()) {
        m_context.actions.add({id, text, {}, icon}, this, [this, make] { attemptAdding([&] { (this->*make)(); }); });
    };
    add("asset.newPicture", tr("New &Picture…"), "asset-picture", &AssetMaker::addPicture);
    add("asset.newTable", tr("New Ta&ble…"), "asset-table", &AssetMaker::addTable);
    add("asset.newBank", tr("New S&ound Bank…"), "sound", &AssetMaker::addBank);
    context.actions.add({"asset.addFile", tr("&Asset from a File…"), {}, "art-import"}, this, [this] {
        attemptAdding([this] {
            const QString path =
                QFileDialog::getOpenFileName(m_window, tr("Add an Asset"), m_context.document.folder(),
                                             tr("Pictures, tables, sound banks and worlds (*.png *.PNG *.aseprite "
                                                "*.ase *.csv *.CSV *.tsv *.p8 *.world *.tmx *.ldtk)"));
            if (!path.isEmpty())
                addFile(path);
        });
    });
    context.actions.add({"asset.link", tr("Link a File to the Sheet…")}, this, [this] {
        if (const QString path = sprite::askPicturePath(m_window, tr("Link to the Sheet"), m_context.document.folder());
            !path.isEmpty())
            emit m_context.links.linkToSheet(path);
    });
    context.actions.add({"asset.cutTiles", tr("Cut a Picture into Tiles…")}, this, [this] {
        if (const QString path = sprite::askPicturePath(m_window, tr("Cut into Tiles"), m_context.document.folder());
            !path.isEmpty())
            cutIntoTiles(path);
    });
    connect(&context.links, &document::Links::addAsset, this,
            [this](const QString& path) { attemptAdding([&] { addFile(path); }); });
    connect(&context.links, &document::Links::addTable, this,
            [this](const std::string& csv, const auto& types) { attemptAdding([&] { addTableOf(csv, types); }); });
    connect(&context.links, &document::Links::cutIntoTiles, this, &AssetMaker::cutIntoTiles);
}

std::filesystem::path AssetMaker::folder() const {
    return m_context.document.openCart().buffer().path().parent_path();
}

void AssetMaker::attemptAdding(const std::function<void()>& work) {
    common::attempt(m_window, tr("No asset was added."), [&] {
        document::OpenCart& cart = m_context.document.openCart();
        if (cart::formatOf(cart.buffer().path()) != cart::Format::P8)
            throw Error(Message::tr("Assets are files beside the cart, so save it as a .p8 first."));
        if (cart.assets().list().assets.size() >= project::mostAssets)
            throw Error(
                Message::tr("%1: a cart has at most %2 assets").arg(cart.buffer().name()).arg(project::mostAssets));
        work();
    });
}

std::optional<std::pair<std::string, QSize>> AssetMaker::ask(const QString& title, const QString& purpose,
                                                             const std::string& stem, const std::string& ending,
                                                             QSize size) {
    const auto refusalOf = [&](const QString& typed) {
        const std::string name = typed.toStdString();
        if (QString refusal = refusalOfName(m_context.document, name); !refusal.isEmpty())
            return refusal;
        if (!ending.empty() && !m_context.document.project().isFreeName(folder(), name + ending))
            return tr("There is a file called %1 already.").arg(QString::fromStdString(name + ending));
        return QString();
    };
    const auto doubtAbout = [this](const QString& typed) {
        return doubtAboutName(m_context.document, typed.toStdString());
    };
    const std::string base = project::refusalOfAssetName(stem) ? "asset" : stem;
    std::string name = base;
    for (int count = 2;
         count < 100 && !(refusalOf(QString::fromStdString(name)) + doubtAbout(QString::fromStdString(name))).isEmpty();
         ++count)
        name = base + std::to_string(count);
    NameDialog dialog({title, purpose, QString::fromStdString(name), refusalOf, doubtAbout, size}, m_window);
    return dialog.exec() == QDialog::Accepted ? std::optional(std::pair(dialog.name(), dialog.pictureSize()))
                                              : std::nullopt;
}

void AssetMaker::add(const Asset& asset, const assets::FileChanges& files) {
    document::Document& document = m_context.document;
    document::OpenCart& cart = document.openCart();
    const QString step = tr("Add %1").arg(QString::fromStdString(asset.name));
    {
        const document::OneStep oneStep(document.history(), step);
        cart.assets().write(files, {step, canvas::nameOf(canvas::Surface::Picture)});
        cart.assets().includeOwnFile(cart.buffer().path(), step);
        cart.assets().set(asset, step);
    }
    cart.assets().finish();
    emit m_context.links.showAsset(asset.key());
}

void AssetMaker::addPicture() {
    const auto answer =
        ask(tr("New Picture"),
            tr("A title screen or an extra sheet. It is a PNG beside the cart, and a function that unpacks it."),
            "picture", ".png", QSize(1, 1) * cart::layout::side);
    if (answer)
        add({answer->first, AssetKind::Picture, answer->first + ".png"},
            {{answer->first + ".png", cart::pictureText({answer->second.width(), answer->second.height()})}});
}

void AssetMaker::addTableOf(const std::string& csv, const std::map<std::string, project::ColumnType>& types) {
    QString purpose =
        tr("Enemies, items or dialogue. It is a CSV file beside the cart, and a list with a table for each row.");
    const assets::CsvTable table = assets::CsvTable::read(csv, {}, types);
    for (const assets::CsvTable::Column& column : table.columns) {
        const auto isNumber = [&](size_t row) { return table.number(table.text(row, column)).has_value(); };
        if (column.type == project::ColumnType::Text &&
            std::ranges::any_of(std::views::iota(table.header + 1, table.csv.rows.size()), isNumber))
            purpose +=
                ' ' +
                tr("The column %1 has text, so its numbers become text too.").arg(QString::fromStdString(column.field));
    }
    const auto answer = ask(tr("New Table"), purpose, "things", ".csv");
    if (answer)
        add({answer->first, AssetKind::Table, answer->first + ".csv", {}, false, types},
            {{answer->first + ".csv", csv}});
}

void AssetMaker::addBank() {
    const auto answer =
        ask(tr("New Sound Bank"),
            tr("Another 64 SFX and 64 patterns. It is a cart beside this one, and a function that puts its "
               "sound in place of this cart's."),
            "bank", ".p8");
    if (!answer)
        return;
    cart::save({}, folder() / (answer->first + ".p8"));
    add({answer->first, AssetKind::Sound, answer->first + ".p8", project::Packing::Quick});
}

std::optional<cart::Bitmap> AssetMaker::fitted(const cart::Image& image) {
    constexpr int side = cart::layout::side;
    sprite::PictureImportDialog dialog(
        {tr("Fit the Picture"), image, {side, side}, sprite::PictureImportDialog::palettesOf(m_context.colours)},
        m_window);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const cart::Fitting way = dialog.fitting();
    const cart::Image part = way.cropped(cart::shrunk(image, way.shrink));
    canvas::DraftData draft{{}, canvas::Surface::Picture};
    draft.write(dialog.outcome(), {});
    return draft.read({0, 0, way.left + part.width, way.top + part.height});
}

/// The carts of a game read one table alike.
void AssetMaker::takeColumnsOfSameTable(Asset& asset, const std::filesystem::path& file) const {
    for (const document::OpenCart* cart : m_context.document.project().carts()) {
        for (const Asset& other : cart->assets().list().assets) {
            if (document::realPath(cart->assets().pathOf(other.path)) == document::realPath(file))
                asset.columns = other.columns;
        }
    }
}

void AssetMaker::addFile(const QString& path) {
    const std::filesystem::path file = document::nativePath(path);
    if (assets::LevelImporter::takes(file))
        return emit m_context.links.importLevels({path}, false);
    const std::optional<AssetKind> kind = project::kindOfAssetFile(file);
    const std::string shown = file.filename().string();
    if (!kind)
        throw Error(
            Message::tr(
                "%1: an asset is a PNG, an Aseprite file, a CSV file or a cart. Save a workbook as \"CSV UTF-8\"")
                .arg(shown));
    // A bank is changed during play, where a second's wait would show.
    Asset asset{{},
                *kind,
                project::listedPathOf(folder(), file),
                *kind == AssetKind::Sound ? project::Packing::Quick : project::Packing::Small};
    const auto& listed = m_context.document.openCart().assets().list().assets;
    if (const auto known = std::ranges::find(listed, asset.path, &Asset::path); known != listed.end())
        return emit m_context.links.showAsset(known->key());
    const bool isInside = project::isInFolder(document::realPath(folder()), document::realPath(file));
    // What a copy of it would hold, if it cannot be used as it is.
    std::optional<std::string> copy;
    if (*kind == AssetKind::Table) {
        const std::string text = cart::readText(file);
        asset.columns = table::typesToNote(assets::CsvTable::read(text, shown));
        takeColumnsOfSameTable(asset, file);
        copy = isInside ? std::nullopt : std::optional(text);
    } else if (*kind == AssetKind::Sound) {
        cart::load(file);
    } else if (const cart::Image image = sprite::readArtwork(path).image;
               std::max(image.width, image.height) > cart::layout::side ||
               (!project::isAsepriteName(file) && sprite::needsFitting(image))) {
        const std::optional<cart::Bitmap> picture = fitted(image);
        if (!picture)
            return;
        copy = cart::pictureText(*picture);
    } else if (!isInside && !project::isAsepriteName(file)) {
        copy = cart::pictureText(cart::Fitting().alone(image));
    }
    const std::string ending = !copy ? "" : *kind == AssetKind::Table ? ".csv" : ".png";
    const QString purpose = copy ? tr("The cart gets a copy of %1, in its own folder.")
                                 : tr("The cart follows %1, whichever program saves it.");
    const auto answer = ask(tr("Add an Asset"), purpose.arg(QString::fromStdString(shown)),
                            project::luaNameFor(shown.substr(0, shown.find('.'))), ending);
    if (!answer)
        return;
    asset.name = answer->first;
    if (copy)
        asset.path = asset.name + ending;
    add(asset, copy ? assets::FileChanges{{asset.path, *copy}} : assets::FileChanges());
}

void AssetMaker::cutIntoTiles(const QString& path) {
    common::attempt(m_window, tr("Nothing was imported."), [&] {
        const document::Buffer* const open = m_context.document.project().bufferAt(document::nativePath(path));
        const std::optional<cart::Bitmap> painted = open ? cart::bitmapOfText(open->code()) : std::nullopt;
        TilesDialog dialog(m_context, painted ? *painted : cart::Fitting().alone(sprite::readPicture(path)), m_window);
        if (dialog.exec() != QDialog::Accepted)
            return;
        m_context.document.editData(dialog.outcome().data,
                                    {tr("Cut into Tiles"), canvas::nameOf(canvas::Surface::Map)});
        emit tilesCut(dialog.cells());
    });
}

} // namespace asset

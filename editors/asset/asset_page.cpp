#include "asset/asset_page.h"

#include "asset/asset_form.h"
#include "asset/name_dialog.h"
#include "asset/picture_preview.h"
#include "asset/picture_store.h"
#include "canvas/colours.h"
#include "canvas/view.h"
#include "canvas/widgets.h"
#include "common/action_registry.h"
#include "common/question.h"
#include "common/theme.h"
#include "document/links.h"
#include "sprite/clipboard.h"
#include "sprite/picture_import_dialog.h"
#include "sprite/swatches.h"
#include "table/table_editor.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QPainter>
#include <QPushButton>
#include <QStackedWidget>
#include <QToolButton>

namespace asset {

using namespace canvas;
using project::Asset;
using project::AssetKind;

AssetPage::AssetPage(const ArtContext& context) : AssetPage(context, new PictureStore(context.document)) {}

AssetPage::AssetPage(const ArtContext& context, PictureStore* store)
    : PixelPage(context, store, nullptr, new sprite::Swatches(&context.colours)), m_store(*store),
      m_table(context.document), m_form(new AssetForm(context)), m_colours(new QWidget), m_cover(new QWidget(this)),
      m_coverSide(new QVBoxLayout), m_others(new QStackedWidget),
      m_grid(new table::TableEditor(m_table, context.document, context.links)),
      m_preview(described(new PicturePreview, tr("The picture"))), m_about(new QLabel), m_open(new QPushButton) {
    addPictureCommands();
    layOut();
    document::Document& document = context.document;
    const auto soon = [this] { QMetaObject::invokeMethod(this, &AssetPage::refresh, Qt::QueuedConnection); };
    document.project().forEachCart(this, [this](document::OpenCart& cart) {
        connect(&cart.assets(), &document::CartAssets::built, this, &AssetPage::refresh);
    });
    connect(&document, &document::Document::opened, this, [this] {
        m_shownKey.clear();
        refresh();
    });
    connect(&document, &document::Document::noteChanged, this, [this](const QString& key) {
        if (key.startsWith("asset.") && !isWorld(key.toStdString()))
            m_key = key.toStdString();
        refresh();
    });
    connect(&document, &document::Document::sourceChanged, this, soon);
    connect(store, &Store::changed, this, [this, soon] {
        if (m_store.size() != board().bounds().size())
            soon();
    });
    connect(&context.links, &document::Links::showAsset, this, [this](const std::string& key) {
        if (isWorld(key))
            return;
        m_key = key;
        refresh();
        emit wanted();
    });
    connect(&document.project(), &document::Project::codeReplayed, this,
            [this](const QString& editor, const std::string& file) {
                if (editor == nameOf(Surface::Picture) || editor == table::CsvSource::editorName)
                    showReplayed(file);
            });
    connect(m_open, &QPushButton::clicked, this, [this] {
        if (!current())
            return emit this->context().links.showSprite(m_linkedSprite);
        common::attempt(this, tr("The cart could not be opened."), [this] {
            this->context().document.show(this->context().document.project().open(pathOfCurrent()));
            emit this->context().links.showPattern(0);
        });
    });
    refresh();
}

void AssetPage::addPictureCommands() {
    addCommand("resize", tr("Picture Size…"), {}, "art-select", [this] {
        NameDialog dialog(
            {tr("Picture Size"), tr("The top left corner stays where it is."), {}, {}, {}, m_store.size()}, this);
        if (!m_store.size().isEmpty() && dialog.exec() == QDialog::Accepted)
            m_store.resize(dialog.pictureSize(), tr("Resize Picture"));
    });
    addCommand("cutTiles", tr("Cut the Picture into Tiles…"), {}, "art-sheet", [this] {
        if (!m_store.size().isEmpty())
            emit context().links.cutIntoTiles(pathOfCurrent());
    });
}

void AssetPage::layOut() {
    using common::grid;
    addButtons(options(), commands({"grid"}));
    options()->addStretch();
    addButtons(options(), commands({"cutTiles"}));
    auto* colours = new QVBoxLayout(m_colours);
    colours->setContentsMargins({});
    colours->addWidget(common::labelledButton(command("resize")));
    colours->addWidget(&swatches());
    colours->addWidget(swatches().rampChoice());
    m_form->middle()->addWidget(m_colours);

    m_about->setWordWrap(true);
    m_about->setAlignment(Qt::AlignCenter);
    m_about->setTextFormat(Qt::PlainText);
    common::setLook(m_about, "tone", "muted");
    m_open->setObjectName("assetOpen");
    auto* other = new QWidget;
    other->setFocusPolicy(Qt::ClickFocus);
    auto* column = new QVBoxLayout(other);
    column->addStretch();
    column->addWidget(m_preview, 100);
    column->addWidget(m_about);
    column->addWidget(m_open, 0, Qt::AlignHCenter);
    column->addStretch();
    m_others->addWidget(other);
    m_others->addWidget(m_grid);
    auto* side = new QWidget;
    side->setFixedWidth(2 * cart::layout::side + 4 * grid);
    side->setLayout(m_coverSide);
    m_coverSide->setContentsMargins(2 * grid, 0, 2 * grid, grid);
    auto* row = new QHBoxLayout(m_cover);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_others, 1);
    row->addWidget(side);
    m_cover->hide();
    m_coverSide->addWidget(m_form);
}

const Asset* AssetPage::current() const {
    return context().document.openCart().assets().list().withKey(m_key);
}

bool AssetPage::isWorld(const std::string& key) const {
    const Asset* const asset = context().document.openCart().assets().list().withKey(key);
    return asset && asset->kind == AssetKind::World;
}

QString AssetPage::pathOfCurrent() const {
    return current() ? QFileInfo(context().document.openCart().assets().pathOf(current()->path)).filePath() : QString();
}

void AssetPage::showReplayed(const std::string& file) {
    context().document.showUserOf(file);
    document::CartAssets& assets = context().document.openCart().assets();
    for (const Asset& asset : std::vector(assets.list().assets)) {
        if (const document::Buffer* const buffer = assets.bufferOf(asset); buffer && buffer->name() == file)
            return emit context().links.showAsset(asset.key());
    }
}

void AssetPage::showEvent(QShowEvent* event) {
    refresh();
    PixelPage::showEvent(event);
}

void AssetPage::refresh() {
    const project::AssetList& list = context().document.openCart().assets().list();
    const auto first =
        std::ranges::find_if(list.assets, [](const Asset& asset) { return asset.kind != AssetKind::World; });
    const bool wasOfUse = std::exchange(m_isOfUse, first != list.assets.end() || !list.links.empty());
    if (!current() && std::ranges::count(list.links, m_key, &project::SheetLink::key) == 0)
        m_key = first != list.assets.end() ? first->key() : !list.links.empty() ? list.links.front().key() : "";
    if (m_isOfUse != wasOfUse)
        emit useChanged();
    if (!isVisible())
        return;
    const bool paints = showPicture(current());
    if (!paints)
        showOther(current());
    m_colours->setVisible(paints);
    command("resize")->setIconText(tr("%1 × %2 pixels").arg(m_store.size().width()).arg(m_store.size().height()));
    if (QBoxLayout* const column = paints ? side() : m_coverSide; column->indexOf(m_form) < 0)
        column->addWidget(m_form, 1);
    const bool wasCovered = m_cover->isVisible();
    setCover(paints ? nullptr : m_cover);
    if (paints && wasCovered)
        fitView();
    m_form->display(m_key);
    m_shownKey = m_key;
}

bool AssetPage::showPicture(const Asset* asset) {
    const document::Buffer* const file =
        asset && asset->kind == AssetKind::Picture ? context().document.openCart().assets().bufferOf(*asset) : nullptr;
    m_store.open(file ? file->name() : "");
    const QRect bounds({}, m_store.size());
    if (!bounds.isEmpty() && (bounds != board().bounds() || m_shownKey != m_key)) {
        openPixels(bounds, false);
        fitView();
    }
    return !bounds.isEmpty();
}

void AssetPage::showOther(const Asset* asset) {
    document::CartAssets& assets = context().document.openCart().assets();
    const bool isTable = asset && asset->kind == AssetKind::Table && m_table.open(asset->name);
    m_others->setCurrentIndex(isTable ? 1 : 0);
    m_cover->setFocusProxy(m_others->currentWidget());
    if (isTable && m_shownKey != m_key) {
        m_grid->view().resetColumnWidths();
        m_grid->view().setCurrentIndex(m_grid->view().gridModel().index(0, 0));
    }
    const auto link = std::ranges::find(assets.list().links, m_key, &project::SheetLink::key);
    const bool isLink = link != assets.list().links.end();
    const bool isBank = asset && asset->kind == AssetKind::Sound;
    Block pixels;
    QStringList lines;
    if (isLink) {
        const QRect place(link->fitting.left, link->fitting.top, link->width, link->height);
        pixels = DraftData{context().data(), Surface::Sheet}.read(place);
        m_linkedSprite = spriteAt(spritesOf(place).topLeft());
        lines << tr("Each time this file is saved, its pixels go to the sheet at x %1, y %2.")
                     .arg(place.x())
                     .arg(place.y());
    } else if (isBank) {
        lines << tr("The SFX and the music of that cart. The game hears them once it has called %1().")
                     .arg(QString::fromStdString(asset->name));
    } else if (asset && project::isAsepriteName(asset->path) && assets.build().find(asset->name)) {
        pixels = assets.build().find(asset->name)->picture;
        lines << tr("Edit it in Aseprite. Each save appears here, and in the running game.");
    } else {
        lines << tr("It appears here once its file can be read.");
    }
    m_preview->setVisible(!pixels.values.empty());
    m_preview->setPicture(context().colours.image(pixels));
    m_about->setText(lines.join(' '));
    m_open->setVisible(isLink || isBank);
    m_open->setText(isLink ? tr("Show on the Sheet") : tr("Edit Its Sounds"));
    described(m_open, m_open->text());
}

void AssetPage::paintSurface(QPainter& painter) {
    drawCells(painter,
              context().colours.image(DraftData{board().data(), Surface::Picture}.read(extentOf(Surface::Picture))));
    paintGuides(painter);
}

QImage AssetPage::imageOf(const Block& block) const {
    return context().colours.image(block, block.values.size() == 1);
}

QString AssetPage::describe(QPoint cell) const {
    return tr("colour %1").arg(number(board().draft().at(cell)));
}

void AssetPage::pasteFromClipboard() {
    common::attempt(this, tr("Nothing was pasted."), [&] {
        const auto [pixels, image, file] = sprite::readClipboard();
        if (pixels || image)
            paste(pixels ? *pixels : cart::Fitting().alone(cart::shrunk(*image, cart::suggestedShrink(*image))));
        else
            emit noticed(tr("The clipboard holds neither a picture nor [gfx] text."));
    });
}

} // namespace asset

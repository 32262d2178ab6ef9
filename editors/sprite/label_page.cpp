#include "sprite/label_page.h"

#include "canvas/exporting.h"
#include "canvas/widgets.h"
#include "common/icons.h"
#include "common/picture.h"
#include "common/question.h"
#include "common/theme.h"
#include "sprite/clipboard.h"
#include "sprite/picture_files.h"
#include "sprite/picture_import_dialog.h"
#include "sprite/swatches.h"

#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace sprite {
namespace {

using namespace canvas;
using document::Document;

} // namespace

LabelPage::LabelPage(const ArtContext& context)
    : PixelPage(context, new LabelStore(context.document), nullptr, new Swatches(nullptr)), m_buttons(new QVBoxLayout) {
    addFileCommands();
    addButtons(options(), commands({"grid"}));
    options()->addStretch();
    addColours(heading(new Caption(tr("Colours"))));

    auto* about = new QLabel(tr(
        "The label is the picture on the cartridge. Paint one, capture one while the game runs, or drop a PNG here."));
    about->setWordWrap(true);
    common::setLook(about, "tone", "muted");
    side()->addSpacing(2 * common::grid);
    side()->addWidget(about);
    side()->addLayout(m_buttons);
    side()->addStretch();
    for (QAction* action : commands({"import", "export"}))
        m_buttons->addWidget(common::labelledButton(action));
    openPixels(extentOf(Surface::Label), false);
    fitView();
}

void LabelPage::addFileCommands() {
    Document& document = context().document;
    addCommand("import", tr("Label from PNG…"), {"Ctrl+I"}, "art-import", [this, &document] {
        if (const QString path = askPicturePath(this, tr("Import the Label"), document.folder()); !path.isEmpty())
            importFile(path);
    })->setIconText(tr("Import…"));
    const common::Condition whileLabelled = common::Condition(document, &Document::labelChanged, [&document] {
                                                return document.cart().label.has_value();
                                            }).alsoAfter(document, &Document::sourceChanged);
    whileLabelled
        .govern(addCommand("export", tr("Label as PNG…"), {}, "art-export",
                           [this, &document] {
                               emit noticed(exportPng(this, document, tr("Export the Label"), ".label.png",
                                                      cart::encodePng(*document.cart().label)));
                           }))
        ->setIconText(tr("Export…"));
}

void LabelPage::setCapture(QAction* capture) {
    capture->setIcon(common::icon("art-camera"));
    capture->setIconVisibleInMenu(false);
    m_buttons->insertWidget(0, common::labelledButton(capture));
}

void LabelPage::importFile(const QString& path) {
    common::attempt(this, tr("Nothing was imported."), [&] { importImage(readPicture(path)); });
}

void LabelPage::importImage(const cart::Image& image) {
    const auto& all = cart::palette;
    const QList<PictureImportDialog::Palette> palettes{{tr("All 32, the hidden ones too"), {all.begin(), all.end()}},
                                                       {tr("PICO-8's 16"), {all.begin(), all.begin() + 16}}};
    const Block beneath = board().draft().read(board().bounds());
    PictureImportDialog dialog({tr("Import the Label"), image, beneath, palettes}, this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    cart::Picture label;
    std::ranges::copy(dialog.outcome().values, label.begin());
    context().document.setLabel(label, {tr("Import Label")});
    emit wanted();
}

void LabelPage::pasteFromClipboard() {
    common::attempt(this, tr("Nothing was pasted."), [&] {
        const auto [pixels, image, file] = readClipboard();
        if (pixels)
            paste(*pixels);
        else if (!image)
            emit noticed(tr("The clipboard holds neither a picture nor [gfx] text."));
        else if (std::max(image->width, image->height) > cart::layout::side)
            importImage(*image);
        else
            paste(Fitting{.colours = {cart::palette.begin(), cart::palette.end()}}.alone(*image));
    });
}

void LabelPage::paintSurface(QPainter& painter) {
    drawCells(painter, common::toImage(context().document.cart().label.value_or(cart::Picture())));
    paintGuides(painter);
}

QImage LabelPage::imageOf(const Block& block) const {
    QImage image(sizeOf(block), QImage::Format_ARGB32_Premultiplied);
    std::ranges::transform(block.values, reinterpret_cast<QRgb*>(image.bits()), [&](uint8_t colour) {
        return colour || block.values.size() == 1 ? 0xff000000 | cart::palette[colour] : 0;
    });
    return image;
}

QString LabelPage::describe(QPoint cell) const {
    return tr("colour %1").arg(number(cart::colourNumber(board().draft().at(cell))));
}

} // namespace sprite

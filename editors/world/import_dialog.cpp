#include "world/import_dialog.h"

#include "asset/picture_preview.h"
#include "canvas/widgets.h"
#include "common/theme.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRadioButton>
#include <span>

namespace world {
namespace {

constexpr QSize previewSize(640, 256);

} // namespace

QImage pictureOf(const canvas::ArtContext& context, const World& world, size_t first) {
    QRect all;
    for (const assets::WorldLevel& entry : std::span(world.levels).subspan(first))
        all |= placeOf(entry);
    if (all.isEmpty())
        return {};
    const double scale =
        std::min({1.0, 1.0 * previewSize.width() / all.width(), 1.0 * previewSize.height() / all.height()});
    QImage image((QSizeF(all.size()) * scale).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    LevelPictures pictures(context);
    pictures.begin();
    for (const assets::WorldLevel& entry : std::span(world.levels).subspan(first)) {
        const QRect pixels = placeOf(entry).translated(-all.topLeft());
        const QRectF box(QPointF(pixels.topLeft()) * scale, QSizeF(pixels.size()) * scale);
        pictures.draw(painter, world, entry, box);
        painter.setPen(common::Theme::current().faint);
        painter.drawRect(box.adjusted(0, 0, -1, -1));
    }
    return image;
}

ImportDialog::ImportDialog(const std::array<ImportOffer, 2>& offers, int chosen, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Import Levels"));
    auto* preview = canvas::described(new asset::PicturePreview, tr("The levels, with this cart's sprites"));
    preview->setFixedSize(previewSize);
    auto* summary = new QLabel;
    summary->setObjectName("importSummary");
    summary->setTextFormat(Qt::PlainText);
    summary->setWordWrap(true);
    auto* heading = new canvas::Caption({}, "warning");
    auto* leftOut = canvas::described(new QPlainTextEdit, tr("What is left out"));
    leftOut->setReadOnly(true);
    leftOut->setFixedHeight(8 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* import = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
    import->setDefault(true);
    auto* ways = new QButtonGroup(this);
    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setSpacing(2 * common::grid);
    layout->addWidget(preview);
    for (int way = 0; way < 2 && !offers[1].title.isEmpty(); ++way) {
        ways->addButton(canvas::described(new QRadioButton(offers[way].title), offers[way].title), way);
        ways->button(way)->setChecked(way == chosen);
        layout->addWidget(ways->button(way));
    }
    for (QWidget* part : std::initializer_list<QWidget*>{summary, heading, leftOut, buttons})
        layout->addWidget(part);

    const auto show = [=, this](int way) {
        const ImportOffer& offer = offers[m_chosen = way];
        preview->setPicture(offer.picture.isNull() ? offers[1 - way].picture : offer.picture);
        summary->setText(offer.refusal.isEmpty() ? offer.summary : offer.refusal);
        common::setLook(summary, "tone", offer.refusal.isEmpty() ? "plain" : "error");
        heading->setText(offer.leftOut.isEmpty() ? tr("Nothing is left out.") : tr("Left out of the game:"));
        heading->setVisible(offer.refusal.isEmpty());
        common::setLook(heading, "tone", offer.leftOut.isEmpty() ? "success" : "warning");
        leftOut->setPlainText("• " + offer.leftOut.join("\n• "));
        leftOut->setVisible(!offer.leftOut.isEmpty());
        import->setEnabled(offer.refusal.isEmpty());
    };
    connect(ways, &QButtonGroup::idClicked, this, show);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    show(chosen);
    import->setFocus();
}

} // namespace world

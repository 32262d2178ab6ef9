#include "asset/tiles_dialog.h"

#include "asset/picture_preview.h"
#include "canvas/colours.h"
#include "canvas/widgets.h"
#include "common/theme.h"
#include "sprite/free_place.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace asset {

TilesDialog::TilesDialog(const canvas::ArtContext& context, const cart::Bitmap& picture, QWidget* parent)
    : QDialog(parent) {
    using canvas::described;
    setWindowTitle(tr("Cut into Tiles"));
    auto* before = described(new PicturePreview, tr("The picture"));
    auto* sheet = described(new PicturePreview, tr("The sprites after cutting"));
    auto* panes = new QGridLayout;
    for (PicturePreview* pane : {before, sheet}) {
        pane->setFixedSize(QSize(pane == before ? 3 : 2, 2) * cart::layout::side);
        panes->addWidget(new canvas::Caption(pane->accessibleName()), 0, pane == before ? 0 : 1);
        panes->addWidget(pane, 1, pane == before ? 0 : 1);
    }
    before->setPicture(context.colours.image(picture));
    auto* left = described(new QSpinBox, tr("Left edge"));
    auto* top = described(new QSpinBox, tr("Top edge"));
    left->setRange(0, cart::mapWidth - 1);
    left->setPrefix(tr("x "));
    top->setRange(0, cart::mapHeight - 1);
    top->setPrefix(tr("y "));
    auto* place = new QHBoxLayout;
    place->addWidget(left);
    place->addWidget(top);
    auto* counts = new QLabel;
    auto* doubts = new QLabel;
    for (QLabel* label : {counts, doubts}) {
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignTop);
    }
    doubts->setMinimumHeight(3 * fontMetrics().lineSpacing());
    counts->setObjectName("tileCounts");
    doubts->setObjectName("tileDoubts");
    common::setLook(counts, "tone", "muted");
    common::setLook(doubts, "tone", "warning");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* cut = buttons->addButton(tr("Cu&t"), QDialogButtonBox::AcceptRole);
    cut->setDefault(true);
    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(panes);
    form->addRow(tr("Place on the map"), place);
    form->addRow(counts);
    form->addRow(doubts);
    form->addRow(buttons);

    const auto refresh = [=, this, &context, free = sprite::freeSprites(context)] {
        m_corner = {left->value(), top->value()};
        m_cut = assets::cutIntoTiles(picture, context.data(), free, left->value(), top->value());
        sheet->setPicture(context.colours.sheet(m_cut.data));
        counts->setText(summary());
        doubts->setText(warning(picture));
        cut->setEnabled(m_cut.missing == 0);
    };
    connect(left, &QSpinBox::valueChanged, this, refresh);
    connect(top, &QSpinBox::valueChanged, this, refresh);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    refresh();
    // It starts on the first screen of the map where it covers nothing.
    const QSize size(m_cut.columns, m_cut.rows);
    const canvas::DraftData map{context.data(), canvas::Surface::Map};
    for (int screen = 0; screen < 16 && m_cut.coveredCells > 0; ++screen) {
        const QRect cells(QPoint(screen % 8, screen / 8) * 16, size);
        if (QRect(0, 0, cart::mapWidth, cart::firstSharedRow).contains(cells) &&
            std::ranges::max(map.read(cells).values) == 0) {
            left->setValue(cells.x());
            top->setValue(cells.y());
        }
    }
}

QString TilesDialog::summary() const {
    return tr("%1 × %2 cells. New sprites: %3. Sprites that the sheet has already: %4.")
        .arg(m_cut.columns)
        .arg(m_cut.rows)
        .arg(m_cut.added + m_cut.missing)
        .arg(m_cut.reused);
}

QString TilesDialog::warning(const cart::Bitmap& picture) const {
    QStringList lines;
    if (m_cut.missing > 0)
        lines << tr("The sheet has too few free sprites, by %1. A picture asset needs none.").arg(m_cut.missing);
    if (m_cut.columns * cart::spriteSide < picture.width || m_cut.rows * cart::spriteSide < picture.height)
        lines << tr("What lies beyond the map's edge is cut off.");
    if (m_cut.coveredCells > 0)
        lines << tr("Cells of the map that it replaces: %1.").arg(m_cut.coveredCells);
    if (m_cut.coveredSprites > 0)
        lines << tr("Sprites that share their memory with those rows of the map, and are lost: %1.")
                     .arg(m_cut.coveredSprites);
    return lines.join(' ');
}

} // namespace asset

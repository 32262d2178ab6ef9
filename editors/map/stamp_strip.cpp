#include "map/stamp_strip.h"

#include "canvas/art_page.h"
#include "canvas/widgets.h"
#include "common/condition.h"
#include "common/theme.h"

#include <QBoxLayout>
#include <QTimer>

namespace map {

using namespace canvas;

constexpr int refreshMilliseconds = 200;

StampStrip::StampStrip(const ArtContext& context, ArtPage& page, const Stamp& inHand)
    : m_context(context), m_page(page),
      m_list(new List(tr("Kept brushes"), tr("Pick tiles from the sheet, or right-drag over the map. "
                                             "Press K to keep that brush here."))) {
    page.addCommand("keepStamp", tr("Keep Brush"), {"K"}, "add", [this, &inHand] { keep(inHand); });
    page.addCommand("nextStamp", tr("Next Kept Brush"), {"N"}, {}, [this] {
        if (const QMap<int, Stamp> kept = stamps(m_context.document); !kept.isEmpty())
            choose(m_current < kept.lastKey() ? kept.upperBound(m_current).key() : kept.firstKey());
    });
    const common::Condition isChosen(*this, &StampStrip::currentChanged, [this] { return m_current >= 0; });
    isChosen.govern(
        page.addCommand("renameStamp", tr("Rename Kept Brush…"), {"Shift+R"}, "art-pencil", [this] { rename(); }));
    isChosen.govern(page.addCommand("deleteStamp", tr("Delete Kept Brush"), {}, "clear",
                                    [this] { keepStamp(m_context.document, m_current, nullptr, tr("Delete Brush")); }));

    m_list->makeStrip();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, common::grid, common::grid);
    layout->setSpacing(0);
    layout->addLayout(
        heading(new Caption(tr("Kept brushes")), page.commands({"keepStamp", "renameStamp", "deleteStamp"})));
    layout->addWidget(m_list, 1);

    connect(m_list, &List::pressed, this, [this](const QModelIndex& item) { choose(m_numbers.at(item.row())); });
    connect(m_list, &List::itemDoubleClicked, this, &StampStrip::rename, Qt::QueuedConnection);
    onNotesChanged(context.document, this, [this] { refresh(); });
    context.onArtChanged(this, [this] {
        if (isVisible() && m_list->count() > 0 && !m_isStale) {
            m_isStale = true;
            QTimer::singleShot(refreshMilliseconds, this, &StampStrip::refresh);
        }
    });
    refresh();
}

void StampStrip::release() {
    choose(-1);
}

void StampStrip::keep(Stamp stamp) {
    const int number = freeNumber(stamps(m_context.document));
    if (number == maxKept) {
        emit m_page.noticed(tr("A cart keeps up to %1 brushes. Delete one first.").arg(maxKept));
    } else if (stamp.tiles.values.size() > Stamp::maxKeptCells) {
        emit m_page.noticed(tr("A kept brush has up to %1 cells. Pick fewer.").arg(Stamp::maxKeptCells));
    } else {
        const QStringList names{tr("stamp %1"), tr("scatter %1"), tr("terrain %1")};
        stamp.name = names[static_cast<int>(stamp.kind)].arg(number + 1);
        m_current = number;
        keepStamp(m_context.document, number, &stamp, tr("Keep Brush"));
    }
}

void StampStrip::rename() {
    Stamp stamp = stamps(m_context.document).value(m_current);
    stamp.name = askName(this, tr("Rename Brush"), stamp.name);
    if (!stamp.name.isEmpty() && m_current >= 0)
        keepStamp(m_context.document, m_current, &stamp, tr("Rename Brush"));
}

void StampStrip::choose(int number) {
    m_current = number;
    if (number >= 0)
        emit chosen(stamps(m_context.document).value(number));
    showCurrent();
}

void StampStrip::refresh() {
    m_isStale = false;
    const QMap<int, Stamp> kept = stamps(m_context.document);
    QList<List::Picture> pictures;
    for (const Stamp& stamp : kept) {
        const QStringList ways{tr("Stamp"), tr("Scatter"), tr("Terrain")};
        const QString tip = tr("%1: %2").arg(ways[static_cast<int>(stamp.kind)], stamp.name);
        const QImage picture = m_context.colours.image(cart::pixelsOfTiles(stamp.tiles, m_context.data()));
        pictures.append({picture, stamp.name, tip});
    }
    m_list->setPictures(pictures);
    m_numbers = kept.keys();
    if (!kept.contains(m_current))
        m_current = -1;
    showCurrent();
}

void StampStrip::showCurrent() {
    m_list->setCurrentRow(m_numbers.indexOf(m_current));
    emit currentChanged();
}

} // namespace map

#include "sprite/uses_panel.h"

#include "canvas/context.h"
#include "canvas/shapes.h"
#include "canvas/widgets.h"
#include "common/glyph_text.h"
#include "common/plain_tip.h"
#include "document/page_name.h"
#include "sprite/world_uses.h"

#include <QBoxLayout>

#include <map>
#include <set>

namespace sprite {
namespace {

using namespace canvas;
using Badge = SheetPicker::Badge;

constexpr int delayMilliseconds = 150;
constexpr int maxRows = 200;
constexpr int blank = -1;

/// For each sprite, the first that has the same pixels, or `blank`. Rows that are map count as blank.
std::vector<int> findTwins(const cart::Data& data, SharedMemory::Bands mapBands) {
    const DraftData sheet{data, Surface::Sheet};
    std::map<std::vector<uint8_t>, int> firsts{{Block(cart::spriteSide, cart::spriteSide).values, blank}};
    std::vector<int> twins(cart::spriteCount, blank);
    for (int number = 0; number < cart::spriteCount; ++number) {
        const int band = placeOf(number).y() - cart::spritesPerRow / 2;
        if (band < 0 || !mapBands[band])
            twins[number] =
                firsts.emplace(sheet.read(pixelsOf({placeOf(number), QSize(1, 1)})).values, number).first->second;
    }
    return twins;
}

/// The rows of shared sprites of which the code plainly draws one.
canvas::SharedMemory::Bands bandsDrawnBy(const SpriteUses& code) {
    canvas::SharedMemory::Bands bands;
    for (const SpriteUse& use : code.uses) {
        for (int shared = 0; shared < cart::spriteCount / 2 && use.isLiteral; ++shared) {
            if (use.sprites[cart::spriteCount / 2 + shared])
                bands.set(shared / cart::spritesPerRow);
        }
    }
    return bands;
}

} // namespace

UsesPanel::UsesPanel(const ArtContext& context, SheetPicker& picker)
    : m_context(context), m_picker(picker), m_list(new List(tr("Uses"), tr("No use found in the map or the code"))) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list);
    m_list->viewport()->setCursor(Qt::PointingHandCursor);
    m_list->setSelectionMode(List::NoSelection);
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMilliseconds);

    const auto readLater = [this] {
        m_isCodeStale = true;
        m_reading.cancel();
        m_delay.start();
    };
    connect(&m_delay, &QTimer::timeout, this, &UsesPanel::refresh);
    connect(&context.document, &document::Document::analysed, this, [this] {
        if (!m_delay.isActive())
            refresh();
    });
    connect(&picker, &SheetPicker::picked, this, &UsesPanel::refresh);
    connect(&context.document, &document::Document::sourceChanged, this, readLater);
    connect(&context.document, &document::Document::opened, this, [this, readLater] {
        m_code = {};
        readLater();
    });
    context.onArtChanged(this, [this] { m_delay.start(); });
    connect(&context.document, &document::Document::noteChanged, this, [this] { m_delay.start(); });
    // Opening a row may fill the list anew.
    const auto open = [this](const QModelIndex& row) { QTimer::singleShot(0, this, m_openers.at(row.row())); };
    connect(m_list, &List::clicked, this, open);
}

void UsesPanel::setMarking(bool marking) {
    m_isMarking = marking;
    refresh();
}

void UsesPanel::readCode() {
    m_isCodeStale = false;
    m_reading.start([analysis = m_context.document.analysis()] { return findSpriteUses(*analysis); },
                    [this](SpriteUses found) {
                        m_code = std::move(found);
                        SharedMemory& memory = m_context.memory;
                        memory.assign(bandsDrawnBy(m_code) & memory.inDoubt() & ~memory.likelyMap(), Surface::Sheet);
                        refresh();
                    });
}

void UsesPanel::refresh() {
    if (!isVisible())
        return;
    if (m_isCodeStale && m_context.document.isAnalysed())
        readCode();
    const std::vector<int> twins = findTwins(m_context.data(), m_context.memory.likelyMap());
    m_openers.clear();
    mark(twins);
    listUses(twins);
    while (m_list->count() > std::ssize(m_openers))
        delete m_list->item(m_list->count() - 1);
}

Cells UsesPanel::cellsWith(const Sprites& sprites) const {
    const SharedMemory::Bands bands = m_context.memory.likelyMap();
    Cells cells = rectangle(extentOf(Surface::Map));
    std::erase_if(cells, [&](QPoint cell) {
        const uint8_t tile = m_context.data()[cart::mapAddress(cell.x(), cell.y())];
        return !tile || !sprites[tile] ||
               (cell.y() >= cart::firstSharedRow && !bands[SharedMemory::bandOfRow(cell.y())]);
    });
    return cells;
}

void UsesPanel::addRow(const QString& text, const QString& tip, std::function<void()> open) {
    const int row = static_cast<int>(m_openers.size());
    if (row >= maxRows)
        return;
    // A new item would lose a click that began on the old one.
    QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
    item->setText(text);
    item->setToolTip(common::plainTip(tip));
    m_openers.push_back(std::move(open));
}

void UsesPanel::listAssetUses(const Sprites& picked) {
    for (const WorldUse& use : worldUses(m_context.document)) {
        if ((use.sprites & picked).any())
            addRow((use.file.isEmpty() ? tr("Entity: %1") : tr("Level: %1")).arg(use.name), tr("Click to open it"),
                   [this, use] {
                       use.file.isEmpty() ? emit m_context.links.showAsset(use.key)
                                          : emit m_context.links.importLevels({use.file}, false);
                   });
    }

    std::set<std::string> tables;
    for (const document::TableUse& use : tableUses(m_context.document)) {
        if (picked[use.number] && tables.insert(use.key).second)
            addRow(tr("Table: %1").arg(QString::fromStdString(use.name)), tr("Click to open it"),
                   [this, use] { emit m_context.links.showAsset(use.key); });
    }
}

void UsesPanel::listUses(const std::vector<int>& twins) {
    Sprites picked;
    for (const uint8_t number : numbersOf(m_picker.block()))
        picked.set(number);
    if (const Cells cells = cellsWith(picked); !cells.empty())
        addRow(cells.size() == 1 ? tr("Map: 1 cell") : tr("Map: %1 cells").arg(cells.size()),
               tr("Click to outline them on the map"), [this, cells] { emit showCells(cells); });

    listAssetUses(picked);

    for (const SpriteUse& use : m_code.uses) {
        if ((use.sprites & picked).none())
            continue;
        const lang::Position& at = use.position;
        const QString file = document::pageName(m_context.document, at);
        const QString code = common::toShown(use.text).simplified();
        const QString place = tr("%1, line %2").arg(file, QString::number(at.line));
        const QString doubt =
            use.isLiteral ? QString() : tr("\nTraced through variables, so it is not certain to use this sprite.");
        addRow(use.isLiteral ? code : tr("Maybe %1").arg(code), place + '\n' + code + doubt,
               [this, at] { emit m_context.links.showCode(at); });
    }

    const int own = spriteAt(m_picker.block().topLeft());
    for (int other = 0; picked.count() == 1 && twins[own] != blank && other < cart::spriteCount; ++other) {
        if (other != own && twins[other] == twins[own])
            addRow(tr("Same pixels as sprite %1").arg(other), tr("Click to open it"),
                   [this, other] { emit m_context.links.showSprite(other); });
    }
    m_list->setEmptyText(m_code.untraced == 0
                             ? tr("No use found in the map or the code")
                             : tr("No use found, but some calls work out their sprite as the game runs"));
}

void UsesPanel::mark(const std::vector<int>& twins) {
    m_badges.assign(m_isMarking ? cart::spriteCount : 0, Badge::None);
    if (m_isMarking) {
        const Sprites used = spritesInUse(m_context, m_code);
        for (int number = 0; number < cart::spriteCount; ++number) {
            if (twins[number] != blank && (!used[number] || twins[number] != number))
                m_badges[number] = twins[number] != number ? Badge::Duplicate : Badge::Unused;
        }
        const QString tip = tr("A red stroke marks a sprite with no use found, and = one that repeats an earlier one.\n"
                               "Drawing calls whose sprites could not all be traced: %1");
        addRow(tr("Sheet: %1 unused, %2 duplicated")
                   .arg(std::ranges::count(m_badges, Badge::Unused))
                   .arg(std::ranges::count(m_badges, Badge::Duplicate)),
               tip.arg(m_code.untraced), [this] { pickNextMarked(); });
        if (m_code.untraced > 0)
            addRow(tr("Calls that may draw any sprite: %1").arg(m_code.untraced), tip.arg(m_code.untraced),
                   [this] { pickNextMarked(); });
    }
    m_picker.setBadges(m_badges);
}

void UsesPanel::pickNextMarked() {
    const size_t own = spriteAt(m_picker.block().topLeft());
    for (size_t ahead = 1; ahead <= m_badges.size(); ++ahead) {
        if (const size_t number = (own + ahead) % m_badges.size(); m_badges[number] != Badge::None)
            return m_picker.pick({placeOf(number), QSize(1, 1)});
    }
}

} // namespace sprite

#include "sprite/rearrange.h"

#include "common/question.h"
#include "document/open_cart.h"
#include "sprite/code_renumbering.h"

#include <QCoreApplication>
#include <QMessageBox>
#include <QPushButton>

#include <numeric>

namespace sprite {
namespace {

using namespace canvas;
using Bands = SharedMemory::Bands;

struct Rearrange {
    Q_DECLARE_TR_FUNCTIONS(sprite::Rearrange)
};

cart::Data withSpritesMoved(const cart::Data& data, const Renumbering& numbers) {
    const DraftData before{data, Surface::Sheet};
    DraftData after = before;
    for (int number = 0; number < cart::spriteCount; ++number) {
        after.write(before.read(pixelsOf({placeOf(number), QSize(1, 1)})), placeOf(numbers[number]) * cart::spriteSide);
        after.data[cart::layout::flags + numbers[number]] = data[cart::layout::flags + number];
    }
    return after.data;
}

/// Repairs the upper rows and those of `bands`. False if a tile became 0, and so empty.
bool repairMap(cart::Data& data, const Renumbering& numbers, Bands bands) {
    bool keptAll = true;
    for (int y = 0; y < cart::mapHeight; ++y) {
        if (y >= cart::firstSharedRow && !bands[SharedMemory::bandOfRow(y)])
            continue;
        for (uint8_t& tile : std::span(data).subspan(cart::mapAddress(0, y), cart::mapWidth)) {
            keptAll = keptAll && (tile == 0 || numbers[tile] != 0);
            tile = tile ? numbers[tile] : 0;
        }
    }
    return keptAll;
}

/// Throws cart::Error.
assets::FileChanges repairedWorlds(document::CartAssets& assets, const Renumbering& numbers) {
    assets::FileChanges changes;
    for (const project::Asset& asset : std::vector(assets.list().assets)) {
        if (asset.kind != project::AssetKind::World)
            continue;
        const std::shared_ptr<const assets::World> world = assets.world(asset);
        assets::WorldEditor editor(*world);
        editor.renumberSprites(numbers);
        changes.merge(editor.changes());
    }
    return changes;
}

/// Which of the bands in doubt are map. Empty if the user cancels.
std::optional<Bands> askWhichAreMap(Bands doubtful, Bands likely, QWidget* parent) {
    QMessageBox box(QMessageBox::Question, Rearrange::tr("Move Sprites"),
                    Rearrange::tr("Does this cart keep map or sprites in the memory that they share?"),
                    QMessageBox::Cancel, parent);
    box.setInformativeText(Rearrange::tr("Map rows 32–63 are the same bytes as sprites 128–255. If they are map, they "
                                         "need repairing too; if they are sprites, that would spoil them."));
    QMap<QAbstractButton*, Bands> answers;
    const auto offer = [&](const QString& text, Bands bands) {
        QPushButton* button = box.addButton(text, QMessageBox::AcceptRole);
        answers[button] = bands;
        if (bands == likely)
            box.setDefaultButton(button);
    };
    offer(Rearrange::tr("&Map"), doubtful);
    offer(Rearrange::tr("&Sprites"), {});
    if (likely.any() && likely != doubtful) {
        QStringList rows;
        for (int band = 0; band < SharedMemory::bandCount; ++band) {
            const int first = cart::firstSharedRow + band * SharedMemory::rowsPerBand;
            if (likely[band])
                rows << QStringLiteral("%1–%2").arg(first).arg(first + SharedMemory::rowsPerBand - 1);
        }
        box.setInformativeText(box.informativeText() + "\n\n" +
                               Rearrange::tr("Only these rows look like map: %1.").arg(rows.join(", ")));
        offer(Rearrange::tr("&Only Those Rows"), likely);
    }
    box.exec();
    return answers.contains(box.clickedButton()) ? std::optional(answers[box.clickedButton()]) : std::nullopt;
}

} // namespace

Renumbering renumbering(const QRect& block, QPoint corner) {
    Renumbering numbers{};
    std::iota(numbers.begin(), numbers.end(), 0);
    const QPoint way = corner - block.topLeft();
    const QRect destination = block.translated(way);
    for (const uint8_t number : numbersOf(destination)) {
        QPoint place = placeOf(number);
        while (!way.isNull() && destination.contains(place))
            place -= way;
        numbers[number] = spriteAt(place);
    }
    for (const uint8_t number : numbersOf(block))
        numbers[number] = spriteAt(placeOf(number) + way);
    return numbers;
}

std::optional<QString> rearrange(const ArtContext& context, const QRect& block, QPoint corner, QWidget* parent) {
    const Renumbering numbers = renumbering(block, corner);
    SharedMemory& memory = context.memory;
    const cart::Data before = context.data();
    const cart::Data moved = withSpritesMoved(before, numbers);
    const Bands overwritten = SharedMemory::changed(before, moved);

    cart::Data data = moved;
    const Bands doubtful = memory.inDoubt() & ~overwritten;
    repairMap(data, numbers, doubtful);
    if (SharedMemory::changed(moved, data).any()) {
        const std::optional<Bands> answer = askWhichAreMap(doubtful, memory.likelyMap() & doubtful, parent);
        if (!answer || context.data() != before)
            return {};
        memory.assign(*answer, Surface::Map);
        memory.assign(doubtful & ~*answer, Surface::Sheet);
    }

    data = moved;
    const Bands mapBands = memory.heldBy(Surface::Map) & ~overwritten;
    if (!repairMap(data, numbers, mapBands)) {
        common::ask(parent, Rearrange::tr("The sprites were not moved."),
                    Rearrange::tr("A sprite that the map uses would become sprite 0, which the map never draws."), {});
        return {};
    }
    const std::optional<CodeRenumbering> code =
        data == before ? std::nullopt : offerRenumbering(context.document, numbers, parent);
    const int version = context.document.openCart().codeVersion();
    if (!code || context.data() != before || !memory.permits(Surface::Sheet, moved) ||
        context.document.openCart().codeVersion() != version)
        return {};
    document::CartAssets& assets = context.document.openCart().assets();
    assets::FileChanges levels;
    if (!common::attempt(parent, Rearrange::tr("The sprites were not moved."),
                         [&] { levels = repairedWorlds(assets, numbers); }))
        return {};
    const document::TableRenumbering tables = assets.renumberTables(project::ColumnType::Sprite, numbers);
    context.document.history().beginMacro(Rearrange::tr("Move Sprites"));
    context.document.editData(
        data, {.name = {}, .editor = nameOf(Surface::Sheet), .from = block, .to = {corner, block.size()}});
    renumberNotes(context.document, numbers);
    if (!levels.empty())
        assets.write(levels, {Rearrange::tr("Move Sprites"), nameOf(Surface::Sheet)});
    if (!code->edits.empty())
        context.document.editCode(code->edits, {Rearrange::tr("Move Sprites"), nameOf(Surface::Sheet)});
    if (!tables.edits.empty())
        context.document.project().editCode(tables.edits, {Rearrange::tr("Move Sprites"), nameOf(Surface::Sheet)});
    context.document.history().endMacro();
    memory.assign(mapBands, Surface::Map);
    QStringList notice{levels.empty() ? Rearrange::tr("Moved the sprites and repaired the map.")
                                      : Rearrange::tr("Moved the sprites, and repaired the map and the levels.")};
    if (!code->edits.empty())
        notice << Rearrange::tr("Numbers changed in the code: %1.").arg(code->edits.size());
    if (code->left > 0)
        notice << Rearrange::tr("Places in the code that may still use the old numbers: %1.").arg(code->left);
    return (notice + tables.notices()).join(' ');
}

} // namespace sprite

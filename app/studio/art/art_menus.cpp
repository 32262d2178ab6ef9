#include "studio/art/art_menus.h"

#include "map/map_page.h"
#include "sprite/sprite_page.h"
#include "studio/art/art_editor.h"
#include "world/level_page.h"

#include <QMenu>

namespace studio {
namespace {

/// `names` has blanks between them, and a bar for a separator.
void fillFromPage(QMenu* menu, const canvas::ArtPage& page, const QString& names) {
    for (QAction* action : page.commands(names.split(' '))) {
        if (action)
            menu->addAction(action);
        else
            menu->addSeparator();
    }
}

/// What the editors' menus all start with. `viewing` names the page's own ways of viewing.
void fillShared(QMenu* menu, const canvas::ArtPage& page, const QString& viewing) {
    fillFromPage(menu, page, "clear deselect | flipAcross flipDown rotate takeBrush");
    fillFromPage(menu->addMenu(ArtEditor::tr("&Move")), page,
                 "moveLeft moveRight moveUp moveDown | wrapLeft wrapRight wrapUp wrapDown");
    menu->addSeparator();
    fillFromPage(
        menu->addMenu(ArtEditor::tr("&Tools")), page,
        QStringLiteral("pencil eraser %1line rectangle oval fill replace picker select lasso wand pan | filled")
            .arg(page.command("shade") ? "shade " : ""));
    fillFromPage(menu->addMenu(ArtEditor::tr("&View")), page,
                 "zoomIn zoomOut fit fullView | sheetLarger sheetSmaller sheetGrid | grid hex " + viewing);
}

} // namespace

void addArtMenus(const Menus& menus, const ArtEditor& editor) {
    QMenu* menu = menus.menu(Menus::Sprites);
    const canvas::ArtPage& sprites = editor.sprites();
    fillShared(menu, sprites, "wholeSheet tiled backdrop");
    fillFromPage(menu->addMenu(ArtEditor::tr("&Brush")), sprites,
                 "previousColour nextColour smaller larger nextPattern | perfect mirrorAcross mirrorDown | outline "
                 "outlineCorners");
    fillFromPage(menu->addMenu(ArtEditor::tr("&Sheet")), sprites,
                 "previous next above below | name toCode | moveSprites unused nameFlags unfollow");
    fillFromPage(menu->addMenu(ArtEditor::tr("&Animation")), sprites,
                 "newAnimation renameAnimation deleteAnimation animationToCode | duplicateFrame addFrame removeFrame "
                 "previousFrame nextFrame frameEarlier frameLater frameLonger frameShorter | play pingPong onion");

    const QString tileBrushes =
        "stamp scatter terrain | previous next above below editSprite | keepStamp nextStamp renameStamp deleteStamp";
    menu = menus.menu(Menus::Map);
    fillShared(menu, editor.map(), "screens flags camera followCamera");
    fillFromPage(menu->addMenu(ArtEditor::tr("&Brush")), editor.map(), tileBrushes);
    fillFromPage(menu, editor.map(), "| nameRoom nextRoom roomToCode | makeWorld");

    menu = menus.menu(Menus::World);
    const canvas::ArtPage& levels = editor.levels();
    fillFromPage(menu, levels, "world play use | newLevel changeLevel levelFields duplicateLevel removeLevel import |");
    fillFromPage(menu->addMenu(ArtEditor::tr("&Order of Levels")), levels,
                 "previousLevel nextLevel | levelEarlier levelLater");
    fillFromPage(
        menu->addMenu(ArtEditor::tr("&Layers")), levels,
        "newLayer renameLayer deleteLayer | layerAbove layerBelow layerUp layerDown dim | mainLayer leaveOutLayer");
    fillFromPage(menu->addMenu(ArtEditor::tr("&Entities")), levels, "entities | newKind editKind deleteKind");
    menu->addSeparator();
    fillShared(menu, levels, "screens flags camera followCamera trails");
    fillFromPage(menu->addMenu(ArtEditor::tr("&Brush")), levels, tileBrushes);

    menus.add(Menus::Import,
              {"sprites.import", "label.import", "font.import", "map.importTmx", "asset.link", "asset.cutTiles"});
    menus.add(Menus::Export, {"sprites.exportSheet", "sprites.exportSelection", "label.export", "font.export",
                              "map.exportPng", "map.exportTmx"});
}

} // namespace studio

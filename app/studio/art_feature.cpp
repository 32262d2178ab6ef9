#include "map/map_page.h"
#include "player/player.h"
#include "sprite/label_page.h"
#include "sprite/sprite_page.h"
#include "studio/art_editor.h"
#include "studio/features.h"

#include <QMenu>
#include <QStatusBar>

namespace studio {
namespace {

/// `names` has blanks between them, and a bar for a separator.
void fill(QMenu* menu, const canvas::Page& page, const QString& names) {
    for (QAction* action : page.commands(names.split(' '))) {
        if (action)
            menu->addAction(action);
        else
            menu->addSeparator();
    }
}

/// What the two editors' menus both start with. `viewing` names the page's own ways of viewing.
void fillShared(QMenu* menu, const canvas::Page& page, const QString& viewing) {
    fill(menu, page, "cut copy paste clear selectAll deselect | flipAcross flipDown rotate takeBrush");
    fill(menu->addMenu(ArtEditor::tr("&Move")), page,
         "moveLeft moveRight moveUp moveDown | wrapLeft wrapRight wrapUp wrapDown");
    menu->addSeparator();
    fill(menu->addMenu(ArtEditor::tr("&Tools")), page,
         "pencil eraser line rectangle oval fill replace picker select pan | filled");
    fill(menu->addMenu(ArtEditor::tr("&View")), page, "zoomIn zoomOut fit fullView | grid hex " + viewing);
}

void addMenus(const Menus& menus, const ArtEditor& editor) {
    QMenu* menu = menus.menu(Menus::Sprites);
    const canvas::Page& sprites = editor.sprites();
    fillShared(menu, sprites, "wholeSheet tiled");
    fill(menu->addMenu(ArtEditor::tr("&Brush")), sprites,
         "previousColour nextColour smaller larger nextPattern | perfect mirrorAcross mirrorDown");
    fill(menu->addMenu(ArtEditor::tr("&Sheet")), sprites,
         "previous next above below | moveSprites unused nameFlags unfollow");
    fill(menu->addMenu(ArtEditor::tr("&Animation")), sprites,
         "newAnimation renameAnimation deleteAnimation | addFrame removeFrame previousFrame nextFrame frameEarlier "
         "frameLater | play onion");

    menu = menus.menu(Menus::Map);
    fillShared(menu, editor.map(), "screens flags camera followCamera");
    fill(menu->addMenu(ArtEditor::tr("&Brush")), editor.map(),
         "stamp scatter terrain | previous next above below editSprite | keepStamp nextStamp renameStamp deleteStamp");

    menus.add(Menus::Import, {"sprites.import", "label.import", "map.importTmx"});
    menus.add(Menus::Export,
              {"sprites.exportSheet", "sprites.exportSelection", "label.export", "map.exportPng", "map.exportTmx"});
}

void showGame(const player::Player& player, ArtEditor& editor) {
    const player::Frame* frame = player.frame().get();
    editor.colours().setGamePalette(frame ? std::optional(frame->palette) : std::nullopt);
    editor.map().setCamera(frame && frame->mapView ? std::optional(QPoint(frame->mapView->x, frame->mapView->y))
                                                   : std::nullopt);
}

} // namespace

void addArt(const Parts& parts) {
    auto* editor = new ArtEditor(parts.document, parts.links, parts.actions);
    parts.workspace.setEditor(Mode::Art, editor);
    editor->label().setCapture(parts.actions.action("game.label"));
    addMenus(parts.menus, *editor);

    QObject::connect(editor, &ArtEditor::wanted, editor, [parts, editor] { parts.workspace.showEditor(editor); });
    QObject::connect(editor, &ArtEditor::noticed, editor,
                     [parts](const QString& text) { parts.statusBar.showMessage(text, noticeMilliseconds); });
    const auto follow = [&player = parts.player, editor] { showGame(player, *editor); };
    QObject::connect(&parts.player, &player::Player::frameChanged, editor, follow);
    QObject::connect(&parts.player, &player::Player::stateChanged, editor, follow);
}

} // namespace studio

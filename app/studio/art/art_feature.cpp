#include "studio/art/art_feature.h"

#include "canvas/view.h"
#include "map/map_page.h"
#include "player/game_panel.h"
#include "player/game_view.h"
#include "player/player.h"
#include "sprite/label_page.h"
#include "sprite/sprite_page.h"
#include "studio/art/art_editor.h"

#include <QMenu>
#include <QStatusBar>

namespace studio {
namespace {

/// `names` has blanks between them, and a bar for a separator.
void fill(QMenu* menu, const canvas::ArtPage& page, const QString& names) {
    for (QAction* action : page.commands(names.split(' '))) {
        if (action)
            menu->addAction(action);
        else
            menu->addSeparator();
    }
}

/// What the two editors' menus both start with. `viewing` names the page's own ways of viewing.
void fillShared(QMenu* menu, const canvas::ArtPage& page, const QString& viewing) {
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
    const canvas::ArtPage& sprites = editor.sprites();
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

/// Whoever has just painted, and presses an arrow while the game runs, means the game. With nothing selected the arrow
/// would otherwise shift the whole sprite.
class ArrowsForGame : public QObject {
public:
    ArrowsForGame(const Parts& parts, canvas::ArtPage& page) : QObject(&page), m_parts(parts), m_page(page) {
        page.view().installEventFilter(this);
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) ||
            !isForGame(*static_cast<QKeyEvent*>(event)))
            return false;
        event->accept();
        if (event->type() == QEvent::KeyPress) {
            m_parts.game.activateWindow();
            m_parts.game.setFocus();
            QCoreApplication::sendEvent(&m_parts.game.view(), event);
        }
        return true;
    }

private:
    bool isForGame(const QKeyEvent& key) const {
        return key.key() >= Qt::Key_Left && key.key() <= Qt::Key_Down && !(key.modifiers() & ~Qt::KeypadModifier) &&
               m_page.board().selection().isNull() && m_parts.player.state() == player::State::Running &&
               m_parts.game.view().isVisible();
    }

    Parts m_parts;
    const canvas::ArtPage& m_page;
};

} // namespace

void addArt(const Parts& parts, QAction* captureLabel) {
    auto* editor = new ArtEditor(parts.document, parts.links, parts.actions);
    parts.workspace.setEditor(Mode::Art, editor);
    editor->label().setCapture(captureLabel);
    addMenus(parts.menus, *editor);
    new ArrowsForGame(parts, editor->sprites());

    QObject::connect(editor, &ArtEditor::wanted, editor, [parts, editor] { parts.workspace.showEditor(editor); });
    QObject::connect(editor, &ArtEditor::noticed, editor,
                     [parts](const QString& text) { parts.statusBar.showMessage(text, noticeMilliseconds); });
    const auto follow = [&player = parts.player, editor] { showGame(player, *editor); };
    QObject::connect(&parts.player, &player::Player::frameChanged, editor, follow);
    QObject::connect(&parts.player, &player::Player::stateChanged, editor, follow);
}

} // namespace studio

#include "studio/art/art_feature.h"

#include "asset/asset_form.h"
#include "asset/asset_page.h"
#include "canvas/view.h"
#include "common/glyph_text.h"
#include "console/registers.h"
#include "font/font_page.h"
#include "map/map_page.h"
#include "panels/console/console_panel.h"
#include "player/game_panel.h"
#include "player/game_view.h"
#include "player/player.h"
#include "sprite/label_page.h"
#include "sprite/sprite_page.h"
#include "studio/art/art_editor.h"
#include "studio/art/art_menus.h"
#include "studio/art/world_feature.h"
#include "world/level_page.h"

#include <QStatusBar>

namespace studio {
namespace {

void showGame(const player::Player& player, ArtEditor& editor) {
    const player::Frame* frame = player.frame().get();
    editor.colours().setGamePalette(frame ? std::optional(frame->palette) : std::nullopt);
    editor.map().setCamera(frame && frame->mapView && frame->level == 0
                               ? std::optional(QPoint(frame->mapView->x, frame->mapView->y))
                               : std::nullopt);
}

void offerGameFont(const Parts& parts, font::FontPage& page) {
    namespace reg = console::reg;
    parts.player.whileLoaded().govern(page.command("fromGame"));
    QObject::connect(&page, &font::FontPage::gameFontWanted, &page, [parts, &page] {
        parts.player.ask(
            player::request::ReadMemory{}, &page, [&page](const std::shared_ptr<const console::Memory>& memory) {
                const auto bytes = memory->load<font::FontBytes>(reg::customFont);
                if (std::ranges::max(bytes) == 0)
                    return emit page.noticed(ArtEditor::tr("The game has no font at 0x5600."));
                page.start(bytes, (memory->bytes[reg::textDefaults] & 0x81) == 0x81, ArtEditor::tr("Take Font"));
                emit page.noticed(
                    ArtEditor::tr("Took the game's font. Remove any other code that loads it, or that will win."));
            });
    });
}

QString withItsPage(const project::AssetList& list, const document::AssetProblem& problem) {
    const auto isWorld = [](const project::Asset& asset) { return asset.kind == project::AssetKind::World; };
    const project::Asset* const asset = list.withKey(problem.key);
    const bool isOfWorld =
        asset ? isWorld(*asset)
              : problem.key.empty() && !list.assets.empty() && std::ranges::all_of(list.assets, isWorld);
    return (isOfWorld ? ArtEditor::tr("%1. See Art › World.") : ArtEditor::tr("%1. See Art › Assets."))
        .arg(common::translated(problem.message));
}

/// Each is said once in the console, whichever cart has it.
void reportAssetProblems(const Parts& parts) {
    document::Project& project = parts.document.project();
    project.forEachCart(&parts.workspace, [parts](document::OpenCart& cart) {
        QObject::connect(&cart.assets(), &document::CartAssets::built, &parts.workspace,
                         [parts, &cart, said = QStringList()]() mutable {
                             QStringList now;
                             for (const document::AssetProblem& problem : cart.assets().problems()) {
                                 now << common::translated(problem.message);
                                 if (said.contains(now.back()))
                                     continue;
                                 const QString text = withItsPage(cart.assets().list(), problem);
                                 parts.console.say(text, panels::ConsolePanel::Tone::Warning);
                                 parts.statusBar.showMessage(text, 2 * noticeMilliseconds);
                             }
                             said = now;
                         });
    });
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

void addArt(const Parts& parts, QAction* captureLabel, const std::function<void()>& keepVersion) {
    auto* editor = new ArtEditor(parts.document, parts.links, parts.actions);
    parts.workspace.setEditor(Mode::Art, editor);
    editor->label().setCapture(captureLabel);
    addArtMenus(parts.menus, *editor);
    new ArrowsForGame(parts, editor->sprites());
    new ArrowsForGame(parts, editor->assets());
    QObject::connect(&editor->assets().form(), &asset::AssetForm::aboutToReplace, editor, keepVersion);
    QObject::connect(&editor->levels().form(), &asset::AssetForm::aboutToReplace, editor, keepVersion);
    QObject::connect(&editor->levels(), &world::LevelPage::useChanged, editor, [parts] { parts.menus.refresh(); });
    followGameInLevels(parts, editor->levels());
    reportAssetProblems(parts);
    offerGameFont(parts, editor->fontPage());

    QObject::connect(editor, &ArtEditor::wanted, editor, [parts, editor] { parts.workspace.showEditor(editor); });
    QObject::connect(editor, &ArtEditor::noticed, editor,
                     [parts](const QString& text) { parts.statusBar.showMessage(text, noticeMilliseconds); });
    const auto follow = [&player = parts.player, editor] { showGame(player, *editor); };
    QObject::connect(&parts.player, &player::Player::frameChanged, editor, follow);
    QObject::connect(&parts.player, &player::Player::stateChanged, editor, follow);
}

} // namespace studio

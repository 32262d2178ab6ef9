#include "studio/export/export_feature.h"

#include "common/action_registry.h"
#include "document/document.h"
#include "document/links.h"
#include "document/paths.h"
#include "panels/shipping/capture_dialog.h"
#include "panels/shipping/locate_dialog.h"
#include "panels/shipping/ship_dialog.h"
#include "ship/packaging.h"
#include "studio/export/small_exports.h"
#include "studio/game/build_step.h"
#include "studio/game/rewind_controller.h"
#include "studio/shell/game_carts.h"
#include "studio/shell/running_carts.h"
#include "studio/shell/scoped_pause.h"
#include "vm/hosts/folder_host.h"

#include <QDir>
#include <QSettings>
#include <QStatusBar>

namespace studio {
namespace {

using document::nativePath;
using shipping::CaptureDialog;
using shipping::Choices;
using shipping::LocateDialog;
using shipping::ShipDialog;

ship::StartCart startCartOf(document::Project& project) {
    project.finishAssets();
    document::OpenCart& start = project.startCart();
    const std::filesystem::path folder = start.buffer().path().parent_path();
    ship::StartCart startCart{folder.empty() ? start.name().toStdString() : start.buffer().path().filename().string(),
                              start.buffer().builtCart(), *start.source(), folder, vm::usualDataFolder()};
    for (document::OpenCart* other : project.carts()) {
        if (const std::string name = nameInGame(start, *other); other != &start && !name.empty())
            startCart.others.push_back({{name, other->snapshot(), other->buffer().builtData()}, other->cart().label});
    }
    return startCart;
}

void exportGame(const Parts& parts) {
    const ScopedPause pause(parts.player);
    document::Project& project = parts.document.project();
    const QString cartPath = project.startCart().path();
    ShipDialog dialog(startCartOf(project), Choices::load(parts.settings, cartPath), ship::playersFolder(),
                      &parts.workspace);
    // What was played from another cart says nothing about this game.
    if (parts.runningCarts.first() == &project.startCart())
        parts.player.ask(player::request::ReadPlay{}, &dialog, [&dialog](const std::optional<replay::Recording>& play) {
            if (play)
                dialog.setPlay(*play);
        });
    dialog.exec();
    dialog.choices().save(parts.settings, cartPath);
}

void locateError(const Parts& parts) {
    const document::OpenCart& start = parts.document.project().startCart();
    const Choices choices = Choices::load(parts.settings, start.path());
    const QFileInfo map(ship::mapBeside(nativePath(choices.outs.value(choices.target))));
    LocateDialog dialog(map.isAbsolute() && map.exists() ? map.filePath() : QString(), start.buffer().name(),
                        QFileInfo(start.buffer().path().parent_path()).filePath(), &parts.workspace);
    if (dialog.exec() == QDialog::Accepted)
        emit parts.links.showCode(dialog.position());
}

void capture(const Parts& parts, const RewindController& rewind, bool isGif) {
    const ScopedPause pause(parts.player);
    CaptureDialog::Setup setup;
    setup.marks = rewind.marks();
    setup.what = !isGif ? CaptureDialog::Picture : setup.marks ? CaptureDialog::Marked : CaptureDialog::LastSeconds;
    setup.seconds = parts.settings.value("capture/seconds", setup.seconds).toInt();
    setup.scale = parts.settings.value("capture/scale", setup.scale).toInt();
    setup.stem = QDir(parts.document.path().isEmpty() ? QDir::homePath() : parts.document.folder())
                     .filePath(parts.document.name().section('.', 0, 0));
    setup.guard = parts.document.outputGuard();
    CaptureDialog dialog(parts.player, setup, &parts.workspace);
    if (dialog.exec() != QDialog::Accepted)
        return;
    parts.settings.setValue("capture/seconds", dialog.seconds());
    parts.settings.setValue("capture/scale", dialog.scale());
    parts.statusBar.showMessage(CaptureDialog::tr("Saved %1").arg(dialog.savedPath()), noticeMilliseconds);
}

} // namespace

void addExport(const Parts& parts, const RewindController& rewind, BuildStep& build) {
    using Keys = QKeySequence;
    QObject* const owner = &parts.workspace;
    QAction* game =
        parts.actions.add({"ship.game", ShipDialog::tr("Export the &Game…"), {Keys("Ctrl+Shift+X")}, "sound-export"},
                          owner, [parts, &build] { build.runThen([parts](bool) { exportGame(parts); }); });
    game->setIconText(ShipDialog::tr("Export"));
    parts.actions.add({"ship.locate", LocateDialog::tr("Find a Player's &Error…")}, owner,
                      [parts] { locateError(parts); });
    parts.actions.add({"ship.screenshot", CaptureDialog::tr("&Screenshot…"), {Keys("Ctrl+6")}, "art-camera"},
                      parts.player.whileLoaded(), owner, [parts, &rewind] { capture(parts, rewind, false); });
    parts.actions.add({"ship.gif", CaptureDialog::tr("G&IF…"), {Keys("Ctrl+9")}}, parts.player.whileLoaded(), owner,
                      [parts, &rewind] { capture(parts, rewind, true); });
    addSmallExports(parts);
    parts.menus.add(Menus::Export, {"ship.game", "ship.locate", "ship.copyCart", "ship.tinyRom", "", "ship.screenshot",
                                    "ship.gif", ""});
}

} // namespace studio

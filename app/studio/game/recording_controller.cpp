#include "studio/game/recording_controller.h"

#include "cart/files/files.h"
#include "cart/model/error.h"
#include "common/action_registry.h"
#include "common/glyph_text.h"
#include "common/icons.h"
#include "common/question.h"
#include "document/document.h"
#include "document/paths.h"
#include "player/player.h"
#include "replay/input_file.h"
#include "studio/shell/file_stems.h"
#include "studio/shell/running_carts.h"
#include "studio/shell/scoped_pause.h"
#include "studio/shell/studio_folders.h"

#include <QFileDialog>
#include <QMenu>
#include <QStatusBar>

namespace studio {
namespace {

using document::nativePath;

constexpr int longestName = 24;
constexpr QLatin1String extension(".input");

} // namespace

RecordingController::RecordingController(const Parts& parts)
    : QObject(&parts.workspace), m_parts(parts), m_menu(new QMenu(tr("Save St&ates"), &parts.workspace)),
      m_deleting(new QMenu(tr("&Delete"), m_menu)) {
    m_menu->setObjectName("states");
    m_menu->setIcon(common::icon("bookmark"));
    parts.actions.add({"record.saveState", tr("&Save State…"), {QKeySequence("Ctrl+Alt+S")}},
                      parts.player.whileLoaded(), this, [this] { saveState(); });
    parts.actions.add({"record.save", tr("Save Recording…")}, parts.player.whileLoaded(), this,
                      [this] { saveRecording(); });
    parts.actions.add({"record.open", tr("Play a Recording…")}, this, [this] {
        const QString path =
            QFileDialog::getOpenFileName(&m_parts.workspace, tr("Play a Recording"), m_parts.document.folder(),
                                         tr("Recordings (*.input);;All files (*)"));
        if (!path.isEmpty())
            play(path);
    });
    connect(m_menu, &QMenu::aboutToShow, this, &RecordingController::fillMenu);
}

QDir RecordingController::statesFolder() const {
    return statesFolderFor(m_parts.runningCarts.lastStarted().path());
}

QString RecordingController::stateFile(const QString& name) const {
    return statesFolder().filePath(fileStemOf(name) + extension);
}

void RecordingController::fillMenu() {
    m_deleting->clear();
    m_menu->clear();
    m_parts.actions.fill(m_menu, {"record.saveState", ""});
    for (const QFileInfo& file : statesFolder().entryInfoList({'*' + extension}, QDir::Files, QDir::Name)) {
        const QString name = nameOfFileStem(file.completeBaseName());
        const QString text = QString(name).replace('&', "&&");
        m_menu->addAction(text, this, [this, name] { loadState(name); });
        m_deleting->addAction(text, this, [this, name] { QFile::remove(stateFile(name)); });
    }
    if (m_deleting->isEmpty())
        m_menu->addAction(tr("States that you save are listed here"))->setEnabled(false);
    else
        m_menu->addMenu(m_deleting);
}

void RecordingController::saveState() {
    const ScopedPause pause(m_parts.player);
    const QString name = common::askText(&m_parts.workspace, tr("Save State"), tr("A name for this moment:"))
                             .value_or(QString())
                             .simplified()
                             .left(longestName);
    if (name.isEmpty())
        return;
    if (QFile::exists(stateFile(name)) &&
        common::ask(&m_parts.workspace, tr("There is a state called “%1” already.").arg(name), tr("Replace it?"),
                    {{tr("&Replace"), QMessageBox::AcceptRole}}) != QMessageBox::AcceptRole)
        return;
    statesFolder().mkpath(".");
    write(stateFile(name), name);
}

void RecordingController::loadState(const QString& name) {
    if (m_parts.player.state() == player::State::Idle) {
        play(stateFile(name));
        return;
    }
    m_parts.player.ask(player::request::LoadState{name.toStdString()}, this, [this, name](bool wasInMemory) {
        if (!wasInMemory)
            play(stateFile(name));
    });
}

void RecordingController::saveRecording() {
    const QString suggestion = QDir(m_parts.document.project().folder())
                                   .filePath(m_parts.runningCarts.lastStarted().name().section('.', 0, 0) + extension);
    const QString path =
        QFileDialog::getSaveFileName(&m_parts.workspace, tr("Save Recording"), suggestion, tr("Recordings (*.input)"));
    if (!path.isEmpty())
        write(path, {});
}

void RecordingController::write(const QString& path, const QString& stateName) {
    m_parts.player.ask(
        player::request::Record{stateName.toStdString()}, this,
        [this, path, stateName](const std::pair<std::string, bool>& result) {
            try {
                m_parts.document.outputGuard().write(nativePath(path), result.first);
            } catch (const cart::Error& error) {
                warn(m_parts, common::translated(error.message()));
                return;
            }
            m_parts.statusBar.showMessage(
                tr("Saved %1").arg(stateName.isEmpty() ? QFileInfo(path).fileName() : stateName), noticeMilliseconds);
            if (result.second && stateName.isEmpty())
                warn(
                    m_parts,
                    tr("The cart was edited during this play, so the recording may turn out differently. %1 shows how.")
                        .arg(common::keyText(m_parts.actions.action("live.replay"))));
        });
}

void RecordingController::play(const QString& path) {
    try {
        emit replayRequested(
            replay::fromInputFile(cart::readText(nativePath(path)), QFileInfo(path).fileName().toStdString()));
    } catch (const cart::Error& error) {
        warn(m_parts, common::translated(error.message()));
    }
}

} // namespace studio

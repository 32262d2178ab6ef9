#include "studio/project/game_writes.h"

#include "cart/model/error.h"
#include "cart/model/format.h"
#include "common/glyph_text.h"
#include "common/question.h"
#include "document/paths.h"
#include "panels/console/console_panel.h"
#include "project/folders.h"
#include "studio/files/version_keeper.h"
#include "studio/shell/consent.h"
#include "studio/shell/listed.h"
#include "studio/shell/running_carts.h"
#include "studio/shell/scoped_pause.h"
#include "vm/hosts/folder_host.h"

#include <QApplication>
#include <QDir>
#include <QScopedValueRollback>
#include <QStatusBar>

namespace studio {
namespace {

namespace fs = std::filesystem;
using player::FileWrite;
using Tone = panels::ConsolePanel::Tone;

constexpr int restMilliseconds = 250;
constexpr int millisecondsBetweenSteps = 700;

fs::path pathOf(const FileWrite& write) {
    return write.folder / write.write.name;
}

bool isIn(const fs::path& folder, const FileWrite& write) {
    return !folder.empty() && project::isInFolder(folder, write.folder);
}

/// Takes those out of the list that `isWanted`.
std::vector<FileWrite> takeFrom(std::vector<FileWrite>& writes, const auto& isWanted) {
    const auto wanted = std::ranges::stable_partition(writes, std::not_fn(isWanted));
    std::vector<FileWrite> taken(wanted.begin(), wanted.end());
    writes.erase(wanted.begin(), wanted.end());
    return taken;
}

} // namespace

GameWrites::GameWrites(const Parts& parts, VersionKeeper& versions)
    : QObject(&parts.workspace), m_parts(parts), m_versions(versions) {
    m_rest.setSingleShot(true);
    m_rest.setInterval(restMilliseconds);
    connect(&m_rest, &QTimer::timeout, this, &GameWrites::process);
    connect(&parts.player, &player::Player::wrote, this, [this](const std::vector<FileWrite>& writes) {
        for (const FileWrite& write : writes)
            m_waiting.add(write);
        if (!m_rest.isActive())
            m_rest.start(0);
    });
    const document::Project* const project = &parts.document.project();
    connect(project, &document::Project::aboutToRestart, this, [this] {
        flush();
        m_waiting.writes.clear();
        m_keptAside.writes.clear();
        m_isPutOff = false;
    });
    connect(&parts.document.history(), &QUndoStack::indexChanged, this, [this] { m_isEditing = true; });
    connect(&parts.player, &player::Player::played, this, [this] { m_isEditing = false; });
    connect(project, &document::Project::restarted, this, &GameWrites::mentionStoredData);
    connect(&parts.player, &player::Player::started, this, [this] {
        m_told.clear();
        m_inRun.clear();
        m_sinceWrite.invalidate();
        mentionStoredData();
        offerKeptAside();
    });
}

GameWrites::~GameWrites() {
    for (const FileWrite& write : m_waiting.writes) {
        try {
            if (write.keptIn.empty())
                project::writeToDisk(pathOf(write), write.write);
        } catch (const cart::Error& error) {
            qWarning("%s", error.what());
        }
    }
}

void GameWrites::flush() {
    apply(takeFrom(m_waiting.writes, [](const FileWrite& one) { return one.keptIn.empty(); }));
}

void GameWrites::process() {
    if (m_waiting.writes.empty())
        return;
    m_rest.start(restMilliseconds);
    // A dialog may be showing the project as it is.
    if (m_isAsking || QApplication::activeModalWidget())
        return;
    const Consent consent(m_parts.settings, m_parts.document.project().folder());
    if (!consent.isTrusted() && !m_isPutOff) {
        const auto first =
            std::ranges::find_if(m_waiting.writes, [this](const auto& one) { return wouldBeAllowed(one); });
        if (first != m_waiting.writes.end())
            askForTrust(FileWrite(*first));
    }
    std::vector<FileWrite> writes;
    for (FileWrite& write : std::exchange(m_waiting.writes, {})) {
        if (hasToWait(write))
            m_waiting.writes.push_back(std::move(write));
        else if (write.keptIn.empty() || (consent.isTrusted().value_or(false) && wouldBeAllowed(write)))
            writes.push_back(std::move(write));
        else
            sayWhere(write);
    }
    apply(writes);
}

bool GameWrites::hasToWait(const FileWrite& write) const {
    const player::State state = m_parts.player.state();
    return m_isEditing && (state == player::State::Running || state == player::State::Paused) && write.keptIn.empty() &&
           m_inRun.contains(pathOf(write)) && m_parts.document.project().bufferAt(pathOf(write));
}

bool GameWrites::wouldBeAllowed(const FileWrite& write) const try {
    const fs::path& folder = m_parts.document.project().folder();
    return isIn(folder, write) && !write.isNewlyNamed &&
           !Consent(m_parts.settings, folder).rules().refusalOf(pathOf(write), write.write.isStore());
} catch (const cart::Error&) {
    return false;
}

void GameWrites::askForTrust(const FileWrite& write) {
    const QScopedValueRollback asking(m_isAsking, true);
    const ScopedPause pause(m_parts.player);
    const auto answer = common::askInMidPlay(
        &m_parts.workspace, tr("The game wants to write %1.").arg(QString::fromStdString(write.write.name)),
        tr("Do you trust the carts in %1?\n\nIf so, printh() and cstore() change the carts and text files there, as "
           "in PICO-8, and Undo brings back what they replace. If not, what they write is kept aside, where only the "
           "running game sees it. Project Settings has this choice too.")
            .arg(shownPath(m_parts.document.project().folder())),
        {{tr("&Keep It Aside"), QMessageBox::NoRole}, {tr("&Trust This Folder"), QMessageBox::YesRole}});
    m_isPutOff = answer == QMessageBox::RejectRole;
    if (!m_isPutOff)
        setTrusted(answer == QMessageBox::YesRole);
    // Before the game goes on, and writes more.
    if (answer == QMessageBox::YesRole)
        apply(takeFrom(m_waiting.writes, [this](const FileWrite& one) { return wouldBeAllowed(one); }));
}

void GameWrites::offerKeptAside() {
    if (!m_keptAside.writes.empty())
        m_parts.console.offer(tr("Click to put what the game wrote into %1.").arg(namesOf(m_keptAside.writes)), [this] {
            m_sinceWrite.invalidate();
            apply(takeFrom(m_keptAside.writes, [this](const FileWrite& one) { return wouldBeAllowed(one); }));
        });
}

void GameWrites::setTrusted(bool isTrusted) {
    Consent consent(m_parts.settings, m_parts.document.project().folder());
    consent.setTrusted(isTrusted);
    m_parts.player.send(player::request::SetTrust{consent.rulesIfTrusted()});
}

void GameWrites::apply(const std::vector<FileWrite>& writes) {
    if (writes.empty())
        return;
    document::Project& project = m_parts.document.project();
    if (!m_sinceWrite.isValid() || m_sinceWrite.hasExpired(millisecondsBetweenSteps)) {
        m_gesture = project.newGesture();
        m_inStep.clear();
    }
    const QScopedValueRollback isNoEdit(m_isEditing);
    std::vector<std::pair<fs::path, project::CartWrite>> own;
    try {
        for (const FileWrite& write : writes) {
            // The game of a project that has been closed since.
            if (!isIn(project.folder(), write))
                project::writeToDisk(pathOf(write), write.write);
            else
                own.emplace_back(pathOf(write), write.write);
        }
        std::erase_if(m_keptAside.writes, [&writes](const FileWrite& older) {
            return std::ranges::count(writes, pathOf(older), pathOf) > 0;
        });
        for (const auto& [path, write] : own) {
            m_inRun.insert(path);
            if (!write.append && m_inStep.insert(path).second)
                keepVersionBefore(path);
        }
        const bool isKnown = std::ranges::all_of(writes, [](const FileWrite& one) { return one.keptIn.empty(); });
        std::vector<cart::Message> failures;
        m_parts.runningCarts.takeOwnWrite(
            [&] { failures = project.takeWrites(own, {tr("Write by the Game"), {}, m_gesture}); }, isKnown);
        if (!failures.empty())
            throw cart::Error(failures.front());
        for (const FileWrite& write : writes) {
            if (write.write.isStore()) // the cart has all of it now
                fs::remove(vm::StoredData(write.folder, vm::usualDataFolder()).fileFor(write.write.name));
        }
        m_parts.statusBar.showMessage(tr("The game wrote %1").arg(namesOf(writes)), noticeMilliseconds);
    } catch (const std::exception& error) {
        const auto* const known = dynamic_cast<const cart::Error*>(&error);
        if (m_told.insert(pathOf(writes.front())).second)
            emit project.failed(known ? known->message() : cart::Message::verbatim(error.what()));
    }
    m_sinceWrite.start();
    emit written();
}

void GameWrites::keepVersionBefore(const fs::path& path) {
    document::Project& project = m_parts.document.project();
    if (!document::isThere(path))
        return;
    const document::Buffer& file =
        cart::isCartName(path) ? project.open(QFileInfo(path).filePath()).buffer() : project.openText(path);
    if (document::OpenCart* const cart = project.userOf(file, m_parts.document.openCart())) {
        m_versions.keep(*cart, document::Occasion::Written);
        if (const compare::CartContent onDisk = cart->readDisk().content; onDisk != cart->content())
            m_versions.keep(cart->path(), onDisk, document::Occasion::Written);
    }
}

void GameWrites::sayWhere(const FileWrite& write) {
    // What cstore() wrote has an offer of its own, and a log is no work to be saved.
    const bool isWork = !write.write.isStore() && wouldBeAllowed(write) &&
                        m_parts.document.project().bufferAt(pathOf(write)) != nullptr;
    if (isWork)
        m_keptAside.add(write);
    if (!m_told.insert(write.keptIn).second)
        return;
    m_parts.console.say(tr("%1 is unchanged. What the game wrote is kept aside, in %2")
                            .arg(QString::fromStdString(write.write.name), shownPath(write.keptIn)),
                        Tone::Warning);
    if (isWork)
        offerKeptAside();
}

QString GameWrites::shownPath(const fs::path& path) {
    return QDir::toNativeSeparators(QFileInfo(path).filePath());
}

QString GameWrites::namesOf(const std::vector<FileWrite>& writes) {
    QStringList names;
    for (const FileWrite& write : writes)
        names << QString::fromStdString(write.write.name);
    return listed(names);
}

} // namespace studio

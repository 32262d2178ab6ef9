#include "studio/files/version_keeper.h"

#include "cart/model/error.h"
#include "cart/model/format.h"
#include "common/glyph_text.h"
#include "document/paths.h"
#include "history/history_dialog.h"
#include "studio/shell/project_places.h"
#include "studio/shell/studio_folders.h"
#include "vm/hosts/folder_host.h"

#include <QDir>

namespace studio {

using compare::CartContent;
using document::Document;
using document::Occasion;
using document::OpenCart;
namespace fs = std::filesystem;

VersionKeeper::VersionKeeper(Document& document, QWidget* window)
    : m_document(document), m_window(window), m_versions(studioFolder() + "/history") {
    document::Project& project = document.project();
    connect(&project, &document::Project::aboutToRestart, this, [this] {
        m_keptIncludes.clear();
        m_begun.clear();
    });
    connect(&document, &Document::opened, this, [this] { begin(m_document.openCart()); });
    project.forEachCart(this, [this](OpenCart& cart) {
        connect(&cart, &OpenCart::saved, this, [this, &cart] {
            // Save As is how a folder is followed that was moved while it was open.
            if (const QString former = std::exchange(m_begun[&cart], cart.path());
                former != cart.path() && !former.isEmpty() && !QFileInfo::exists(former))
                followMove(cart, former);
            keep(cart, Occasion::Saved);
        });
    });
    connect(&project, &document::Project::fileMoved, this, [this](const fs::path& from, const fs::path& to) {
        if (!from.empty() && !to.empty() && cart::isCartName(to))
            inherit(QFileInfo(to).filePath(), QFileInfo(from).filePath());
    });
}

void VersionKeeper::begin(OpenCart& cart) {
    if (cart.path().isEmpty() || std::exchange(m_begun[&cart], cart.path()) == cart.path())
        return;
    if (const QString former = m_versions.formerPathOf(cart.path(), {*cart.buffer().diskCart()}); !former.isEmpty())
        followMove(cart, former);
    keep(cart.path(), cart.knownDisk().content, Occasion::Opened);
}

void VersionKeeper::followMove(const OpenCart& cart, const QString& former) {
    inherit(cart.path(), former);
    for (const OpenCart* other : m_document.project().carts()) {
        const QString way = QFileInfo(cart.path()).dir().relativeFilePath(other->path());
        const QString old = QDir::cleanPath(QFileInfo(former).dir().filePath(way));
        if (other != &cart && !QFileInfo::exists(old))
            inherit(other->path(), old);
    }
}

void VersionKeeper::inherit(const QString& cart, const QString& former) {
    using document::nativePath;
    m_versions.inherit(cart, former);
    document::linkFiles(nativePath(statesFolderFor(former)), nativePath(statesFolderFor(cart)));
    if (QDir(ProjectPlaces::folderFor(former)).exists())
        QDir(ProjectPlaces::folderFor(cart)).removeRecursively();
    document::linkFiles(nativePath(ProjectPlaces::folderFor(former)), nativePath(ProjectPlaces::folderFor(cart)));
    const auto storedFor = [](const fs::path& path) {
        return vm::StoredData(path.parent_path(), vm::usualDataFolder()).fileFor(path.filename().string());
    };
    try {
        if (const fs::path old = storedFor(nativePath(former)), now = storedFor(nativePath(cart)); fs::exists(old)) {
            fs::create_directories(now.parent_path());
            fs::copy_file(old, now, fs::copy_options::update_existing);
        }
    } catch (const std::exception& error) {
        emit warned(tr("What cstore() wrote for %1 has not followed it. %2").arg(former, error.what()));
    }
}

void VersionKeeper::keep(OpenCart& cart, Occasion occasion) {
    begin(cart);
    keep(cart.path(), cart.content(), occasion);
}

void VersionKeeper::keepEdits(Occasion occasion) {
    for (OpenCart* cart : m_document.project().cartsWithEdits())
        keep(*cart, occasion);
}

void VersionKeeper::keep(const QString& path, const CartContent& content, Occasion occasion) {
    try {
        m_versions.keep(path, content, occasion);
        for (const auto& [name, code] : content.includes)
            m_keptIncludes << qHash(code);
    } catch (const cart::Error& error) {
        emit warned(tr("This version is not in the cart's history. %1").arg(common::translated(error.message())));
    }
}

void VersionKeeper::keepReplaced(const document::SavePlan& plan) {
    begin(*plan.cart);
    const auto isNew = [&](const document::SavePlan::File& file) {
        const auto code = plan.replaced.includes.find(file.include);
        return file.before && code != plan.replaced.includes.end() && !m_keptIncludes.contains(qHash(code->second));
    };
    if (std::ranges::any_of(plan.files, &document::SavePlan::File::isForeign))
        m_versions.keep(plan.path, plan.replaced, Occasion::Overwritten);
    else if (std::ranges::any_of(plan.files, isNew))
        keep(plan.path, plan.replaced, Occasion::Overwritten);
}

void VersionKeeper::showHistory() {
    history::HistoryDialog(m_document, m_versions.of(m_document.path()), m_window).exec();
}

} // namespace studio

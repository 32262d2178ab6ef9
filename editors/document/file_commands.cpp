#include "document/file_commands.h"

#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "cart/model/error.h"
#include "document/file_text.h"
#include "document/paths.h"
#include "platform/paths.h"
#include "project/file_references.h"

#include <QDir>

namespace document {

namespace fs = std::filesystem;

namespace {

/// A QUndoStack lets no command refuse, so the step is made, and then taken back.
void refuse(Project& project, const QUndoCommand* command, bool forward, const cart::Error& error) {
    emit project.failed(error.message());
    QUndoStack* const history = &project.history();
    const int index = history->index() - (forward ? 0 : 1);
    const auto takeBack = [=] {
        if (history->command(index) == command && (history->index() > index) == forward)
            history->setIndex(forward ? index : index + 1);
    };
    QMetaObject::invokeMethod(history, takeBack, Qt::QueuedConnection);
}

} // namespace

MoveFile::MoveFile(Project& project, fs::path from, fs::path to)
    : QUndoCommand(Project::tr("Rename %1").arg(QFileInfo(from).fileName())), m_project(project),
      m_from(std::move(from)), m_to(std::move(to)) {
    coverFiles(true);
    for (fs::path folder = m_to.parent_path(); folder.has_relative_path() && !isThere(folder);
         folder = folder.parent_path())
        m_newFolders.push_back(folder);
}

void MoveFile::coverFiles(bool forward) {
    const project::FileMove move{m_project.folder(), forward ? m_from : m_to, forward ? m_to : m_from};
    std::vector<lang::FileEdit> edits;
    for (const Buffer& file : m_project.m_buffers) {
        if (file.failure() || file.isGenerated() || m_project.cartsUsing(file).empty() ||
            !m_covered.insert(&file).second)
            continue;
        for (auto& [range, text] : project::editsForMove(move, file.path(), file.code()))
            edits.push_back({file.name(), range.begin, range.end - range.begin, std::move(text)});
    }
    if (!edits.empty())
        m_edits.emplace_back(std::piecewise_construct, std::forward_as_tuple(m_project, edits, Step{text()}),
                             std::tuple(forward));
}

void MoveFile::apply(bool forward) {
    const fs::path& from = forward ? m_from : m_to;
    const fs::path& to = forward ? m_to : m_from;
    try {
        if (m_isMoved != forward) {
            coverFiles(forward);
            m_project.moveOnDisk(from, to);
        }
        m_isMoved = forward;
    } catch (const cart::Error& error) {
        refuse(m_project, this, forward, error);
    }
    std::error_code isInUse;
    for (const fs::path& folder : m_newFolders) {
        if (fs::is_directory(folder, isInUse) && !platform::isLink(folder))
            fs::remove(folder, isInUse);
    }
    // Earlier and later steps count on these, whatever the disk has done.
    for (auto& [edits, wasForward] : m_edits)
        edits.applyUnseen(forward == wasForward);
    for (OpenCart& cart : m_project.m_carts)
        cart.findIncludes();
    m_project.watchAfresh();
    m_project.followDisk(nullptr, false);
    if (m_isMoved != forward)
        return;
    if (OpenCart* const cart = m_project.cartAt(to)) {
        emit cart->pathChanged();
        try {
            if (m_project.m_isStartChosen && cart == m_project.m_start)
                m_project.setStartCart(*cart, true);
        } catch (const cart::Error& error) {
            emit m_project.failed(error.message());
        }
    }
    emit m_project.cartsChanged();
    emit m_project.fileMoved(from, to);
}

DeleteFile::DeleteFile(Project& project, fs::path path, fs::path keptAs)
    : QUndoCommand(Project::tr("Delete %1").arg(QFileInfo(path).fileName())), m_project(project),
      m_path(std::move(path)), m_keptAs(std::move(keptAs)), m_cart(project.cartAt(m_path)) {
    takeFromDisk();
}

void DeleteFile::takeFromDisk() {
    const Buffer* const file = m_project.bufferAt(m_path);
    m_wasOnDisk = !file || !file->isOnlyInMemory();
    if (m_wasOnDisk)
        return moveAway(m_path, m_keptAs);
    QFileInfo(m_keptAs).dir().mkpath(".");
    cart::writeAtomically(m_keptAs, file->cart() ? cart::encode(file->builtCart(), m_path)
                                                 : fileWithText({}, m_path, file->code()));
}

void DeleteFile::putBack() const {
    if (m_wasOnDisk)
        moveAway(m_keptAs, m_path);
    else
        QFile(m_keptAs).remove();
}

void DeleteFile::moveAway(const fs::path& from, const fs::path& to) {
    QFileInfo(to).dir().mkpath(".");
    if (QFile file(from); !file.rename(to))
        throw cart::Error(cart::Message::tr("%1: %2").arg(from.string()).arg(file.errorString().toStdString()));
}

void DeleteFile::apply(bool forward) {
    try {
        if (m_isDeleted != forward)
            forward ? takeFromDisk() : putBack();
        m_isDeleted = forward;
    } catch (const cart::Error& error) {
        refuse(m_project, this, forward, error);
    }
    // Earlier steps may edit it, even if its file could not come back.
    if (Buffer* const file = m_project.bufferAt(m_path)) {
        forward ? file->setDeleted() : file->clearFailure();
        if (m_cart)
            m_project.setListed(*m_cart, !forward);
        m_project.announceReplacement(*file);
    }
    emit m_project.fileMoved(forward ? m_path : fs::path(), forward ? fs::path() : m_path);
}

void SetPresence::apply(bool isPresent) {
    isPresent ? m_file.clearFailure() : m_file.removeOnSave();
    m_project.announceReplacement(m_file);
}

} // namespace document

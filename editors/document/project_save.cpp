#include "cart/files/files.h"
#include "cart/model/error.h"
#include "document/paths.h"
#include "document/project.h"
#include "platform/paths.h"

#include <list>
#include <ranges>

namespace document {
namespace {

namespace fs = std::filesystem;
using cart::Error;
using cart::Message;

/// Makes folders, and takes away again those that stay empty.
class NewFolders {
public:
    NewFolders() = default;
    NewFolders(const NewFolders&) = delete;
    NewFolders& operator=(const NewFolders&) = delete;
    ~NewFolders() {
        std::error_code isInUse;
        for (const fs::path& folder : std::views::reverse(m_made))
            fs::remove(folder, isInUse);
    }

    void make(const fs::path& folder) {
        std::error_code ignored; // writing into it says what is wrong
        if (!folder.has_relative_path() || fs::exists(folder, ignored))
            return;
        make(folder.parent_path());
        if (fs::create_directory(folder, ignored))
            m_made.push_back(folder);
    }

private:
    std::vector<fs::path> m_made;
};

} // namespace

void Project::save(std::span<const SavePlan> plans, const std::function<void()>& keep) {
    NewFolders folders;
    std::vector<const SavePlan::File*> files;
    std::list<cart::PendingFile> pending;
    for (const SavePlan& plan : plans) {
        for (const SavePlan::File& file : plan.files) {
            if (&file != &plan.files.front())
                folders.make(file.path.parent_path());
            pending.emplace_front(file.path, file.bytes);
            files.push_back(&file);
        }
    }
    for (const SavePlan::File* file : files) {
        if (bytesIfThere(file->path) != file->before)
            throw Error(Message::tr("%1: another program has just changed this file").arg(file->path.string()));
    }
    keep();

    std::string written;
    try {
        for (auto last = files.rbegin(); cart::PendingFile& next : pending) {
            const SavePlan::File* const file = *last++;
            next.commit();
            // At once, since the next write may fail. A copy in another folder says nothing about the file that is
            // open.
            if (file->buffer && realPath(file->path) == file->buffer->realPath())
                file->buffer->setSaved(file->bytes);
            written += (written.empty() ? "" : ", ") + file->path.string();
        }
    } catch (const Error& error) {
        if (written.empty())
            throw;
        updateModified();
        throw Error(Message::tr("%1. Only these files were written: %2").arg(error.message()).arg(written));
    }
    if (plans.empty() || plans.front().isCopy)
        return;

    m_history.setClean(); // so that what is typed next is a step of its own
    for (const SavePlan& plan : plans) {
        OpenCart& cart = *plan.cart;
        cart.buffer().setSaved(plan.files.front().bytes);
        cart.m_isGone = false;
        cart.m_conflicts.clear();
        if (plan.path != cart.path())
            moveCart(cart, plan.path);
        removeLeftFiles(cart);
    }
    updateModified();
    for (const SavePlan& plan : plans)
        emit plan.cart->saved();
    emit saved();
    findRelatedSoon();
}

void Project::removeLeftFiles(const OpenCart& cart) {
    for (Buffer& file : m_buffers) {
        if (cart.uses(file))
            file.finishRemoval();
    }
}

void Project::moveCart(OpenCart& cart, const QString& path) {
    const fs::path oldFolder = cart.buffer().path().parent_path();
    move(cart.buffer(), nativePath(path));
    if (const fs::path folder = cart.buffer().path().parent_path(); folder != oldFolder) {
        m_folder = folder;
        m_related = {};
        m_isStartChosen = false;
        if (m_carts.size() > 1)
            moveOthers(cart, oldFolder);
    }
    watchAfresh();
    followDisk(&cart);
    emit cart.pathChanged();
    emit cartsChanged();
}

/// What has been copied to the new folder is edited there from now on. A cart that was not is closed, unless it has
/// edits, and then it keeps its files.
void Project::moveOthers(OpenCart& cart, const fs::path& oldFolder) {
    const auto pathOfCopy = [&](const Buffer& file) {
        return platform::normalPath(m_folder / file.path().lexically_relative(oldFolder));
    };
    const auto bytesOfCopy = [&](const Buffer& file) -> std::optional<std::string> {
        try {
            return file.failure() || bufferAt(pathOfCopy(file)) ? std::nullopt : bytesIfThere(pathOfCopy(file));
        } catch (const Error&) {
            return std::nullopt;
        }
    };
    std::vector<const OpenCart*> staying;
    for (OpenCart* other : carts()) {
        const std::optional<std::string> bytes = bytesOfCopy(other->buffer());
        if (other == &cart || (bytes && (bytes == other->buffer().diskBytes() || cart.uses(other->buffer()))))
            continue;
        if (other->isModified())
            staying.push_back(other);
        else
            setListed(*other, false);
    }
    for (Buffer& file : m_buffers) {
        const std::optional<std::string> bytes = &file == &cart.buffer() ? std::nullopt : bytesOfCopy(file);
        const bool isSaved = bytes && cart.hasIncludeLineFor(file);
        if (!bytes || (!isSaved && bytes != file.diskBytes()) ||
            std::ranges::any_of(staying, [&](const OpenCart* other) { return other->uses(file); }))
            continue;
        move(file, pathOfCopy(file));
        if (isSaved)
            file.setSaved(bytes);
    }
}

} // namespace document

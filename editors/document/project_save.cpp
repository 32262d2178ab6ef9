#include "cart/files/files.h"
#include "cart/model/error.h"
#include "document/paths.h"
#include "document/project.h"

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

void Project::save(const SavePlan& plan, const std::function<void()>& keep) {
    NewFolders folders;
    std::list<cart::PendingFile> pending;
    for (const SavePlan::File& file : plan.files) {
        if (!pending.empty())
            folders.make(file.path.parent_path());
        pending.emplace_front(file.path, file.bytes);
    }
    for (const SavePlan::File& file : plan.files) {
        if (bytesIfThere(file.path) != file.before)
            throw Error(Message::tr("%1: another program has just changed this file").arg(file.path.string()));
    }
    keep();

    std::string written;
    auto file = plan.files.rbegin();
    try {
        for (cart::PendingFile& next : pending) {
            next.commit();
            // At once, since the next write may fail. A copy in another folder says nothing about the file that is
            // open.
            if (file->buffer && realPath(file->path) == file->buffer->realPath())
                file->buffer->setSaved(file->bytes);
            written += (written.empty() ? "" : ", ") + file++->path.string();
        }
    } catch (const Error& error) {
        if (written.empty())
            throw;
        updateModified();
        throw Error(Message::tr("%1. Only these files were written: %2").arg(error.message()).arg(written));
    }
    if (plan.isCopy)
        return;

    OpenCart& cart = *plan.cart;
    cart.buffer().setSaved(plan.files.front().bytes);
    cart.m_isGone = false;
    cart.m_conflicts.clear();
    m_history.setClean(); // so that what is typed next is a step of its own
    if (plan.path != cart.path())
        moveCart(cart, plan.path);
    updateModified();
    emit cart.saved();
}

void Project::moveCart(OpenCart& cart, const QString& path) {
    move(cart.buffer(), nativePath(path));
    m_cartWatcher.clear();
    m_includeWatcher.clear();
    for (const OpenCart& each : m_carts)
        m_cartWatcher.add(each.path());
    followDisk(&cart);
    emit cart.pathChanged();
}

} // namespace document

#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "cart/model/error.h"
#include "cart/model/p8scii.h"
#include "document/document.h"
#include "document/included_files.h"
#include "document/paths.h"
#include "project/includes.h"
#include "project/named_carts.h"

#include <QFileInfo>

#include <list>

namespace document {
namespace {

namespace fs = std::filesystem;
using cart::Error;
using cart::Message;

bool hasIncludes(std::string_view code) {
    const lang::Source source(code, [](const std::string&) { return std::string(); });
    return !source.includes().empty() || !source.problems().empty();
}

std::string expanded(const lang::Source& source) {
    if (!source.problems().empty())
        throw Error(source.problems().front().message);
    return cart::toUtf8(source.text());
}

std::optional<std::string> contentOf(const fs::path& path) {
    std::error_code absent;
    return fs::exists(path, absent) ? std::optional(cart::readFile(path)) : std::nullopt;
}

/// What is no cart is kept as code.
cart::Cart cartIn(const std::string& bytes, const fs::path& path) try {
    return cart::decode(bytes, path);
} catch (const Error&) {
    cart::Cart unreadable;
    unreadable.code = bytes;
    return unreadable;
}

std::optional<std::string> readableCodeIn(const std::string& bytes, const fs::path& path) try {
    return cart::codeIn(bytes, path);
} catch (const Error&) {
    return std::nullopt;
}

/// Adds to a plan the files that the cart needs beside it.
class Planner {
public:
    Planner(SavePlan& plan, fs::path oldFolder)
        : m_plan(plan), m_oldFolder(std::move(oldFolder)), m_folder(plan.files.front().path.parent_path()) {
        m_planned[realPath(plan.files.front().path)] = nullptr;
    }

    bool changesFolder() const { return !m_oldFolder.empty() && realPath(m_oldFolder) != realPath(m_folder); }

    void addInclude(const std::string& name, const IncludedFiles::File& file) {
        const fs::path old = project::includePath(m_finder, m_oldFolder, name);
        fs::path path = project::includePath(m_finder, m_folder, name);
        const fs::path real = realPath(path);
        const bool isSame = real == realPath(old);
        const auto [planned, isNew] = m_planned.try_emplace(real, &file);
        if (!isNew && (!planned->second || planned->second->code != file.code))
            throw Error(
                Message::tr("%1: the game is made from this file, so it is not written over").arg(path.string()));
        if (!isNew || (isSame && file.code == file.diskCode && fs::exists(path)))
            return;

        std::optional<std::string> before = contentOf(path);
        const std::optional<std::string> codeThere = before ? readableCodeIn(*before, path) : std::nullopt;
        if (codeThere == file.code)
            return;
        if (!before && !isSame && fs::path(name).is_relative())
            path = (m_folder / old.lexically_relative(m_oldFolder)).lexically_normal(); // as it is spelled on disk
        if (before)
            m_plan.replaced.includes[file.name] = codeThere.value_or(*before);
        const bool isForeign = before && codeThere != file.diskCode;
        const std::string model = codeThere ? *before : file.diskBytes.value_or("");
        std::string bytes = readableCodeIn(model, path) == file.code ? model : cart::withCode(model, path, file.code);
        m_plan.files.push_back({std::move(path), std::move(bytes), std::move(before), isForeign, name});
    }

    /// The carts that it loads, and their includes. None is written over.
    void addOtherCarts(const lang::Source& source) {
        for (const fs::path& old :
             project::filesOfNamedCarts(m_oldFolder / m_plan.files.front().path.filename(), source)) {
            const fs::path path = m_finder.find(m_folder, old.lexically_relative(m_oldFolder).string());
            if (!fs::exists(path) && fs::is_regular_file(old) && m_planned.try_emplace(realPath(path)).second)
                m_plan.files.push_back({path.lexically_normal(), cart::readFile(old), std::nullopt});
        }
    }

private:
    SavePlan& m_plan;
    fs::path m_oldFolder, m_folder;
    cart::FileFinder m_finder;
    /// Null for what is no include of this cart.
    std::map<fs::path, const IncludedFiles::File*> m_planned;
};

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

Document::Loss Document::lossIn(const QString& path) const {
    const cart::Format format = cart::formatOf(nativePath(path)).value_or(cart::Format::P8);
    if (format != cart::Format::P8 && hasIncludes(m_cart.code))
        return Loss::Includes;
    if (format != cart::Format::P8 && !m_cart.notes.empty())
        return Loss::Notes;
    return format == cart::Format::Rom && m_cart.label ? Loss::Label : Loss::None;
}

SavePlan Document::planSave(const QString& path) try {
    refreshIncludes();
    const Loss loss = lossIn(path);
    SavePlan plan{QFileInfo(path).absoluteFilePath(), loss != Loss::None, {}, knownDisk().content};
    const fs::path file = nativePath(plan.path);
    const lang::Source code = source();
    cart::Cart cart = m_cart;
    if (plan.isCopy)
        outputGuard().claim(file, project::OutputGuard::Kind::Cart);
    if (loss == Loss::Includes)
        cart.code = expanded(code);
    std::optional<std::string> before = contentOf(file);
    const bool isForeign = before && (before != m_diskBytes || realPath(file) != realPath(nativePath(m_path)));
    if (isForeign)
        plan.replaced.cart = cartIn(*before, file);
    plan.files.push_back({file, cart::encode(cart, file), std::move(before), isForeign});
    if (plan.isCopy || m_path.isEmpty())
        return plan;

    Planner planner(plan, nativePath(folder()));
    for (const std::string& name : code.includes()) {
        if (const IncludedFiles::File& included = m_includes->file(name); !included.failure)
            planner.addInclude(name, included);
    }
    for (const IncludedFiles::File* edited : m_includes->unsaved())
        planner.addInclude(edited->name, *edited);
    if (planner.changesFolder())
        planner.addOtherCarts(code);
    return plan;
} catch (const fs::filesystem_error& error) {
    throw Error(Message::tr("%1: cannot write the file: %2").arg(error.path1().string()).arg(error.code().message()));
}

void Document::save(const SavePlan& plan, const std::function<void()>& keep) {
    NewFolders folders;
    std::list<cart::PendingFile> pending;
    for (const SavePlan::File& file : plan.files) {
        if (!pending.empty())
            folders.make(file.path.parent_path());
        pending.emplace_front(file.path, file.bytes);
    }
    for (const SavePlan::File& file : plan.files) {
        if (contentOf(file.path) != file.before)
            throw Error(Message::tr("%1: another program has just changed this file").arg(file.path.string()));
    }
    keep();

    std::string written;
    auto file = plan.files.rbegin();
    try {
        for (cart::PendingFile& next : pending) {
            next.commit();
            recordWritten(*file);
            written += (written.empty() ? "" : ", ") + file++->path.string();
        }
    } catch (const Error& error) {
        if (written.empty())
            throw;
        m_history.resetClean();
        throw Error(Message::tr("%1. Only these files were written: %2").arg(error.message()).arg(written));
    }
    if (plan.isCopy)
        return;

    const std::vector<IncludedFiles::File*> includes = m_includes->unsaved();
    std::ranges::for_each(includes, [](IncludedFiles::File* saved) { saved->diskCode = saved->code; });
    m_diskBytes = plan.files.front().bytes;
    m_diskCart = m_cart;
    m_conflicts.clear();
    m_history.setClean();
    if (std::exchange(m_path, plan.path) != plan.path) {
        m_includes->follow(nativePath(m_path));
        emit pathChanged();
        emit includesReplaced();
        emit sourceChanged();
    }
    emit saved();
}

/// At once, since the next write may fail. A copy in another folder says nothing about the file that is open.
void Document::recordWritten(const SavePlan::File& file) {
    if (cart::FileFinder finder;
        file.include.empty() || realPath(finder.find(nativePath(folder()), file.include)) != realPath(file.path))
        return;
    IncludedFiles::File& included = m_includes->file(file.include);
    included.diskCode = included.code;
    included.diskBytes = file.bytes;
}

} // namespace document

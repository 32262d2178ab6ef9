#include "document/project.h"

#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "document/commands.h"
#include "document/paths.h"
#include "project/includes.h"

#include <QFileInfo>

#include <set>

namespace document {

Project::Project() {
    restart({});
    connect(&m_history, &QUndoStack::indexChanged, this, &Project::updateModified);
    connect(&m_history, &QUndoStack::indexChanged, this, &Project::catchUpWithDisk, Qt::QueuedConnection);
    connect(&m_includeWatcher, &FileWatcher::touched, this, &Project::refreshIncludes);
    connect(&m_cartWatcher, &FileWatcher::touched, this, [this] {
        for (OpenCart& cart : m_carts)
            cart.lookAtFile();
    });
}

Project::~Project() {
    m_history.disconnect(this);
}

OpenCart& Project::restart(cart::Cart cart, const QString& path, std::string bytes) {
    std::list<Buffer> oldBuffers;
    std::list<OpenCart> oldCarts;
    oldBuffers.swap(m_buffers);
    oldCarts.swap(m_carts);
    m_history.clear();
    m_byRealPath.clear();
    m_byName.clear();
    m_behindDisk.clear();
    m_cartWatcher.clear();
    m_includeWatcher.clear();

    Buffer& buffer = newBuffer(nativePath(path.isEmpty() ? path : QFileInfo(path).absoluteFilePath()));
    buffer.openAsCart(std::move(cart), std::move(bytes));
    OpenCart& first = add(buffer);
    emit restarted(first);
    return first;
}

OpenCart& Project::open(const QString& path) {
    const std::filesystem::path file = nativePath(QFileInfo(path).absoluteFilePath());
    Buffer* buffer = bufferAt(file);
    if (buffer && buffer->cart())
        return *std::ranges::find(m_carts, buffer, [](const OpenCart& cart) { return &cart.buffer(); });
    std::string bytes = cart::readFile(file);
    cart::Cart cart = cart::decode(bytes, file);
    if (buffer)
        refreshIncludes();
    else
        buffer = &newBuffer(file);
    buffer->openAsCart(std::move(cart), std::move(bytes));
    return add(*buffer);
}

OpenCart& Project::add(Buffer& buffer) {
    OpenCart& cart = m_carts.emplace_back(*this, buffer);
    m_cartWatcher.add(cart.path());
    if (buffer.code().find("#include") != std::string::npos)
        cart.source(); // which reads the includes, and starts the watching of them
    return cart;
}

Buffer* Project::bufferNamed(const std::string& name) const {
    const auto found = m_byName.find(name);
    return found == m_byName.end() ? nullptr : found->second;
}

Buffer* Project::bufferAt(const std::filesystem::path& path) const {
    const auto found = m_byRealPath.find(realPath(path));
    return found == m_byRealPath.end() ? nullptr : found->second;
}

Buffer& Project::bufferFor(const std::filesystem::path& path) {
    if (Buffer* const known = bufferAt(path))
        return *known;
    Buffer& buffer = newBuffer(path);
    buffer.read(false);
    return buffer;
}

Buffer& Project::newBuffer(const std::filesystem::path& path) {
    Buffer& buffer = m_buffers.emplace_back(path);
    m_byRealPath[buffer.realPath()] = &buffer;
    buffer.rename(nameFor(buffer));
    m_byName[buffer.name()] = &buffer;
    return buffer;
}

std::string Project::nameFor(const Buffer& buffer) const {
    if (buffer.path().empty())
        return "untitled.p8";
    const std::string name = project::nameIn(m_buffers.front().path().parent_path(), buffer.path());
    // Through a link, one name can lead to two files.
    const Buffer* const rival = bufferNamed(name);
    return rival && rival != &buffer && rival->name() == name ? buffer.realPath().generic_string() : name;
}

bool Project::isShared(const Buffer& buffer, const Buffer& cart) const {
    return std::ranges::any_of(m_carts,
                               [&](const OpenCart& other) { return &other.buffer() != &cart && other.uses(buffer); });
}

void Project::move(Buffer& buffer, const std::filesystem::path& path) {
    m_byRealPath.erase(buffer.realPath());
    buffer.moveTo(path);
    m_byRealPath[buffer.realPath()] = &buffer;
}

Renames Project::renameBuffers() {
    std::vector<std::string> before;
    for (Buffer& buffer : m_buffers) {
        before.push_back(buffer.name());
        buffer.rename({});
    }
    Renames renames;
    for (auto old = before.begin(); Buffer& buffer : m_buffers) {
        buffer.rename(nameFor(buffer));
        m_byName[buffer.name()] = &buffer;
        if (buffer.name() != *old)
            renames[*old] = buffer.name();
        ++old;
    }
    return renames;
}

void Project::watchInclude(const std::filesystem::path& path) {
    m_includeWatcher.add(QFileInfo(path).filePath());
}

bool Project::editCode(const std::vector<lang::FileEdit>& edits, const Step& step) {
    auto command = std::make_unique<EditCode>(*this, edits, step);
    if (!command->fits())
        return false;
    if (!command->isObsolete())
        m_history.push(command.release());
    return true;
}

void Project::replaceCode(Buffer& buffer, std::string code, const QString& stepName) {
    editCode({{buffer.name(), 0, buffer.code().size(), std::move(code)}}, {stepName});
}

void Project::refreshIncludes() {
    followDisk(nullptr);
}

void Project::followDisk(OpenCart* justSaved) {
    std::set<const OpenCart*> changed{justSaved};
    for (OpenCart& cart : m_carts) {
        if (cart.includes().findAgain(&cart == justSaved))
            changed.insert(&cart);
    }
    const Renames renames = renameBuffers();
    // Files that have left the disk together with the cart stay here, as the cart does.
    const bool isCartGone = !isThere(m_buffers.front().path());
    for (Buffer& buffer : m_buffers) {
        if (buffer.isInHistory() || !buffer.read(isCartGone))
            continue;
        for (const OpenCart& cart : m_carts)
            changed.insert(cart.uses(buffer) ? &cart : nullptr);
    }
    announce([&](const OpenCart& cart) { return changed.contains(&cart) || !renames.empty(); },
             [&](OpenCart& cart) {
                 if (!renames.empty())
                     emit cart.filesRenamed(renames);
                 emit cart.includesReplaced();
             });

    m_behindDisk.clear();
    for (Buffer& buffer : m_buffers) {
        std::optional<std::string> code =
            buffer.isInHistory() && !buffer.cart() ? buffer.otherCodeOnDisk() : std::nullopt;
        if (code && (code == buffer.code() || canReload(buffer))) {
            buffer.setDiskCode(*code);
            replaceCode(buffer, std::move(*code), tr("Reload %1").arg(QString::fromStdString(buffer.name())));
        } else if (code) {
            m_behindDisk.push_back(&buffer);
        }
    }
    updateModified();
    for (OpenCart& cart : m_carts)
        cart.lookForConflicts();
}

bool Project::canReload(const Buffer& buffer) {
    return !buffer.isModified() && std::ranges::any_of(m_carts, [&](OpenCart& cart) {
        return std::ranges::count(cart.source()->files(), buffer.name()) > 0;
    });
}

void Project::catchUpWithDisk() {
    // A reload is a step, and would take the place of those that can be redone.
    if (!m_history.canRedo() && std::ranges::any_of(m_behindDisk, [this](Buffer* file) { return canReload(*file); }))
        refreshIncludes();
}

void Project::announce(const std::function<bool(const OpenCart&)>& isChanged,
                       const std::function<void(OpenCart&)>& tell) {
    std::vector<OpenCart*> changed;
    for (OpenCart& cart : m_carts) {
        if (isChanged(cart))
            changed.emplace_back(&cart)->forgetCode();
    }
    for (OpenCart* cart : changed) {
        tell(*cart);
        emit cart->sourceChanged();
    }
}

void Project::updateModified() {
    for (OpenCart& cart : m_carts)
        cart.updateModified();
}

} // namespace document

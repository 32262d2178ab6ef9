#include "document/project.h"

#include "cart/model/error.h"
#include "cart/model/tabs.h"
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
    connect(&m_cartWatcher, &FileWatcher::touched, this, &Project::lookAtCarts);
}

Project::~Project() {
    m_history.disconnect(this);
}

OpenCart& Project::restart(cart::Cart cart, const QString& path, std::string bytes, std::vector<StoredCart> others) {
    emit aboutToRestart();
    std::list<Buffer> oldBuffers;
    std::list<OpenCart> oldCarts;
    QSignalBlocker halfMade(this);
    m_history.clear();
    oldBuffers.swap(m_buffers);
    oldCarts.swap(m_carts);
    m_byRealPath.clear();
    m_byName.clear();
    m_behindDisk.clear();
    m_cartWatcher.clear();
    m_includeWatcher.clear();
    m_searching.cancel();
    m_locations.emplace();

    others.insert(others.begin(),
                  {path.isEmpty() ? path : QFileInfo(path).absoluteFilePath(), std::move(cart), std::move(bytes)});
    project::RelatedCarts related =
        path.isEmpty() ? project::RelatedCarts() : project::findRelatedCarts(nativePath(others.front().path));
    m_folder = related.folder;
    for (StoredCart& stored : others) {
        Buffer* const known = bufferAt(nativePath(stored.path));
        if (known && known->cart())
            continue;
        Buffer& buffer = known ? *known : newBuffer(nativePath(stored.path));
        buffer.openAsCart(std::move(stored.cart), std::move(stored.bytes));
        setListed(add(buffer), true);
    }
    m_start = &m_carts.front();
    m_isStartChosen = false;
    takeRelated(std::move(related));
    m_locations.reset();
    std::optional<cart::Message> problem;
    try {
        readSettings();
    } catch (const cart::Error& error) {
        problem = error.message();
    }

    halfMade.unblock();
    for (OpenCart& each : m_carts)
        emit cartAdded(each);
    emit restarted(m_carts.front());
    emit cartsChanged();
    emit modifiedChanged();
    if (problem)
        emit failed(*problem);
    return m_carts.front();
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
    const std::string name = project::nameIn(m_folder, buffer.path());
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
        if (m_byRealPath[buffer.realPath()] != &buffer) { // another has taken its place
            ++old;
            continue;
        }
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
    if (const Buffer* const generated = command->generatedFile())
        emit noticed(tr("%1 is generated from the cart's assets, so it cannot be edited here.")
                         .arg(QString::fromStdString(generated->name())));
    if (!command->fits())
        return false;
    if (!command->isObsolete())
        m_history.push(command.release());
    return true;
}

lang::FileEdit Project::editInto(const Buffer& file, std::string_view text) {
    std::string_view old = file.code();
    const size_t start = trimSameEnds(old, text);
    return {file.name(), start, old.size(), std::string(text)};
}

lang::FileEdit Project::editBelowTitle(const Buffer& file, const std::string& lines) {
    const size_t at = cart::endOfTitle(file.code());
    return {file.name(), at, 0, (at > 0 && file.code()[at - 1] != '\n' ? "\n" : "") + lines + '\n'};
}

void Project::replaceCode(Buffer& buffer, std::string code, const QString& stepName) {
    editCode({{buffer.name(), 0, buffer.code().size(), std::move(code)}}, {stepName});
}

void Project::refreshIncludes() {
    followDisk(nullptr);
}

void Project::setFollowsDisk(bool follows) {
    m_cartWatcher.blockSignals(!follows);
    m_includeWatcher.blockSignals(!follows);
    if (!follows)
        return;
    refreshIncludes();
    lookAtCarts();
    findRelatedSoon();
}

void Project::finishAssets() {
    for (OpenCart* cart : carts())
        cart->assets().finish();
}

void Project::followDisk(OpenCart* justSaved, bool mayReload) {
    std::set<const OpenCart*> changed{justSaved};
    m_locations.emplace();
    for (OpenCart& cart : m_carts) {
        if (cart.includes().findAgain(&cart == justSaved))
            changed.insert(&cart);
    }
    m_locations.reset();
    const Renames renames = renameBuffers();
    // Files that have left the disk together with the cart stay here, as the cart does.
    const bool isCartGone = !isThere(firstCart().buffer().path());
    for (Buffer& buffer : m_buffers) {
        if (!(buffer.isInHistory() ? buffer.noticeReturn() : buffer.read(isCartGone)))
            continue;
        for (const OpenCart& cart : m_carts)
            changed.insert(cart.uses(buffer) ? &cart : nullptr);
    }
    announce([&](const OpenCart& cart) { return changed.contains(&cart) || !renames.empty(); },
             [&] {
                 if (!renames.empty())
                     emit filesRenamed(renames);
                 emit codeReplaced();
             },
             [&](OpenCart& cart) {
                 if (!renames.empty())
                     emit cart.filesRenamed(renames);
                 emit cart.includesReplaced();
             });

    m_behindDisk.clear();
    for (Buffer& buffer : m_buffers) {
        std::optional<std::string> code =
            buffer.isInHistory() && !buffer.cart() && !buffer.failure() ? buffer.otherCodeOnDisk() : std::nullopt;
        if (code && mayReload && (code == buffer.code() || canReload(buffer))) {
            reload(buffer, std::move(*code));
        } else if (code) {
            m_behindDisk.push_back(&buffer);
        }
    }
    updateModified();
    for (OpenCart* cart : carts()) {
        cart->lookForConflicts();
        cart->assets().refreshSoon();
    }
}

void Project::reload(Buffer& buffer, std::string code) {
    buffer.setDiskCode(code);
    // A file that has only grown may have been caught half written, which no undo should bring back.
    if (!code.starts_with(buffer.code()))
        m_reloadGesture = newGesture();
    editCode({{buffer.name(), 0, buffer.code().size(), std::move(code)}},
             {tr("Reload %1").arg(QString::fromStdString(buffer.name())), {}, m_reloadGesture});
}

bool Project::canReload(const Buffer& buffer) {
    return !buffer.isModified() && !cartsUsing(buffer).empty();
}

void Project::catchUpWithDisk() {
    // A reload is a step, and would take the place of those that can be redone.
    if (!m_history.canRedo() && std::ranges::any_of(m_behindDisk, [this](Buffer* file) { return canReload(*file); }))
        refreshIncludes();
}

void Project::announce(const std::function<bool(const OpenCart&)>& isChanged, const std::function<void()>& tellAll,
                       const std::function<void(OpenCart&)>& tell) {
    std::vector<OpenCart*> changed;
    for (OpenCart& cart : m_carts) {
        if (isChanged(cart))
            changed.emplace_back(&cart)->forgetCode();
    }
    if (changed.empty())
        return;
    tellAll();
    for (OpenCart* cart : changed) {
        tell(*cart);
        emit cart->sourceChanged();
    }
    emit sourceChanged();
}

void Project::announceReplacement(const Buffer& file) {
    announce([&](const OpenCart& cart) { return cart.uses(file); }, [this] { emit codeReplaced(); },
             [&](OpenCart& cart) {
                 if (&cart.buffer() == &file)
                     emit cart.cartReplaced();
                 else
                     emit cart.includesReplaced();
             });
}

void Project::watchAfresh() {
    m_cartWatcher.clear();
    m_includeWatcher.clear();
    for (const OpenCart& each : m_carts)
        m_cartWatcher.add(each.path());
}

void Project::updateModified() {
    bool isDifferent = false;
    for (OpenCart& cart : m_carts)
        isDifferent |= cart.updateModified();
    if (isDifferent)
        emit modifiedChanged();
}

} // namespace document

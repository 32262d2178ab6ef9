#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "cart/model/error.h"
#include "document/paths.h"
#include "document/project.h"
#include "project/includes.h"
#include "project/named_carts.h"
#include "project/project_file.h"

#include <QFileInfo>

namespace document {
namespace {

namespace fs = std::filesystem;

/// Carts that hold only data come last; and game.p8 before game-2.p8, and that before game-10.p8.
auto rankOf(const Buffer& cart) {
    static const cart::Data blank = cart::blankData();
    const std::string_view name = std::string_view(cart.name()).substr(0, cart.name().find(".p8"));
    const std::string_view start = name.substr(0, name.find_last_not_of("0123456789") + 1);
    return std::tuple(cart.diskCode().empty() && cart.diskCart()->data != blank, start, name.size(), name);
}

} // namespace

OpenCart& Project::open(const QString& path) {
    OpenCart& cart = openUnlisted(nativePath(QFileInfo(path).absoluteFilePath()));
    setListed(cart, true);
    return cart;
}

OpenCart& Project::openUnlisted(const fs::path& path) {
    Buffer* buffer = bufferAt(path);
    if (buffer && buffer->cart())
        return *std::ranges::find(m_carts, buffer, [](const OpenCart& cart) { return &cart.buffer(); });
    std::string bytes = cart::readFile(path);
    cart::Cart cart = cart::decode(bytes, path);
    if (!buffer)
        buffer = &newBuffer(path);
    else if (buffer->diskBytes() != bytes)
        refreshIncludes();
    buffer->openAsCart(std::move(cart), std::move(bytes));
    return add(*buffer);
}

OpenCart& Project::add(Buffer& buffer) {
    OpenCart& cart = m_carts.emplace_back(*this, buffer);
    m_cartWatcher.add(cart.path());
    cart.findIncludes();
    cart.assets().attachSources();
    connect(&cart, &OpenCart::cartReplaced, this, [this, &buffer] { emit dataEdited(buffer); });
    connect(&cart, &OpenCart::dataEdited, this, [this, &buffer] { emit dataEdited(buffer); });
    emit cartAdded(cart);
    return cart;
}

void Project::setListed(OpenCart& cart, bool isListed) {
    if (std::exchange(cart.m_isListed, isListed) == isListed)
        return;
    emit cartsChanged();
    emit modifiedChanged();
    cart.assets().refreshSoon();
    if (isListed)
        QMetaObject::invokeMethod(&cart, &OpenCart::lookAtFile, Qt::QueuedConnection);
}

void Project::takeRelated(project::RelatedCarts related) {
    m_related = std::move(related);
    for (const std::string& name : m_related.carts) {
        try {
            if (isThere(m_folder / name))
                setListed(openUnlisted(m_folder / name), true);
        } catch (const cart::Error&) {
            continue; // the game says so if it comes to load it
        }
    }
}

void Project::lookAtCarts() {
    // Those that leave together with the first may have been lost by mistake.
    const bool isFirstThere = isThere(firstCart().buffer().path());
    bool mayNameOthers = false;
    for (OpenCart& cart : m_carts) {
        const bool isOnDisk = isThere(cart.buffer().path());
        if (cart.m_isListed && !isOnDisk && isFirstThere && !cart.m_wasInFront && !cart.buffer().isModified()) {
            cart.m_isAway = true;
            setListed(cart, false);
        } else if (isOnDisk && std::exchange(cart.m_isAway, false)) {
            setListed(cart, true);
        } else if (cart.m_isListed) {
            mayNameOthers |= cart.buffer().hasOtherBytesOnDisk();
            cart.lookAtFile();
        }
    }
    if (mayNameOthers)
        findRelatedSoon();
}

void Project::findRelatedSoon() {
    m_searching.start(
        [folder = m_folder, first = firstCart().buffer().name()] { return project::findRelatedCarts(folder, {first}); },
        [this](project::RelatedCarts related) { takeRelated(std::move(related)); });
}

std::vector<OpenCart*> Project::carts() {
    std::vector<OpenCart*> listed;
    for (OpenCart& cart : m_carts) {
        if (cart.m_isListed)
            listed.push_back(&cart);
    }
    std::ranges::stable_sort(listed, {}, [](const OpenCart* cart) { return rankOf(cart->buffer()); });
    return listed;
}

std::vector<Buffer*> Project::files() {
    std::vector<Buffer*> all;
    std::unordered_set<const Buffer*> seen;
    const auto add = [&](Buffer* file) {
        if (!file->failure() && seen.insert(file).second)
            all.push_back(file);
    };
    for (OpenCart* cart : carts()) {
        add(&cart->buffer());
        std::ranges::for_each(cart->includedFiles(), add);
        for (const IncludedFiles::Entry& entry : cart->includes().readable()) {
            if (cart->includes().isAttached(*entry.buffer) && !entry.buffer->isArt())
                add(entry.buffer);
        }
    }
    return all;
}

OpenCart* Project::cartAt(const fs::path& path) {
    const auto found = std::ranges::find(m_carts, bufferAt(path), [](const OpenCart& cart) { return &cart.buffer(); });
    return found != m_carts.end() && found->m_isListed ? &*found : nullptr;
}

std::vector<OpenCart*> Project::cartsUsing(const Buffer& file) {
    std::vector<OpenCart*> users = carts();
    std::erase_if(users, [&](OpenCart* cart) {
        return !cart->uses(file) ||
               (&cart->buffer() != &file && !cart->includes().isAttached(file) && !cart->hasIncludeLineFor(file));
    });
    return users;
}

OpenCart* Project::userOf(const Buffer& file, OpenCart& preferred) {
    const auto own = std::ranges::find(m_carts, &file, [](const OpenCart& cart) { return &cart.buffer(); });
    if (own != m_carts.end() && !file.failure())
        return &*own;
    const std::vector<OpenCart*> users = cartsUsing(file);
    if (!users.empty())
        return std::ranges::count(users, &preferred) > 0 ? &preferred : users.front();
    const auto holder = std::ranges::find_if(
        m_carts, [&](const OpenCart& cart) { return cart.uses(file) && !cart.buffer().failure(); });
    return preferred.uses(file) ? &preferred : holder == m_carts.end() ? nullptr : &*holder;
}

OpenCart& Project::firstCart() {
    return *std::ranges::find(m_carts, true, &OpenCart::m_isListed);
}

OpenCart& Project::startCart() {
    return m_start->m_isListed ? *m_start : firstCart();
}

void Project::setStartCart(OpenCart& cart, bool isChosen) {
    if (isChosen) {
        project::ProjectFile settings = project::ProjectFile::read(m_folder);
        settings.start = cart.buffer().name();
        settings.write(m_folder);
    }
    m_start = &cart;
    m_isStartChosen = isChosen;
    emit cartsChanged();
}

project::ProjectFile Project::readSettings() {
    project::ProjectFile settings = project::ProjectFile::read(m_folder);
    cart::FileFinder finder;
    // A folder may hold other games too.
    OpenCart* const chosen =
        settings.start.empty() ? nullptr : cartAt(project::within(finder, m_folder, settings.start));
    m_isStartChosen = chosen != nullptr;
    if (chosen && std::exchange(m_start, chosen) != chosen)
        emit cartsChanged();
    return settings;
}

bool Project::isModified() {
    return std::ranges::any_of(carts(), &OpenCart::isModified);
}

std::vector<OpenCart*> Project::cartsWithEdits() {
    std::vector<OpenCart*> all = carts();
    std::ranges::stable_partition(all, [](const OpenCart* cart) { return cart->buffer().isModified(); });
    std::vector<OpenCart*> needed;
    std::set<const Buffer*> held;
    for (OpenCart* cart : all) {
        bool hasMore = cart->buffer().isModified() || cart->m_isGone;
        for (const IncludedFiles::Entry& file :
             cart->isModified() ? cart->includes().readable() : std::vector<IncludedFiles::Entry>())
            hasMore |= file.buffer->isModified() && !file.buffer->cart() && held.insert(file.buffer).second;
        if (hasMore)
            needed.push_back(cart);
    }
    return needed;
}

void Project::forEachCart(const QObject* receiver, const std::function<void(OpenCart&)>& visit) {
    std::ranges::for_each(m_carts, visit);
    connect(this, &Project::cartAdded, receiver, visit);
}

std::vector<OpenCart*> Project::openOutsiders(const Buffer& file) {
    if (!hasOutsiders(file))
        return {};
    const std::set<std::string>& names = m_related.outsiders.at(file.realPath());
    if (names.size() > project::mostCarts)
        throw cart::Error(cart::Message::tr("%1 is included by more than %2 other carts, which is too many to follow")
                              .arg(file.name())
                              .arg(project::mostCarts));
    std::vector<OpenCart*> opened;
    for (const std::string& name : names) {
        if (isThere(m_folder / name))
            opened.push_back(&openUnlisted(m_folder / name));
    }
    return opened;
}

Buffer& Project::openText(const fs::path& path) {
    if (Buffer* const known = bufferAt(path); known && !cartsUsing(*known).empty())
        return *known;
    const std::vector<OpenCart*> all = carts();
    const auto isAtTop = [this](const OpenCart* cart) { return cart->buffer().path().parent_path() == m_folder; };
    const auto top = std::ranges::find_if(all, isAtTop);
    OpenCart& holder = isAtTop(&firstCart()) || top == all.end() ? firstCart() : **top;
    const IncludedFiles::Entry& entry =
        holder.includes().attach(path.lexically_relative(holder.buffer().path().parent_path()).generic_string());
    if (!entry.buffer)
        throw cart::Error(entry.refusal);
    return *entry.buffer;
}

} // namespace document

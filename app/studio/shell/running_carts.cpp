#include "studio/shell/running_carts.h"

#include "cart/model/error.h"
#include "document/paths.h"
#include "project/folders.h"
#include "studio/shell/game_carts.h"
#include "vm/hosts/folder_host.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace studio {

using document::OpenCart;

RunningCarts::RunningCarts(document::Project& project, player::Player& player) : m_project(project), m_player(player) {
    connect(&project, &document::Project::aboutToRestart, this, [this] {
        m_heard.clear();
        m_player.stop();
    });
    connect(&project, &document::Project::cartsChanged, this, [this] {
        if (!m_heard.empty())
            addNewCarts();
    });
    connect(&project, &document::Project::fileMoved, this, &RunningCarts::followFiles);
    connect(&player, &player::Player::started, this, &RunningCarts::followLoad);
    connect(&player, &player::Player::runningCartChanged, this, &RunningCarts::followLoad);
    connect(&player, &player::Player::stateChanged, this, [this](player::State state) {
        if (state != player::State::Idle)
            return;
        m_heard.clear();
        emit currentChanged();
    });
}

player::Launch RunningCarts::launch(OpenCart& first) {
    m_project.finishAssets();
    m_folder = first.buffer().path().parent_path();
    player::Launch launch{gameOf(first), m_folder, vm::usualDataFolder()};
    m_heard = {{&first, nameInGame(first, first), {}, 0, false}};
    addNewCarts();
    for (Heard& heard : m_heard) {
        const document::Buffer& file = heard.cart->buffer();
        heard = {heard.cart,
                 heard.name,
                 file.builtData(),
                 heard.cart->codeVersion(),
                 true,
                 false,
                 heard.cart->assets().live(),
                 file.storedData()};
        launch.carts.push_back(snapshotInGame(*heard.cart, heard.name));
    }
    return launch;
}

void RunningCarts::addNewCarts() {
    for (OpenCart* cart : m_project.carts()) {
        const std::filesystem::path way = cart->buffer().path().lexically_relative(m_folder);
        const auto isIt = [&](const Heard& heard) { return heard.cart == cart && heard.name == way.generic_string(); };
        // One that has been renamed is there under both its names.
        if (project::isInFolder(m_folder, cart->buffer().path()) && std::ranges::none_of(m_heard, isIt) &&
            !cartNamed(way.generic_string()))
            m_heard.push_back({cart, way.generic_string(), cart->buffer().diskCart()->data,
                               cart->isModified() ? -1 : cart->codeVersion(), false});
    }
}

void RunningCarts::followFiles() {
    for (Heard& heard : m_heard) {
        if (!heard.cart->buffer().failure() || !heard.hasSnapshot)
            continue;
        m_player.send(player::request::ForgetCart{heard.name});
        heard.hasSnapshot = false;
        heard.codeVersion = -1;
    }
    emit currentChanged();
}

void RunningCarts::followLoad() {
    const std::filesystem::path path = m_folder / m_player.runningCart();
    try {
        if (!current() && !m_heard.empty() && !m_folder.empty() && document::isThere(path) &&
            m_project.carts().size() < project::mostCarts)
            m_project.open(QFileInfo(path).filePath());
    } catch (const cart::Error& error) {
        emit m_project.failed(error.message());
    }
    for (Heard& heard : m_heard)
        heard.hasRun |= heard.name == m_player.runningCart();
    emit currentChanged();
}

OpenCart* RunningCarts::cartNamed(const std::string& name) const {
    const auto found = std::ranges::find(m_heard, name, &Heard::name);
    return found == m_heard.end() || found->cart->buffer().failure() ? nullptr : found->cart;
}

debug::Sources RunningCarts::sources() const {
    debug::Sources sources;
    for (const Heard& heard : m_heard) {
        if (heard.hasRun)
            sources.emplace_back(heard.name, heard.cart->source());
    }
    return sources;
}

const assets::StoredData& RunningCarts::storedDataOf(const std::string& name) const {
    const Heard& heard = *std::ranges::find(m_heard, name, &Heard::name);
    return heard.hasSnapshot ? heard.stored : heard.cart->buffer().storedData();
}

player::CartEdit RunningCarts::editOf(const Heard& heard, bool withCode) const {
    return {heard.name, heard.data, heard.cart->buffer().builtData(),
            withCode || !heard.hasSnapshot ? std::optional(heard.cart->snapshot()) : std::nullopt,
            heard.cart->assets().live()};
}

std::vector<player::CartEdit> RunningCarts::edits(bool withCode, const Filter& isWanted) const {
    std::vector<player::CartEdit> edits;
    if (m_isWriting)
        return edits;
    for (const Heard& heard : m_heard) {
        const document::Buffer& file = heard.cart->buffer();
        const bool hasCode =
            (withCode && heard.codeVersion != heard.cart->codeVersion()) || heard.stored != file.storedData();
        if (!file.failure() &&
            (hasCode || heard.data != file.builtData() || heard.assets != heard.cart->assets().live()) &&
            (!isWanted || isWanted(*heard.cart)))
            edits.push_back(editOf(heard, hasCode));
    }
    return edits;
}

std::vector<player::CartEdit> RunningCarts::takeEdits(bool withCode, const Filter& isWanted) {
    std::vector<player::CartEdit> taken = edits(withCode, isWanted);
    for (const player::CartEdit& edit : taken) {
        Heard& heard = *std::ranges::find(m_heard, edit.name, &Heard::name);
        heard.data = edit.after;
        heard.assets = edit.assets;
        heard.stored = heard.cart->buffer().storedData();
        heard.codeVersion = edit.code ? edit.code->version : heard.codeVersion;
        heard.hasSnapshot = true;
    }
    return taken;
}

void RunningCarts::forgetCode(OpenCart* cart) {
    for (Heard& heard : m_heard)
        heard.codeVersion = heard.cart == cart ? -1 : heard.codeVersion;
}

void RunningCarts::takeOwnWrite(const std::function<void()>& apply, bool isKnown) {
    std::map<const OpenCart*, std::pair<cart::Data, int>> before;
    for (const Heard& heard : m_heard)
        before[heard.cart] = {heard.cart->buffer().builtData(), heard.cart->codeVersion()};
    {
        const QScopedValueRollback writing(m_isWriting, true);
        apply();
    }
    std::vector<player::CartEdit> edits;
    for (Heard& heard : m_heard) {
        const auto& [data, version] = before.try_emplace(heard.cart, heard.data, heard.codeVersion).first->second;
        player::CartEdit edit{heard.name, heard.data, heard.data, {}, heard.assets};
        cart::applyDifference(heard.data, data, heard.cart->buffer().builtData());
        edit.after = isKnown ? edit.before : heard.data;
        // Edits of the user's that have not been sent keep their own way.
        if (heard.codeVersion == version && !heard.cart->buffer().failure() &&
            (heard.cart->codeVersion() != version || !heard.hasSnapshot)) {
            edit.code = heard.cart->snapshot();
            heard.codeVersion = edit.code->version;
            if (!std::exchange(heard.hasSnapshot, true) && isKnown)
                edit.before = edit.after = heard.data;
        }
        if (edit.code || edit.before != edit.after)
            edits.push_back(std::move(edit));
    }
    if (!edits.empty())
        m_player.send(player::request::TakeOwnWrites{std::move(edits)});
}

} // namespace studio

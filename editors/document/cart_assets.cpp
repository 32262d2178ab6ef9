#include "document/cart_assets.h"

#include "cart/files/files.h"
#include "cart/pictures/picture_text.h"
#include "document/commands.h"
#include "document/file_text.h"
#include "document/paths.h"
#include "document/project.h"
#include "tiled/references.h"

#include <QScopedValueRollback>

namespace document {
namespace {

using project::Asset;
using project::AssetKind;

} // namespace

const char* iconOf(AssetKind kind) {
    return std::array{"asset-picture", "sound", "asset-table", "world"}.at(static_cast<size_t>(kind));
}

CartAssets::CartAssets(OpenCart& cart) : m_cart(cart) {
    m_soon.setSingleShot(true);
    m_linksSoon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &CartAssets::start);
    connect(&m_linksSoon, &QTimer::timeout, this, &CartAssets::followLinks);
    connect(&m_files, &FollowedFiles::touched, this, &CartAssets::refreshSoon);
    const auto readList = [this] {
        m_list.reset();
        followWorlds();
        refreshSoon();
    };
    connect(&cart, &OpenCart::noteChanged, this, readList);
    connect(&cart, &OpenCart::cartReplaced, this, readList);
    connect(&cart, &OpenCart::includesReplaced, this, &CartAssets::refreshSoon);
    connect(&cart, &OpenCart::includesReplaced, this, &CartAssets::followWorlds);
    connect(&cart, &OpenCart::saved, this, &CartAssets::writeSheetPictures);
    connect(&cart, &OpenCart::codeEdited, this, [this](const std::vector<lang::FileEdit>& edits) {
        const bool isTable = std::ranges::any_of(
            edits, [](const lang::FileEdit& edit) { return project::kindOfAssetFile(edit.file) == AssetKind::Table; });
        schedule(isTable || helpersInCode() != m_helpers ? briefMilliseconds : strokePauseMilliseconds);
    });
    connect(&cart.project(), &Project::assetFileEdited, this, &CartAssets::noticeEdit);
    connect(&cart.project(), &Project::dataEdited, this, &CartAssets::noticeEdit);
}

const project::AssetList& CartAssets::list() {
    if (!m_list)
        m_list = project::AssetList::of(m_cart.cart().notes);
    return *m_list;
}

std::vector<AssetProblem> CartAssets::problems() {
    std::vector<AssetProblem> all;
    if (m_includeProblem)
        all.push_back(*m_includeProblem);
    for (const cart::Message& problem : list().problems)
        all.push_back({{}, problem});
    for (const auto& [name, error] : m_build->problems)
        all.push_back({Asset{name, {}, {}}.key(), error.message()});
    for (const auto& [number, problem] : m_linkProblems)
        all.push_back(problem);
    return all;
}

void CartAssets::set(const Asset& asset, const QString& stepName) {
    if (const Asset* const listed = list().find(asset.name); !listed || *listed != asset)
        m_cart.project().history().push(new SetNote(m_cart, asset.key(), asset.note(), stepName));
}

Buffer* CartAssets::bufferOf(const Asset& asset) {
    if (asset.kind == AssetKind::Sound || project::isAsepriteName(asset.path) ||
        project::kindOfAssetFile(asset.path) != asset.kind)
        return nullptr;
    return m_cart.includes().attach(asset.path).buffer;
}

std::map<std::string, Buffer*> CartAssets::buffers() {
    std::map<std::string, Buffer*> all;
    for (const Asset& asset : list().assets) {
        all[asset.path] = bufferOf(asset);
        try {
            for (const std::string& path :
                 asset.kind == AssetKind::World ? world(asset)->files() : std::vector<std::string>())
                all[path] = m_cart.includes().attach(path).buffer;
        } catch (const cart::Error&) {
            continue; // it is one of the problems
        }
    }
    std::erase_if(all, [](const auto& file) { return !file.second; });
    return all;
}

void CartAssets::schedule(int milliseconds) {
    if (m_isAdopting || (list().assets.empty() && m_build->assets.empty() && m_build->problems.empty() &&
                         !m_includeProblem && list().problems.empty()))
        return;
    m_isDue = true;
    if (m_job)
        m_job->cancel();
    if (!m_soon.isActive() || m_soon.interval() > briefMilliseconds)
        m_soon.start(milliseconds);
}

void CartAssets::refreshSoon() {
    schedule(0);
    if (!list().links.empty() || !m_linkedBytes.empty() || !m_linkProblems.empty())
        m_linksSoon.start(0);
}

void CartAssets::noticeEdit(const Buffer& file) {
    if (tiled::isTiledName(file.path()))
        return m_cart.uses(file) ? followWorlds() : void();
    if (&file == &m_cart.buffer() && std::ranges::any_of(list().assets, &Asset::isInMemory)) {
        schedule(strokePauseMilliseconds);
        // The game must never get this data with code that reads packed bytes from there.
        if (!assets::hasRoomFor(file.cart()->data, file.storedData()))
            finish();
    }
    for (const Asset& asset : list().assets) {
        if (file.cart() && asset.kind == AssetKind::Sound && realPath(pathOf(asset.path)) == file.realPath())
            setBlock(asset.name, assets::soundBlockOf(file.cart()->data));
        else if (file.cart() || bufferOf(asset) != &file)
            continue;
        else if (const std::optional<cart::Bitmap> picture = cart::bitmapOfText(file.code()))
            setBlock(asset.name, assets::blockOf(*picture));
        // A game may unpack with the quick decoder in every frame.
        schedule(asset.packing == project::Packing::Small ? strokePauseMilliseconds : briefMilliseconds);
    }
}

void CartAssets::setBlock(const std::string& name, const cart::MemoryBlock& block) {
    if (const auto known = m_live.blocks.find(name); known != m_live.blocks.end() && *known->second != block) {
        known->second = std::make_shared<const cart::MemoryBlock>(block);
        emit liveChanged();
    }
}

std::filesystem::path CartAssets::pathOf(const std::string& spelling) try {
    cart::FileFinder finder;
    return project::assetPath(finder, m_cart.buffer().path().parent_path(), spelling);
} catch (const cart::Error&) {
    return {};
}

assets::AssetContent CartAssets::contentOf(const Asset& asset) {
    if (const Buffer* const file = bufferOf(asset)) {
        if (file->failure())
            throw cart::Error(*file->failure());
        // One that the undo history holds outlasts its file, whose loss must be told all the same.
        if (file->isInHistory() && !file->isModified())
            textOfFile(cart::readFile(file->path()), file->path());
        return file->sharedCode();
    }
    cart::FileFinder finder;
    const std::filesystem::path path = project::assetPath(finder, m_cart.buffer().path().parent_path(), asset.path);
    if (const Buffer* const bank = m_cart.project().bufferAt(path);
        asset.kind == AssetKind::Sound && bank && bank->cart() && !bank->failure())
        return std::make_shared<const std::string>(assets::soundBlockOf(bank->cart()->data).bytes);
    const std::shared_ptr<const std::string> bytes = m_files.bytesOf(path);
    return asset.kind == AssetKind::Picture ? bytes : assets::contentOf(asset, *bytes);
}

std::function<assets::DataAddresses()> CartAssets::addressesInUse() const {
    std::vector<std::pair<CodeSnapshot, bool>> codes;
    for (OpenCart* cart : m_cart.project().carts())
        codes.emplace_back(cart->snapshot(), cart == &m_cart);
    return [codes = std::move(codes), name = m_cart.buffer().path().filename().string()] {
        assets::DataAddresses used;
        for (const auto& [code, isOwn] : codes)
            used |= assets::addressesInUse(code.expand(), name, isOwn);
        return used;
    };
}

assets::BuildInput CartAssets::input() {
    assets::BuildInput input{{}, m_cart.cart().data, {}};
    for (const Asset& asset : list().assets) {
        try {
            if (asset.kind == AssetKind::World)
                input.sources.push_back({asset, nullptr, {}, world(asset)});
            else
                input.sources.push_back({asset, contentOf(asset)});
        } catch (const cart::Error& error) {
            input.sources.push_back({asset, nullptr, error.message()});
        }
    }
    input.helpers = m_helpers = helpersInCode();
    if (std::ranges::any_of(list().assets, &Asset::isInMemory))
        input.addressesInUse = addressesInUse();
    else
        input.addressesInUse = [] { return assets::DataAddresses().set(); };
    return input;
}

void CartAssets::start() {
    if (!m_cart.m_isListed)
        return;
    (m_job ? *m_job : m_job.emplace())
        .start(
            [input = input(), before = m_build](const std::stop_token& stop) {
                return std::make_shared<const assets::AssetBuild>(assets::AssetBuild::of(input, *before, stop));
            },
            [this](std::shared_ptr<const assets::AssetBuild> build) { adopt(std::move(build)); });
}

void CartAssets::finish() {
    // What another cart's code reads may have changed too.
    if (std::ranges::any_of(list().assets, &Asset::isInMemory))
        schedule(0);
    if (!m_isDue || m_isAdopting)
        return;
    m_soon.stop();
    if (m_job)
        m_job->cancel();
    m_files.doubt();
    adopt(std::make_shared<const assets::AssetBuild>(assets::AssetBuild::of(input(), *m_build)));
}

void CartAssets::adopt(std::shared_ptr<const assets::AssetBuild> build) {
    m_isDue = false;
    m_build = std::move(build);
    cart::LiveAssets live = m_build->live();
    for (auto& [name, block] : live.blocks) {
        if (const auto known = m_live.blocks.find(name); known != m_live.blocks.end() && *known->second == *block)
            block = known->second;
    }
    {
        const QScopedValueRollback adopting(m_isAdopting, true);
        m_includeProblem = writeInclude();
        m_cart.project().updateModified();
    }
    if (std::exchange(m_live, live) != live)
        emit liveChanged();
    emit built();
}

} // namespace document

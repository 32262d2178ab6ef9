#include "document/save_plan.h"

#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "cart/model/error.h"
#include "cart/model/p8scii.h"
#include "document/file_text.h"
#include "document/paths.h"
#include "document/project.h"
#include "platform/paths.h"
#include "project/includes.h"
#include "project/named_carts.h"

#include <QFileInfo>

namespace document {
namespace {

namespace fs = std::filesystem;
using cart::Error;
using cart::Message;

bool hasIncludes(std::string_view code) {
    const lang::Source source({}, code);
    return !source.includes().empty() || !source.problems().empty();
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
    return textOfFile(bytes, path);
} catch (const Error&) {
    return std::nullopt;
}

Error madeFrom(const fs::path& path) {
    return Error(Message::tr("%1: the game is made from this file, so it is not written over").arg(path.string()));
}

/// Adds to a plan the files that the cart needs beside it.
class SavePlanner {
public:
    explicit SavePlanner(SavePlan& plan)
        : m_plan(plan), m_oldFolder(plan.cart->buffer().path().parent_path()),
          m_folder(plan.files.front().path.parent_path()),
          m_changesFolder(realPath(m_oldFolder) != realPath(m_folder)) {
        m_planned[realPath(plan.files.front().path)] = &plan.cart->buffer();
    }

    void addInclude(const std::string& spelling, Buffer& file) {
        fs::path path = project::includePath(m_finder, m_folder, spelling);
        if (!m_changesFolder && realPath(path) != file.realPath())
            path = file.realPath(); // a link that has been pointed elsewhere
        const fs::path real = realPath(path);
        const bool isSame = real == file.realPath();
        const auto [planned, isNew] = m_planned.try_emplace(real, &file);
        if (!isNew && planned->second != &file && (planned->second->cart() || planned->second->code() != file.code()))
            throw madeFrom(path);
        // A cart that includes itself leaves its old file as it is.
        const bool isUnchanged = !file.isModified() || &file == &m_plan.cart->buffer();
        if (!isNew || (isSame && isUnchanged && fs::exists(path)))
            return;
        std::optional<std::string> before = bytesIfThere(path);
        const std::optional<std::string> codeThere = before ? readableCodeIn(*before, path) : std::nullopt;
        if (codeThere == file.code() && (!file.cart() || isUnchanged))
            return;
        if (!before && !isSame && fs::path(spelling).is_relative()) {
            const fs::path asOnDisk = m_finder.find(m_oldFolder, spelling).lexically_relative(m_oldFolder);
            path = platform::normalPath(m_folder / asOnDisk);
        }
        if (before)
            m_plan.replaced.includes[spelling] = codeThere.value_or(*before);
        const bool isForeign = before && (file.cart() ? before != file.diskBytes() : codeThere != file.diskCode());
        std::string bytes = bytesOf(file, path, codeThere ? *before : file.diskBytes().value_or(""));
        m_plan.files.push_back({std::move(path), std::move(bytes), std::move(before), isForeign, spelling, &file});
    }

    /// In another folder: the carts that it loads, and their includes. None is written over.
    void addOtherCarts(const lang::Source& source) {
        if (!m_changesFolder)
            return;
        for (const fs::path& old :
             project::filesOfNamedCarts(m_oldFolder / m_plan.files.front().path.filename(), source)) {
            const fs::path path = m_finder.find(m_folder, old.lexically_relative(m_oldFolder).string());
            if (!fs::exists(path) && fs::is_regular_file(old) && m_planned.try_emplace(realPath(path)).second)
                m_plan.files.push_back({platform::normalPath(path), cart::readFile(old), std::nullopt});
        }
    }

    /// In another folder: the files that its assets are made from, and those that it follows. None is written over.
    void addSources(const project::AssetList& list) {
        for (const std::string& spelling : m_changesFolder ? list.paths() : std::vector<std::string>()) {
            const fs::path old = project::assetPath(m_finder, m_oldFolder, spelling);
            const fs::path path = m_finder.find(m_folder, spelling);
            if (!fs::exists(path) && fs::is_regular_file(old) && m_planned.try_emplace(realPath(path)).second)
                m_plan.files.push_back({platform::normalPath(path), cart::readFile(old), std::nullopt});
        }
    }

private:
    /// `model` is a file of the same kind, whose line ends and other sections stay.
    static std::string bytesOf(const Buffer& file, const fs::path& path, const std::string& model) {
        if (file.cart())
            return cart::encode(file.builtCart(), path);
        return readableCodeIn(model, path) == file.code() ? model : fileWithText(model, path, file.code());
    }

    SavePlan& m_plan;
    fs::path m_oldFolder, m_folder;
    bool m_changesFolder;
    cart::FileFinder m_finder;
    /// Null for the files of other carts.
    std::map<fs::path, const Buffer*> m_planned;
};

} // namespace

std::string expandedCode(const lang::Source& source) {
    if (!source.problems().empty())
        throw Error(source.problems().front().message);
    return cart::toUtf8(source.text());
}

std::optional<std::string> bytesIfThere(const fs::path& path) {
    return isThere(path) ? std::optional(cart::readFile(path)) : std::nullopt;
}

Loss lossIn(const cart::Cart& cart, const QString& path) {
    const cart::Format format = cart::formatOf(nativePath(path)).value_or(cart::Format::P8);
    if (format != cart::Format::P8 && hasIncludes(cart.code))
        return Loss::Includes;
    if (format != cart::Format::P8 && !cart.notes.empty())
        return Loss::Notes;
    return format == cart::Format::Rom && cart.label ? Loss::Label : Loss::None;
}

SavePlan Project::planSave(OpenCart& cart, const QString& path) {
    refreshIncludes();
    finishAssets();
    return plan(cart, path);
}

std::vector<SavePlan> Project::planSave(const std::vector<OpenCart*>& carts) {
    refreshIncludes();
    finishAssets();
    std::vector<SavePlan> plans;
    std::set<fs::path> planned;
    for (const OpenCart* cart : carts)
        planned.insert(cart->buffer().realPath());
    for (OpenCart* cart : carts) {
        if (!cart->isModified() && cart != carts.front())
            continue;
        SavePlan next = plan(*cart, cart->path());
        const auto isPlanned = [&](const SavePlan::File& file) { return !planned.insert(realPath(file.path)).second; };
        next.files.erase(std::remove_if(next.files.begin() + 1, next.files.end(), isPlanned), next.files.end());
        if (next.files.size() > 1 || cart == carts.front() || cart->buffer().isModified() || cart->m_isGone)
            plans.push_back(std::move(next));
    }
    return plans;
}

SavePlan Project::plan(OpenCart& cart, const QString& path) try {
    Buffer& own = cart.buffer();
    const Loss loss = lossIn(cart.cart(), path);
    const std::shared_ptr<const lang::Source> source = cart.source();
    SavePlan plan{&cart, QFileInfo(path).absoluteFilePath(), loss != Loss::None, {}, cart.knownDisk().content};
    const fs::path file = nativePath(plan.path);
    const Buffer* const there = bufferAt(file);
    if (there && there != &own && (there->cart() ? cartAt(file) || isThere(file) : isShared(*there, own)))
        throw madeFrom(file);
    cart::Cart written = own.builtCart();
    if (plan.isCopy)
        cart.outputGuard().claim(file, project::OutputGuard::Kind::Cart);
    if (loss == Loss::Includes)
        written.code = expandedCode(*source);

    std::optional<std::string> before = bytesIfThere(file);
    const bool isForeign = before && (before != own.diskBytes() || realPath(file) != realPath(own.path()));
    if (isForeign)
        plan.replaced.cart = cartIn(*before, file);
    plan.files.push_back({file, cart::encode(written, file), std::move(before), isForeign});
    if (plan.isCopy || own.path().empty())
        return plan;

    SavePlanner planner(plan);
    for (const std::string& spelling : source->includes()) {
        if (Buffer* const included = cart.includes().find(spelling).buffer; included && !included->failure())
            planner.addInclude(spelling, *included);
    }
    for (const auto& [spelling, included, refusal] : cart.includes().readable()) {
        if (included->isModified())
            planner.addInclude(spelling, *included);
    }
    for (const auto& [spelling, held] : cart.assets().buffers()) {
        if (!held->failure())
            planner.addInclude(spelling, *held);
    }
    planner.addOtherCarts(*source);
    planner.addSources(project::AssetList::of(cart.cart().notes));
    return plan;
} catch (const fs::filesystem_error& error) {
    throw cart::unwritable(error.path1(), error);
}

} // namespace document

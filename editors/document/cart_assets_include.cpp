#include "assets/building/build_problems.h"
#include "cart/files/files.h"
#include "document/cart_assets.h"
#include "document/paths.h"
#include "document/project.h"

namespace document {

Buffer* CartAssets::generatedFile() try {
    cart::FileFinder finder;
    const std::string& code = m_cart.cart().code;
    return project::assetIncludePath(finder, m_cart.buffer().path().parent_path(), code).empty()
               ? nullptr
               : m_cart.includes().find(project::assetIncludeOf(code)).buffer;
} catch (const cart::Error&) {
    return nullptr;
}

bool CartAssets::isIncludeOfAnother(const Buffer& file) {
    if (project::includesAssetsOfAnother(m_cart.buffer().path(), m_cart.cart().code))
        return true;
    for (OpenCart* other : m_cart.project().carts()) {
        if (other == &m_cart)
            break;
        if (other->hasIncludeLineFor(file) && !other->assets().list().assets.empty())
            return true;
    }
    return false;
}

std::optional<AssetProblem> CartAssets::writeInclude() {
    using Remedy = AssetProblem::Remedy;
    namespace problems = assets::problems;
    Project& project = m_cart.project();
    Buffer* const file = generatedFile();
    const std::string& name = m_cart.buffer().name();
    if (m_generated && m_generated != file && m_generated->isGenerated()) {
        m_generated->stopGenerating();
        project.announceReplacement(*std::exchange(m_generated, nullptr));
    }
    if (!file && list().assets.empty())
        m_cart.buffer().setStoredData({});
    if (!file || isIncludeOfAnother(*file)) {
        if (list().assets.empty())
            return std::nullopt;
        return AssetProblem{
            {}, file ? problems::sharedInclude(file->name()) : problems::noIncludeLine(name), Remedy::AddInclude};
    }
    if (assets::hasEditedStoredData(m_cart.cart()))
        return AssetProblem{{}, problems::editedMemory(name), Remedy::ClearMemory};
    if (file->failure() && isThere(file->path()))
        return AssetProblem{{}, *file->failure()};
    const bool isEditedOnDisk = !assets::isUntouchedInclude(file->diskCode()) && file->diskCode() != m_dispensableCode;
    if (isEditedOnDisk && file->isGenerated()) {
        file->stopGenerating();
        project.announceReplacement(*file);
    }
    if (isEditedOnDisk || (!file->isGenerated() && !assets::isUntouchedInclude(file->code())))
        return AssetProblem{{}, problems::editedInclude(file->name(), file->code()), Remedy::ReplaceInclude};
    if (!m_build->include || !list().problems.empty())
        return std::nullopt;
    const bool isDifferent = file->failure() || file->code() != m_build->include->code;
    m_cart.buffer().setStoredData(m_build->include->stored);
    m_generated = file;
    m_packedAssets = m_build->live();
    if (isDifferent || !file->isGenerated())
        file->setGeneratedCode(m_build->include->code);
    if (isDifferent)
        project.announceReplacement(*file);
    return std::nullopt;
}

void CartAssets::includeOwnFile(const std::filesystem::path& path, const QString& stepName, int gesture) {
    const Buffer& own = m_cart.buffer();
    const std::string& code = own.code();
    const std::string old = project::assetIncludeOf(code);
    const bool isOwn = !project::includesAssetsOfAnother(own.path(), code) &&
                       (!m_includeProblem || m_includeProblem->remedy != AssetProblem::Remedy::AddInclude);
    if (!old.empty() && (path == own.path() ? isOwn : path.parent_path() != own.path().parent_path()))
        return;
    includeFile(project::assetIncludeNameFor(path), stepName, gesture);
}

void CartAssets::includeFile(const std::string& name, const QString& stepName, int gesture) {
    const Buffer& own = m_cart.buffer();
    const std::string& code = own.code();
    const std::string old = project::assetIncludeOf(code);
    if (name == old)
        return;
    lang::FileEdit edit = Project::editBelowTitle(own, "#include " + name);
    for (const lang::IncludeLine& line : lang::includeLines(code)) {
        if (code.compare(line.name.begin, line.name.end - line.name.begin, old) != 0)
            continue;
        const size_t end = std::min(code.find('\n', line.name.end), code.size() - 1) + 1;
        edit = name.empty() ? lang::FileEdit{own.name(), line.line.begin, end - line.line.begin, {}}
                            : lang::FileEdit{own.name(), line.name.begin, old.size(), name};
    }
    m_cart.project().editCode({edit}, {stepName, "picture", gesture});
}

void CartAssets::apply(const AssetProblem& problem) {
    using Remedy = AssetProblem::Remedy;
    if (Buffer* const file = generatedFile(); file && problem.remedy == Remedy::ReplaceInclude) {
        m_dispensableCode = file->diskCode();
        file->setGeneratedCode(file->code());
    } else if (problem.remedy == Remedy::AddInclude) {
        includeOwnFile(m_cart.buffer().path(), tr("Include the Assets"));
    } else if (problem.remedy == Remedy::ClearMemory) {
        cart::Cart mended = m_cart.cart();
        assets::clearEditedStoredData(mended, assets::bytesForMemory(input()));
        m_cart.takeArt(mended, {tr("Clear Packed Data")});
    }
    for (const project::SheetLink& link : std::vector(list().links)) {
        if (problem.remedy == Remedy::TakeLinked && link.key() == problem.key)
            follow(link, true);
    }
    schedule(0);
    finish();
    emit built();
}

} // namespace document

#include "assets/building/build_problems.h"
#include "assets/building/sheet_links.h"
#include "document/cart_assets.h"
#include "document/paths.h"
#include "document/project.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace document {

void CartAssets::followLinks() {
    constexpr int retryMilliseconds = 150;
    if (!m_cart.m_isListed)
        return;
    // Neither a stroke nor a question is cut short.
    if (qGuiApp && (QGuiApplication::modalWindow() || QGuiApplication::mouseButtons() != Qt::NoButton))
        return m_linksSoon.start(retryMilliseconds);
    const std::vector<project::SheetLink> links = list().links;
    const auto isGone = [&](const auto& entry) {
        return std::ranges::count(links, entry.first, &project::SheetLink::number) == 0;
    };
    std::erase_if(m_linkedBytes, isGone);
    std::erase_if(m_linkProblems, isGone);
    for (const project::SheetLink& link : links)
        follow(link, false);
    emit built();
}

void CartAssets::follow(project::SheetLink link, bool isForced) try {
    const std::filesystem::path folder = m_cart.buffer().path().parent_path();
    cart::FileFinder finder;
    const std::filesystem::path path = project::assetPath(finder, folder, link.path);
    const std::shared_ptr<const std::string> bytes = m_files.bytesOf(path);
    // So what the user has undone is not taken again until the file is next saved.
    if (std::exchange(m_linkedBytes[link.number], bytes) == bytes && !isForced)
        return;
    m_linkProblems.erase(link.number);
    const assets::Artwork art = assets::readArtwork(*bytes, link.path);
    if (!art.remarks.empty())
        m_linkProblems[link.number] = {link.key(), art.remarks.front()};
    if (!assets::hasChanged(link, art))
        return;
    if (!isForced && assets::wouldReplaceWork(m_cart.cart().data, link, art)) {
        m_linkProblems[link.number] = {link.key(), assets::problems::editedSheet(link.path),
                                       AssetProblem::Remedy::TakeLinked};
        return;
    }
    if (std::filesystem::path(link.path).is_absolute())
        link.path = project::listedPathOf(folder, path);
    cart::Cart wanted = m_cart.cart();
    assets::takeLinked(wanted, link, art);
    const QString name = QFileInfo(path).fileName();
    m_cart.takeArt(wanted, {tr("Import %1").arg(name), "sprites"});
    emit m_cart.project().noticed(tr("Imported %1 again").arg(name));
} catch (const cart::Error& error) {
    m_linkProblems[link.number] = {link.key(), error.message()};
    if (!isThere(pathOf(link.path)))
        m_linkedBytes.erase(link.number);
}

} // namespace document

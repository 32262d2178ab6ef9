#include "assets/building/world_files.h"

#include "assets/worlds/live_world.h"
#include "cart/files/files.h"
#include "cart/model/palette.h"
#include "cart/pictures/fitting.h"
#include "cart/pictures/png.h"
#include "platform/paths.h"
#include "project/folders.h"
#include "project/includes.h"

namespace assets {
namespace {

/// Colour 0 is clear, so that layers show through each other.
std::string sheetPng(const cart::Bitmap& colours) {
    cart::Image image{colours.width, colours.height, {}};
    for (const uint8_t colour : colours.values)
        image.pixels.push_back(colour == 0 ? cart::Rgba() : cart::Rgba::opaque(cart::palette[colour]));
    return cart::encodePng(image);
}

} // namespace

TextReader diskReader(const std::filesystem::path& folder) {
    return [folder, finder = std::make_shared<cart::FileFinder>(),
            known = std::make_shared<std::map<std::string, SharedText>>()](const std::string& path) {
        SharedText& text = (*known)[path];
        if (!text)
            text = std::make_shared<const std::string>(cart::readText(project::includePath(*finder, folder, path)));
        return text;
    };
}

cart::LiveAssets liveWorldsOnDisk(const std::filesystem::path& folder, const cart::Notes& notes) {
    cart::LiveAssets live;
    for (const project::Asset& asset : project::AssetList::of(notes).assets) {
        if (asset.kind != project::AssetKind::World)
            continue;
        try {
            const World world = World::read(asset.path, diskReader(folder));
            std::vector<cart::Message> remarks;
            live.worlds[asset.name] =
                std::make_shared<const cart::LiveWorld>(liveWorldOf(world, GameLayers::of(world, asset), remarks));
        } catch (const cart::Error&) {
            continue; // building says why
        }
    }
    return live;
}

std::optional<std::pair<std::filesystem::path, std::string>>
sheetPictureFor(const World& world, const std::filesystem::path& folder, const cart::Data& data) try {
    cart::FileFinder finder;
    const std::filesystem::path path = finder.find(folder, world.picturePath());
    if (!world.kindsText || !project::staysInFolder(platform::realPath(folder), platform::realPath(path)))
        return std::nullopt;
    const cart::Bitmap sheet = cart::sheetBitmap(data);
    if (std::error_code absent; std::filesystem::exists(path, absent)) {
        const std::string bytes = cart::readFile(path);
        const cart::Bitmap old = cart::Fitting().alone(cart::decodePng(bytes, path.string()));
        if (old == sheet || sheetPng(old) != bytes)
            return std::nullopt;
    }
    return std::pair(path, sheetPng(sheet));
} catch (const cart::Error&) {
    return std::nullopt; // it is not ours
}

} // namespace assets

#pragma once

#include "assets/building/asset_build.h"
#include "cart/pictures/picture_text.h"
#include "support/test_console.h"

#include <random>

namespace support {

using Source = assets::BuildInput::Source;

inline Source sourceOf(const std::string& name, project::AssetKind kind, std::string content,
                       project::Packing packing = project::Packing::Small) {
    return {{name, kind, name + ".file", packing}, std::make_shared<const std::string>(std::move(content))};
}

inline Source pictureSource(const std::string& name, const cart::Bitmap& picture,
                            project::Packing packing = project::Packing::Small) {
    return sourceOf(name, project::AssetKind::Picture, cart::pictureText(picture), packing);
}

/// Boxes of a few colours, with that share of stray pixels, in percent.
inline cart::Bitmap randomPicture(std::mt19937& random, int width, int height, unsigned noise) {
    cart::Bitmap picture(width, height, random() % 16);
    for (int box = 0; box < 40; ++box) {
        const auto left = static_cast<int>(random() % width);
        const auto top = static_cast<int>(random() % height);
        const uint8_t colour = random() % 16;
        for (int y = top; y < std::min(height, top + 1 + box); ++y)
            for (int x = left; x < std::min(width, left + 41 - box); ++x)
                picture.at(x, y) = colour;
    }
    for (uint8_t& pixel : picture.values)
        pixel = random() % 100 < noise ? random() % 16 : pixel;
    return picture;
}

inline assets::AssetBuild buildOf(std::vector<Source> sources, const cart::Data& data = cart::blankData()) {
    assets::AssetBuild build =
        assets::AssetBuild::of({std::move(sources), data, [] { return assets::DataAddresses(); }}, {});
    if (!build.problems.empty())
        throw cart::Error(build.problems.begin()->second.message());
    return build;
}

/// `code` comes after the include.
inline vm::Game gameWith(const assets::AssetBuild& build, const std::string& code,
                         const cart::Data& data = cart::blankData()) {
    cart::Cart cart = cartOf("#include test.assets.lua\n" + code);
    cart.data = assets::withStoredData(data, build.include->stored);
    vm::Game game = gameOf(cart, {{"test.assets.lua", build.include->code}});
    game.assets = game.packedAssets = build.live();
    return game;
}

} // namespace support

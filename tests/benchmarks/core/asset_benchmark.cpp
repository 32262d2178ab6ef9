#include "assets/building/asset_build.h"
#include "cart/pictures/picture_text.h"

#include <benchmark/benchmark.h>

#include <random>

namespace {

/// A screen as busy as the small decoder takes: most pixels are like one beside them.
assets::BuildInput::Source busyPicture(int seed) {
    std::mt19937 random(seed);
    cart::Bitmap picture(128, 128);
    for (size_t at = 128; at < picture.values.size(); ++at)
        picture.values[at] = random() % 5 == 0 ? random() % 16 : picture.values[at - (random() % 2 ? 1 : 128)];
    return {{"art" + std::to_string(seed), project::AssetKind::Picture, "art.png"},
            std::make_shared<const std::string>(cart::pictureText(picture))};
}

assets::BuildInput busyPictures(int64_t count) {
    assets::BuildInput input;
    for (int seed = 0; seed < count; ++seed)
        input.sources.push_back(busyPicture(seed));
    return input;
}

void assetsFromScratch(benchmark::State& state) {
    const assets::BuildInput input = busyPictures(state.range(0));
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(assets::AssetBuild::of(input, {}));
}

void assetsAfterOneEdit(benchmark::State& state) {
    assets::BuildInput input = busyPictures(state.range(0));
    const assets::AssetBuild before = assets::AssetBuild::of(input, {});
    input.sources.front().content = busyPicture(99).content;
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(assets::AssetBuild::of(input, before));
}

BENCHMARK(assetsFromScratch)->Arg(1)->Arg(6)->Arg(60)->Unit(benchmark::kMillisecond);
BENCHMARK(assetsAfterOneEdit)->Arg(6)->Arg(60)->Unit(benchmark::kMillisecond);

} // namespace
